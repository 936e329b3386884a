/** The words for a connection that does not arrive, whichever parts are at its ends. */
import { dial, type Endpoint, type Listener, type Miss } from '../../cluster/dial.ts';
import { installersName } from '../../cluster/listeners.ts';
import { canonicalName, type Resolution, resolveOn } from '../../cluster/resolver.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { feeds } from '../../contract/settings.ts';
import { assumingFqdn, assumingNames, type Breach, isMadeUp, type Report } from '../invariant.ts';

export interface Call {
  readonly caller: HostResult;
  readonly endpoint: Endpoint;
  readonly target: Listener;
  /** What the caller's resolver answers. */
  readonly found: Resolution | undefined;
}

export interface BrokenCall extends Call {
  readonly miss: Miss;
}

/** A breach, with its host and the call that shows it. */
export interface HostBreach {
  readonly host: HostResult;
  readonly call?: Call;
  readonly breach: Breach;
}

export function callFrom(caller: HostResult, endpoint: Endpoint, target: Listener): Call {
  return { caller, endpoint, target, found: resolveOn(caller.machine, endpoint.name) };
}

export function brokenCall(result: Result, call: Call): BrokenCall | undefined {
  const { caller, endpoint, target, found } = call;
  if (isMadeUp(target.host, endpoint.name)) return undefined;
  const miss = dial(result, caller, found, endpoint.port, target);
  return miss && { ...call, miss };
}

/** For a name that is only taken to be the host's. */
export function assumingName(host: HostResult, name: string): string | false {
  if (name === canonicalName(host.machine.hostname)) return assumingNames(host);
  return name === installersName(host) && name === host.machine.fqdn?.toLowerCase() && assumingFqdn(host);
}

/** A description that gives nothing but wildcards may well have left the other records out. */
export function assumingNoRecord({ caller, endpoint, found }: Call): string | false {
  const isSketch = found?.wildcard && Object.keys(caller.machine.dns ?? {}).every((key) => key.startsWith('*.'));
  return isSketch ? `${endpoint.name} has no record of its own` : false;
}

export function assumptionOf(call: BrokenCall): string | false {
  const { endpoint, target, found, miss } = call;
  const { host } = target;
  if (miss.unless === 'translated') return `no router forwards ${found?.address} to ${host.name}`;
  if (miss.unless === 'further-interface') return `${host.name} has no further interface`;
  if (miss.kind === 'other-port') return false;
  return assumingNoRecord(call) || assumingName(host, endpoint.name);
}

function socketsOf({ host, sockets = [] }: Listener): string {
  return sockets.map(({ name, port }) => (isMadeUp(host, name) ? `port ${port}` : `${name}:${port}`)).join(', ');
}

/** Follows "but". */
export function whatHappens({ endpoint, target, found, miss }: BrokenCall): string {
  const listening = `${target.host.name} listens on ${socketsOf(target)}`;
  const through = found?.wildcard ? ` through ${found.wildcard}` : '';
  const leads =
    found?.address === endpoint.name ? 'that is' : `the name resolves there${through} to ${found?.address},`;
  switch (miss.kind) {
    case 'no-record':
      return 'the name does not resolve there';
    case 'loopback':
      return `${leads} the caller's own loopback address`;
    case 'other-host':
      return `${leads} the address of ${miss.arrivesAt?.name}`;
    case 'shared-address':
      return `${leads} an address that the caller has too`;
    case 'stray-address':
      return `${leads} an address that ${target.host.name} does not have`;
    case 'other-interface':
      return found && found.address !== endpoint.name ? `${leads} while ${listening}` : listening;
    case 'other-port':
      return listening;
  }
}

/** For a miss that lies in DNS or /etc/hosts. `wanted` says where the name should lead. */
export function recordRemedy({ endpoint: { name }, miss }: BrokenCall, wanted: string): string {
  return miss.kind === 'loopback' && !/^(localhost|127\.)/.test(name)
    ? `Take ${name} off the loopback line of /etc/hosts, and have it resolve to ${wanted}.`
    : `Have ${name} resolve to ${wanted} on every host, by DNS or /etc/hosts.`;
}

/** How to move a host's services off the address of its default route. */
export function moveAddress(result: Result): string {
  return feeds(result, 'openshift_ip', 'common.ip')
    ? 'Set openshift_ip on each host to the address by which the others reach it.'
    : 'Put the default route of each host on the interface by which the others reach it.';
}

export function isCertain({ breach }: HostBreach): boolean {
  return !breach.assuming && !breach.severity;
}

/** One wrong record breaks several calls, and is told for the first of them. */
export function reportNew(breaches: readonly HostBreach[], earlier: readonly HostBreach[], report: Report): void {
  const recordOf = ({ call }: HostBreach): string | undefined => call && `${call.endpoint.name} ${call.found?.address}`;
  const told = new Set(earlier.filter(isCertain).map(recordOf));
  for (const one of breaches) if (!one.call || !told.has(recordOf(one))) report(one.host, one.breach);
}
