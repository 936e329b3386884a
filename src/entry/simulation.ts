import { copied } from '../ansible/python/copied.ts';
import type { Refusal } from '../contract/refusal.ts';
import type { Setup } from '../contract/setup.ts';
import type { Finding, FindingId } from '../invariants/findings.ts';
import type { Unchecked } from '../invariants/unchecked.ts';
import type { Outcome } from '../simulation/outcome.ts';
import { outcomeOf } from '../simulation/outcome.ts';
import type { Simulation as Inner } from '../simulation/simulation.ts';
import { combined } from '../support/combined.ts';
import type { WithIds } from './plugins.ts';

/** What one build makes of one setup. Whatever it gives is a copy, which the caller may change. */
export interface Simulation<Id extends string = FindingId> {
  /** Why the installer stops, if it does. */
  readonly failure: Refusal | undefined;
  /** That refusal, and those that would follow it one by one. */
  readonly refusals: Refusal[];
  readonly findings: Finding<Id>[];
  readonly unchecked: Unchecked[];
  /** The same setup on the machines as this run leaves them. */
  readonly setupAfter: Setup;
  outcome(): WithIds<Outcome, Id>;
}

export function copiedSetup(setup: Setup): Setup {
  return combined(copied(setup), { plugins: undefined, machines: new Map([...setup.machines].map(copied)) });
}

export class HandedOut implements Simulation {
  readonly #inner: Inner;

  constructor(inner: Inner) {
    this.#inner = inner;
  }

  static unwrap(simulation: HandedOut): Inner {
    return simulation.#inner;
  }

  get failure(): Refusal | undefined {
    return copied(this.#inner.failure);
  }

  get refusals(): Refusal[] {
    return this.#inner.refusals.map(copied);
  }

  get findings(): Finding[] {
    return this.#inner.findings.map(copied);
  }

  get unchecked(): Unchecked[] {
    return this.#inner.unchecked.map(copied);
  }

  get setupAfter(): Setup {
    return copiedSetup(this.#inner.setupAfter);
  }

  outcome(): Outcome {
    return copied(outcomeOf(this.#inner));
  }
}
