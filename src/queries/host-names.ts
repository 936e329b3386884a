/** Who calls each host what, and where those names lead. */
import groupBy from 'lodash/groupBy.js';
import { addressesOf } from '../cluster/addresses.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { installersName } from '../cluster/listeners.ts';
import { resolveOn } from '../cluster/resolver.ts';
import { withoutMadeUpNames } from '../contract/machine.ts';
import type { HostResult, Result } from '../contract/result.ts';
import type { Finding, FindingId } from '../invariants/findings.ts';
import { isMadeUp } from '../invariants/invariant.ts';
import { parseAddress } from '../support/network.ts';

const ABOUT_NAMES: readonly FindingId[] = [
  'node-name-mismatch',
  'invalid-node-name',
  'upper-case-hostname',
  'etcd-unreachable',
  'api-unreachable',
  'kubelet-unreachable',
  'internal-name-shadowed',
  'name-not-certified',
];

const MOST_HOSTS = 6;

export interface HostName {
  readonly name: string;
  readonly usedBy: readonly string[];
  /** Each answer that is known, with the hosts of the table that get it. Null means that it does not resolve. */
  readonly resolvesTo: readonly { readonly address: string | null; readonly on: readonly string[] }[];
}

export interface NameTable {
  /** Those at fault first. */
  readonly hosts: readonly {
    readonly host: string;
    readonly addresses: readonly string[];
    readonly names: readonly HostName[];
  }[];
  /** How many hosts are left out. */
  readonly more: number;
}

function usesOf(host: HostResult, cluster: Cluster): [user: string, name: string | null | undefined][] {
  return [
    ['inventory', host.name],
    ['hostname', host.machine.hostname],
    ['hostname -f', host.machine.fqdn],
    ['installer', host.effects.nameUses[0]?.name ?? installersName(host)],
    ['kubelet', cluster.get(host)?.node.name],
    ['URLs', host.isMaster || host.written.etcd ? installersName(host) : undefined],
    ['etcd', host.written.etcd?.name],
  ];
}

function answersTo(name: string, askers: readonly HostResult[]): HostName['resolvesTo'] {
  if (parseAddress(name) !== undefined) return [];
  const answers = askers.flatMap(({ name: on, machine }) => {
    const found = resolveOn(machine, name);
    return found ? { address: found.address, on } : [];
  });
  return Object.values(groupBy(answers, 'address')).map((alike) => ({
    address: alike[0]?.address ?? null,
    on: alike.map(({ on }) => on),
  }));
}

function namesOf(host: HostResult, cluster: Cluster, askers: readonly HostResult[]): HostName[] {
  const users = new Map<string, string[]>();
  for (const [user, name] of usesOf(host, cluster))
    if (name && !isMadeUp(host, name)) users.set(name, [...(users.get(name) ?? []), user]);
  return [...users].map(([name, usedBy]) => ({
    name: withoutMadeUpNames(name),
    usedBy,
    resolvesTo: answersTo(name, askers),
  }));
}

/** Undefined unless names are at fault. */
export function nameTableOf(result: Result, cluster: Cluster, findings: readonly Finding[]): NameTable | undefined {
  const faults = findings.filter(({ id }) => ABOUT_NAMES.includes(id));
  if (faults.length === 0) return undefined;
  const byName = new Map(result.hosts.map((host) => [host.name, host]));
  const faulty = faults.flatMap(({ hosts }) => hosts).flatMap((name) => byName.get(name) ?? []);
  // The first master is at the other end of most calls, so it always has a place.
  const wanted = [...faulty.slice(0, 1), ...result.hosts.slice(0, 1), ...faulty, ...result.hosts];
  const shown = [...new Set(wanted)].slice(0, MOST_HOSTS);
  return {
    hosts: shown.map((host) => ({
      host: host.name,
      addresses: addressesOf(host.machine),
      names: namesOf(host, cluster, shown),
    })),
    more: result.hosts.length - shown.length,
  };
}
