import { isDict } from '../ansible/python/value.ts';
import { DEFAULT_CLUSTER_NETWORK } from '../installer/facts/master.ts';
import { type Host, printed } from '../installer/runtime/host.ts';
import { configuredNetworks } from '../installer/steps/existing-config.ts';

export interface Networks {
  readonly services: string;
  readonly pods: string;
  /** Absent where nothing tells. */
  readonly subnetLength?: string;
}

/** The networks that a master serves: those that an install writes, or those that an upgrade leaves alone. */
export function networksOf(master: Host): Networks {
  const written = master.masterConfig;
  if (written) {
    const { serviceNetworkCIDR: services = '', clusterNetworkCIDR: pods = '', hostSubnetLength } = written;
    return { services, pods, subnetLength: hostSubnetLength?.trim() };
  }
  const existing = master.machine.masterConfig?.networkConfig;
  const kept = isDict(existing) ? configuredNetworks(existing) : {};
  const length = kept.osm_host_subnet_length ?? master.given('osm_host_subnet_length');
  return {
    services: printed(kept.openshift_portal_net ?? master.facts?.common.portal_net),
    pods: printed(kept.osm_cluster_network_cidr ?? master.given('osm_cluster_network_cidr') ?? DEFAULT_CLUSTER_NETWORK),
    subnetLength: length === undefined ? undefined : printed(length),
  };
}

/** Other plugins bring their own address plan and encapsulation. */
export function usesSdn(host: Host): boolean {
  return host.flag('openshift_use_openshift_sdn', true);
}
