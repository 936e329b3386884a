/** The workloads for which the scheduler finds no node, and why. Three invariants share them out. */

import { isDict, own } from '../../ansible/python/value.ts';
import { rendered } from '../../ansible/templates/result.ts';
import { kubeletArgument } from '../../cluster/group-config.ts';
import { fitsLabels, type Placed, type PlacedNode, type Placement, placementOf } from '../../cluster/placement.ts';
import type { Checkpoint } from '../../contract/checkpoints.ts';
import { showsInstallation } from '../../contract/machine.ts';
import {
  INVENTORY_LABELS,
  type Labels,
  NODE_GROUP_NAME,
  NODE_GROUPS,
  ROLES,
  type Role,
  roleLabel,
  type Selector,
} from '../../contract/placement.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { hasServices } from '../../contract/settings.ts';
import { groupBy } from '../../support/group-by.ts';
import { memoLast } from '../../support/memo.ts';
import type { Breach, Diagnosis } from '../invariant.ts';
import { ADD_TO_GROUP, inWords, labelText } from './wording.ts';

/** Workloads that lack a node for one reason. */
export interface Shortage {
  readonly workloads: readonly Placed[];
  /** The inventory has chosen each of their selectors. */
  readonly isChosen: boolean;
  readonly host: HostResult;
  readonly breach: Breach;
}

/** The workloads of this run whose nodes are all known. None if a master or the groups are another invariant's concern. */
export const judgedWorkloads = memoLast((result: Result): Placed[] => {
  const { nodes, workloads } = placementOf(result);
  const masters = result.hosts.filter(({ isMaster }) => isMaster);
  const lacksMaster = !hasServices(result) && nodes.filter(({ host }) => host.isMaster).length < masters.length;
  if (result.given.hasDefaultGroups || lacksMaster) return [];
  return workloads.filter(({ isDeployed, areNodesKnown }) => isDeployed && areNodesKnown);
});

/** A live cluster may have been labelled by hand, or by an older release. */
export function assumingLabels({ isInstall, nodes }: Placement): string | false {
  const isLive = !isInstall || nodes.some(({ host }) => showsInstallation(host.machine));
  return isLive && 'the nodes have only the labels that the inventory gives them';
}

function hasOldLabels({ host }: PlacedNode, wanted: Labels): boolean {
  const labels = rendered(host.setting(INVENTORY_LABELS)?.value);
  return isDict(labels) && [...wanted].every(([key, value]) => own(labels, key) === value);
}

function hasEditedLabels({ group }: PlacedNode, wanted: Labels): boolean {
  return group !== undefined && kubeletArgument(group, 'node-labels').split(',').includes(labelText(wanted));
}

function giveRole(role: string, master: HostResult): string {
  const host = role === 'master' ? 'each master' : 'a node that is no master';
  if (master.setting(NODE_GROUPS)) return `Put ${host} in a group of ${NODE_GROUPS} that has that label`;
  return `Set ${NODE_GROUP_NAME}=node-config-${role} for ${host}, or node-config-all-in-one for a master that is to run everything`;
}

type Explanation = Diagnosis & { readonly host?: HostResult };

/** Where there are no node groups. `select` is the other way out. */
function lackOfLabel(wanted: Labels, role: Role | undefined, select: string): Omit<Diagnosis, 'variable'> {
  if (role === 'master')
    return {
      cause: 'no-master-node',
      why: 'Only a master that is a node gets that label.',
      remedy: 'Add the masters to [nodes].',
    };
  const labels = `{${[...wanted].map(([key, value]) => `'${key}': '${value}'`).join(', ')}}`;
  const remedy = `Add ${labels} to the ${INVENTORY_LABELS} of a schedulable node, or ${select}.`;
  if (role === 'compute')
    return {
      cause: 'no-compute-node',
      why: 'The installer gives that label only to nodes that are neither masters nor infra nodes.',
      remedy,
    };
  const cause = labelText(wanted) === 'region=infra' ? 'no-infra-node' : 'no-such-label';
  return {
    cause,
    why: `A node has only the labels in its ${INVENTORY_LABELS}, and the master or the compute role.`,
    remedy,
  };
}

function explain(result: Result, wanted: Labels, selectors: Selector[], nodes: readonly PlacedNode[]): Explanation {
  const master = result.groups.firstMaster as HostResult;
  const chosen = selectors.flatMap(({ isSet, variable }) => (isSet && variable ? [variable] : []));
  const [variable] = chosen;
  const cordoned = nodes.find((node) => fitsLabels(node, wanted));
  if (cordoned)
    return {
      cause: 'unschedulable',
      why: 'Each node that matches has openshift_schedulable off.',
      remedy: `Set openshift_schedulable=true for ${cordoned.host.name}.`,
      variable: 'openshift_schedulable',
      host: cordoned.host,
    };
  if (variable && [...wanted.values()].includes('True'))
    return {
      cause: 'boolean-value',
      why: 'A bare true is printed as True, and labels are compared as text.',
      remedy: `Write the value in ${inWords(chosen)} as 'true', in lower case and in quotes.`,
      variable,
    };
  const role = ROLES.find((name) => labelText(wanted) === `${roleLabel(name)}=true`);
  const variables = chosen.length === selectors.length ? chosen : selectors.flatMap((one) => one.variable ?? []);
  const select = `set ${inWords(variables)} to labels that one has`;
  if (hasServices(result)) return { ...lackOfLabel(wanted, role, select), variable };
  const remedy = role ? `${giveRole(role, master)}.` : `Add ${labelText(wanted)} ${ADD_TO_GROUP}, or ${select}.`;
  if (nodes.some((node) => hasOldLabels(node, wanted)))
    return { cause: 'labels-ignored', why: 'This build no longer applies openshift_node_labels.', remedy, variable };
  if (nodes.some((node) => hasEditedLabels(node, wanted)))
    return { cause: 'labels-in-edits', why: "A group's own labels replace those that an edit sets.", remedy, variable };
  if (role) return { cause: `no-${role}-node`, why: `No node is in a group with the ${role} role.`, remedy, variable };
  return { cause: 'no-such-label', why: 'A node has only the labels of its node group.', remedy, variable };
}

/** The selector that finds no node by itself, if either does. */
function culprit({ selector, project, isDaemonSet }: Placed, nodes: readonly PlacedNode[]): Selector | undefined {
  const usable = nodes.filter(({ isSchedulable }) => isDaemonSet || isSchedulable !== false);
  return [selector, project].find((one) => {
    const labels = one?.labels;
    return labels && usable.every((node) => fitsLabels(node, labels) === false);
  });
}

function conflict({ selector, project }: Placed): Explanation {
  return {
    cause: 'project-selector',
    why: "The cluster adds the project's selector to each pod's own, and no node matches both.",
    remedy: `Make ${project?.variable} agree with ${selector.variable ?? 'the label'}, or make it empty.`,
    variable: project?.variable,
  };
}

const OWN_WAITS: readonly Checkpoint[] = ['monitoring', 'web-console', 'console', 'service-catalog', 'template-broker'];

/** Where a workload is missed first, and the wait for its pods. */
function stopsOf({ kind, unplaced }: Placed): Checkpoint[] {
  return [unplaced?.stopsAt, OWN_WAITS.find((wait) => wait === kind)].flatMap((checkpoint) => checkpoint || []);
}

export const shortagesOf = memoLast((result: Result): Shortage[] => {
  const placement = placementOf(result);
  const master = result.groups.firstMaster as HostResult;
  const stranded = judgedWorkloads(result)
    .filter(({ nodes }) => nodes.length === 0)
    .map((workload) => {
      const alone = culprit(workload, placement.nodes);
      const selectors = alone ? [alone] : [workload.selector, workload.project];
      const text = selectors.map((one) => labelText(one?.labels ?? new Map())).join(' together with ');
      return { workload, alone, text, isChosen: selectors.some((one) => one?.isSet) };
    });
  return [...groupBy(stranded, ({ text }) => text)].map(([text, alike]) => {
    const workloads = alike.map(({ workload }) => workload);
    const selectors = alike.flatMap(({ alone }) => alone ?? []);
    const wanted = selectors[0]?.labels;
    const { host = master, ...diagnosis } = wanted
      ? explain(result, wanted, selectors, placement.nodes)
      : conflict(workloads[0] as Placed);
    const halt = workloads.find(({ unplaced }) => unplaced)?.unplaced;
    const titles = inWords(workloads.map(({ title }) => title));
    const breach: Breach = {
      message: `no schedulable node ${text ? `has ${text}` : 'exists'}, so ${titles} cannot run`,
      ...diagnosis,
      ...(halt ?? { stopsAt: false }),
      alsoAt: workloads.flatMap(stopsOf),
      assuming: assumingLabels(placement),
    };
    return { workloads, isChosen: alike.every(({ isChosen }) => isChosen), host, breach };
  });
});

export function hitsOnlyApplications({ workloads }: Shortage): boolean {
  return workloads.every(({ kind }) => kind === 'applications');
}

export const PENDING = 'The pods stay Pending, and their events say that no node matches the node selector.';
