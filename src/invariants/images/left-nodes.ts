import type { Result } from '../../contract/result.ts';
import { type Report, UNEXPLAINED } from '../invariant.ts';

const PASSED_OVER = {
  cause: 'node-passed-over',
  why: 'This build takes every etcd host that is no master for a host without a node.',
  remedy: 'Use a build that upgrades such nodes; `factsim bisect` finds the first.',
};

/** An upgrade of the nodes is to reach them all, unless a label chooses some. */
export function reportLeftNodes({ given, extent, refusals, groups }: Result, report: Report): void {
  if (!given.upgradesNodes || extent !== 'whole' || refusals.length > 0) return;
  if (given.variables.has('openshift_upgrade_nodes_label')) return;
  for (const host of groups.nodes.filter(({ isMaster, effects }) => !isMaster && !effects.isNode))
    report(host, {
      ...(groups.etcd.includes(host) ? PASSED_OVER : UNEXPLAINED),
      severity: 'warning',
      message: 'the upgrade passes over this node, which keeps its old version',
      symptom: 'The upgrade succeeds, and `oc get nodes` still shows the old version for it.',
    });
}
