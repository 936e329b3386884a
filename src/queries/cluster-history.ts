/** Why a host becomes what it does once the installer is done, which no trace holds. */
import type { ClusterNode } from '../cluster/cluster.ts';
import { providerOf } from '../cluster/kubelet.ts';
import type { Host } from '../installer/runtime/host.ts';
import type { Reason } from '../installer/runtime/trace.ts';
import { valueAt } from '../simulation/paths.ts';
import type { Moment } from './history.ts';

function nameReason({ machine, nodeConfig }: Host, { namedBy }: ClusterNode): Reason {
  if (namedBy === 'hostname') return { why: `the kubelet goes by \`hostname\`, which prints ${machine.hostname}` };
  if (namedBy === 'node config')
    return { why: "the kubelet goes by the node config's nodeName", inputs: nodeConfig && ['nodeConfig.nodeName'] };
  return {
    why: `the kubelet goes by the name that ${namedBy} has for the instance`,
    inputs: ['vars.openshift_cloudprovider_kind'],
  };
}

function identityReason(host: Host, key: string): Reason {
  if (host.nodeConfig?.nodeIP) return { why: 'the node takes nodeIP for its hostname', inputs: ['nodeConfig.nodeIP'] };
  if (key === 'externalID' && providerOf(host))
    return { why: "the cloud's id for the instance", inputs: ['vars.openshift_cloudprovider_kind'] };
  return { why: "the node config's nodeName, or else `hostname`, in lower case" };
}

function imageReason({ does }: Host, node: ClusterNode, pod: 'controlPlane' | 'etcd'): Reason {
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

function reasonFor(host: Host, node: ClusterNode, key: string | undefined): Reason {
  if (key === 'controlPlane' || key === 'etcd') return imageReason(host, node, key);
  if (key === 'labels' || key === 'externalID') return identityReason(host, key);
  if (key !== 'packages') return nameReason(host, node);
  if (host.upgradesClientsFirst) return CLIENTS_FIRST;
  return {
    why: 'the newest packages on offer that match, unless an install finds matching ones installed',
    inputs: ['vars.openshift_pkg_version'],
  };
}

/** `subject` is a path below `cluster`. */
export function clusterHistory(host: Host, node: ClusterNode | undefined, subject: string): Moment[] {
  const value = valueAt({ cluster: node }, subject);
  if (!node || value === undefined) return [];
  return [{ at: Number.MAX_SAFE_INTEGER, step: 'on the host', value, ...reasonFor(host, node, subject.split('.')[1]) }];
}
