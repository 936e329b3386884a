import type { Dict } from '../ansible/python/value.ts';
import type { MachineSpec } from '../contract/machine.ts';
import type { ClusterNode } from '../contract/outcome.ts';
import type { HostResult, Result } from '../contract/result.ts';
import { hasServices } from '../contract/settings.ts';
import type { Cluster } from './cluster.ts';
import { servedVersion } from './images.ts';
import type { Kubelet } from './kubelet.ts';
import { networksOf } from './networks.ts';

function masterConfigAfter(result: Result, host: HostResult): Dict | undefined {
  if (!host.written.masterConfig) return host.machine.masterConfig;
  const { services, pods, subnetLength = '' } = networksOf(host);
  const hostSubnetLength = /^\d+$/.test(subnetLength) ? Number(subnetLength) : subnetLength;
  const networkConfig = {
    serviceNetworkCIDR: services,
    clusterNetworks: [{ cidr: pods, hostSubnetLength }],
    ...(hasServices(result) && { clusterNetworkCIDR: pods, hostSubnetLength }),
  };
  return { networkConfig, oauthConfig: { identityProviders: [] } };
}

function imagesAfter(result: Result, host: HostResult, node: ClusterNode | undefined): Record<string, string> {
  const running = [node?.controlPlane, node?.etcd].map((image) => [image?.name, image?.version]);
  const pulled = host.effects.pulls.map((name) => [name, servedVersion(result, name)]);
  return { ...host.machine.images, ...Object.fromEntries([...pulled, ...running].filter(([, version]) => version)) };
}

function nodeConfigAfter(result: Result, host: HostResult, { synced: { hostname } }: Kubelet): Dict | undefined {
  const { machine, written } = host;
  if (hasServices(result)) return written.kubelet?.config ? { nodeName: hostname } : machine.nodeConfig;
  return hostname === machine.hostname.toLowerCase() ? {} : { nodeName: hostname };
}

/** What a run changes on a machine, for the next run to find. */
export function machineAfter(result: Result, cluster: Cluster, host: HostResult): MachineSpec {
  const { machine } = host;
  const { node, kubelet } = cluster.get(host) ?? {};
  return {
    // A host that the facts module never ran on keeps its file.
    localFacts: host.facts ? host.localFacts : machine.localFacts,
    masterConfig: masterConfigAfter(result, host),
    ...(machine.nameOverride !== undefined && { nameOverride: host.written.kubelet?.override ?? machine.nameOverride }),
    bootstrapped: machine.bootstrapped || (node !== undefined && !hasServices(result)),
    installedVersion: node ? (node.packages ?? result.release.version) : machine.installedVersion,
    images: imagesAfter(result, host, node),
    nodeConfig: kubelet ? nodeConfigAfter(result, host, kubelet) : machine.nodeConfig,
  };
}
