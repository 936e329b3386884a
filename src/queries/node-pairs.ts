/** What the model says of each thing that a real node object shows. */
import { lineOf } from '../builds/released.ts';
import { addressesOf, kubeletAddress } from '../cluster/addresses.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { type Kubelet, kubeletOf } from '../cluster/kubelet.ts';
import { type PlacedNode, placementOf } from '../cluster/placement.ts';
import type { ObservedNode } from '../contract/observed.ts';
import { ROLES, roleLabel } from '../contract/placement.ts';
import type { HostResult, Result } from '../contract/result.ts';
import type { Pair } from './disagreements.ts';

type Told = Omit<Pair, 'file'>;

const NO_LABEL = '(none)';

/** A run tells no cloud provider of a node that it leaves alone, and that may name the node. */
function kubeletOn(host: HostResult, cluster: Cluster): Kubelet | undefined {
  return cluster.get(host)?.kubelet ?? (host.setting('openshift_cloudprovider_kind') ? undefined : kubeletOf(host));
}

function namePairs({ found, started, last }: Kubelet, node: ObservedNode): Told[] {
  if (!found || last.lacks === 'metadata') return [];
  return [{ about: 'node name', model: [found.name, started.name, last.name], real: node.name }];
}

function addressPairs(host: HostResult, kubelet: Kubelet | undefined, { addresses }: ObservedNode): Told[] {
  const { machine } = host;
  if (machine.assumed.whole && machine.ip !== host.name) return [];
  const taken = kubelet && kubeletAddress(host, kubelet);
  const model = taken ? [taken] : addressesOf(machine);
  return [{ about: 'node address', model, real: addresses.find((address) => model.includes(address)) ?? addresses[0] }];
}

/** Users add labels of their own, so of those that the model lacks only the roles count. */
function labelPairs({ labels, areLabelsKnown }: PlacedNode, node: ObservedNode): Told[] {
  const roles = areLabelsKnown ? ROLES.map(roleLabel).filter((key) => key in node.labels) : [];
  return [...new Set([...labels.keys(), ...roles])].map((key) => ({
    about: `label ${key}`,
    model: [labels.get(key) ?? NO_LABEL],
    real: Object.hasOwn(node.labels, key) ? node.labels[key] : NO_LABEL,
  }));
}

/** An upgrade is meant to find an older release than its own. */
function releaseOn(result: Result, host: HostResult, cluster: Cluster): string | undefined {
  const version = result.given.isInstalled ? host.machine.installedVersion : cluster.get(host)?.node.packages;
  return version && lineOf(version);
}

export function nodePairs(result: Result, cluster: Cluster): (host: HostResult) => Pair[] {
  const planned = new Map(placementOf(result).nodes.map((node) => [node.host, node]));
  return (host) => {
    const { file = '', shows: node } = host.machine.observed?.node ?? {};
    if (node === undefined) return [];
    if (node === null) return [{ about: 'membership', file, model: ['registered'], real: 'not listed' }];
    // An upgrade to another release is yet to give the node its labels.
    const isBehind = result.given.isInstalled && node.line !== result.release.line;
    const [kubelet, plan] = [kubeletOn(host, cluster), isBehind ? undefined : planned.get(host)];
    return [
      ...(kubelet ? namePairs(kubelet, node) : []),
      ...addressPairs(host, kubelet, node),
      ...(plan ? labelPairs(plan, node) : []),
      { about: 'release', model: [releaseOn(result, host, cluster)], real: node.line },
    ].map((told) => ({ ...told, file }));
  };
}
