import { toBool } from '../../ansible/templates/bool.ts';
import { kubeletArgument } from '../../cluster/group-config.ts';
import { placementOf } from '../../cluster/placement.ts';
import { NODE_GROUP_NAME, NODE_GROUPS, type NodeGroup } from '../../contract/placement.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import type { Invariant, Violation } from '../invariant.ts';
import { assumingGroups, configuredNodes, haltWithout } from './configured-nodes.ts';

const USE_CRIO = 'openshift_use_crio';

/** Undefined where it cannot be known, here and below. */
function hasCrio(host: HostResult): boolean | undefined {
  const { value } = host.setting(USE_CRIO) ?? { value: false };
  return value === undefined ? undefined : toBool(value);
}

function wantsCrio(group: NodeGroup, isCrioEverywhere: boolean | undefined): boolean | undefined {
  const runtime = kubeletArgument(group, 'container-runtime');
  if (runtime !== 'remote') return runtime === '' && group.areEditsKnown ? isCrioEverywhere : undefined;
  const endpoint = kubeletArgument(group, 'container-runtime-endpoint');
  return endpoint === '' || endpoint.includes('crio') ? true : undefined;
}

function unused({ groups }: Result, { name }: NodeGroup): Violation {
  return {
    cause: 'crio-unused',
    severity: 'warning',
    message: `${USE_CRIO} is on, but the node group ${name} runs its pods on Docker`,
    why: `${USE_CRIO} installs CRI-O. The node group's config says which runtime the kubelet uses.`,
    remedy: groups.firstMaster?.setting(NODE_GROUPS)
      ? "Give the group the edits of openshift_node_group_edits_crio, which set the kubelet's container-runtime."
      : `Set ${NODE_GROUP_NAME}=${name}-crio.`,
    variable: NODE_GROUP_NAME,
    symptom: 'The node reports Docker as its runtime, or fails to start if it has none.',
  };
}

export const runtimeMismatch = {
  id: 'runtime-mismatch',
  severity: 'error',
  claim: "A node's group names CRI-O just where the installer sets CRI-O up.",
  symptom: 'The kubelet cannot connect to its runtime, and the node becomes NotReady.',
  check: (result, _cluster, report) => {
    const { isCrioEverywhere } = placementOf(result);
    for (const [group, members] of configuredNodes(result)) {
      const isWanted = wantsCrio(group, isCrioEverywhere);
      if (isWanted === undefined || (!isWanted && !result.given.variables.has(USE_CRIO))) continue;
      const odd = members.filter(({ host }) => hasCrio(host) === !isWanted);
      if (odd.length === 0) continue;
      const violation: Violation = !isWanted
        ? unused(result, group)
        : {
            cause: 'crio-not-installed',
            message: `the config of the node group ${group.name} names CRI-O, which is not installed on the node`,
            why: isCrioEverywhere
              ? `On this build every group's config follows the first master's ${USE_CRIO}.`
              : `A node group only tells the kubelet which runtime to use. ${USE_CRIO} installs it.`,
            remedy: `Set ${USE_CRIO}=true for the host.`,
            variable: NODE_GROUP_NAME,
            assuming: result.given.isInstalled ? 'no earlier run has installed it' : assumingGroups(result),
            ...haltWithout(result, odd),
          };
      for (const { host } of odd) report(host, violation);
    }
  },
} as const satisfies Invariant;
