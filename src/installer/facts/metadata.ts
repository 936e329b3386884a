import { str } from '../../ansible/python/text.ts';
import { type Dict, isDict, isTruthy, own, put, type Value } from '../../ansible/python/value.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import type { Machine } from '../../contract/machine.ts';
import { combined } from '../../support/combined.ts';
import { shortName } from '../../support/network.ts';
import { Crash } from './crash.ts';

/** The `provider` section: what the detected cloud says of a host. */
export interface Provider extends Dict {
  name: string;
  metadata: Dict;
  zone: Value;
  network: Dict;
}

function unusable(path: string, problem: string): Crash {
  const remedy = "Give the machine's whole metadata. If that is all of it, this build cannot read it: use a later one.";
  return new Crash(`the cloud's metadata has ${problem} under ${path}`, remedy);
}

function field(metadata: Value, ...path: (string | number)[]): Value {
  let value: Value | undefined = metadata;
  for (const key of path) {
    if (typeof key === 'number') value = Array.isArray(value) ? value[key] : undefined;
    else value = isDict(value) ? own(value, key) : undefined;
  }
  if (value === undefined) throw unusable(path.join('.'), 'nothing');
  return value;
}

function textField(metadata: Value, ...path: string[]): string {
  const value = field(metadata, ...path);
  if (typeof value !== 'string') throw unusable(path.join('.'), isTruthy(value) ? 'several values' : 'no value');
  return value;
}

function members(metadata: Value, ...path: string[]): Value[] {
  return Object.values(field(metadata, ...path) ?? {});
}

function without(value: Value, ...keys: string[]): Dict {
  return Object.fromEntries(Object.entries(value ?? {}).filter(([key]) => !keys.includes(key)));
}

/** EC2-style metadata is read page by page, so one line is a string and none or several are a list. */
function asPages(tree: Dict): Dict {
  const pages: Dict = {};
  for (const key in tree) {
    const node = tree[key] as Value;
    if (!isDict(node)) put(pages, key, asLines(Array.isArray(node) ? node.map(str).join('\n') : str(node)));
    else if (key !== 'public-keys') put(pages, key, asPages(node));
    else pages['public-keys/'] = asLines(Object.keys(node).sort().join('\n'));
  }
  return pages;
}

function asLines(page: string): Value {
  if (page && !page.includes('\n')) return page.trim();
  const lines = page ? page.replace(/\n$/, '').split('\n') : [];
  return lines.length === 1 ? (lines[0] as string).trim() : lines.map((line) => line.trim());
}

function lastSegment(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

function provider(name: string, metadata: Dict, zone: Value, network: Dict): Provider {
  return { name, metadata, zone, network: { interfaces: [], ipv6_enabled: false, ...network } };
}

function gce(served: Dict): Provider {
  const project = {
    ...without(field(served, 'project')),
    attributes: without(field(served, 'project', 'attributes'), 'sshKeys'),
  };
  const metadata = { ...served, project, instance: without(field(served, 'instance'), 'serviceAccounts') };
  const interfaces = members(metadata, 'instance', 'networkInterfaces').map((nic) => ({
    ips: [field(nic, 'ip')],
    public_ips: [
      ...members(nic, 'accessConfigs').map((access) => field(access, 'externalIp')),
      ...members(nic, 'forwardedIps'),
    ],
    network_type: 'gce',
    network_id: lastSegment(textField(nic, 'network')),
  }));
  const publicIp = field({ interfaces }, 'interfaces', 0, 'public_ips', 0);
  return provider('gce', metadata, lastSegment(textField(metadata, 'instance', 'zone')), {
    interfaces,
    ip: field(interfaces, 0, 'ips', 0),
    public_ip: publicIp,
    hostname: shortName(textField(metadata, 'instance', 'hostname')),
    public_hostname: publicIp,
  });
}

function aws(served: Dict): Provider {
  const metadata = asPages(served);
  const listed = (value: Value | undefined): Value => (typeof value === 'string' ? [value] : (value ?? null));
  const interfaces = members(metadata, 'network', 'interfaces', 'macs')
    .map((nic) => ({ nic: nic as Dict, number: textField(nic, 'device-number') }))
    .sort((a, b) => (a.number < b.number ? -1 : 1))
    .map(({ nic }) => ({
      ips: listed(nic['local-ipv4s']),
      public_ips: listed(nic['public-ipv4s']),
      network_type: 'vpc-id' in nic ? 'vpc' : 'classic',
      network_id: 'vpc-id' in nic ? field(nic, 'subnet-id') : null,
    }));
  return provider('aws', metadata, field(metadata, 'placement', 'availability-zone'), {
    interfaces,
    ip: metadata['local-ipv4'] ?? null,
    public_ip: metadata['public-ipv4'] ?? null,
    hostname: metadata['local-hostname'] ?? null,
    public_hostname: metadata['public-hostname'] ?? null,
  });
}

function openstack(served: Dict, machine: Machine, does: Behaviours): Provider | undefined {
  if (!isDict(served.ec2_compat) || !isTruthy(served.ec2_compat)) return undefined;
  const ec2 = asPages(served.ec2_compat);
  const firstAddress = (key: string): string => textField(ec2, key).split(',')[0] as string;
  const address = (key: string): Value => {
    if (does.openstackAddress === 'whole') return field(ec2, key);
    return does.openstackAddress === 'first-if-any' && !isTruthy(field(ec2, key)) ? '' : firstAddress(key);
  };
  // A name is trusted only if it resolves to its address.
  const nameOrAddress = (nameKey: string, addressKey: string): Value => {
    const name = textField(ec2, nameKey);
    return own(machine.dns ?? {}, name) === address(addressKey) ? name : address(addressKey);
  };
  const metadata = combined(without(served, 'public_keys', 'random_seed'), { ec2_compat: ec2 });
  return provider('openstack', metadata, field(served, 'availability_zone'), {
    ip: firstAddress('local-ipv4'),
    public_ip: field(ec2, 'public-ipv4'),
    hostname: nameOrAddress('hostname', 'local-ipv4'),
    public_hostname: nameOrAddress('public-hostname', 'public-ipv4'),
  });
}

const READERS = { gce, aws, openstack, none: undefined, azure: undefined, vsphere: undefined };

/** The cloud is told from the hardware, whatever provider the inventory configures. */
export function readMetadata(machine: Machine, does: Behaviours): Provider | undefined {
  return machine.metadata && READERS[machine.platform]?.(machine.metadata, machine, does);
}
