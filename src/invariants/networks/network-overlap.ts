import { asText } from '../../ansible/python/text.ts';
import type { LocalSubnet } from '../../cluster/local-subnets.ts';
import { localSubnetsOf } from '../../cluster/local-subnets.ts';
import { networksOf, usesSdn } from '../../cluster/networks.ts';
import { outsideServersOf } from '../../cluster/outside-servers.ts';
import { DEFAULT_SUBNET_LENGTH } from '../../contract/openshift.ts';
import type { HostResult } from '../../contract/result.ts';
import { hasAddress, type Network, overlap, parseAddress, parseNetwork } from '../../support/network.ts';
import { type Breach, type Invariant, isMadeUp } from '../invariant.ts';

interface ClusterNetwork {
  readonly title: string;
  readonly variable: string;
  readonly network: Network | undefined;
}

function clusterNetwork(kind: string, cidr: string, variable: string): ClusterNetwork {
  return { title: `the ${kind} network ${cidr}`, variable, network: parseNetwork(cidr.trim()) };
}

const WHY = 'The installer does not check it, and traffic to the shared addresses goes astray.';

/** Any other node only logs the overlap, and goes on. */
const REFUSED_BY_SDN = {
  why: "The SDN does not start if a master's own subnet is in the way, and the controllers exit.",
};

const LENGTH = 'osm_host_subnet_length';

/** The SDN cuts the pod network into a subnet for each node, and does not start if it cannot cut one. */
function subnetBreach(
  master: HostResult,
  nodes: number,
  { title, variable, network }: ClusterNetwork,
): Breach | undefined {
  if (!network || !usesSdn(master)) return undefined;
  const length = networksOf(master).subnetLength ?? DEFAULT_SUBNET_LENGTH;
  const [bits, room] = [/^\d+$/.test(length) ? Number(length) : Number.NaN, Math.log2(network.size)];
  const why = `Each node gets a subnet with ${LENGTH} bits of the pod network. The installer does not check that they fit.`;
  const blamed = master.setting(LENGTH) ? LENGTH : variable;
  if (!(bits >= 2 && bits <= room)) {
    const message = `the host subnet length is ${length}, but ${title} allows only 2 to ${room}, so the SDN does not start`;
    return {
      cause: 'subnet-length',
      message,
      why,
      remedy: `Set ${LENGTH} within that, or widen ${variable}.`,
      variable: blamed,
    };
  }
  const subnets = 2 ** (room - bits);
  if (subnets >= nodes) return undefined;
  const message = `${title} has ${subnets === 1 ? 'one subnet' : `${subnets} subnets`} of ${bits} bits, for ${nodes} nodes`;
  return {
    cause: 'too-few-subnets',
    // The cluster comes up, and only the nodes beyond that number stay out.
    severity: 'warning',
    message,
    why,
    remedy: `Widen ${variable}, or lower ${LENGTH}.`,
    variable: blamed,
  };
}

function serverBreaches(host: HostResult, { title, variable, network }: ClusterNetwork): Breach[] {
  return outsideServersOf(host)
    .filter(({ address }) => network && hasAddress(network, parseAddress(address) ?? -1))
    .map((server) => ({
      cause: 'covers-server',
      message: `${server.title} ${server.address} lies in ${title}`,
      why: 'Once the SDN runs, the node routes that whole network into the cluster.',
      remedy: `Choose another ${variable}.`,
      variable,
      stopsAt: false,
      symptom: `The nodes lose ${server.title} as soon as they have joined, so pulls fail from then on.`,
    }));
}

function localBreach({ title, variable }: ClusterNetwork, subnet: LocalSubnet): Breach {
  return {
    cause: subnet.isDockers ? 'covers-docker-bridge' : 'covers-local-subnet',
    message: `${title} overlaps ${subnet.title}`,
    why: WHY,
    remedy: `Choose another ${variable}${subnet.isDockers ? ', or move the bridge with --bip in openshift_docker_options' : ''}.`,
    variable,
    assuming: subnet.isAssumed && 'the bridge has its usual 172.17.0.0/16',
  };
}

/** `runsSdn` is whether the SDN starts on the host. Without it, only the host's own address is in the way. */
function hostBreaches(host: HostResult, cluster: ClusterNetwork, runsSdn: boolean): Breach[] {
  const { title, variable, network } = cluster;
  if (!network) return [];
  const ip = asText(host.facts?.common.ip);
  const address = isMadeUp(host, ip) ? undefined : parseAddress(ip);
  if (address !== undefined && hasAddress(network, address)) {
    const [message, remedy] = [
      `the host's address ${ip} lies in ${title}`,
      `Set ${variable} to a range that no host uses.`,
    ];
    return [{ cause: 'host-inside-cluster-network', message, why: WHY, remedy, variable }];
  }
  const subnets = runsSdn ? localSubnetsOf(host).filter((subnet) => overlap(network, subnet.network)) : [];
  return subnets.map((subnet) => localBreach(cluster, subnet));
}

export const networkOverlap = {
  id: 'network-overlap',
  severity: 'error',
  // Without the controllers, no node gets its certificates.
  stopsAt: 'approval',
  claim:
    "The service and pod networks and the hosts' subnets are well formed and disjoint, and each node can get a pod subnet.",
  symptom: 'Some nodes or addresses cannot be reached from the pods.',
  evenIfRefused: true,
  check: ({ hosts, groups, hasCluster, extent, unknown }, _cluster, report) => {
    const [master] = groups.masters;
    if (!master?.facts) return;
    const { services, pods, serviceVariable = 'openshift_portal_net' } = networksOf(master);
    const service = clusterNetwork('service', services, serviceVariable);
    const pod = clusterNetwork('pod', pods, 'osm_cluster_network_cidr');
    for (const { title, variable, network } of [service, pod]) {
      if (network || !hasCluster || unknown.values.includes(variable)) continue;
      report(master, {
        cause: 'not-a-network',
        message: `${title} is not an IPv4 network`,
        why: 'The installer does not check it, and writes it to the master config.',
        remedy: `Give ${variable} an address and a prefix length, and nothing else.`,
        variable,
        stopsAt: variable === service.variable ? 'control-plane' : undefined,
      });
    }
    if (service.network && pod.network && overlap(service.network, pod.network)) {
      report(master, {
        cause: 'services-overlap-pods',
        message: `${service.title} overlaps ${pod.title}`,
        why: WHY,
        remedy: `Choose another ${service.variable} or ${pod.variable}.`,
        variable: master.setting(service.variable) ? service.variable : pod.variable,
        stopsAt: usesSdn(master) ? undefined : false,
      });
    }
    const unusable = hasCluster && !unknown.values.includes(LENGTH) && subnetBreach(master, groups.nodes.length, pod);
    if (unusable) report(master, unusable);
    const nodes = new Set(usesSdn(master) ? groups.nodes : []);
    for (const network of [service, pod]) {
      const isFatal = groups.masters.some((host) => nodes.has(host) && hostBreaches(host, network, true).length > 0);
      for (const host of hosts) {
        const own = hostBreaches(host, network, nodes.has(host));
        for (const breach of own) report(host, { ...breach, ...(isFatal ? REFUSED_BY_SDN : { stopsAt: false }) });
        if (own.length > 0 || isFatal || extent !== 'whole' || !nodes.has(host)) continue;
        for (const breach of serverBreaches(host, network)) report(host, breach);
      }
    }
  },
} as const satisfies Invariant;
