import { asText } from '../ansible/python/text.ts';
import { isDict } from '../ansible/python/value.ts';
import { configuredNetworks, DEFAULT_CLUSTER_NETWORK } from '../contract/openshift.ts';
import type { HostResult, Networks } from '../contract/result.ts';
import { isOn } from '../contract/settings.ts';

/** The networks that a master serves: those that an install writes, or those that an upgrade leaves alone. */
export function networksOf(master: HostResult): Networks {
  const { networks, masterConfig: written } = master.written;
  if (networks) return networks;
  if (written) {
    const { serviceNetworkCIDR: services = '', clusterNetworkCIDR: pods = '', hostSubnetLength } = written;
    return { services, pods, subnetLength: hostSubnetLength?.trim() };
  }
  const existing = master.machine.masterConfig?.networkConfig;
  const kept = isDict(existing) ? configuredNetworks(existing) : {};
  const length = kept.osm_host_subnet_length ?? master.setting('osm_host_subnet_length')?.value;
  return {
    services: asText(kept.openshift_portal_net ?? master.facts?.common.portal_net),
    pods: asText(
      kept.osm_cluster_network_cidr ?? master.setting('osm_cluster_network_cidr')?.value ?? DEFAULT_CLUSTER_NETWORK,
    ),
    subnetLength: length === undefined ? undefined : asText(length),
  };
}

/** Other plugins bring their own address plan and encapsulation. */
export function usesSdn(host: HostResult): boolean {
  return isOn(host, 'openshift_use_openshift_sdn', true);
}
