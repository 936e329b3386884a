/** What several services are told of the cluster's network. */
import { DEFAULT_CLUSTER_NETWORK } from '../../contract/openshift.ts';
import { Reading } from './reading.ts';

export function pluginOf(read: Reading): string {
  return read.text('os_sdn_network_plugin_name') ?? 'redhat/openshift-ovs-subnet';
}

export function podNetworkOf(read: Reading): string {
  const { does, run } = read.host;
  if (does.podNetworkFrom !== 'facts')
    return (
      read.text('openshift_cluster_network_cidr') ?? read.text('osm_cluster_network_cidr') ?? DEFAULT_CLUSTER_NETWORK
    );
  const master = run.groups.isMaster(read.host) ? undefined : run.groups.firstMaster;
  return (master?.facts ? new Reading(master, master.facts) : read).factText('master', 'sdn_cluster_network_cidr');
}
