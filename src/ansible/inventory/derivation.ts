/** What a definition came to and what that rested on, so that hosts which would all come to the same need not each try. */
import { type PyObject, toValue } from '../python/objects.ts';
import type { Value } from '../python/value.ts';
import { Account } from '../templates/budget.ts';
import type { Definition } from './definition.ts';

export type Outcome<T = PyObject> = { readonly value: T } | { readonly error: unknown };

/** How a template asks for a variable. */
export type Form = 'evaluated' | 'written';

/** The last derivation of each definition. */
export type Derivations = Map<Definition, Derivation>;

/** A revision that equals none, not even itself. */
export const UNSTEADY = Number.NaN;

interface Read {
  readonly name: string;
  readonly form: Form;
  readonly outcome: Outcome<PyObject | undefined>;
}

export function valueOrThrow<T>(outcome: Outcome<T>): T {
  if ('error' in outcome) throw outcome.error;
  return outcome.value;
}

function outcomeOf<T>(work: () => T): Outcome<T> {
  try {
    return { value: work() };
  } catch (error) {
    return { error };
  }
}

function isSame<T>(a: Outcome<T>, b: Outcome<T>): boolean {
  return 'error' in a ? 'error' in b && a.error === b.error : 'value' in b && Object.is(a.value, b.value);
}

export class Derivation {
  outcome: Outcome;
  readonly account = new Account();
  /** The host's own variables, in the order in which they were read. */
  private readonly reads: Read[] = [];
  /** The names that were read through `hostvars`, where to read each again would cost as much as to start afresh. */
  private revisions: Map<string, number> | undefined;
  private plain: Value | undefined;

  constructor(outcome: Outcome = { value: null }) {
    this.outcome = outcome;
  }

  get value(): Value {
    this.plain ??= toValue(valueOrThrow(this.outcome));
    return this.plain;
  }

  noteRead(name: string, form: Form, read: () => PyObject | undefined): PyObject | undefined {
    const outcome = outcomeOf(read);
    this.reads.push({ name, form, outcome });
    return valueOrThrow(outcome);
  }

  noteRevision(name: string, revision: number): void {
    this.revisions ??= new Map();
    if (!Number.isNaN(this.revisions.get(name))) this.revisions.set(name, revision);
  }

  /** Stops at the first difference, and so reads nothing that a fresh evaluation would not. */
  holds(revisionOf: (name: string) => number, read: (name: string, form: Form) => PyObject | undefined): boolean {
    for (const [name, revision] of this.revisions ?? []) if (revisionOf(name) !== revision) return false;
    return this.reads.every(({ name, form, outcome }) =>
      isSame(
        outcome,
        outcomeOf(() => read(name, form)),
      ),
    );
  }
}
