import type { Cluster } from '../cluster/cluster.ts';
import { type Host, printed } from '../installer/host.ts';
import type { Run } from '../installer/run.ts';
import { withoutMadeUpNames } from '../machines/machine.ts';
import { contains, parseAddress, parseNetwork } from '../support/network.ts';
import { type Invariant, isMadeUp } from './invariant.ts';

/** Whether a name or address goes round the proxy: by itself, by a domain above it, or by its network. */
function bypassTest(noProxy: string): (target: string) => boolean {
  const entries = noProxy.toLowerCase().split(',');
  const names = new Set(entries.map((entry) => entry.trim().replace(/^\*?\./, '')));
  const networks = entries.flatMap((entry) => (entry.includes('/') && parseNetwork(entry.trim())) || []);
  return (target) => {
    if (names.has(target) || names.has('*')) return true;
    const address = parseAddress(target);
    if (address !== undefined) return networks.some((network) => contains(network, address));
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
    ...[...cluster.values()].map((node) => node.name),
  ];
}

export const noProxyGap: Invariant = {
  id: 'no-proxy-gap',
  severity: 'warning',
  claim: "With a proxy, `no_proxy` covers the cluster's own names and addresses.",
  check: (run, cluster, report) => {
    const isProxied = ({ facts }: Host): boolean =>
      (facts?.common.http_proxy ?? facts?.common.https_proxy) !== undefined;
    // Each host's list names every host, so one master and one plain node stand for the rest.
    const master = run.groups.masters.find(isProxied);
    const node = run.groups.nodes.find((host) => isProxied(host) && !run.groups.masters.includes(host));
    for (const host of [master, node]) {
      if (!host) continue;
      const bypasses = bypassTest(host.facts?.noProxy ?? '');
      const targets = host === master ? masterTargets(run, cluster) : [apiHost(run)];
      const isMissing = (target: string): boolean =>
        !bypasses(target.toLowerCase()) && withoutMadeUpNames(target) === target;
      const missing = [...new Set(targets.filter(isMissing))];
      if (missing.length === 0) continue;
      const more = missing.length > 3 ? ` and ${missing.length - 3} more` : '';
      report(host, {
        cause: 'not-listed',
        message: `no_proxy misses ${missing.slice(0, 3).join(', ')}${more}, so that traffic goes through the proxy`,
        remedy: 'Add them, or their domain, to openshift_no_proxy.',
        variable: ['openshift_no_proxy', 'openshift_http_proxy', 'openshift_https_proxy'].find((name) =>
          host.definition(name),
        ),
      });
    }
  },
};
