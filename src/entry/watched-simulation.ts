/** Tells the health check what a property reads of a drawn case's run. */
import { latestUse, type Use } from '../fuzz/arbitraries/health.ts';
import type { Simulation as Inner } from '../simulation/simulation.ts';
import { HandedOut, type Simulation } from './simulation.ts';

class Refused extends HandedOut {
  readonly #use: Use = latestUse();

  override get failure(): Simulation['failure'] {
    this.#use.hasAsked = true;
    return super.failure;
  }

  override get refusals(): Simulation['refusals'] {
    this.#use.hasAsked = true;
    return super.refusals;
  }

  override get findings(): Simulation['findings'] {
    this.#use.refused = HandedOut.unwrap(this);
    return super.findings;
  }

  override outcome(): ReturnType<HandedOut['outcome']> {
    this.#use.refused = HandedOut.unwrap(this);
    const outcome = super.outcome();
    for (const key of ['failure', 'refusals'] as const) {
      const settle = (value: unknown): unknown => {
        this.#use.hasAsked = true;
        Reflect.defineProperty(outcome, key, { value, writable: true });
        return value;
      };
      const value = outcome[key];
      Object.defineProperty(outcome, key, { get: () => settle(value), set: settle });
    }
    return outcome;
  }
}

export function watchedSimulation(inner: Inner): HandedOut {
  if (inner.failure) return new Refused(inner);
  latestUse().hasAcceptedRun = true;
  return new HandedOut(inner);
}
