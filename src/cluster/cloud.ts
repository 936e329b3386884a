/** What a cloud provider tells the kubelet of its instance. */

import { asText } from '../ansible/python/text.ts';
import { isDict, type Value } from '../ansible/python/value.ts';
import type { Machine } from '../contract/machine.ts';

export interface CloudName {
  readonly name: string;
  /** With `metadata` the name is a guess. With the others it has a placeholder, or the part that the host's own has. */
  readonly lacks?: 'metadata' | 'region' | 'address';
}

const PRIVATE_DNS_NAME = /^ip-(\d+-\d+-\d+-\d+)\.(ec2|[a-z\d-]+\.compute)\.internal$/;
const REGION_OF_ZONE = /^[a-z-]+-\d+/;

function metadataAt(provider: string, { platform, metadata }: Machine, ...path: string[]): string {
  const served = platform === provider ? metadata : undefined;
  return asText(path.reduce<Value | undefined>((value, key) => (isDict(value) ? value[key] : undefined), served));
}

/** The EC2 API's name, which no DHCP option changes. The metadata's `local-hostname` is not it. */
function privateDnsName(machine: Machine): CloudName {
  const [, ownAddress, ownDomain] = PRIVATE_DNS_NAME.exec(machine.hostname.toLowerCase()) ?? [];
  const ip = metadataAt('aws', machine, 'local-ipv4') || (machine.assumed.address ? undefined : machine.ip);
  const region = REGION_OF_ZONE.exec(metadataAt('aws', machine, 'placement', 'availability-zone'))?.[0];
  const domain = region && (region === 'us-east-1' ? 'ec2' : `${region}.compute`);
  return {
    name: `ip-${ip?.replaceAll('.', '-') ?? ownAddress ?? '<address>'}.${domain ?? ownDomain ?? '<region>.compute'}.internal`,
    lacks: ip === undefined ? 'address' : region === undefined ? 'region' : undefined,
  };
}

export function cloudName(provider: 'aws' | 'openstack', machine: Machine): CloudName {
  if (provider === 'aws') return privateDnsName(machine);
  const name = metadataAt(provider, machine, 'name');
  return name ? { name } : { name: machine.hostname.toLowerCase(), lacks: 'metadata' };
}

const INSTANCE_IDS: Readonly<Record<string, string[]>> = {
  aws: ['instance-id'],
  openstack: ['uuid'],
  gce: ['instance', 'id'],
};

/** Undefined where the metadata does not tell. */
export function instanceId(provider: string, machine: Machine): string | undefined {
  const path = Object.hasOwn(INSTANCE_IDS, provider) ? INSTANCE_IDS[provider] : undefined;
  return (path && metadataAt(provider, machine, ...path)) || undefined;
}
