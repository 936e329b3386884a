import { fitsLabels, type Placed, type PlacedNode, placementOf } from '../../cluster/placement.ts';
import type { HostResult } from '../../contract/result.ts';
import type { Breach, Invariant } from '../invariant.ts';
import { assumingLabels, judgedWorkloads } from './unplaced.ts';

function podsOf({ replicas, selector: { labels } }: Placed, nodes: readonly PlacedNode[]): number {
  if (replicas?.count !== 'each-match') return replicas?.count ?? 0;
  return nodes.filter((node) => labels && fitsLabels(node, labels)).length;
}

function explain({ replicas, project, nodes, isDaemonSet }: Placed): Pick<Breach, 'cause' | 'why' | 'remedy'> {
  if (isDaemonSet)
    return project
      ? {
          cause: 'project-selector',
          why: "Its project keeps the cluster's default selector, which some of its hosts do not match.",
          remedy: 'Remove openshift_storage_glusterfs_use_default_selector.',
        }
      : {
          cause: 'shared-gluster-host',
          why: 'Both clusters label their hosts with one key, so the second takes a host away from the first.',
          remedy: 'Give the two groups different hosts, or keep only one of them.',
        };
  const remedy = `Set the replicas to ${nodes.length} in ${replicas?.variable}`;
  if (replicas?.count === 'each-match')
    return {
      cause: 'unschedulable-counted',
      why: 'By default there is a replica for each node that matches, even if it is unschedulable.',
      remedy: `${remedy}.`,
    };
  return {
    cause: 'too-many-replicas',
    why: 'Each replica takes the same ports of its node, and a deployment fails unless all of its pods start.',
    remedy: `${remedy}, or add nodes that match its selector.`,
  };
}

export const tooFewNodes = {
  id: 'too-few-nodes',
  severity: 'error',
  claim: 'A router has a node for each replica, and GlusterFS can run on each of its hosts.',
  symptom: "Some of the router's pods stay Pending for want of free ports, and after ten minutes its deployment fails.",
  check: (result, _cluster, report) => {
    const placement = placementOf(result);
    for (const workload of judgedWorkloads(result)) {
      const { title, nodes, replicas, unplaced } = workload;
      const pods = podsOf(workload, placement.nodes);
      if (nodes.length === 0 || pods <= nodes.length) continue;
      report(result.groups.firstMaster as HostResult, {
        message: `${title} needs ${pods} nodes, one for each pod, but can run on only ${nodes.length}`,
        ...explain(workload),
        variable: replicas?.variable,
        ...unplaced,
        assuming: assumingLabels(placement),
      });
    }
  },
} as const satisfies Invariant;
