import { type PlacedNode, placementOf } from '../../cluster/placement.ts';
import { editsLabels, NODE_GROUPS } from '../../contract/placement.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import type { Breach, Invariant } from '../invariant.ts';
import { assumingGroups, configuredNodes, haltWithout } from './configured-nodes.ts';
import { type Fault, groupFaults } from './group-faults.ts';
import { shortagesOf } from './unplaced.ts';

const LOST_LABELS: Fault = {
  cause: 'labels-in-edits',
  wrong: "sets node-labels by an edit, which the group's own labels replace",
  remedy: "Move them to the group's labels.",
  failsIn: 'nothing',
};

const WHY: Readonly<Record<Fault['failsIn'], string>> = {
  module: 'The installer hands the edits to its module as they are.',
  sync: "The installer does not check it. The node's sync pod cannot apply the group's config, and tries for ever.",
  kubelet: "The installer does not check it. The kubelet exits once it is restarted with the group's config.",
  nothing: 'The installer does not check it, and it has no effect.',
};

function showing(result: Result, { failsIn }: Fault, members: readonly PlacedNode[]): Partial<Breach> {
  if (failsIn === 'nothing') return { severity: 'warning', symptom: 'The nodes lack that setting.' };
  if (failsIn === 'module') return { stopsAt: 'node-groups' };
  const { masters, nodes } = placementOf(result).awaitsSync;
  const hasMaster = members.some(({ host }) => host.isMaster);
  // The group's config stays on a master, whose node service a second run restarts.
  const alsoAt = hasMaster ? (['master-node'] as const) : [];
  if (failsIn === 'sync' && masters && hasMaster)
    return {
      stopsAt: 'master-sync',
      alsoAt,
      symptom: 'The task retries for half an hour. A second run ends with "Node start failed".',
    };
  return { ...(failsIn === 'sync' && nodes ? { stopsAt: 'node-sync' } : haltWithout(result, members)), alsoAt };
}

export const invalidNodeGroup = {
  id: 'invalid-node-group',
  severity: 'error',
  claim: 'The labels and edits of each node group in use have the names and types that the kubelet takes.',
  symptom: "The node service cannot start with the group's config, and the node becomes NotReady.",
  check: (result, _cluster, report) => {
    if (!result.given.variables.has(NODE_GROUPS)) return;
    const { dropsEditedLabels } = placementOf(result);
    const isTold = shortagesOf(result).some(({ breach }) => breach.cause === LOST_LABELS.cause);
    for (const [group, members] of configuredNodes(result)) {
      const losesLabels = dropsEditedLabels && !isTold && group.edits.some(editsLabels);
      for (const fault of [...groupFaults(group, dropsEditedLabels), ...(losesLabels ? [LOST_LABELS] : [])]) {
        const breach: Breach = {
          cause: fault.cause,
          message: `the node group ${group.name} ${fault.wrong}`,
          why: WHY[fault.failsIn],
          remedy: fault.remedy,
          variable: NODE_GROUPS,
          assuming: assumingGroups(result),
          ...showing(result, fault, members),
        };
        // The setting is the first master's, since every group's config is made there.
        report(result.groups.firstMaster as HostResult, breach);
      }
    }
  },
} as const satisfies Invariant;
