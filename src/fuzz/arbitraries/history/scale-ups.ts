/** Hosts are listed under `new_*` for their scale-up, and then move to the groups that they are meant for. */
import isEqual from 'lodash/isEqual.js';
import { LOCALHOST } from '../../../ansible/inventory/inventory.ts';
import { dictOf, someText } from '../../../ansible/python/loose-data.ts';
import { type Dict, own } from '../../../ansible/python/value.ts';
import { NODE_GROUP_NAME, NODE_GROUPS, roleLabel } from '../../../contract/placement.ts';
import type { Playbook } from '../../../contract/setup.ts';
import { textsIn } from '../../../secrets/references.ts';
import { CLUSTER_NAME, nameCluster } from './duties.ts';
import { addHost } from './new-host.ts';
import type { Timeline } from './timeline.ts';
import { knownValue, listedUnder } from './variables.ts';

export type ScaleUp = Extract<Playbook, `scaleup-${string}`>;

/** In the order in which they can be run. */
const NEW_GROUPS: Readonly<Record<ScaleUp, string[]>> = {
  'scaleup-master': ['new_masters', 'new_nodes'],
  'scaleup-node': ['new_nodes'],
  'scaleup-etcd': ['new_etcd'],
};

export function isScaleUp(playbook: Playbook | undefined): playbook is ScaleUp {
  return playbook !== undefined && playbook in NEW_GROUPS;
}

const OLD_GROUPS = ['masters', 'nodes', 'etcd', 'lb', 'nfs'];
const STORAGE_GROUPS = ['glusterfs', 'glusterfs_registry'];
const isNew = (group: string): boolean => /^new_(?:masters|nodes|etcd)$/.test(group);

/** Of the groups that the installer knows, those that the first inventory has the host in. */
function listedIn({ start: { setup } }: Timeline, host: string): string[] {
  const known = [...OLD_GROUPS, ...STORAGE_GROUPS];
  return setup.inventory.groupNames(host).filter((group) => known.includes(group) || isNew(group));
}

function groupsOf(timeline: Timeline, host: string): string[] {
  return own(timeline.hostChanges, host)?.groups ?? listedIn(timeline, host);
}

function place(timeline: Timeline, host: string, groups: readonly string[]): void {
  const [{ hostChanges }, sorted] = [timeline, [...new Set(groups)].sort()];
  if (isEqual(sorted, listedIn(timeline, host))) delete hostChanges[host];
  else hostChanges[host] = { ...own(hostChanges, host), groups: sorted };
}

function runAndSettle(timeline: Timeline, playbook: ScaleUp, hosts: readonly string[]): void {
  timeline.run(playbook);
  for (const host of hosts) {
    const settled = groupsOf(timeline, host).map((group) => (isNew(group) ? group.slice('new_'.length) : group));
    place(timeline, host, settled);
  }
}

/** The hosts that a user's inventory has under `new_*` already. */
function pending({ start: { setup } }: Timeline, groups = Object.values(NEW_GROUPS).flat()): string[] {
  return [...new Set(groups.flatMap((group) => listedUnder(setup, group)))];
}

export function hasPendingHosts(timeline: Timeline): boolean {
  return pending(timeline).length > 0;
}

/** Makes the inventory that of the time before those hosts came. */
export function holdBackPending(timeline: Timeline): void {
  for (const host of pending(timeline)) {
    const old = listedIn(timeline, host).filter((group) => !isNew(group));
    place(timeline, host, old.some((group) => OLD_GROUPS.includes(group)) ? old : []);
  }
}

/** Runs the scale-ups that the user's inventory calls for. */
export function addPending(timeline: Timeline): void {
  const ofNodes = pending(timeline, ['new_masters']).length > 0 ? 'scaleup-master' : 'scaleup-node';
  for (const playbook of [ofNodes, 'scaleup-etcd'] as const) {
    const [groups, hosts] = [NEW_GROUPS[playbook], pending(timeline, NEW_GROUPS[playbook])];
    for (const host of hosts) {
      const joined = listedIn(timeline, host).filter((group) => groups.includes(group) || !isNew(group));
      place(timeline, host, [...groupsOf(timeline, host), ...joined]);
    }
    if (hosts.length > 0) runAndSettle(timeline, playbook, hosts);
  }
}

/** A node group for a host that is no master, if the inventory has one. */
function computeGroup(timeline: Timeline): string | undefined {
  const defined = timeline.value(NODE_GROUPS);
  if (defined === undefined) return 'node-config-compute';
  const groups = Array.isArray(defined) ? defined.map(dictOf) : [];
  const isOfMasters = ({ labels }: Dict): boolean =>
    textsIn(labels).some((label) => label.startsWith(roleLabel('master')));
  return someText(groups.find((group) => !isOfMasters(group))?.name);
}

/** The hosts of the first inventory that a new one can be like. A new node is no master, if any node is none. */
function models(timeline: Timeline, playbook: ScaleUp): readonly string[] {
  const { setup } = timeline.start;
  // There is only one control host.
  const remote = (group: string): string[] =>
    listedUnder(setup, group).filter(
      (host) => !LOCALHOST.includes(host) && knownValue(setup, host, 'ansible_connection') !== 'local',
    );
  if (playbook !== 'scaleup-node') return remote(playbook === 'scaleup-etcd' ? 'etcd' : 'masters');
  const special = new Set(['masters', ...STORAGE_GROUPS].flatMap((group) => listedUnder(setup, group)));
  const plain = remote('nodes').filter((host) => !special.has(host));
  return plain.length > 0 || !computeGroup(timeline) ? plain : remote('nodes');
}

function isEtcdOnMasters(timeline: Timeline): boolean {
  const masters = timeline.members('masters');
  return timeline.members('etcd').every((host) => masters.includes(host));
}

export function canScaleUp(timeline: Timeline, playbook: ScaleUp): boolean {
  if (models(timeline, playbook).length === 0) return false;
  const addsMaster = playbook === 'scaleup-master' || (playbook === 'scaleup-etcd' && isEtcdOnMasters(timeline));
  if (addsMaster && models(timeline, 'scaleup-master').length === 0) return false;
  // Without a name for all masters, a user would have to change the inventory first.
  return !addsMaster || !timeline.isUsers || timeline.value(CLUSTER_NAME) !== undefined;
}

/** Adds hosts like the one that `choice` picks, and gives their names. */
export function scaleUp(timeline: Timeline, playbook: ScaleUp, choice: number, count: number): string[] {
  const [groups, candidates] = [NEW_GROUPS[playbook], models(timeline, playbook)];
  const like = candidates[choice % candidates.length] as string;
  if (playbook === 'scaleup-master') nameCluster(timeline);
  const joinsMasters = playbook === 'scaleup-etcd' && isEtcdOnMasters(timeline);
  const hosts = joinsMasters
    ? mastersWithoutEtcd(timeline, count)
    : Array.from({ length: count }, () => addHost(timeline, like, groups));
  if (joinsMasters) for (const host of hosts) place(timeline, host, [...groupsOf(timeline, host), ...groups]);
  if (playbook === 'scaleup-node' && timeline.members('masters').includes(like))
    for (const host of hosts) demote(timeline, host);
  runAndSettle(timeline, playbook, hosts);
  return hosts;
}

/** Where etcd runs on the masters, a new member is a master first. */
function mastersWithoutEtcd(timeline: Timeline, count: number): string[] {
  const members = timeline.members('etcd');
  const spare = timeline.members('masters').filter((host) => !members.includes(host));
  return spare.length > 0 ? spare.slice(0, count) : scaleUp(timeline, 'scaleup-master', 0, count);
}

/** A node that is like a master must not take a master's node group. */
function demote(timeline: Timeline, host: string): void {
  if (timeline.value(NODE_GROUP_NAME) === undefined) return;
  timeline.hostVars[host] = { ...timeline.hostVars[host], [NODE_GROUP_NAME]: computeGroup(timeline) as string };
}
