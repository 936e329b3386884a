/** Where etcd, the API and the load balancer listen, and the names by which they are called. */
import { asText } from '../ansible/python/text.ts';
import type { HostResult, Result } from '../contract/result.ts';
import { settingText } from '../contract/settings.ts';
import { combined } from '../support/combined.ts';
import { groupBy } from '../support/group-by.ts';
import { memoLast } from '../support/memo.ts';
import { type Endpoint, endpointOf, endpointsOf, type Listener } from './dial.ts';
import { canonicalName } from './resolver.ts';

export function etcdListener(host: HostResult, side: 'listenClientUrls' | 'listenPeerUrls'): Listener {
  return { host, sockets: endpointsOf(host.written.etcd?.[side]?.split(',')) };
}

export function apiListener(host: HostResult): Listener {
  const bind = endpointOf(host.written.master?.bindAddress);
  return { host, sockets: bind && [bind] };
}

const balancersOf = memoLast(({ given }: Result) => new Set(given.groups.get('lb')));

export const isBalancer = (result: Result, { name }: HostResult): boolean => balancersOf(result).has(name);

export function balancerListener(host: HostResult): Listener {
  return { host, sockets: endpointsOf(host.written.loadBalancer?.allBinds) };
}

export const installersName = ({ facts }: HostResult): string => canonicalName(asText(facts?.common.hostname));

/** The masters whose config the run writes. */
export const configuredMasters = memoLast(({ extent, hasCluster, groups }: Result): readonly HostResult[] =>
  extent === 'whole' && hasCluster ? groups.masters.filter(({ written }) => written.master?.bindAddress) : [],
);

/** The nodes that join in this run. Older ones have shown that they can. */
export const joiningNodes = memoLast(({ extent, hasCluster, groups, given }: Result): readonly HostResult[] =>
  extent === 'whole' && hasCluster
    ? groups.nodes.filter((node) => node.effects.isNode && !given.expectsInstalled(node.name))
    : [],
);

/** Where the nodes and the installer's own `oc` call the API. */
export function clusterEndpoint({ groups: { firstMaster } }: Result): Endpoint | undefined {
  if (!firstMaster) return undefined;
  const { master, leftOut } = firstMaster.written;
  if (master?.bindAddress || leftOut) return endpointOf(master?.apiUrl);
  // A scale-up hands out what the install made, which only the inventory tells.
  const url = settingText(firstMaster, 'openshift_master_api_url');
  const name = settingText(firstMaster, 'openshift_master_cluster_hostname') || installersName(firstMaster);
  return endpointOf(url || `${name}:${settingText(firstMaster, 'openshift_master_api_port') || '8443'}`);
}

/** Where a master's controllers call its own API. */
export const loopbackEndpoint = ({ facts }: HostResult): Endpoint | undefined =>
  endpointOf(facts?.master?.loopback_api_url);

const membersByName = memoLast(({ groups }: Result) => groupBy(groups.etcd, installersName));

export interface EtcdCall extends Endpoint {
  readonly url: string;
  /** Absent if no one etcd host has that name. */
  readonly member?: HostResult;
}

export function etcdCallsOf(result: Result, master: HostResult): EtcdCall[] {
  return (master.written.master?.etcdUrls ?? []).flatMap((url) => {
    const endpoint = endpointOf(url);
    const members = endpoint && membersByName(result).get(endpoint.name);
    return endpoint ? combined(endpoint, { url, member: members?.length === 1 ? members[0] : undefined }) : [];
  });
}
