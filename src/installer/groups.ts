import type { Host } from './host.ts';

/** The hosts that each kind of play runs on, in Ansible's order. */
export interface Groups {
  readonly all: readonly Host[];
  /** The masters to configure: the new ones alone if any are being added. Likewise the nodes. */
  readonly masters: readonly Host[];
  readonly nodes: readonly Host[];
  readonly everyMaster: readonly Host[];
  readonly firstMaster: Host | undefined;
  readonly etcd: readonly Host[];
  readonly lb: readonly Host[];
  readonly nfs: readonly Host[];
  readonly addsOnlyNodes: boolean;
}

export function union(...lists: (readonly Host[])[]): Host[] {
  const hosts = new Set<Host>();
  for (const list of lists) for (const host of list) hosts.add(host);
  return [...hosts];
}

export function except(hosts: readonly Host[], excluded: readonly Host[]): Host[] {
  const skipped = new Set(excluded);
  return hosts.filter((host) => !skipped.has(host));
}

export function evaluateGroups(members: (group: string) => readonly Host[], withGluster: boolean): Groups {
  const [masters, newMasters] = [members('masters'), members('new_masters')];
  const [nodes, newNodes] = [members('nodes'), members('new_nodes')];
  const [etcd, lb, nfs] = [members('etcd'), members('lb'), members('nfs')];
  const gluster = withGluster ? [members('glusterfs'), members('glusterfs_registry')] : [];
  return {
    all: union(masters, nodes, etcd, members('new_etcd'), lb, nfs, newNodes, newMasters, ...gluster),
    masters: newMasters.length ? newMasters : masters,
    nodes: newNodes.length ? newNodes : nodes,
    everyMaster: newMasters.length ? union(masters, newMasters) : masters,
    firstMaster: masters[0],
    etcd,
    lb,
    nfs,
    addsOnlyNodes: newNodes.length > 0 && newMasters.length === 0,
  };
}
