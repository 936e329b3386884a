/** Which host has which address. */
import { asText } from '../ansible/python/text.ts';
import type { Machine } from '../contract/machine.ts';
import type { HostResult, Result } from '../contract/result.ts';
import { settingText } from '../contract/settings.ts';
import { memoLast } from '../support/memo.ts';
import { hasAddress, type Network, networkOf, parseAddress, parseNetwork } from '../support/network.ts';
import type { Kubelet } from './kubelet.ts';
import { isLoopback, resolveOn } from './resolver.ts';

const PRIVATE = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16'].map((cidr) => parseNetwork(cidr) as Network);
const USUAL_PREFIX = 24;

const liesIn = (network: Network, address: string): boolean => hasAddress(network, parseAddress(address) ?? -1);
export const isPrivate = (address: string): boolean => PRIVATE.some((network) => liesIn(network, address));

/** Those that are known, with that of the default route first. */
export function addressesOf({ ip, interfaces = [], assumed }: Machine): string[] {
  return [...new Set([...(assumed.address ? [] : [ip]), ...interfaces.map((device) => device.ip)])];
}

export function ownsAddress({ machine: { ip, interfaces, assumed } }: HostResult, address: string): boolean {
  return (address === ip && !assumed.address) || (interfaces?.some((device) => device.ip === address) ?? false);
}

const ownersByAddress = memoLast(({ hosts }: Result) => {
  const owners = new Map<string, HostResult[]>();
  for (const host of hosts)
    for (const address of addressesOf(host.machine)) owners.get(address)?.push(host) ?? owners.set(address, [host]);
  return owners;
});

export function ownersOf(result: Result, address: string): readonly HostResult[] {
  return ownersByAddress(result).get(address) ?? [];
}

/** An inventory may list one machine under two names. */
export function mayBeOneMachine(a: HostResult, b: HostResult): boolean {
  if (a === b) return true;
  const [one, other] = [a.machine, b.machine];
  const mayShareName = one.hostname === other.hostname || one.assumed.names || other.assumed.names;
  return one.ip === other.ip && mayShareName && addressesOf(one).every((address) => ownsAddress(b, address));
}

/** A node that has a host's address too, as each has that of Vagrant's NAT interface, and so keeps its traffic. */
export function nodeSharing(result: Result, host: HostResult, address: string): HostResult | undefined {
  if (!ownsAddress(host, address)) return undefined;
  return ownersOf(result, address).find((other) => other.effects.isNode && !mayBeOneMachine(host, other));
}

/** The inventory or the cloud gives that address as a way to the host. */
export function isKnownBy(host: HostResult, address: string): boolean {
  const given = ['ansible_host', 'ansible_ssh_host'].map((variable) => settingText(host, variable));
  return [host.name, asText(host.facts?.common.public_ip), ...given].includes(address);
}

/** A neighbour's address, which no router is there to translate. */
export function isOnSubnetOf({ machine: { ip, interfaces = [] } }: HostResult, address: string): boolean {
  const devices = interfaces.some((device) => device.ip === ip)
    ? interfaces
    : [...interfaces, { ip, prefix: undefined }];
  return devices.some(({ ip: own, prefix = USUAL_PREFIX }) =>
    liesIn(networkOf(parseAddress(own) ?? 0, prefix), address),
  );
}

/** A public address, where the host has a private one. */
export function looksTranslated({ machine }: HostResult, address: string): boolean {
  return isPrivate(machine.ip) && !isPrivate(address);
}

/** The address that a kubelet takes without a cloud provider. Undefined where it is not known what its name gives. */
export function kubeletAddress(host: HostResult, { last }: Kubelet): string | undefined {
  const { machine, written } = host;
  const found = written.kubelet?.provider || machine.assumed.address ? undefined : resolveOn(machine, last.hostname);
  if (!found) return undefined;
  const { address } = found;
  const named = address !== null && !isLoopback(address) && ownsAddress(host, address) ? address : undefined;
  // It may be that of an interface which is not given.
  const isUnsure = address !== null && !isLoopback(address) && !machine.interfaces;
  return (written.nodeGroup ?? written.node)?.nodeIP || (named ?? (isUnsure ? undefined : machine.ip));
}
