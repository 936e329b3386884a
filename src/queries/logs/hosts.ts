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

export function hostsCalled(names: readonly string[], run: Simulation): HostResult[] {
  return names.flatMap((name) => finderFor(run)(name) ?? []);
}

/** A fault in what all hosts share is told once, of the first master. It holds wherever its variable is the same. */
export function isSharedBy(
  { hosts, variable }: { readonly hosts: readonly string[]; readonly variable?: string | undefined },
  { name }: HostResult,
  { result, setup: { inventory } }: Simulation,
): boolean {
  const [only, other] = hosts;
  if (variable === undefined || only === undefined || other !== undefined) return false;
  const [own, theirs] = [only, name].map((host) => inventory.definition(host, variable));
  return only === result.groups.firstMaster?.name && own?.file === theirs?.file && own?.line === theirs?.line;
}
