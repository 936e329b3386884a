/** Bounds the work and the memory of one evaluation. Evaluation is synchronous, so one counter serves. */

import { checkLimit } from '../../support/limits.ts';
import { PyDict, type PyObject, sequenceOf, textOf } from '../python/objects.ts';
import type { Template } from './syntax.ts';

const CHARACTERS_A_STEP = 16;

/** Time is kept apart from steps, since it varies with the machine and with what the engine has compiled before. */
export interface Cost {
  steps: number;
  regexMilliseconds: number;
}

/** What one variable has spent, apart from the variables that it reads. */
export class Account implements Cost {
  steps = 0;
  regexMilliseconds = 0;
  /** The templates whose parsing it has paid for. */
  readonly templates = new Map<string, Template>();
}

let total: Cost = new Account();
let account = new Account();
let running = 0;

export function withBudget<T>(evaluate: () => T): T {
  if (running++ === 0) total = { steps: 0, regexMilliseconds: 0 };
  try {
    return evaluate();
  } finally {
    running--;
  }
}

export function onAccount<T>(own: Account, evaluate: () => T): T {
  const outer = account;
  account = own;
  try {
    return evaluate();
  } finally {
    account = outer;
  }
}

export function spend(count: number): void {
  account.steps += count;
  total.steps += count;
  checkLimit('templateSteps', total.steps);
}

/** Many slow matches, each within the time limit, may take twice that limit together. */
export function spendMatching(milliseconds: number): void {
  account.regexMilliseconds += milliseconds;
  total.regexMilliseconds += milliseconds;
  checkLimit('regexMilliseconds', total.regexMilliseconds / 2);
}

/** Pays for a result that is used again as if it were worked out again, so that no cache decides what fits. */
export function spendAgain({ steps, regexMilliseconds }: Cost): void {
  spend(steps);
  spendMatching(regexMilliseconds);
}

/** A variable pays once for each of its templates, whether or not `parse` has it at hand. */
export function parsedOnce(source: string, parse: (source: string) => Template): Template {
  let template = account.templates.get(source);
  if (!template) {
    spend(source.length * 2);
    template = parse(source);
    account.templates.set(source, template);
  }
  return template;
}

/** Pays for a walk over the whole of `object`, so that shared parts cannot hide its size. */
export function weigh<T extends PyObject>(object: T): T {
  spend(1 + (textOf(object)?.length ?? 0) / CHARACTERS_A_STEP);
  if (object instanceof PyDict) for (const { key, value } of object.entries.values()) weigh([key, value]);
  else for (const item of sequenceOf(object) ?? []) weigh(item);
  return object;
}

/** Pays for something that a template has just made. */
export function made<T extends PyObject>(object: T): T {
  checkLimit('templateOutput', textOf(object)?.length ?? 0);
  return weigh(object);
}
