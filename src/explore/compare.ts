import { hostOutcome } from '../installer/outcome.ts';
import { type Difference, differences } from '../python/differences.ts';
import type { Simulation } from '../simulate.ts';

/** Plain nodes change alike, and with a proxy each costs as much as the whole cluster. */
const MOST_HOSTS = 50;

export interface Change extends Difference {
  /** Empty for the run's verdict, which is no host's. */
  readonly hosts: string[];
}

export interface Comparison {
  readonly changes: readonly Change[];
  /** The hosts beyond the first fifty, masters first, which were not compared. */
  readonly skippedHosts: number;
}

/** The ids of a run's findings, with the reason of its refusal if there is one. */
export function verdictOf({ failure, findings }: Simulation): string[] {
  return [...(failure ? [`refused: ${failure.reason}`] : []), ...[...new Set(findings.map(({ id }) => id))].sort()];
}

/** What differs between two runs on the same hosts. The fact file is left out, as the facts show its effect. */
export function compareRuns(before: Simulation, after: Simulation): Comparison {
  const changes = new Map<string, Change>();
  const add = (difference: Difference, host?: string): void => {
    const key = JSON.stringify(difference);
    if (!changes.has(key)) changes.set(key, { ...difference, hosts: [] });
    if (host) changes.get(key)?.hosts.push(host);
  };
  for (const difference of differences(verdictOf(before), verdictOf(after), 'findings')) add(difference);
  const hosts = before.failure || after.failure ? [] : before.run.groups.all;
  const later = new Map(after.run.groups.all.map((host) => [host.name, host]));
  for (const host of hosts.slice(0, MOST_HOSTS)) {
    const [was, is] = [host, later.get(host.name)].map((state) => {
      const { openshift, localFacts: _, ...rest } = state ? hostOutcome(state) : ({} as ReturnType<typeof hostOutcome>);
      return { ...openshift, ...rest };
    });
    for (const difference of differences(was, is)) add(difference, host.name);
  }
  return { changes: [...changes.values()], skippedHosts: Math.max(0, hosts.length - MOST_HOSTS) };
}
