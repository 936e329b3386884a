/** Runs a user's regular expression under a time limit, since nothing else can stop one that backtracks. */
import { type Context, createContext, Script } from 'node:vm';
import type { Location } from '../../support/errors.ts';
import { LIMITS, LimitError } from '../../support/limits.ts';
import { type PyObject, truth } from '../python/objects.ts';
import { compileRegex } from '../python/regex.ts';
import { spend, spendMatching } from './budget.ts';
import { textArgument } from './signature.ts';

const STEPS_A_MATCH = 100;

let timer: { readonly context: Context; readonly script: Script } | undefined;

export interface Flags {
  readonly ignorecase?: PyObject | undefined;
  readonly multiline?: PyObject | undefined;
}

/** Runs a task that uses a user's regular expression. */
export function withinRegexLimit<T>(task: () => T, location?: Location): T {
  timer ??= { context: createContext(), script: new Script('task()') };
  timer.context.task = task;
  try {
    return timer.script.runInContext(timer.context, { timeout: LIMITS.regexMilliseconds });
  } catch (error) {
    const isTimeout = (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    throw isTimeout ? new LimitError('regexMilliseconds', location) : error;
  }
}

export function withRegex<T>(pattern: PyObject | undefined, flags: Flags, use: (regex: RegExp) => T): T {
  const letters = (truth(flags.ignorecase ?? false) ? 'i' : '') + (truth(flags.multiline ?? false) ? 'm' : '');
  return withinRegexLimit(() => {
    const started = performance.now();
    const result = use(compileRegex(textArgument(pattern), letters));
    spend(STEPS_A_MATCH);
    spendMatching(Math.floor(performance.now() - started));
    return result;
  });
}
