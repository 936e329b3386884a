/** The parts of a machine that a table needs. Nothing else of it is saved. */
import mapValues from 'lodash/mapValues.js';
import pickBy from 'lodash/pickBy.js';
import { type Dict, isDict, type Value } from '../../ansible/python/value.ts';
import type { MachineSpec, Stored } from '../../contract/machine.ts';
import { likelyFactFile } from '../../contract/machine-guesses.ts';
import { withoutCredentials } from '../../secrets/mask.ts';
import { mayBeSaved } from '../savable.ts';
import { neededFacts } from './gathered.ts';

/** Paths are split at slashes. `*` stands for any key, and a last `-` keeps a mapping or a list with nothing in it. */
function paths(list: string): string[][] {
  return list.split(/\s+/).map((path) => path.split('/'));
}

function below(parent: string, keys: string): string {
  return keys.replace(/\S+/g, (key) => `${parent}/${key}`);
}

const EC2 = 'hostname instance-id local-hostname local-ipv4 public-hostname public-ipv4 placement/availability-zone';

/** The rest of a cloud's metadata holds keys, scripts and user data. */
const METADATA = {
  aws: `${EC2} ${below('network/interfaces/macs/*', 'device-number local-ipv4s public-ipv4s subnet-id vpc-id')}`,
  openstack: `availability_zone name hostname uuid ${below('ec2_compat', EC2)}`,
  gce: `project/attributes/- ${below('instance', 'id hostname zone')}
    ${below('instance/networkInterfaces/*', 'ip network forwardedIps accessConfigs/*/externalIp')}`,
};

const MACHINE = paths(`hostname fqdn ip mtu interfaces platform dns searchDomains bootstrapped installedVersion images
  ${below('metadata', Object.values(METADATA).join(' '))}
  ${below('masterConfig/networkConfig', 'serviceNetworkCIDR clusterNetworks clusterNetworkCIDR hostSubnetLength')}
  ${below('nodeConfig', 'nodeName nodeIP kubeletArguments/cloud-provider kubeletArguments/hostname-override')}
  nameOverride masterConfig/oauthConfig/identityProviders/-`);

/** A longer list names every host, on every host, and each run writes it anew. */
const LONGEST_NO_PROXY = 500;

function keep(value: Value, wanted: readonly string[][]): Value | undefined {
  if (value === null || wanted.some((path) => path.length === 0)) return value;
  if (!isDict(value) && !Array.isArray(value)) return undefined;
  const kept = Object.entries(value).flatMap(([key, item]): [string, Value][] => {
    const rest = wanted.filter(([first]) => first === key || first === '*').map((path) => path.slice(1));
    const part = rest.length > 0 && item !== undefined ? keep(item, rest) : undefined;
    return part === undefined ? [] : [[key, part]];
  });
  return Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
}

/** The installer checks every file that a master config names, but for those of identity providers. */
function filePathsIn(value: Value | undefined, at: string[]): string[][] {
  if (typeof value === 'string') return /^(?:\.\.)?\//.test(value) ? [at] : [];
  if ((!isDict(value) && !Array.isArray(value)) || at.at(-1) === 'identityProviders') return [];
  return Object.entries(value).flatMap(([key, item]) => filePathsIn(item, [...at, key]));
}

/** A section's facts that may be saved, with proxies less their credentials. */
export function savableFacts(role: string, section: Dict): Dict {
  const plain = mapValues(section, (value, key) =>
    /https?_proxy$/.test(key) && typeof value === 'string' ? withoutCredentials(value) : value,
  );
  return pickBy(
    plain,
    (value, key) =>
      !(key.includes('no_proxy') && String(value).length > LONGEST_NO_PROXY) && mayBeSaved(`${role}.${key}`, value),
  );
}

/** `words` are those of the inventory's templates, which tell the gathered facts that are read. */
export function neededMachine(machine: MachineSpec, words: ReadonlySet<string> = new Set()): MachineSpec {
  const { facts, masterConfig, ip = machine.observed?.address } = machine;
  const localFacts = likelyFactFile(machine);
  const stored: Stored | undefined =
    localFacts && mapValues(localFacts, (section, role) => savableFacts(role, section));
  return {
    ...(keep({ ...machine } as Dict, [...MACHINE, ...filePathsIn(masterConfig, ['masterConfig'])]) as MachineSpec),
    ...(ip !== undefined && { ip }),
    ...(stored && { localFacts: stored }),
    ...(facts && { facts: neededFacts(facts, localFacts, words) }),
  };
}
