/** The hosts that plays run on. */

import { union } from './groups.ts';
import type { Host } from './host.ts';
import type { Hosts } from './run.ts';

export const all: Hosts = ({ groups }) => groups.all;
export const none: Hosts = () => [];
export const masters: Hosts = ({ groups }) => groups.masters;
export const nodes: Hosts = ({ groups }) => groups.nodes;
export const etcdAndMasters: Hosts = ({ groups }) => union(groups.etcd, groups.masters);
export const cluster: Hosts = ({ groups }) => union(groups.etcd, groups.nodes, groups.masters);
export const controlPlane: Hosts = ({ groups }) => union(groups.etcd, groups.masters, groups.lb);
export const controlPlaneAndNodes: Hosts = (run) => union(controlPlane(run), run.groups.nodes);
export const firstMaster: Hosts = ({ groups }) => (groups.firstMaster ? [groups.firstMaster] : []);
export const etcd: Hosts = ({ groups }) => groups.etcd;
export const loadBalancers: Hosts = ({ groups }) => groups.lb;
export const nfs: Hosts = ({ groups }) => groups.nfs;
export const everyMaster: Hosts = ({ groups }) => groups.everyMaster;
export const newEtcd: Hosts = ({ groups }) => groups.newEtcd;
export const newMasters: Hosts = ({ groups }) => groups.newMasters;
export const gluster: Hosts = ({ groups }) => groups.gluster();

/** As Ansible's pattern `a:b`. */
export function together(...selections: Hosts[]): Hosts {
  return (run) => union(...selections.map((select) => select(run)));
}

export function those(select: Hosts, holds: (host: Host) => boolean): Hosts {
  return (run) => select(run).filter(holds);
}

/** Stands in for the control host, on which groups are checked. */
export const anyHost: Hosts = ({ groups }) => groups.all.slice(0, 1);
