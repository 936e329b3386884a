import { asText } from '../../ansible/python/text.ts';
import { type Dict, isDict } from '../../ansible/python/value.ts';
import { rendered } from '../../ansible/templates/result.ts';
import { NODE_GROUPS, type NodeGroup, ROLES, roleLabel } from '../../contract/placement.ts';
import { defaultGroups } from '../refusals/nodes.ts';
import { crioEdits } from '../tasks/crio.ts';
import { type Choices, hasTemplate } from './choices.ts';

/** Its name says which roles it has. */
function builtInGroup(choices: Choices, name: string): NodeGroup {
  const roles = ROLES.filter((role) => name.includes(role) || name.includes('all-in-one'));
  const labels = roles.map((role) => `${roleLabel(role)}=true`);
  if (!name.endsWith('-crio')) return { name, labels, edits: [], areEditsKnown: true };
  const runtime = choices.handedOn('openshift_crio_docker_gc_node_selector', new Map([['runtime', 'cri-o']])).labels;
  const edits = choices.value('openshift_node_group_edits_crio', crioEdits());
  return {
    name,
    labels: runtime && [...labels, ...[...runtime].map((pair) => pair.join('='))],
    edits: Array.isArray(edits) ? edits : [],
    areEditsKnown: Array.isArray(edits),
  };
}

function givenGroup({ name, labels, edits = [] }: Dict): NodeGroup {
  const listed = rendered(edits);
  const areLabelsKnown = Array.isArray(labels) && !hasTemplate(labels);
  return {
    name: asText(name),
    // They are joined by commas, so that one entry may hold several.
    labels: areLabelsKnown ? labels.flatMap((label) => asText(label).split(',')).filter(Boolean) : undefined,
    edits: Array.isArray(listed) ? listed.filter((edit) => !hasTemplate(edit)) : [],
    areEditsKnown: Array.isArray(listed) && !hasTemplate(listed),
  };
}

/** Undefined if there is no such group, or if that cannot be known. */
export function nodeGroupNamed(choices: Choices, name: string): NodeGroup | undefined {
  const groups = choices.outline(NODE_GROUPS);
  if (groups === undefined) return defaultGroups(choices.does).includes(name) ? builtInGroup(choices, name) : undefined;
  const group = Array.isArray(groups) ? groups.filter(isDict).findLast((one) => one.name === name) : undefined;
  return group && givenGroup(group);
}
