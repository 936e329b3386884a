/** What holds of OpenShift 3 whichever engine runs its installer. */
import { type Dict, isDict, type Value } from '../ansible/python/value.ts';

export const DEFAULT_PORTAL_NET = '172.30.0.0/16';
export const DEFAULT_CLUSTER_NETWORK = '10.128.0.0/14';
export const DEFAULT_SUBNET_LENGTH = '9';
export const DEFAULT_DNS_DOMAIN = 'cluster.local';

/** What VXLAN adds to each packet. */
export const SDN_OVERHEAD = 50;

/** From this line on, nodes have their config from the sync daemon set. */
export const FIRST_SYNCED_LINE = '3.10';
export const FIRST_LINE_WITHOUT_EXTERNAL_ID = '3.11';

export const MASTER_FOLDER = '/etc/origin/master/';
export const IDENTITY_PROVIDERS = 'openshift_master_identity_providers';
export const AUDIT_CONFIG = 'openshift_master_audit_config';

export const API_POD_PREFIX = 'master-api-';
export const NAME_OVERRIDE = 'openshift_kubelet_name_override';

/** The three network variables, as a master config's `networkConfig` has them in either layout. */
export function configuredNetworks(config: Dict): Record<string, Value | undefined> {
  const first = Array.isArray(config.clusterNetworks) ? config.clusterNetworks[0] : undefined;
  const pods = isDict(first) ? first : { cidr: config.clusterNetworkCIDR, hostSubnetLength: config.hostSubnetLength };
  return {
    openshift_portal_net: config.serviceNetworkCIDR,
    osm_cluster_network_cidr: pods.cidr,
    osm_host_subnet_length: pods.hostSubnetLength,
  };
}
