/** The GlusterFS clusters that run in pods. The role labels the hosts of each, and a daemon set selects them. */
import { asText } from '../../ansible/python/text.ts';
import { equal } from '../../ansible/python/value.ts';
import type { Plan, Selector } from '../../contract/placement.ts';
import type { Setup } from '../../contract/setup.ts';
import type { Choices } from './choices.ts';
import type { Pods } from './hosted.ts';

const STORAGE = 'openshift_storage_glusterfs';
const NAMES = { glusterfs: 'storage', glusterfs_registry: 'registry' };

interface GlusterCluster {
  readonly group: string;
  readonly members: readonly string[];
  readonly selector: Selector;
}

export function glusterClusters(choices: Choices, { inventory }: Setup): GlusterCluster[] {
  return Object.entries(NAMES).flatMap(([group, usualName]) => {
    const [members = [], prefix] = [inventory.groups.get(group), `openshift_storage_${group}`];
    if (members.length === 0) return [];
    const isShared = prefix !== STORAGE && equal([...members], [...(inventory.groups.get('glusterfs') ?? [])]);
    if (isShared || !choices.isOn(`${prefix}_is_native`, choices.isOn(`${STORAGE}_is_native`, true))) return [];
    const name = choices.value(`${prefix}_name`, usualName);
    const labels = name === undefined ? undefined : new Map([['glusterfs', `${asText(name)}-host`]]);
    return [{ group, members, selector: choices.pairs([`${prefix}_nodeselector`], labels) }];
  });
}

/** A cluster with a host that is no node is left out, since that is a refusal. */
export function glusterPods(choices: Choices, setup: Setup, nodes: Plan['nodes']): Pods[] {
  const clusters = glusterClusters(choices, setup).filter(({ members }) => members.every((name) => nodes.has(name)));
  return clusters.map(({ group, members, selector }) => {
    const isInOwnProject = group === 'glusterfs' && choices.value(`${STORAGE}_namespace`, '') !== 'default';
    return {
      kind: 'glusterfs',
      title: `the GlusterFS of [${group}]`,
      selector,
      project: isInOwnProject && choices.isOn(`${STORAGE}_use_default_selector`) ? choices.clusterDefault() : undefined,
      isDaemonSet: true,
      replicas: { count: members.length },
      unplaced: { stopsAt: 'glusterfs' },
    };
  });
}
