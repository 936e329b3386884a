/** Why a host becomes what it does once the installer is done, which no trace holds. */

import type { Behaviours } from '../builds/behaviours.ts';
import type { ClusterNode } from '../contract/outcome.ts';
import { valueAt } from '../contract/paths.ts';
import type { HostResult } from '../contract/result.ts';
import type { Reason } from '../installer/runtime/trace.ts';
import type { Moment, Watched } from './history.ts';

function nameReason({ machine, written: { nodeConfig } }: HostResult, { namedBy }: ClusterNode): Reason {
  if (namedBy === 'hostname') return { why: `the kubelet goes by \`hostname\`, which prints ${machine.hostname}` };
  if (namedBy === 'node config')
    return { why: "the kubelet goes by the node config's nodeName", inputs: nodeConfig && ['nodeConfig.nodeName'] };
  return {
    why: `the kubelet goes by the name that ${namedBy} has for the instance`,
    inputs: ['vars.openshift_cloudprovider_kind'],
  };
}

function identityReason(host: HostResult, key: string): Reason {
  if (host.written.nodeConfig?.nodeIP)
    return { why: 'the node takes nodeIP for its hostname', inputs: ['nodeConfig.nodeIP'] };
  if (key === 'externalID' && host.written.kubelet?.provider)
    return { why: "the cloud's id for the instance", inputs: ['vars.openshift_cloudprovider_kind'] };
  return { why: "the node config's nodeName, or else `hostname`, in lower case" };
}

function imageReason(does: Behaviours, node: ClusterNode, pod: 'controlPlane' | 'etcd'): Reason {
  const image = `images.${pod}`;
  if (!node[pod]?.cached) return { why: 'what the registry serves under that name', inputs: [image] };
  return {
    why: 'the host has an image of that name already, and nothing pulls it again',
    inputs: [image, 'pulls'],
    behaviour: pod === 'controlPlane' && !does.upgradePullsControlPlane ? 'upgradePullsControlPlane' : 'pullsAlways',
  };
}

const CLIENTS_FIRST: Reason = {
  why: 'the newest packages on offer, where the clients are upgraded ahead of the rest',
  inputs: ['vars.openshift_pkg_version'],
  behaviour: 'upgradesClientsFirst',
};

const POD_IMAGE: Reason = {
  why: "the node groups' image format, in which the kubelet fills in the version of its own packages",
  inputs: ['vars.oreg_url', 'vars.openshift_pkg_version'],
  behaviour: 'leavesImageVersionToNode',
};

function reasonFor({ simulation, host }: Watched, node: ClusterNode, key: string | undefined): Reason {
  if (key === 'controlPlane' || key === 'etcd') return imageReason(simulation.build.does, node, key);
  if (key === 'pod') return POD_IMAGE;
  if (key === 'labels' || key === 'externalID') return identityReason(host, key);
  if (key !== 'packages') return nameReason(host, node);
  if (host.effects.packages === 'clients-first') return CLIENTS_FIRST;
  return {
    why: 'the newest packages on offer that match, unless an install finds matching ones installed',
    inputs: ['vars.openshift_pkg_version'],
  };
}

/** `subject` is a path below `cluster`. */
export function clusterHistory(watched: Watched, subject: string): Moment[] {
  const node = watched.simulation.cluster.get(watched.host)?.node;
  const value = valueAt({ cluster: node }, subject);
  if (!node || value === undefined) return [];
  return [
    { at: Number.MAX_SAFE_INTEGER, step: 'on the host', value, ...reasonFor(watched, node, subject.split('.')[1]) },
  ];
}
