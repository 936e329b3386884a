import { dictOf, someText } from '../../ansible/python/loose-data.ts';
import { asText } from '../../ansible/python/text.ts';
import type { OutlineRules } from '../../builds/outline-rules.ts';
import { configuredNetworks, DEFAULT_PORTAL_NET } from '../../contract/openshift.ts';
import type { Given, HostResult, Networks } from '../../contract/result.ts';
import type { Inputs } from './inputs.ts';

const [PORTAL_NET, OLDER_NAME] = ['openshift_portal_net', 'openshift_master_portal_net'];

/** The inventory wins over what an installed master has, and that over the line's defaults. */
export function outlinedNetworks(master: HostResult, inputs: Inputs, { review }: Given, rules: OutlineRules): Networks {
  const { masterConfig, localFacts: stored } = master.machine;
  const existing = configuredNetworks(dictOf(masterConfig?.networkConfig));
  const read = (variable: string, usual: string, key = variable): string =>
    inputs.text(master, variable, asText(existing[key]) || usual) ?? '';
  const serviceVariable =
    inputs.source(master, PORTAL_NET, OLDER_NAME) ?? (review.reads(PORTAL_NET) ? PORTAL_NET : OLDER_NAME);
  const portalNet = someText(stored?.common?.portal_net ?? stored?.master?.portal_net);
  return {
    serviceVariable,
    services: read(serviceVariable, portalNet || DEFAULT_PORTAL_NET, PORTAL_NET),
    pods: read('osm_cluster_network_cidr', someText(stored?.master?.sdn_cluster_network_cidr) || rules.podNetwork),
    subnetLength: read('osm_host_subnet_length', asText(stored?.master?.sdn_host_subnet_length) || rules.subnetLength),
  };
}
