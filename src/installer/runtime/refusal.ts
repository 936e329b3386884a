import type { Place, Problem, Refusal, RefusalReason } from '../../contract/refusal.ts';
import { combined } from '../../support/combined.ts';
import type { Location } from '../../support/errors.ts';

export function problem(reason: RefusalReason, variable: string | undefined, message: string, remedy: string): Problem {
  return { reason, variable, message, remedy };
}

export interface Refused {
  readonly problem: Problem;
  readonly location: Location & Place;
  readonly hosts: Iterable<string>;
}

export interface FailedTemplate extends Refused {
  /** A fact step met it, and those read just what the installer does. */
  readonly isSure: boolean;
}

/** The refusals of one run, in the installer's order. */
export class Refusals {
  readonly #alike = new Map<string, Refused & { hosts: Set<string> }>();
  readonly #blamed = new Map<string, RefusalReason>();

  get isEmpty(): boolean {
    return this.#alike.size === 0;
  }

  /** Keeps one for all the hosts that share it, and none that merely follows from a variable already blamed. */
  add(problem: Problem, host: string, location: Location & Place): void {
    const { variable, reason } = problem;
    if (variable && (this.#blamed.get(variable) ?? reason) !== reason) return;
    if (variable) this.#blamed.set(variable, reason);
    const key = JSON.stringify(problem);
    if (!this.#alike.get(key)?.hosts.add(host)) this.#alike.set(key, { problem, location, hosts: new Set([host]) });
  }

  /** Leaves none, so that they can be added again in another order. */
  takeAll(): Refused[] {
    const entries = [...this.#alike.values()];
    this.#alike.clear();
    this.#blamed.clear();
    return entries;
  }

  list(): Refusal[] {
    return [...this.#alike.values()].map(({ problem, location, hosts: [...hosts] }) =>
      combined(problem, { host: hosts[0] as string, hosts, ...location }),
    );
  }
}
