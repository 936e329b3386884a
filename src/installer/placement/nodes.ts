/** Which hosts become nodes, and the labels that the installer gives them. */

import memoize from 'lodash/memoize.js';
import { dictOf } from '../../ansible/python/loose-data.ts';
import { asText } from '../../ansible/python/text.ts';
import { toBool } from '../../ansible/templates/bool.ts';
import { rendered } from '../../ansible/templates/result.ts';
import {
  editsLabels,
  hasLabels,
  INVENTORY_LABELS,
  isNodeLabel,
  type Labels,
  NODE_GROUP_NAME,
  type NodePlan,
  ROLES,
  roleLabel,
} from '../../contract/placement.ts';
import type { HostResult } from '../../contract/result.ts';
import type { Setup } from '../../contract/setup.ts';
import { type Choices, INFRA_REGION, INFRA_SELECTOR, labelsIn, labelsOfDictionary, ofRole } from './choices.ts';
import { glusterClusters } from './gluster.ts';
import { nodeGroupNamed } from './node-groups.ts';

const NONE: Labels = new Map();

/** `undefined` stands for labels that cannot be known. */
function withLabels(node: NodePlan, ...more: (Labels | undefined)[]): NodePlan {
  if (more.every((labels) => labels?.size === 0)) return node;
  const labels = new Map([node.labels, ...more].flatMap((some) => [...(some ?? [])]));
  return { ...node, labels, areLabelsKnown: node.areLabelsKnown && !more.includes(undefined) };
}

function memberOf(choices: Choices, name: string): NodePlan {
  const group = nodeGroupNamed(choices, name);
  const isEdited = !choices.rules.labelsOverrideEdits && group?.edits.some(editsLabels);
  const labels = group?.labels?.every(isNodeLabel) && !isEdited ? labelsIn(group.labels) : undefined;
  return { group, labels: labels ?? NONE, areLabelsKnown: labels !== undefined, isSchedulable: true };
}

/** A node without a group, whose kubelet may be given labels of its own. */
function ungrouped(host: HostResult): NodePlan {
  const setting = host.setting('openshift_node_kubelet_args');
  const listed = [dictOf(rendered(setting?.value))['node-labels'] ?? []].flat();
  const isKnown = !setting || setting.value !== undefined;
  const labels = isKnown ? labelsIn(listed.flatMap((label) => asText(label).split(','))) : undefined;
  return withLabels({ labels: NONE, areLabelsKnown: true, isSchedulable: true }, labels);
}

function groupNameOf({ does }: Choices, host: HostResult): string {
  const setting = host.setting(NODE_GROUP_NAME);
  if (setting) return asText(setting.value);
  return does.checksNodeGroups ? '' : `node-config-${host.isMaster ? 'master' : 'compute'}`;
}

function withInventoryLabels(node: NodePlan, host: HostResult): NodePlan {
  const setting = host.setting(INVENTORY_LABELS);
  const own = setting ? labelsOfDictionary(rendered(setting.value)) : NONE;
  return withLabels(node, own, host.isMaster ? ofRole('master') : NONE);
}

function withDefaultRoles(node: NodePlan, choices: Choices, isAlone: boolean): NodePlan {
  const infra = choices.pairs([INFRA_SELECTOR], INFRA_REGION).labels;
  if (!choices.rules.hasNodeGroups) {
    // Each pair of the selector is negated by itself.
    const isOther = infra && ![...infra].some(([key, value]) => node.labels.get(key) === value);
    const isPlain = isOther && node.labels.get(roleLabel('master')) !== 'true';
    const isAllInOne = isAlone && choices.does.loneNodeComputes !== 'never';
    return withLabels(node, isPlain || isAllInOne ? ofRole('compute') : infra && NONE);
  }
  const isInfra = infra !== undefined && hasLabels(node.labels, infra);
  const isCompute = isAlone || !(isInfra || ROLES.some((role) => node.labels.get(roleLabel(role)) === 'true'));
  return withLabels(node, infra && (isInfra ? ofRole('infra') : NONE), isCompute ? ofRole('compute') : NONE);
}

export function plannedNodes(choices: Choices, setup: Setup, hosts: readonly HostResult[]): Map<string, NodePlan> {
  const { does, rules } = choices;
  const members = (group: string): readonly string[] => setup.inventory.groups.get(group) ?? [];
  const listed = new Set([...members('nodes'), ...members('new_nodes')]);
  const nodes = hosts.filter(
    ({ name, isMaster }) => listed.has(name) || (isMaster && rules.hasNodeGroups && does.mastersAreNodes !== 'never'),
  );
  const ofGroup = memoize((name: string) => memberOf(choices, name));
  const plans = new Map<string, NodePlan>();
  for (const host of nodes) {
    let node = rules.hasNodeGroups
      ? ofGroup(setup.defaultNodeGroups?.has(host.name) ? '' : groupNameOf(choices, host))
      : ungrouped(host);
    if (rules.appliesInventoryLabels) node = withInventoryLabels(node, host);
    if (rules.appliesDefaultRoles) node = withDefaultRoles(node, choices, nodes.length === 1);
    const schedulable = host.setting('openshift_schedulable');
    if (schedulable)
      node = { ...node, isSchedulable: schedulable.value === undefined ? undefined : toBool(schedulable.value) };
    plans.set(host.name, node);
  }
  for (const { members, selector } of glusterClusters(choices, setup))
    for (const name of members) {
      const node = plans.get(name);
      if (node) plans.set(name, withLabels(node, selector.labels));
    }
  return plans;
}
