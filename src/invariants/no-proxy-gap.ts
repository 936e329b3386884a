import type { Cluster } from '../cluster/cluster.ts';
import { registrationOf } from '../cluster/kubelet.ts';
import { withoutMadeUpNames } from '../contract/machine.ts';
import { type Host, printed } from '../installer/runtime/host.ts';
import type { Run } from '../installer/runtime/run.ts';
import { groupBy } from '../support/group-by.ts';
import { contains, parseAddress, parseNetwork } from '../support/network.ts';
import { type Invariant, isMadeUp } from './invariant.ts';

/**
 * Whether a name or address goes round the proxy, by the rules of Go before 1.11: by itself, by a domain above it, or,
 * in Kubernetes' clients, by its network. Ports are ignored, and `*` in a list is no wildcard.
 */
function bypassTest(noProxy: string): (target: string) => boolean {
  const entries = noProxy.split(',').map((entry) => entry.trim().toLowerCase());
  const names = new Set(entries.map((entry) => entry.replace(/^\.|:\d*$/g, '')));
  const networks = entries.flatMap((entry) => (entry.includes('/') && parseNetwork(entry)) || []);
  return (target) => {
    if (names.has(target)) return true;
    const address = parseAddress(target);
    if (address !== undefined && networks.some((network) => contains(network, address))) return true;
    return target.split('.').some((_, index, labels) => names.has(labels.slice(index).join('.')));
  };
}

function address(host: Host): string[] {
  const ip = printed(host.facts?.common.ip);
  return isMadeUp(host, ip) ? [] : [ip];
}

function apiHost({ groups: { firstMaster } }: Run): string {
  return printed(firstMaster?.stored?.master?.cluster_hostname ?? firstMaster?.facts?.common.hostname);
}

/** A master reaches etcd, the other masters and every kubelet. */
function masterTargets(run: Run, cluster: Cluster): string[] {
  const { etcd, masters } = run.groups;
  const etcdNames = etcd.map((host) => printed(host.facts?.common.hostname));
  return [
    apiHost(run),
    ...etcdNames,
    ...[...etcd, ...masters].flatMap(address),
    ...[...cluster].flatMap(([host, { name }]) => (registrationOf(host).lacks ? [] : name)),
  ];
}

export const noProxyGap: Invariant = {
  id: 'no-proxy-gap',
  severity: 'warning',
  claim: "With a proxy, `no_proxy` covers the cluster's own names and addresses.",
  check: (run, cluster, report) => {
    const isProxied = ({ facts }: Host): boolean =>
      (facts?.common.http_proxy ?? facts?.common.https_proxy) !== undefined;
    const { isMaster } = run.groups;
    // A list names every host, so it is looked at once for all the hosts of a kind that are given the same.
    const alike = groupBy([...cluster.keys()].filter(isProxied), ({ facts }) => printed(facts?.common.no_proxy));
    const kinds = [...alike.values()].flatMap((hosts) => [
      ...groupBy(hosts, (host) => `${isMaster(host)} ${host.facts?.noProxyParts?.lists.length}`).values(),
    ]);
    for (const hosts of kinds) {
      const host = hosts[0] as Host;
      const bypasses = bypassTest(host.facts?.noProxy ?? '');
      const targets = isMaster(host) ? masterTargets(run, cluster) : [apiHost(run)];
      const isMissing = (target: string): boolean =>
        !bypasses(target.toLowerCase()) && withoutMadeUpNames(target) === target;
      const missing = [...new Set(targets.filter(isMissing))];
      if (missing.length === 0) continue;
      const more = missing.length > 3 ? ` and ${missing.length - 3} more` : '';
      const hasWildcard = printed(host.facts?.common.no_proxy).includes('*');
      const violation = {
        cause: 'not-listed',
        message: `no_proxy misses ${missing.slice(0, 3).join(', ')}${more}, so that traffic goes through the proxy`,
        why: hasWildcard ? "OpenShift's services know no * in the list: .example.com covers a domain." : undefined,
        remedy: 'Add them, or their domain, to openshift_no_proxy.',
        variable: ['openshift_no_proxy', 'openshift_http_proxy', 'openshift_https_proxy'].find((name) =>
          host.definition(name),
        ),
      };
      for (const each of hosts) report(each, violation);
    }
  },
};
