import type { Dict } from '../ansible/python/value.ts';
import type { MachineSpec } from '../contract/machine.ts';
import type { Host } from '../installer/runtime/host.ts';
import type { Run } from '../installer/runtime/run.ts';
import type { Cluster, ClusterNode } from './cluster.ts';
import { kubeletNames } from './kubelet.ts';
import { networksOf } from './networks.ts';
import { servedVersion } from './versions.ts';

function masterConfigAfter(host: Host): Dict | undefined {
  if (!host.masterConfig) return host.machine.masterConfig;
  const { services, pods, subnetLength = '' } = networksOf(host);
  const clusterNetworks = [
    { cidr: pods, hostSubnetLength: /^\d+$/.test(subnetLength) ? Number(subnetLength) : subnetLength },
  ];
  return { networkConfig: { serviceNetworkCIDR: services, clusterNetworks }, oauthConfig: { identityProviders: [] } };
}

function imagesAfter(host: Host, node: ClusterNode | undefined): Record<string, string> {
  const running = [node?.controlPlane, node?.etcd].map((image) => [image?.name, image?.version]);
  const pulled = host.pulls.map((name) => [name, servedVersion(host, name)]);
  return { ...host.machine.images, ...Object.fromEntries([...pulled, ...running].filter(([, version]) => version)) };
}

function nodeConfigAfter(host: Host): Dict {
  const { hostname } = kubeletNames(host).synced;
  return hostname === host.machine.hostname.toLowerCase() ? {} : { nodeName: hostname };
}

/** The machines as a run leaves them, for the next run to find. */
export function machinesAfter(run: Run, cluster: Cluster): Map<string, MachineSpec> {
  const machines = new Map(run.setup.machines);
  for (const host of run.groups.all) {
    const node = cluster.get(host);
    machines.set(host.name, {
      ...run.setup.machines.get(host.name),
      localFacts: host.stored ?? (host.lostFactFile ? undefined : host.machine.localFacts),
      masterConfig: masterConfigAfter(host),
      bootstrapped: host.machine.bootstrapped || node !== undefined,
      installedVersion: node ? (node.packages ?? run.build.version) : host.machine.installedVersion,
      images: imagesAfter(host, node),
      nodeConfig: node ? nodeConfigAfter(host) : host.machine.nodeConfig,
    });
  }
  return machines;
}
