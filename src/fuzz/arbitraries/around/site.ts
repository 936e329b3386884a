/** The machines that a user's cluster may really have. */
import pickBy from 'lodash/pickBy.js';
import type { MachineSpec, Platform } from '../../../contract/machine.ts';
import { formatAddress, parseAddress, shortName } from '../../../support/network.ts';
import type { Dice } from '../dice.ts';
import { instanceOn } from '../machines.ts';
import type { Clues, HostClues } from './clues.ts';

/** `listed` is the inventory's name for both `hostname` and `hostname -f`, and `declared` the one that a variable gives. */
type Naming = 'listed' | 'declared' | 'short' | 'short-only' | 'cloud';

export interface Site {
  readonly platform: Platform;
  /** On a cloud, the hosts have public addresses. */
  readonly isPublic: boolean;
  readonly naming: Naming;
  /** The one host that is named so, while the rest are named as listed. */
  readonly oddHost?: string;
  /** Where the addresses begin that nothing tells. */
  readonly firstAddress: string;
  /** A declared address is on a second interface, which is why it was declared. */
  readonly isMultihomed: boolean;
  readonly mtu: number;
  /** The hosts' own image came with OpenShift's images of an earlier patch. */
  readonly hasOldImages: boolean;
}

const MTUS: Readonly<Record<Platform, readonly number[]>> = {
  none: [1500, 1500, 1500, 9000],
  vsphere: [1500, 1500, 1500, 9000],
  openstack: [1500, 1450, 1400, 8950],
  aws: [9001, 9001, 1500],
  gce: [1460],
  azure: [1500],
};

function freeSubnet(dice: Dice, clues: Clues): string {
  const some = [`10.${dice.int(0, 127)}`, `172.${dice.int(16, 31)}`, '192.168'].map(
    (net) => `${net}.${dice.int(0, 200)}.10`,
  );
  const free = some.filter((address) => clues.isFree(parseAddress(address) as number));
  return free.length > 0 ? dice.pick(free) : '198.51.100.10';
}

export function someSite(dice: Dice, clues: Clues): Site {
  const platform =
    clues.platform ??
    dice.weighted([6, 'none'], [2, 'vsphere'], [2, 'openstack'], [1, 'aws'], [1, 'gce'], [1, 'azure']);
  const mtus = MTUS[platform].filter((mtu) => mtu >= clues.leastMtu);
  // An instance that a provider serves tends to keep the name that its cloud gave it.
  const keepsName = platform === 'none' || platform === 'vsphere' ? 0 : clues.hasProvider ? 6 : 1;
  const naming = dice.weighted([6, 'listed'], [3, 'declared'], [4, 'short'], [1, 'short-only'], [keepsName, 'cloud']);
  return {
    platform,
    isPublic: dice.chance(0.4),
    naming,
    oddHost: naming.startsWith('short') && dice.chance(0.3) ? dice.pick(clues.hosts)?.host : undefined,
    firstAddress: freeSubnet(dice, clues),
    isMultihomed: dice.chance(0.5),
    mtu: clues.mtu ?? (mtus.length > 0 ? dice.pick(mtus) : clues.leastMtu),
    hasOldImages: dice.chance(0.15),
  };
}

/** Gives one free address after another: first those that the proxy spares, and then from `first` on. */
function addressPool(clues: Clues, first: string): () => string {
  const spared = clues.unproxied.map((address) => parseAddress(address) as number);
  const listed = [...new Set(spared)].filter(clues.isFree);
  let next = spared.length > 0 ? Math.max(...spared) : (parseAddress(first) as number);
  return () => {
    if (listed.length > 0) return formatAddress(listed.shift() as number);
    do next++;
    while (!clues.isFree(next));
    return formatAddress(next);
  };
}

const CLOUD_DOMAINS: Partial<Record<Platform, string>> = { openstack: 'novalocal', gce: 'c.example.internal' };

function cloudDomain(platform: Platform, { region }: Clues): string | undefined {
  if (platform === 'aws') return region ? `${region}.compute.internal` : 'ec2.internal';
  return CLOUD_DOMAINS[platform];
}

function namesOf(naming: Naming, name: string, platform: Platform, ip: string, domain?: string): MachineSpec {
  const short = shortName(name);
  if (naming === 'short-only') return { hostname: short, fqdn: short };
  if (naming === 'short') return { hostname: short, fqdn: name.includes('.') ? name : `${name}.example.com` };
  if (naming !== 'cloud' || platform === 'none') return { hostname: name, fqdn: name };
  const fqdn = `${platform === 'aws' ? `ip-${ip.replaceAll('.', '-')}` : short}${domain ? `.${domain}` : ''}`;
  return { hostname: platform === 'gce' ? short : fqdn, fqdn };
}

function machineAt(site: Site, clues: Clues, position: number, nextAddress: () => string): MachineSpec {
  const { host, given, listedName, declaredName, listedAddress, declaredAddress, publicAddress } = clues.hosts[
    position
  ] as HostClues;
  const platform = given.platform ?? site.platform;
  const domain = cloudDomain(platform, clues);
  // On a cloud, a public address is none of the host's own.
  const listed = domain && listedAddress === publicAddress ? undefined : listedAddress;
  const hasSecond = site.isMultihomed && !domain && !given.ip && declaredAddress !== undefined;
  const told = hasSecond ? (listed === declaredAddress ? undefined : listed) : (declaredAddress ?? listed);
  const ip = given.ip ?? told ?? nextAddress();
  const naming = site.oddHost && site.oddHost !== host ? 'listed' : site.naming;
  const known = naming === 'listed' ? (listedName ?? declaredName) : (declaredName ?? listedName);
  const name = given.hostname ?? given.fqdn ?? known ?? `host-${ip.replaceAll('.', '-')}.example.com`;
  const isNamed = given.hostname !== undefined || given.fqdn !== undefined;
  const instance = {
    label: host,
    position,
    name:
      platform === 'openstack' && (isNamed || naming === 'listed' || naming === 'declared')
        ? name.replace(/\.novalocal$/, '')
        : shortName(name),
    domain: domain ?? '',
    ip,
    publicIp: publicAddress ?? formatAddress(PUBLIC_ADDRESSES + position),
    zone: clues.region && `${clues.region}a`,
  };
  const isPublic = site.isPublic || publicAddress !== undefined;
  const { metadata } = instanceOn(platform, instance, isPublic ? 'public' : 'usual');
  if (given.facts) return { metadata };
  return {
    ...(!isNamed && namesOf(naming, name, platform, ip, domain)),
    ip,
    interfaces: hasSecond ? [{ name: 'eth1', ip: declaredAddress }] : undefined,
    mtu: site.mtu === 1500 ? undefined : site.mtu,
    platform: platform === 'none' ? undefined : platform,
    metadata,
  };
}

/** 198.18.0.0/15 is set aside for tests, and has room for any cluster. */
const PUBLIC_ADDRESSES = parseAddress('198.18.0.10') as number;

/** What a site says of each machine, beyond what the user has. `images` are those that a host may have cached. */
export function machinesAt(site: Site, clues: Clues, images: MachineSpec['images']): Record<string, MachineSpec> {
  const nextAddress = addressPool(clues, site.firstAddress);
  const machines = clues.hosts.map(({ host, given }, position) => {
    const drawn = { ...machineAt(site, clues, position, nextAddress), images: site.hasOldImages ? images : undefined };
    return [host, pickBy(drawn, (value, key) => value !== undefined && !(key in given))] as const;
  });
  return Object.fromEntries(machines.filter(([, drawn]) => Object.keys(drawn).length > 0));
}
