/** Which hosts of the inventory a log speaks of. */
import type { HostResult } from '../../contract/result.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import { groupBy } from '../../support/group-by.ts';
import { memo } from '../../support/memo.ts';
import { parseAddress, shortName } from '../../support/network.ts';

const shortOf = (name: string): string => (parseAddress(name) === undefined ? shortName(name) : name).toLowerCase();

/** Finds the one host that has a name, or else the one that has its first part. */
export function hostFinder<Host>(
  hosts: readonly Host[],
  namesOf: (host: Host) => readonly (string | null | undefined)[],
): (name: string) => Host | undefined {
  const pairs = hosts.flatMap((host) => namesOf(host).flatMap((name) => (name ? [{ name, host }] : [])));
  const [whole, short] = [
    groupBy(pairs, ({ name }) => name.toLowerCase()),
    groupBy(pairs, ({ name }) => shortOf(name)),
  ];
  return (name) => {
    const [first, ...others] = whole.get(name.toLowerCase()) ?? short.get(shortOf(name)) ?? [];
    return others.every(({ host }) => host === first?.host) ? first?.host : undefined;
  };
}

/** By its name in the inventory, which Ansible prints, or by any that the installer or the kubelet has for it. */
export const finderFor = memo(({ result, cluster }: Simulation): ((name: string) => HostResult | undefined) => {
  const listed = new Map(result.hosts.map((host) => [host.name, host]));
  const byOtherName = hostFinder(result.hosts, (host) => [
    host.name,
    host.machine.hostname,
    host.machine.fqdn,
    host.machine.ip,
    cluster.get(host)?.node.name,
    ...host.effects.nameUses.map(({ name }) => name),
  ]);
  return (name) => listed.get(name) ?? byOtherName(name);
});

/** Some hosts by their names in the inventory, each with what the log calls it. */
export type Called = ReadonlyMap<string, readonly string[]>;

const finderOfLists = memo((run: Simulation) =>
  memo((names: readonly string[]): Called => {
    const known = names.filter((name) => finderFor(run)(name));
    return groupBy(known, (name) => (finderFor(run)(name) as HostResult).name);
  }),
);

/** Each host may have a fault of its own, and each fault asks about the same names, so they are looked up once. */
export function hostsCalled(names: readonly string[], run: Simulation): Called {
  return finderOfLists(run)(names);
}

export const distinct = memo((names: readonly string[]): ReadonlySet<string> => new Set(names));

/** A fault in what all hosts share is told once, of the first master. It holds wherever its variable is the same. */
export function isSharedBySome(
  { hosts, variable }: { readonly hosts: readonly string[]; readonly variable?: string | undefined },
  others: Called,
  { result, setup: { inventory } }: Simulation,
): boolean {
  const [only = '', second] = hosts;
  if (variable === undefined || second !== undefined || only !== result.groups.firstMaster?.name) return false;
  const own = inventory.definition(only, variable);
  return [...others.keys()]
    .map((host) => inventory.definition(host, variable))
    .some((theirs) => own?.file === theirs?.file && own?.line === theirs?.line);
}
