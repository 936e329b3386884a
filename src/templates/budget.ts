/** Bounds the work and the memory of one evaluation. Evaluation is synchronous, so one counter serves. */

import { PyDict, type PyObject, sequenceOf, textOf } from '../python/objects.ts';
import { checkLimit } from '../support/limits.ts';

const CHARACTERS_A_STEP = 16;

let steps = 0;
let running = 0;

export function withBudget<T>(evaluate: () => T): T {
  if (running++ === 0) steps = 0;
  try {
    return evaluate();
  } finally {
    running--;
  }
}

export function spend(count: number): void {
  steps += count;
  checkLimit('templateSteps', steps);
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
