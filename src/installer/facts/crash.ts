import type { Value } from '../../ansible/python/value.ts';

/** Where the real module raises an exception. Not an `Error`: the fuzzer throws many, and none needs a stack. */
export class Crash {
  readonly message: string;
  readonly remedy: string;
  /** The fact at fault, as `role.key`. */
  readonly fact: string | undefined;

  constructor(message: string, remedy: string, fact?: string) {
    this.message = message;
    this.remedy = remedy;
    this.fact = fact;
  }
}

/** A fact that the module treats as text. */
export function text(value: Value | undefined, fact: string): string {
  if (typeof value === 'string') return value;
  throw new Crash(`${fact} is ${JSON.stringify(value)}, not text`, 'Give it a text value, or remove it.', fact);
}
