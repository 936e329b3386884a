/** What an inventory, and the facts that came with it, give away of the machines. A draw must not contradict it. */
import { dictOf } from '../../../ansible/python/loose-data.ts';
import { asText } from '../../../ansible/python/text.ts';
import { isPrivate } from '../../../cluster/addresses.ts';
import { DOCKERS_DEFAULT } from '../../../cluster/local-subnets.ts';
import { type MachineSpec, PLATFORMS, type Platform } from '../../../contract/machine.ts';
import {
  DEFAULT_CLUSTER_NETWORK,
  DEFAULT_PORTAL_NET,
  NAME_OVERRIDE,
  SDN_OVERHEAD,
} from '../../../contract/openshift.ts';
import type { Setup } from '../../../contract/setup.ts';
import { hasAddress, isDnsName, type Network, parseAddress, parseNetwork } from '../../../support/network.ts';
import { addressesIn } from '../history/new-host.ts';
import { firstHost, listedUnder, openText } from '../history/variables.ts';

export interface HostClues {
  readonly host: string;
  readonly given: MachineSpec;
  /** The name by which Ansible reaches it, and the one that a variable gives it. */
  readonly listedName?: string;
  readonly declaredName?: string;
  /** The same for addresses. */
  readonly listedAddress?: string;
  readonly declaredAddress?: string;
  readonly publicAddress?: string;
}

export interface Clues {
  /** The masters come first. */
  readonly hosts: readonly HostClues[];
  /** Absent where the hosts may be on any. */
  readonly platform?: Platform;
  readonly hasProvider: boolean;
  readonly region?: string;
  /** That of a host whose facts are given, and the least that the SDN's allows. */
  readonly mtu?: number;
  readonly leastMtu: number;
  /** Private addresses that are spared the proxy, as the hosts' own are. */
  readonly unproxied: readonly string[];
  /** Whether no host is known to have it, and the cluster's own networks leave it free. */
  isFree(address: number): boolean;
}

const GROUPS = 'masters etcd lb nodes nfs glusterfs glusterfs_registry new_masters new_nodes new_etcd'.split(' ');
const EC2_NAME = /\.(?:ec2\.internal|compute-1\.amazonaws\.com|([a-z\d-]+)\.compute\.(?:internal|amazonaws\.com))$/;

const isAddress = (text: string): boolean => parseAddress(text) !== undefined;
const isName = (text: string): boolean => isDnsName(text) && !isAddress(text) && !/^localhost\b/.test(text);

/** `records` are what the given machines resolve names to. */
function hostClues(setup: Setup, host: string, records: ReadonlyMap<string, string | null>): HostClues {
  const texts = (...names: string[]): string[] => names.map((name) => openText(setup, host, name));
  const reached = [host, ...texts('ansible_host', 'ansible_ssh_host')];
  const declared = texts(NAME_OVERRIDE, 'openshift_hostname');
  const [names, given] = [reached.filter(isName), setup.machines.get(host) ?? {}];
  const told = [given.metadata?.['local-ipv4'], dictOf(given.metadata?.ec2_compat)['local-ipv4']].map(asText);
  const resolved = [given.fqdn, given.hostname, ...names].map((name) => records.get(name ?? '') ?? '');
  const addresses = [...told, ...declared, ...reached, ...resolved].flatMap(addressesIn);
  const outside = addresses.filter((address) => !address.startsWith('127.'));
  return {
    host,
    given,
    listedName: names.find((name) => name.includes('.')) ?? names[0],
    declaredName: declared.find(isName),
    listedAddress: outside.find(isPrivate) ?? outside[0],
    declaredAddress: texts('openshift_ip', 'etcd_ip').find(isAddress),
    publicAddress: texts('openshift_public_ip').find(isAddress) ?? outside.find((address) => !isPrivate(address)),
  };
}

export function cluesOf(setup: Setup): Clues {
  const records = new Map([...setup.machines.values()].flatMap(({ dns = {} }) => Object.entries(dns)));
  const hosts = [...new Set(GROUPS.flatMap((group) => listedUnder(setup, group)))].map((host) =>
    hostClues(setup, host, records),
  );
  const text = (name: string): string => openText(setup, firstHost(setup), name);
  const provider = PLATFORMS.find((platform) => platform === text('openshift_cloudprovider_kind'));
  const machines = hosts.map(({ given }) => given).filter((given) => Object.keys(given).length > 0);
  const names = hosts.flatMap(({ given, listedName, declaredName }) => [given.hostname, listedName, declaredName]);
  const onEc2 = names.map((name) => EC2_NAME.exec(name ?? '')).find(Boolean);
  const gathered = machines.find(({ facts }) => facts);
  const networks = [
    text('openshift_portal_net') || text('openshift_master_portal_net') || DEFAULT_PORTAL_NET,
    text('osm_cluster_network_cidr') || DEFAULT_CLUSTER_NETWORK,
    DOCKERS_DEFAULT,
  ].flatMap((cidr): Network | [] => parseNetwork(cidr) ?? []);
  const taken = new Set(
    hosts
      .flatMap(({ given, ...clues }) => [given.ip, clues.listedAddress, clues.declaredAddress, clues.publicAddress])
      .map((address) => parseAddress(address ?? '')),
  );
  return {
    hosts,
    platform:
      machines.find(({ platform }) => platform)?.platform ??
      (gathered && 'none') ??
      provider ??
      (onEc2 ? 'aws' : machines[0] && 'none'),
    hasProvider: provider !== undefined,
    region: onEc2?.[1],
    mtu: machines.find(({ mtu }) => mtu)?.mtu ?? (gathered && 1500),
    leastMtu: (Number(text('openshift_node_sdn_mtu')) || 0) + SDN_OVERHEAD,
    unproxied: addressesIn(text('openshift_no_proxy')).filter(isPrivate),
    isFree: (address) =>
      ![0, 1, 255].includes(address % 256) &&
      !taken.has(address) &&
      !networks.some((network) => hasAddress(network, address)),
  };
}
