/** What the scheduler does: which nodes each workload can run on. */

import { HOSTNAME_LABEL } from '../contract/outcome.ts';
import { EMPTY_PLAN, type Labels, type NodePlan, type Plan, type Workload } from '../contract/placement.ts';
import type { HostResult, Result } from '../contract/result.ts';
import { combined } from '../support/combined.ts';
import { memoLast } from '../support/memo.ts';
import { kubeletOf } from './kubelet.ts';

export interface PlacedNode extends NodePlan {
  readonly host: HostResult;
}

export interface Placed extends Workload {
  /** The nodes on which it can run, by the labels that the inventory gives them. */
  readonly nodes: readonly HostResult[];
  /** There are no others, since each selector and each node's labels are known. */
  readonly areNodesKnown: boolean;
}

export interface Placement extends Omit<Plan, 'nodes' | 'workloads'> {
  readonly nodes: readonly PlacedNode[];
  /** All that is switched on, in the order of an install. */
  readonly workloads: readonly Placed[];
}

/** Undefined where it cannot be known. */
type Verdict = boolean | undefined;

/** The kubelet labels its node with the architecture and, on a cloud, with the zone and the instance's type. */
const FROM_THE_MACHINE = /^(?:failure-domain\.)?beta\.kubernetes\.io\//;

function hasLabel({ host, labels, areLabelsKnown }: PlacedNode, key: string, value: string): Verdict {
  const given = labels.get(key);
  if (given !== undefined) return given === value;
  if (key === 'beta.kubernetes.io/os') return value === 'linux';
  if (key === HOSTNAME_LABEL) return host.machine.assumed.names ? undefined : kubeletOf(host).last.hostname === value;
  return areLabelsKnown && !FROM_THE_MACHINE.test(key) ? false : undefined;
}

export function fitsLabels(node: PlacedNode, wanted: Labels): Verdict {
  let verdict: Verdict = true;
  for (const [key, value] of wanted) {
    const has = hasLabel(node, key, value);
    if (has === false) return false;
    verdict &&= has;
  }
  return verdict;
}

function both(first: Verdict, second: Verdict): Verdict {
  return second !== false && first && second;
}

function place(workload: Workload, all: readonly PlacedNode[]): Placed {
  const { selector, project, isDaemonSet } = workload;
  const nodes: HostResult[] = [];
  let areNodesKnown = true;
  for (const node of all) {
    const own = selector.labels && fitsLabels(node, selector.labels);
    const shared = project ? project.labels && fitsLabels(node, project.labels) : true;
    const verdict = both(both(own, shared), isDaemonSet ?? node.isSchedulable);
    if (verdict) nodes.push(node.host);
    else if (verdict === undefined) areNodesKnown = false;
  }
  return combined(workload, { nodes, areNodesKnown });
}

const NOTHING: Placement = { ...EMPTY_PLAN, nodes: [], workloads: [] };

/** Empty unless a whole run has left a cluster. */
export const placementOf = memoLast(({ extent, hasCluster, given, groups, hosts }: Result): Placement => {
  if (extent !== 'whole' || !hasCluster || !groups.firstMaster) return NOTHING;
  const plan = given.planFor(groups.firstMaster, hosts);
  const nodes = hosts.flatMap((host) => {
    const node = plan.nodes.get(host.name);
    return node ? [combined(node, { host })] : [];
  });
  return { ...plan, nodes, workloads: plan.workloads.map((workload) => place(workload, nodes)) };
});
