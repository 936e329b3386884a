import { toBool } from '../../ansible/templates/bool.ts';
import { kubeletArgument } from '../../cluster/group-config.ts';
import { type PlacedNode, placementOf } from '../../cluster/placement.ts';
import { NODE_GROUP_NAME, NODE_GROUPS, type NodeGroup } from '../../contract/placement.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { isOn } from '../../contract/settings.ts';
import type { Breach, Invariant } from '../invariant.ts';
import { reportAbsentRuntimes } from './absent-runtimes.ts';
import { assumingGroups, configuredNodes, haltWithout } from './configured-nodes.ts';

const USE_CRIO = 'openshift_use_crio';

/** Undefined where it cannot be known, here and below. */
function hasCrio(host: HostResult): boolean | undefined {
  const { value } = host.setting(USE_CRIO) ?? { value: false };
  return value === undefined ? undefined : toBool(value);
}

function wantsCrio(group: NodeGroup, byDefault: boolean | undefined): boolean | undefined {
  const runtime = kubeletArgument(group, 'container-runtime');
  if (runtime !== 'remote') return runtime === '' && group.areEditsKnown ? byDefault : undefined;
  const endpoint = kubeletArgument(group, 'container-runtime-endpoint');
  return endpoint === '' || endpoint.includes('crio') ? true : undefined;
}

function switchOver(result: Result, { name }: NodeGroup): string {
  if (placementOf(result).crioFollowsFirstMaster)
    return `Set ${USE_CRIO}=true for all nodes, since this build takes it from the first master.`;
  return result.groups.firstMaster?.setting(NODE_GROUPS)
    ? `Give the group 'edits': '{{ openshift_node_group_edits_crio }}', added to any that it has.`
    : `Set ${NODE_GROUP_NAME}=${name}-crio.`;
}

function unused(result: Result, group: NodeGroup, nodes: readonly PlacedNode[]): Breach {
  const lackDocker = nodes.filter(({ host }) => isOn(host, `${USE_CRIO}_only`));
  return {
    ...(lackDocker.length > 0 ? haltWithout(result, lackDocker) : { severity: 'warning' }),
    cause: 'crio-unused',
    message: `${USE_CRIO} is on, but the node group ${group.name} runs its pods on Docker`,
    why: `${USE_CRIO} installs CRI-O. The node group's config says which runtime the kubelet uses.`,
    remedy: switchOver(result, group),
    variable: NODE_GROUP_NAME,
    symptom: 'The node reports Docker as its runtime, or fails to start if it has none.',
  };
}

function notInstalled(result: Result, group: NodeGroup, nodes: readonly PlacedNode[]): Breach {
  return {
    cause: 'crio-not-installed',
    message: `the config of the node group ${group.name} names CRI-O, which is not installed on the node`,
    why: kubeletArgument(group, 'container-runtime')
      ? `A node group only tells the kubelet which runtime to use. ${USE_CRIO} installs it.`
      : `On this build every group's config follows the first master's ${USE_CRIO}.`,
    remedy: `Set ${USE_CRIO}=true for the host.`,
    variable: NODE_GROUP_NAME,
    assuming: result.given.isInstalled ? 'no earlier run has installed it' : assumingGroups(result),
    ...haltWithout(result, nodes),
  };
}

export const runtimeMismatch = {
  id: 'runtime-mismatch',
  severity: 'error',
  claim:
    "A node's group selects CRI-O if and only if CRI-O is set up on the node, and an upgrade restarts only runtimes that the node has.",
  symptom: 'The kubelet cannot connect to its runtime, and the node becomes NotReady.',
  check: (result, _cluster, report) => {
    for (const [group, members] of configuredNodes(result)) {
      const byDefault = placementOf(result).crioFollowsFirstMaster && hasCrio(result.groups.firstMaster as HostResult);
      const isWanted = wantsCrio(group, byDefault);
      if (isWanted === undefined || (!isWanted && !result.given.variables.has(USE_CRIO))) continue;
      const odd = members.filter(({ host }) => hasCrio(host) === !isWanted);
      if (odd.length === 0) continue;
      const breach = isWanted ? notInstalled(result, group, odd) : unused(result, group, odd);
      for (const { host } of odd) report(host, breach);
    }
    reportAbsentRuntimes(result, report);
  },
} as const satisfies Invariant;
