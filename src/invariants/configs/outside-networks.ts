/** What the API rejects in the networks from which services get outside addresses. */
import { dictOf } from '../../ansible/python/loose-data.ts';
import { asText } from '../../ansible/python/text.ts';
import { isTruthy } from '../../ansible/python/value.ts';
import type { HostResult } from '../../contract/result.ts';
import { overlap, parseNetwork } from '../../support/network.ts';
import type { Flaw } from './field-types.ts';

const NO_NETWORK: Flaw = ['a value that is no network', 'Give each network an address and a prefix length.'];

const isIpv6 = (cidr: string): boolean => /^[\da-f]*:[\da-f:]*\/\d+$/i.test(cidr);

function ingressFlaw({ written, facts }: HostResult): Flaw | false {
  const cidr = asText(written.master?.ingressNetwork);
  if (cidr === '' || isIpv6(cidr)) return false;
  const network = parseNetwork(cidr);
  if (!network) return NO_NETWORK;
  if (isTruthy(dictOf(facts?.master?.controller_args)['cloud-provider']))
    return network.first !== 0 && ['a network, though the cloud provider gives out those addresses', 'Drop it.'];
  const taken = [written.master?.serviceNetwork, written.master?.clusterNetwork].map(asText).find((own) => {
    const other = parseNetwork(own);
    return other && overlap(network, other);
  });
  return taken !== undefined && [`a network that overlaps the cluster's ${taken}`, 'Choose a range outside it.'];
}

/** Unlike the ingress network, these may cover the cluster's own. An exclamation mark forbids one. */
function externalFlaw({ written }: HostResult): Flaw | false {
  const cidrs = written.master?.externalNetworks?.map((cidr) => asText(cidr).replace(/^!/, '')) ?? [];
  return cidrs.some((cidr) => !parseNetwork(cidr) && !isIpv6(cidr)) && NO_NETWORK;
}

export const OUTSIDE_NETWORKS = [
  ['openshift_master_ingress_ip_network_cidr', ingressFlaw],
  ['openshift_master_external_ip_network_cidrs', externalFlaw],
] as const;
