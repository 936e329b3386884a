import type { Value } from '../../ansible/python/value.ts';
import type { RefusalReason } from '../../contract/refusal.ts';

/** Where the real module raises an exception. Not an `Error`: the fuzzer throws many, and none needs a stack. */
export class Crash {
  readonly message: string;
  readonly remedy: string;
  /** The fact at fault, as `role.key`. */
  readonly fact: string | undefined;
  readonly reason: RefusalReason;

  constructor(message: string, remedy: string, fact?: string, reason: RefusalReason = 'facts-module-crash') {
    this.message = message;
    this.remedy = remedy;
    this.fact = fact;
    this.reason = reason;
  }
}

/** A fact that the module treats as text. */
export function text(value: Value | undefined, fact: string): string {
  if (typeof value === 'string') return value;
  throw new Crash(`${fact} is ${JSON.stringify(value)}, not text`, 'Give it a text value, or remove it.', fact);
}
