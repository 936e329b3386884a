import type { Cluster } from '../../cluster/cluster.ts';
import { clusterEndpoint, configuredMasters, etcdCallsOf, joiningNodes } from '../../cluster/listeners.ts';
import { resolveOn } from '../../cluster/resolver.ts';
import type { HostResult, Result } from '../../contract/result.ts';

/** The hosts that call a name of which their `dns` says nothing, or that have a wildcard record and no search list. */
export function hostsWithUnknownNames(result: Result, cluster: Cluster): string[] {
  const [masters, nodes] = [new Set(configuredMasters(result)), joiningNodes(result)];
  const calledBy = (host: HostResult): (string | undefined)[] => [
    clusterEndpoint(result)?.name,
    ...etcdCallsOf(result, host).map(({ name }) => name),
    ...(host.isMaster ? nodes.map((node) => cluster.get(node)?.kubelet.last.hostname) : []),
  ];
  const isUnknown = (host: HostResult): boolean => {
    const { machine } = host;
    if (!machine.dns || calledBy(host).some((name) => name && !resolveOn(machine, name))) return true;
    return !machine.searchDomains && Object.keys(machine.dns).some((name) => name.startsWith('*.'));
  };
  return [...new Set([...masters, ...nodes])].filter(isUnknown).map(({ name }) => name);
}
