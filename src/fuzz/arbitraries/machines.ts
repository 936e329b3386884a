import fc from 'fast-check';
import type { Dict } from '../../ansible/python/value.ts';
import type { MachineSpec, Platform } from '../../contract/machine.ts';

/** A host's place in a drawn cluster. */
export interface Slot {
  /** As in `master1`. */
  readonly label: string;
  readonly position: number;
}

/** Makes the machine for a slot. The hosts of a cluster tend to be set up alike, so one style serves them all. */
export type Style = (slot: Slot) => MachineSpec;

/** Picks from a list, each item as often as its weight says. Pools are fast, and make values collide. */
export function weighted<const T>(...items: readonly (readonly [weight: number, item: T])[]): fc.Arbitrary<T> {
  return fc.constantFrom(...items.flatMap(([weight, item]) => Array<T>(weight).fill(item)));
}

export function addressOf({ position }: Slot, subnet = '10.0.0'): string {
  return `${subnet}.${position + 5}`;
}

const qualified = (label: string): string => `${label}.example.com`;

/** What `hostname` and `hostname -f` print. */
export function nameStyles(): fc.Arbitrary<Style> {
  return weighted<Style>(
    [12, ({ label }) => ({ hostname: qualified(label), fqdn: qualified(label) })],
    [5, ({ label }) => ({ hostname: label, fqdn: qualified(label) })],
    [1, ({ label }) => ({ hostname: label, fqdn: label })],
    [1, ({ label }) => ({ hostname: label, fqdn: null })],
    [1, ({ label }) => ({ hostname: qualified(label.toUpperCase()), fqdn: qualified(label.toUpperCase()) })],
    [1, ({ label }) => ({ hostname: qualified(`${label}_a`), fqdn: qualified(`${label}_a`) })],
    [1, ({ label }) => ({ hostname: 'rhel', fqdn: `rhel.${qualified(label)}` })],
    [1, () => ({ hostname: 'localhost.localdomain', fqdn: 'localhost' })],
  );
}

function openstack(slot: Slot, variant: number): MachineSpec {
  const [ip, name] = [addressOf(slot), slot.label];
  const ec2_compat = {
    hostname: name,
    'local-ipv4': variant === 1 ? `${ip},${addressOf(slot, '10.0.1')}` : ip,
    'public-hostname': name,
    'public-ipv4': variant === 2 ? '' : addressOf(slot, '203.0.113'),
  };
  return { metadata: { availability_zone: 'nova', name, ec2_compat }, ...(variant === 0 && { dns: { [name]: ip } }) };
}

function aws(slot: Slot, variant: number): MachineSpec {
  const ip = addressOf(slot);
  const name = qualified(`ip-${ip.replaceAll('.', '-')}`);
  const nic: Dict = {
    'device-number': '0',
    'local-ipv4s': ip,
    ...(variant !== 1 && { 'subnet-id': 'subnet-1', 'vpc-id': 'vpc-1' }),
  };
  const outside: Dict =
    variant === 2
      ? { 'public-hostname': qualified(`ec2-${slot.label}`), 'public-ipv4': addressOf(slot, '203.0.113') }
      : {};
  const network = { interfaces: { macs: { '02:00:00:00:00:01': nic } } };
  const metadata = {
    'local-hostname': name,
    'local-ipv4': ip,
    placement: { 'availability-zone': 'us-east-1a' },
    network,
    ...outside,
  };
  // Most instances keep the name that the cloud gave them.
  return variant === 0 ? { metadata, hostname: name, fqdn: name } : { metadata };
}

function gce(slot: Slot, variant: number): MachineSpec {
  const externalIp = variant === 0 ? '' : addressOf(slot, '203.0.113');
  const nic = { ip: addressOf(slot), network: 'networks/default', accessConfigs: [{ externalIp }], forwardedIps: [] };
  const instance = { hostname: qualified(slot.label), zone: 'zones/us-east1-b', networkInterfaces: [nic] };
  return { metadata: { instance, project: { attributes: {} } } };
}

export const METADATA: Partial<Record<Platform, (slot: Slot, variant: number) => MachineSpec>> = {
  openstack,
  aws,
  gce,
};
const UNREACHABLE = 4;

export interface Hardware {
  readonly platform: Platform;
  readonly style: Style;
}

/** A platform, with the shapes that its metadata takes, and an interface. */
export function hardware(): fc.Arbitrary<Hardware> {
  const platforms = weighted<Platform>(
    [7, 'none'],
    [3, 'openstack'],
    [2, 'aws'],
    [2, 'gce'],
    [1, 'azure'],
    [1, 'vsphere'],
  );
  const mtus = weighted([7, 1500], [1, 1400], [2, 9001]);
  return fc.tuple(platforms, fc.nat(UNREACHABLE), mtus).map(([platform, variant, mtu]) => ({
    platform,
    style: (slot) => ({
      ip: addressOf(slot),
      ...(mtu !== 1500 && { mtu }),
      ...(platform !== 'none' && { platform }),
      ...(variant !== UNREACHABLE && METADATA[platform]?.(slot, variant)),
    }),
  }));
}

/** Inventory groups, by the labels of their hosts. */
export function topologies(): fc.Arbitrary<Readonly<Record<string, readonly string[]>>> {
  const master = ['master'];
  const allInOne = { masters: master, etcd: master, nodes: master };
  const two = ['master1', 'master2'];
  const three = ['master1', 'master2', 'master3'];
  // One name is the end of another.
  const nested = ['master', 'newmaster'];
  return weighted<Record<string, string[]>>(
    [60, allInOne],
    [8, { ...allInOne, nodes: ['master', 'node'] }],
    [2, { ...allInOne, etcd: ['etcd'] }],
    [2, { ...allInOne, etcd: ['node'], nodes: ['master', 'node'] }],
    [2, { ...allInOne, nodes: ['node'] }],
    [2, { masters: three, etcd: three, nodes: three, lb: ['lb'] }],
    [2, { masters: nested, etcd: nested, nodes: nested }],
    [1, { ...allInOne, nfs: ['nfs'] }],
    [1, { ...allInOne, nfs: ['nfs', 'master'] }],
    [1, { ...allInOne, glusterfs_registry: ['gluster'] }],
    [1, { ...allInOne, new_nodes: ['node'] }],
    [1, { ...allInOne, new_masters: ['master2'], new_nodes: ['master2'] }],
    [2, { masters: two, etcd: two.toReversed(), nodes: two }],
    [1, { masters: two, etcd: ['etcd'], nodes: [...two, 'node'] }],
    [1, { ...allInOne, lb: ['lb'] }],
    [1, { ...allInOne, new_etcd: ['etcd'] }],
    [1, { ...allInOne, glusterfs: ['gluster'] }],
    [2, { masters: master, nodes: master }],
    [1, { etcd: ['etcd'], nodes: ['node'] }],
  );
}
