import type fc from 'fast-check';
import type { Dict } from '../../ansible/python/value.ts';
import type { MachineSpec, Platform } from '../../contract/machine.ts';
import { formatAddress, parseAddress } from '../../support/network.ts';
import { type Dice, rolled, towards, type Weights } from './dice.ts';
import { type NameStyle, nameIn } from './name-styles.ts';

/** A host's place in a drawn cluster. */
export interface Slot {
  /** Its part in the topology, as `master1`. */
  readonly label: string;
  readonly position: number;
}

/** An address for the host on some other network than its own. */
export function addressOf({ position }: Slot, subnet: string): string {
  return `${subnet}.${position + 5}`;
}

/** `usual` has a private address alone, but on OpenStack. `other` is the cloud's second form, such as EC2 without a VPC. */
type Metadata = 'usual' | 'public' | 'other' | 'unreachable';

/** What a cluster's machines are. They tend to be set up alike, so one description serves them all. */
export interface Hardware {
  readonly platform: Platform;
  readonly metadata: Metadata;
  /** The first host's address, and how far on each next host's lies. */
  readonly firstAddress: string;
  readonly stride: number;
  readonly mtu: number;
}

export const PLAIN_HARDWARE: Hardware = {
  platform: 'none',
  metadata: 'usual',
  firstAddress: '10.0.0.5',
  stride: 1,
  mtu: 1500,
};

/** A host as its cloud knows it. */
interface Instance extends Slot {
  readonly name: string;
  readonly domain: string;
  readonly ip: string;
  readonly publicIp: string;
  /** On EC2. */
  readonly zone?: string;
}

function openstack(instance: Instance, form: Metadata): MachineSpec {
  const { name, ip } = instance;
  const ec2_compat = {
    hostname: name,
    'local-ipv4': form === 'other' ? `${ip},${addressOf(instance, '10.0.1')}` : ip,
    'public-hostname': name,
    'public-ipv4': form === 'usual' ? '' : instance.publicIp,
  };
  const metadata = { availability_zone: 'nova', name, ec2_compat };
  return { metadata, ...(form === 'public' && { dns: { [name]: ip } }) };
}

function aws(instance: Instance, form: Metadata): MachineSpec {
  const { ip, domain } = instance;
  const name = `ip-${ip.replaceAll('.', '-')}.${domain}`;
  const nic: Dict = {
    'device-number': '0',
    'local-ipv4s': ip,
    ...(form !== 'other' && { 'subnet-id': 'subnet-1', 'vpc-id': 'vpc-1' }),
  };
  const outside: Dict =
    form === 'public' ? { 'public-hostname': `ec2-${instance.name}.${domain}`, 'public-ipv4': instance.publicIp } : {};
  const network = { interfaces: { macs: { '02:00:00:00:00:01': nic } } };
  const metadata = {
    'local-hostname': name,
    'local-ipv4': ip,
    placement: { 'availability-zone': instance.zone ?? 'us-east-1a' },
    network,
    ...outside,
  };
  // Most instances keep the name that the cloud gave them.
  return form === 'usual' ? { metadata, hostname: name, fqdn: name } : { metadata };
}

function gce(instance: Instance, form: Metadata): MachineSpec {
  const { name, domain, ip } = instance;
  const externalIp = form === 'public' ? instance.publicIp : '';
  const forwardedIps = form === 'other' ? [addressOf(instance, '198.51.100')] : [];
  const nic = { ip, network: 'networks/default', accessConfigs: [{ externalIp }], forwardedIps };
  const described = { hostname: `${name}.${domain}`, zone: 'zones/us-east1-b', networkInterfaces: [nic] };
  return { metadata: { instance: described, project: { attributes: {} } } };
}

const CLOUDS: Partial<Record<Platform, (instance: Instance, form: Metadata) => MachineSpec>> = { openstack, aws, gce };

/** What its cloud says of an instance. */
export function instanceOn(platform: Platform, instance: Instance, form: Metadata): MachineSpec {
  return form === 'unreachable' ? {} : (CLOUDS[platform]?.(instance, form) ?? {});
}

/** The machine of the host in that slot. */
export function machineIn(slot: Slot, names: NameStyle, hardware: Hardware): MachineSpec {
  const { platform, metadata, firstAddress, stride, mtu } = hardware;
  const ip = formatAddress((parseAddress(firstAddress) as number) + slot.position * stride);
  const named = (pattern: string): string => nameIn(names, pattern, slot.label, ip);
  return {
    hostname: named(names.hostname),
    fqdn: names.fqdn && named(names.fqdn),
    ip,
    ...(mtu !== PLAIN_HARDWARE.mtu && { mtu }),
    ...(platform !== 'none' && { platform }),
    ...instanceOn(
      platform,
      { ...slot, name: named('{label}'), domain: names.domain, ip, publicIp: addressOf(slot, '203.0.113') },
      metadata,
    ),
  };
}

/** Some sites use the ranges that the cluster, or Docker, takes by default. */
function hostSubnet(dice: Dice): string {
  return dice.weighted(
    [10, '10.0.0'],
    [10, `10.${dice.int(0, 127)}.${dice.int(0, 255)}`],
    [8, `192.168.${dice.int(0, 255)}`],
    [4, `172.${dice.int(16, 29)}.${dice.int(0, 255)}`],
    [1, `${dice.pick(['10.128', '10.131', '172.17', '172.30'])}.${dice.int(0, 9)}`],
  );
}

/** Roughly as clusters are spread over them. */
export const USUAL_PLATFORMS: Weights<Platform> = [
  [8, 'none'],
  [3, 'openstack'],
  [2, 'aws'],
  [2, 'gce'],
  [1, 'azure'],
  [1, 'vsphere'],
];

export function someHardware(dice: Dice, platforms = USUAL_PLATFORMS): Hardware {
  const platform = dice.weighted(...platforms);
  // With a stride of 9 from .1, one host's address begins with another's.
  const [first, stride] = dice.weighted([4, [5, 1]], [4, [dice.int(2, 200), 1]], [1, [1, 9]], [1, [10, 10]]);
  return {
    platform,
    metadata:
      platform in CLOUDS ? dice.weighted([4, 'usual'], [3, 'public'], [2, 'other'], [1, 'unreachable']) : 'usual',
    firstAddress: `${hostSubnet(dice)}.${first}`,
    stride,
    mtu: dice.weighted(
      [14, 1500],
      [3, dice.pick([9000, 9001])],
      [2, dice.pick([1400, 1450, 1460])],
      [1, dice.int(1280, 9216)],
    ),
  };
}

export function hardware(): fc.Arbitrary<Hardware> {
  return rolled(someHardware, towards(PLAIN_HARDWARE));
}
