import { networksOf } from '../cluster/networks.ts';
import { printed } from '../installer/host.ts';
import { contains, type Network, overlap, parseAddress, parseNetwork } from '../support/network.ts';
import { type Invariant, isMadeUp } from './invariant.ts';

interface ClusterNetwork {
  readonly title: string;
  readonly variable: string;
  readonly network: Network | undefined;
}

function clusterNetwork(kind: string, cidr: string, variable: string): ClusterNetwork {
  return { title: `the ${kind} network ${cidr}`, variable, network: parseNetwork(cidr.trim()) };
}

const WHY = 'The installer does not check it, and traffic to the shared addresses goes astray.';

export const networkOverlap: Invariant = {
  id: 'network-overlap',
  severity: 'error',
  claim: 'Service, pod and host networks are well formed and disjoint.',
  evenIfRefused: true,
  check: ({ groups, refusals }, _cluster, report) => {
    const [master] = groups.masters;
    if (!master?.facts) return;
    const { services, pods } = networksOf(master);
    const service = clusterNetwork('service', services, 'openshift_portal_net');
    const pod = clusterNetwork('pod', pods, 'osm_cluster_network_cidr');
    for (const { title, variable, network } of [service, pod]) {
      if (network || refusals.list.length > 0) continue;
      report(master, {
        cause: 'not-a-network',
        message: `${title} is not an IPv4 network`,
        why: 'The installer does not check it, and writes it to the master config.',
        remedy: `Give ${variable} an address and a prefix length, and nothing else.`,
        variable,
      });
    }
    if (service.network && pod.network && overlap(service.network, pod.network)) {
      report(master, {
        cause: 'services-overlap-pods',
        message: `${service.title} overlaps ${pod.title}`,
        why: WHY,
        remedy: `Choose another ${service.variable} or ${pod.variable}.`,
        variable: master.definition(service.variable) ? service.variable : pod.variable,
      });
    }
    for (const host of groups.all) {
      const ip = printed(host.facts?.common.ip);
      const address = isMadeUp(host, ip) ? undefined : parseAddress(ip);
      if (address === undefined) continue;
      for (const { title, variable, network } of [service, pod]) {
        if (!network || !contains(network, address)) continue;
        report(host, {
          cause: 'host-inside-cluster-network',
          message: `the host's address ${ip} lies in ${title}`,
          why: WHY,
          remedy: `Set ${variable} to a range that no host uses.`,
          variable,
        });
      }
    }
  },
};
