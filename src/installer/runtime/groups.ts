import once from 'lodash/once.js';
import { asText } from '../../ansible/python/text.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import type { Setup } from '../../contract/setup.ts';
import type { Host } from './host.ts';

/** The hosts that each kind of play runs on, in Ansible's order. */
export interface Groups<Member = Host> {
  readonly all: readonly Member[];
  /** The masters to configure: the new ones alone if any are being added. Likewise the nodes. */
  readonly masters: readonly Member[];
  readonly nodes: readonly Member[];
  readonly everyMaster: readonly Member[];
  readonly firstMaster: Member | undefined;
  readonly etcd: readonly Member[];
  readonly lb: readonly Member[];
  readonly nfs: readonly Member[];
  /** Both GlusterFS groups. Their hosts need not be among `all`. */
  readonly gluster: () => readonly Member[];
  readonly newMasters: readonly Member[];
  readonly newNodes: readonly Member[];
  readonly newEtcd: readonly Member[];
  readonly addsOnlyNodes: boolean;
  /** Whether it is among `nodes`. */
  readonly isNode: (host: Member) => boolean;
  /** Whether it is among `everyMaster`. */
  readonly isMaster: (host: Member) => boolean;
}

export function union<Member>(...lists: (readonly Member[])[]): Member[] {
  const hosts = new Set<Member>();
  for (const list of lists) for (const host of list) hosts.add(host);
  return [...hosts];
}

export function except(hosts: readonly Host[], excluded: readonly Host[]): Host[] {
  const skipped = new Set(excluded);
  return hosts.filter((host) => !skipped.has(host));
}

/** A `common` fact of each host that has facts so far. */
export function commonFacts(hosts: readonly Host[], key: string): string[] {
  return hosts.filter((host) => host.facts).map((host) => asText(host.facts?.common[key]));
}

/** Whether a run gathers the facts of GlusterFS hosts that are in no other group. */
export function reachesGluster({ playbook }: Setup, does: Behaviours): boolean {
  const addsNodes = playbook === 'scaleup-node' || playbook === 'scaleup-master';
  return does.initialisesGlusterHosts || (addsNodes && does.scaleUpGathersGluster);
}

export function evaluateGroups<Member>(
  members: (group: string) => readonly Member[],
  withGluster: boolean,
): Groups<Member> {
  const masters = members('masters');
  const newMasters = members('new_masters');
  const nodes = members('nodes');
  const newNodes = members('new_nodes');
  const etcd = members('etcd');
  const lb = members('lb');
  const nfs = members('nfs');
  const newEtcd = members('new_etcd');
  const gluster = once(() => union(members('glusterfs'), members('glusterfs_registry')));
  const nodesToConfigure = newNodes.length ? newNodes : nodes;
  const nodeSet = once(() => new Set(nodesToConfigure));
  const everyMaster = new Set([...masters, ...newMasters]);
  return {
    all: union(masters, nodes, etcd, newEtcd, lb, nfs, newNodes, newMasters, withGluster ? gluster() : []),
    masters: newMasters.length ? newMasters : masters,
    nodes: nodesToConfigure,
    isNode: (host) => nodeSet().has(host),
    everyMaster: [...everyMaster],
    isMaster: (host) => everyMaster.has(host),
    firstMaster: masters[0],
    etcd,
    lb,
    nfs,
    gluster,
    newMasters,
    newNodes,
    newEtcd,
    addsOnlyNodes: newNodes.length > 0 && newMasters.length === 0,
  };
}

/** The same under the names that the installer gives them, which inventories' templates sometimes read. */
export function installerGroups(groups: Groups): [string, string[]][] {
  const named = {
    oo_all_hosts: groups.all,
    oo_masters: groups.everyMaster,
    oo_first_master: groups.firstMaster ? [groups.firstMaster] : [],
    oo_masters_to_config: groups.masters,
    oo_nodes_to_config: groups.nodes,
    oo_etcd_to_config: groups.etcd,
    oo_new_etcd_to_config: groups.newEtcd,
    oo_first_etcd: groups.etcd.slice(0, 1),
    oo_lb_to_config: groups.lb,
    oo_nfs_to_config: groups.nfs,
  };
  const filled = Object.entries(named).filter(([, hosts]) => hosts.length > 0);
  return filled.map(([name, hosts]) => [name, hosts.map((host) => host.name)]);
}
