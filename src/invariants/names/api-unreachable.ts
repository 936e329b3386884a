import { ownersOf, ownsAddress } from '../../cluster/addresses.ts';
import { type Endpoint, endpointsOf, isEveryAddress, type Listener } from '../../cluster/dial.ts';
import {
  apiListener,
  balancerListener,
  clusterEndpoint,
  configuredMasters,
  installersName,
  isBalancer,
  joiningNodes,
  loopbackEndpoint,
} from '../../cluster/listeners.ts';
import { canonicalName, isLoopback, resolveOn } from '../../cluster/resolver.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { firstSet } from '../../contract/settings.ts';
import { memo, memoLast } from '../../support/memo.ts';
import { parseAddress } from '../../support/network.ts';
import type { Breach, Diagnosis, Invariant } from '../invariant.ts';
import {
  assumingName,
  assumingNoRecord,
  assumptionOf,
  type BrokenCall,
  brokenCall,
  type Call,
  callFrom,
  type HostBreach,
  moveAddress,
  recordRemedy,
  reportNew,
  whatHappens,
} from './broken-call.ts';
import { etcdBreaches } from './etcd-unreachable.ts';

const BIND = 'openshift_master_bind_addr';
const PORT = 'openshift_master_api_port';
const NAMING = ['openshift_master_api_url', 'openshift_master_cluster_hostname'];

function listenerOn(result: Result, host: HostResult): Listener | undefined {
  const listeners = [host.isMaster && apiListener(host), isBalancer(result, host) && balancerListener(host)];
  const [first, second] = listeners.filter((listener) => listener !== false);
  return first && second ? { host, sockets: first.sockets && second.sockets?.concat(first.sockets) } : first;
}

function diagnosis(call: BrokenCall, wanted: string): Diagnosis {
  const { host } = call.target;
  const cause = call.miss.kind;
  if (cause === 'other-port') {
    const why = 'Each host takes the port from its own variables, and a URL that is given whole does not follow them.';
    const remedy = `Set ${PORT} once, for all hosts, and use that port in any URL or frontend that the inventory gives.`;
    return { cause, why, remedy, variable: firstSet(call.caller, 'openshift_master_api_url', PORT) };
  }
  if (cause === 'other-interface' && host.isMaster)
    return { cause, why: `${BIND} keeps the API to one address.`, remedy: `Remove ${BIND}.`, variable: BIND };
  const why = 'The installer writes the name into the kubeconfigs, and never checks where it leads.';
  const variable = firstSet(call.caller, ...NAMING);
  const isFixed = parseAddress(call.endpoint.name) !== undefined || call.endpoint.name.startsWith('localhost');
  const remedy = isFixed ? `Have ${variable ?? NAMING[1]} name ${wanted}.` : recordRemedy(call, wanted);
  return { cause, why, remedy, variable: installersName(host) === call.endpoint.name ? undefined : variable };
}

function breachOf(call: BrokenCall, who: string, wanted: string): HostBreach {
  const { caller, endpoint } = call;
  const message = `${who} the API at ${endpoint.name}:${endpoint.port}, but ${whatHappens(call)}`;
  return { host: caller, call, breach: { message, ...diagnosis(call, wanted), assuming: assumptionOf(call) } };
}

function foreignBind(master: HostResult): HostBreach | undefined {
  const address = apiListener(master).sockets?.[0]?.name ?? '';
  const isOwn = isEveryAddress(address) || isLoopback(address) || ownsAddress(master, address);
  if (isOwn || !parseAddress(address) || master.machine.assumed.address) return undefined;
  const breach = {
    cause: 'foreign-address',
    message: `the API is told to listen on ${address}, which no interface of its host has`,
    why: 'The installer writes the address to each master as it is given.',
    remedy: `Remove ${BIND}.`,
    variable: BIND,
    assuming: !master.machine.interfaces && `${master.name} has no further interface`,
  };
  return { host: master, breach };
}

function loopbackBreach(result: Result, master: HostResult): HostBreach | undefined {
  const endpoint = loopbackEndpoint(master);
  const call = endpoint && brokenCall(result, callFrom(master, endpoint, apiListener(master)));
  return call && breachOf(call, 'the controllers call', `an address of ${master.name}`);
}

/** The load balancer passes a connection on as long as one master takes it. */
function balancerBreach(result: Result, balancer: HostResult, port: string): HostBreach | undefined {
  const routes = Object.entries(balancer.written.loadBalancer?.routes ?? {});
  const servers = endpointsOf(routes.find(([bind]) => bind.endsWith(`:${port}`))?.[1] as string[] | undefined) ?? [];
  const masters = result.hosts.filter(({ isMaster }) => isMaster);
  const byAddress = new Map(masters.map((master) => [master.facts?.common.ip, master]));
  const calls = servers.map((server) => {
    const master = byAddress.get(server.name);
    return master && brokenCall(result, callFrom(balancer, server, apiListener(master)));
  });
  const [call] = calls;
  if (!call || calls.includes(undefined)) return undefined;
  const one = breachOf(call, 'the load balancer calls', 'a master');
  if (call.miss.kind !== 'shared-address') return one;
  const why = "The load balancer calls each master at the address of that master's default route.";
  return { ...one, breach: { ...one.breach, why, remedy: moveAddress(result), variable: undefined } };
}

/** A node that has an address just for the cluster's name most likely runs a balancer of the user's own. */
function mayRunOwnBalancer({ caller, target: { host }, found }: Call): boolean {
  const nodesOwn = [host.machine.ip, resolveOn(caller.machine, installersName(host))?.address];
  const isSpare = found?.address && nodesOwn[1] && !nodesOwn.includes(found.address);
  return !host.effects.isNode || Boolean(isSpare);
}

function noListener(call: Call): Breach {
  const { caller, endpoint, target, found } = call;
  const [{ name, port }, { host }] = [endpoint, target];
  const through = found?.wildcard ? ` through ${found.wildcard}` : '';
  const variable = firstSet(caller, ...NAMING);
  return {
    cause: 'no-listener',
    message: `the hosts call the API at ${name}:${port}, but that leads${through} to ${host.name}, which is neither a master nor a load balancer`,
    why: 'The installer sets up a load balancer only on the hosts of the group lb.',
    remedy: `Have ${found?.address === name || !found ? `${variable} name` : `${name} resolve to`} a master or a load balancer.`,
    variable,
    assuming: mayRunOwnBalancer(call)
      ? `no load balancer of your own runs on ${host.name}`
      : assumingNoRecord(call) || (!found && assumingName(host, name)),
  };
}

/** The host that calls itself so, or that the inventory does. */
function hostNamed({ hosts }: Result, name: string): HostResult | undefined {
  const named = hosts.filter((host) => installersName(host) === name || canonicalName(host.name) === name);
  return named.find(({ isMaster }) => isMaster) ?? named[0];
}

/** The call to the cluster's name from each host. An address that no host has may be an outside load balancer's. */
function clusterBreaches(result: Result, endpoint: Endpoint, firstMaster: HostResult): HostBreach[] {
  const named = hostNamed(result, endpoint.name);
  const serving = (host: HostResult): boolean => listenerOn(result, host) !== undefined;
  const serverAt = memoLast((address: string) => {
    const owners = ownersOf(result, address);
    return owners.find(serving) ?? (named && serving(named) ? named : owners[0]);
  });
  const throughBalancer = memo((balancer: HostResult) =>
    [balancerBreach(result, balancer, endpoint.port) ?? []].flat(),
  );
  const behind = new Set<HostBreach>();
  const callers = new Set([...configuredMasters(result), ...joiningNodes(result)]);
  const breaches = [...callers].flatMap((caller): HostBreach | [] => {
    const found = resolveOn(caller.machine, endpoint.name);
    // Behind a balancer that does not translate addresses, every master has the cluster's address.
    const isOnOwnHost =
      found?.address && (isLoopback(found.address) || ownsAddress(caller, found.address)) && serving(caller);
    const isNowhere = found && (found.address === null || isLoopback(found.address));
    const host = isOnOwnHost ? caller : isNowhere ? firstMaster : found?.address ? serverAt(found.address) : named;
    if (!host) return [];
    const target = listenerOn(result, host);
    const call = { caller, endpoint, found, target: target ?? { host } };
    if (!target) return result.given.hasDefaultGroups ? [] : { host: caller, call, breach: noListener(call) };
    const broken = brokenCall(result, call);
    if (broken)
      return breachOf(broken, 'the hosts call', named ? `an address of ${named.name}` : 'a master or a load balancer');
    for (const one of throughBalancer(host)) behind.add(one);
    return [];
  });
  return [...breaches, ...behind];
}

/** The masters meet the fault first. Where they do, the nodes are named with them. */
function stopping(breaches: readonly HostBreach[]): HostBreach[] {
  const recordOf = ({ call }: HostBreach): string => `${call?.endpoint.name} ${call?.found?.address}`;
  const isEarly = ({ host }: HostBreach): boolean => host.isMaster || !host.effects.isNode;
  const early = new Set(breaches.filter(isEarly).map(recordOf));
  return breaches.map((one) =>
    early.has(recordOf(one)) ? one : { ...one, breach: { ...one.breach, stopsAt: 'approval' } },
  );
}

export const apiBreaches = memoLast((result: Result): readonly HostBreach[] => {
  const { firstMaster } = result.groups;
  const masters = configuredMasters(result);
  const endpoint = masters.length + joiningNodes(result).length > 0 && clusterEndpoint(result);
  if (!firstMaster || !endpoint) return [];
  const unbound = masters.flatMap((master) => foreignBind(master) ?? []);
  if (unbound.length > 0) return unbound;
  const ownCalls = masters
    .filter((master) => loopbackEndpoint(master)?.name !== endpoint.name)
    .flatMap((master) => loopbackBreach(result, master) ?? []);
  return stopping([...ownCalls, ...clusterBreaches(result, endpoint, firstMaster)]);
});

export const apiUnreachable = {
  id: 'api-unreachable',
  severity: 'error',
  stopsAt: 'api',
  claim: 'The masters, the nodes and the load balancer reach the API at an address and a port on which it listens.',
  symptom: 'A node cannot reach the API, and stays NotReady.',
  check: (result, _cluster, report) => reportNew(apiBreaches(result), etcdBreaches(result), report),
} as const satisfies Invariant;
