/** The calls inside the cluster that no_proxy does not take round the proxy. */
import { asText } from '../../ansible/python/text.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { endpointOf } from '../../cluster/dial.ts';
import { withoutMadeUpNames } from '../../contract/machine.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { firstSet, hasMasterPods, hasServices } from '../../contract/settings.ts';
import { groupBy } from '../../support/group-by.ts';
import { memoRecent } from '../../support/memo.ts';
import { hasAddress, parseAddress, parseNetwork } from '../../support/network.ts';
import { type Breach, type Invariant, isMadeUp } from '../invariant.ts';

/**
 * Whether a name or address goes round the proxy, by the rules of Go before 1.11: by itself, by a domain above it, or,
 * in Kubernetes' clients, by its network. Ports are ignored, and `*` in a list is no wildcard.
 */
const bypassTest = memoRecent(([noProxy = '']): ((target: string) => boolean) => {
  const entries = noProxy.split(',').map((entry) => entry.trim().toLowerCase());
  const names = new Set(entries.map((entry) => entry.replace(/^\.|:\d*$/g, '')));
  const networks = entries.flatMap((entry) => (entry.includes('/') && parseNetwork(entry)) || []);
  return (target) => {
    const address = parseAddress(target);
    if (address !== undefined && networks.some((network) => hasAddress(network, address))) return true;
    return names.has(target) || target.split('.').some((_, index, labels) => names.has(labels.slice(index).join('.')));
  };
});

function address(host: HostResult): string[] {
  const ip = asText(host.facts?.common.ip);
  return isMadeUp(host, ip) ? [] : [ip];
}

function apiHost({ groups: { firstMaster } }: Result): string {
  return asText(firstMaster?.localFacts?.master?.cluster_hostname ?? firstMaster?.facts?.common.hostname);
}

/** A master reaches etcd and every kubelet. Masters in pods also reach each other. */
function masterTargets(result: Result, cluster: Cluster): string[] {
  const { etcd, masters } = result.groups;
  return [
    apiHost(result),
    ...etcd.map((host) => asText(host.facts?.common.hostname)),
    ...[...etcd, ...(hasServices(result) ? [] : masters)].flatMap(address),
    ...[...cluster.values()].flatMap(({ kubelet: { last } }) => (last.lacks ? [] : last.name)),
  ];
}

function missingFrom(list: string, targets: readonly string[]): string[] {
  const bypasses = bypassTest([list]);
  return targets.filter((target) => !bypasses(target.toLowerCase()) && withoutMadeUpNames(target) === target);
}

const namesIn = (...urls: (string | null | undefined)[]): string[] =>
  urls.flatMap((url) => endpointOf(url)?.name ?? []);

/** Each service has the list as it stood when its file was written. A master's kubelet probes the API by its address. */
function missingFromFiles(result: Result, host: HostResult): string[] {
  const { master, node } = host.written;
  const calls: [list: string | null | undefined, targets: string[]][] = [
    [master?.noProxy, namesIn(master?.apiUrl, ...(master?.etcdUrls ?? []))],
    [node?.noProxy, [...namesIn(node?.apiUrl), ...(hasMasterPods(result, host) ? address(host) : [])]],
  ];
  return calls.flatMap(([list, targets]) => (list ? missingFrom(list, targets) : []));
}

function isProxied({ facts }: HostResult): boolean {
  return (facts?.common.http_proxy ?? facts?.common.https_proxy) !== undefined;
}

function listGivenTo({ localFacts }: HostResult): string {
  return asText(localFacts?.common?.no_proxy);
}

/** A list names every host, so it is looked at once for all the hosts of a kind that are given the same. */
function alikeHosts(cluster: Cluster): HostResult[][] {
  const kindOf = ({ isMaster, facts }: HostResult): string =>
    [isMaster, facts?.common.generate_no_proxy_hosts, !facts?.common.no_proxy_internal_hostnames].join();
  const byList = [...groupBy([...cluster.keys()].filter(isProxied), listGivenTo).values()];
  return byList.flatMap((hosts) => [...groupBy(hosts, kindOf).values()]);
}

function breachOf(host: HostResult, missing: readonly string[]): Breach {
  const more = missing.length > 3 ? ` and ${missing.length - 3} more` : '';
  const hasWildcard = listGivenTo(host).includes('*');
  return {
    cause: 'not-listed',
    message: `no_proxy misses ${missing.slice(0, 3).join(', ')}${more}, so that traffic goes through the proxy`,
    why: hasWildcard ? "OpenShift's services know no * in the list: .example.com covers a domain." : undefined,
    remedy: 'Add them, or their domain, to openshift_no_proxy.',
    variable: firstSet(host, 'openshift_no_proxy', 'openshift_http_proxy', 'openshift_https_proxy'),
  };
}

/** The cluster hostname, if the installer has added it to the first master's list and that host is given the same. */
function knownToMasters({ extent, groups: { firstMaster: master } }: Result, host: HostResult): string | undefined {
  if (extent !== 'whole' || !master || listGivenTo(master) !== listGivenTo(host)) return undefined;
  const [name, list] = [master.facts?.master?.cluster_hostname, master.written.master?.noProxy];
  return name && list && missingFrom(list, [name]).length === 0 ? name : undefined;
}

/** Nodes call only the API, so the entries that are their own matter only in whether they cover its names. */
function likenessOf(result: Result, host: HostResult): string[] {
  const [{ firstMaster }, { isMaster, name, effects, facts, localFacts }] = [result.groups, host];
  if (isMaster || !facts || !firstMaster) return [name];
  const { common } = facts;
  const own = [localFacts?.common?.no_proxy, common.hostname, common.dns_domain, common.kube_svc_ip].flat().map(asText);
  const api = [apiHost(result), ...namesIn(firstMaster.facts?.master?.api_url)];
  return [
    [missingFrom(own.join(), api), listGivenTo(host) === listGivenTo(firstMaster)],
    [effects.isNode, Boolean(common.http_proxy), common.generate_no_proxy_hosts],
    common.no_proxy_internal_hostnames,
    common.no_proxy_master_ips,
    common.no_proxy_etcd_host_ips,
    localFacts?.master?.cluster_hostname,
  ].map(String);
}

/** Either the name that only the nodes' services lack, or all the other gaps. */
function gapsOn(result: Result, cluster: Cluster, host: HostResult, ofNodesOnly: boolean): string[] {
  const known = knownToMasters(result, host);
  if (ofNodesOnly && !known) return [];
  const targets = host.isMaster ? masterTargets(result, cluster) : [apiHost(result)];
  const all = new Set([
    ...missingFrom(asText(host.openshift.common.no_proxy), targets),
    ...missingFromFiles(result, host),
  ]);
  return [...all].filter((name) => (name === known) === ofNodesOnly);
}

export function reportGaps(ofNodesOnly: boolean, more?: Partial<Breach>): Invariant['check'] {
  return (result, cluster, report) => {
    const foundFor = memoRecent((): { gaps?: string[] } => ({}));
    for (const hosts of alikeHosts(cluster)) {
      const host = hosts[0] as HostResult;
      const found = foundFor(likenessOf(result, host));
      found.gaps ??= gapsOn(result, cluster, host, ofNodesOnly);
      if (found.gaps.length === 0) continue;
      const breach = { ...breachOf(host, found.gaps), ...more };
      for (const each of hosts) report(each, breach);
    }
  };
}
