import { type Difference, differences } from '../ansible/python/differences.ts';
import type { Refusal } from '../contract/refusal.ts';
import { hostOutcome } from '../simulation/outcome.ts';
import type { Simulation } from '../simulation/simulation.ts';

export interface Change extends Difference {
  /** Empty for the run's verdict, which is no host's. */
  readonly hosts: string[];
}

export interface Comparison {
  readonly changes: readonly Change[];
  /** A refused run has no facts, so with either of these none is compared. */
  readonly refused: { readonly before?: Refusal; readonly after?: Refusal };
}

/** The ids of a run's findings, on one host or on all, with the reason of its refusal if there is one. */
export function verdictOf({ failure, findings }: Simulation, host?: string): string[] {
  const ids = findings.filter(({ hosts }) => host === undefined || hosts.includes(host)).map(({ id }) => id);
  return [...(failure ? [`refused: ${failure.reason}`] : []), ...[...new Set(ids)].sort()];
}

/** The fact file is left out, as the facts show its effect; and so are versions, which follow the build's own. */
function statesOf({ result, cluster }: Simulation, only: string | undefined): Map<string, object> {
  const hosts = result.hosts.filter(({ name }) => (only ?? name) === name);
  return new Map(
    hosts.map((host) => {
      const { openshift, localFacts: _, ...rest } = hostOutcome(host);
      return [host.name, { ...openshift, ...rest, cluster: { name: cluster.get(host)?.node.name } }];
    }),
  );
}

/** What differs between two runs, on every host or on one. */
export function compareRuns(before: Simulation, after: Simulation, host?: string): Comparison {
  const changes = new Map<string, Change>();
  // Hosts share long texts, so each gets a number rather than being copied into a key for every host.
  const numbers = new Map<string, number>();
  const keyOf = (value: unknown): string => {
    if (typeof value !== 'string') return JSON.stringify([value]);
    if (!numbers.has(value)) numbers.set(value, numbers.size);
    return String(numbers.get(value));
  };
  const add = (difference: Difference, on?: string): void => {
    const key = [difference.path, keyOf(difference.before), keyOf(difference.after)].join();
    if (!changes.has(key)) changes.set(key, { ...difference, hosts: [] });
    if (on) changes.get(key)?.hosts.push(on);
  };
  for (const difference of differences(verdictOf(before, host), verdictOf(after, host), 'findings')) add(difference);
  if (!before.failure && !after.failure) {
    const [was, is] = [statesOf(before, host), statesOf(after, host)];
    for (const name of new Set([...was.keys(), ...is.keys()]))
      for (const difference of differences(was.get(name) ?? {}, is.get(name) ?? {})) add(difference, name);
  }
  return { changes: [...changes.values()], refused: { before: before.failure, after: after.failure } };
}
