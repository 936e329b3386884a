/** Runs a user's regular expression under a time limit, since nothing else can stop one that backtracks. */
import { type Context, createContext, Script } from 'node:vm';
import { LIMITS, LimitError } from '../limits.ts';
import { type PyObject, truth } from '../python/objects.ts';
import { compileRegex } from '../python/regex.ts';
import { spend } from './budget.ts';
import { asText } from './signature.ts';

const STEPS_A_MILLISECOND = LIMITS.templateSteps / (2 * LIMITS.regexMilliseconds);

let timer: { readonly context: Context; readonly script: Script } | undefined;

export interface Flags {
  readonly ignorecase?: PyObject | undefined;
  readonly multiline?: PyObject | undefined;
}

export function withRegex<T>(pattern: PyObject | undefined, flags: Flags, use: (regex: RegExp) => T): T {
  const letters = (truth(flags.ignorecase ?? false) ? 'i' : '') + (truth(flags.multiline ?? false) ? 'm' : '');
  timer ??= { context: createContext(), script: new Script('task()') };
  timer.context.task = () => {
    const started = performance.now();
    const result = use(compileRegex(asText(pattern), letters));
    // Many slow matches, each within the time limit, must run out of steps.
    spend(100 + Math.floor(performance.now() - started) * STEPS_A_MILLISECOND);
    return result;
  };
  try {
    return timer.script.runInContext(timer.context, { timeout: LIMITS.regexMilliseconds });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
      ? new LimitError('regexMilliseconds')
      : error;
  }
}
