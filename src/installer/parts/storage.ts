/** playbooks/openshift-nfs and playbooks/openshift-glusterfs. */
import type { Behaviours } from '../../builds/behaviours.ts';
import { openPorts } from '../refusals/firewall.ts';
import { GLUSTER_HOST_ROWS, GLUSTER_ROWS, hasGlusterNodes } from '../refusals/hosted/gluster.ts';
import { firstMaster, gluster, nfs } from '../runtime/hosts.ts';
import type { Hosts, Step, Steps } from '../runtime/run.ts';
import { part } from './part.ts';

const nfsServer = part('roles/openshift_storage_nfs', {
  hosts: nfs,
  rows: [openPorts('r_openshift_storage_nfs_os_firewall_allow')],
});

/** The firewall, kernel modules and services of GlusterFS's own hosts. */
export function prepareGlusterHosts(hosts: Hosts): Step {
  return part('roles/openshift_storage_glusterfs', { hosts, rows: GLUSTER_HOST_ROWS });
}

const glusterClusters = part('roles/openshift_storage_glusterfs', {
  hosts: firstMaster,
  when: hasGlusterNodes,
  reason: 'storage',
  rows: GLUSTER_ROWS,
});

export function nfsParts(_does: Behaviours): Steps {
  return [nfsServer];
}

export function glusterParts(_does: Behaviours): Steps {
  return [prepareGlusterHosts(gluster), glusterClusters];
}
