import { networksOf } from '../cluster/networks.ts';
import { printed } from '../installer/host.ts';
import { contains, overlap, parseAddress, parseNetwork } from '../network.ts';
import { type Invariant, isMadeUp } from './invariant.ts';

export const networkOverlap: Invariant = {
  id: 'network-overlap',
  severity: 'error',
  claim: 'Service, pod and host networks are disjoint.',
  evenIfRefused: true,
  check: (
    {
      groups: {
        masters: [master],
        all,
      },
    },
    _cluster,
    report,
  ) => {
    if (!master?.facts) return;
    const { services, pods } = networksOf(master);
    const service = {
      kind: 'service',
      cidr: services,
      network: parseNetwork(services),
      variable: 'openshift_portal_net',
    };
    const pod = { kind: 'pod', cidr: pods, network: parseNetwork(pods), variable: 'osm_cluster_network_cidr' };
    const why = 'The installer does not check it, and traffic to the shared addresses goes astray.';
    if (service.network && pod.network && overlap(service.network, pod.network)) {
      report(master, {
        cause: 'services-overlap-pods',
        message: `the service network ${services} overlaps the pod network ${pods}`,
        why,
        remedy: `Choose another ${service.variable} or ${pod.variable}.`,
        variable: master.definition(service.variable) ? service.variable : pod.variable,
      });
    }
    for (const host of all) {
      const ip = printed(host.facts?.common.ip);
      const address = isMadeUp(host, ip) ? undefined : parseAddress(ip);
      if (address === undefined) continue;
      for (const { kind, cidr, network, variable } of [service, pod]) {
        if (!network || !contains(network, address)) continue;
        const message = `the host's address ${ip} lies in the ${kind} network ${cidr}`;
        report(host, {
          cause: 'host-inside-cluster-network',
          message,
          why,
          remedy: `Set ${variable} to a range that no host uses.`,
          variable,
        });
      }
    }
  },
};
