/** Whether a connection from one host arrives where another listens. */
import type { HostResult, Result } from '../contract/result.ts';
import { settingText } from '../contract/settings.ts';
import { isKnownBy, isOnSubnetOf, looksTranslated, mayBeOneMachine, ownersOf, ownsAddress } from './addresses.ts';
import { canonicalName, isLoopback, type Resolution } from './resolver.ts';

export interface Endpoint {
  /** A name or an address. */
  readonly name: string;
  readonly port: string;
}

export interface Listener {
  readonly host: HostResult;
  /** Absent where the run does not write them, so that any may be open. */
  readonly sockets?: readonly Endpoint[];
}

export interface Miss {
  readonly kind:
    | 'no-record'
    | 'loopback'
    | 'other-host'
    | 'shared-address'
    | 'stray-address'
    | 'other-interface'
    | 'other-port';
  /** The host at which the connection arrives instead. */
  readonly arrivesAt?: HostResult;
  /** What it takes for granted of an address that no host is known to have. */
  readonly unless?: 'translated' | 'further-interface';
}

const CLOUDS: readonly string[] = ['aws', 'gce', 'azure', 'openstack'];

/** From a URL, or from `address:port`. Undefined for anything else, IPv6 included. */
export function endpointOf(text: string | null | undefined): Endpoint | undefined {
  // YAML may have read what was written for a URL as a number, a list or a mapping.
  if (typeof text !== 'string') return undefined;
  const [, scheme, name, port] = /^(?:(https?):\/\/)?([\w.*-]*)(?::(\d+))?(?:\/|$)/.exec(text.trim()) ?? [];
  if (name === undefined || (!port && !scheme)) return undefined;
  return { name: canonicalName(name), port: port ?? (scheme === 'http' ? '80' : '443') };
}

/** Undefined unless each of them can be read. */
export function endpointsOf(texts: readonly string[] | null | undefined): Endpoint[] | undefined {
  const endpoints = texts?.map(endpointOf);
  return endpoints?.every((endpoint) => endpoint !== undefined) ? endpoints : undefined;
}

export const isEveryAddress = (name: string): boolean => name === '' || name === '*' || name === '0.0.0.0';

/** A socket that is given by name may be on any address. */
function accepts({ sockets }: Listener, address: string, port: string): boolean {
  const covers = (name: string): boolean =>
    name === address || isEveryAddress(name) || (name === 'localhost' ? isLoopback(address) : /[a-z]/.test(name));
  return sockets?.some((socket) => socket.port === port && covers(socket.name)) ?? true;
}

function isOnCloud(host: HostResult): boolean {
  return CLOUDS.includes(host.machine.platform) || CLOUDS.includes(settingText(host, 'openshift_cloudprovider_kind'));
}

/** An address that no host has may be a floating one, which leads to the host's default interface. */
function missOfStray(target: Listener, address: string, port: string): Miss | undefined {
  const { host, sockets } = target;
  if (host.machine.assumed.address || sockets?.some(({ name }) => name === address)) return undefined;
  const isMeant = settingText(host, 'openshift_ip') === address;
  const mayListen = accepts(target, address, port);
  if (isMeant) return mayListen ? undefined : { kind: 'other-interface' };
  if (isKnownBy(host, address) || isOnCloud(host)) return undefined;
  if (isOnSubnetOf(host, address)) return { kind: 'stray-address' };
  if (looksTranslated(host, address)) return { kind: 'stray-address', unless: 'translated' };
  return { kind: 'stray-address', unless: mayListen && !host.machine.interfaces ? 'further-interface' : undefined };
}

/** Undefined if it arrives, or if that cannot be known. `found` is what the caller's resolver has answered. */
export function dial(
  result: Result,
  caller: HostResult,
  found: Resolution | undefined,
  port: string,
  target: Listener,
): Miss | undefined {
  const { host, sockets } = target;
  if (found?.address === null) return { kind: 'no-record' };
  if (sockets?.every((socket) => socket.port !== port)) return { kind: 'other-port' };
  const isLocal = mayBeOneMachine(caller, host);
  const address = found?.address;
  if (address === undefined) {
    const isShut = !isLocal && sockets?.every(({ name }) => isLoopback(name));
    return isShut ? { kind: 'other-interface' } : undefined;
  }
  if (isLoopback(address)) return isLocal && accepts(target, address, port) ? undefined : { kind: 'loopback' };
  if (ownsAddress(host, address)) {
    if (!isLocal && ownsAddress(caller, address)) return { kind: 'shared-address', arrivesAt: caller };
    return accepts(target, address, port) ? undefined : { kind: 'other-interface' };
  }
  const [owner] = ownersOf(result, address);
  // A host whose address is made up may be that other host under a second name.
  if (owner && !host.machine.assumed.address) return { kind: 'other-host', arrivesAt: owner };
  return missOfStray(target, address, port);
}
