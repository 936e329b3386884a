/** Machines from the facts dumps in an installer log or a pasted bug report. */
import { SDN_OVERHEAD } from '../installer/facts/node.ts';
import { readText } from '../inventory/disk.ts';
import { type Dict, isDict, type Value } from '../python/value.ts';
import { parseAddress, shortName } from '../support/network.ts';
import { lineAt, plainOutput, type Result, resultsIn } from './ansible-output.ts';
import type { MachineSpec, Platform } from './machine.ts';

const TASK_RESULT = /\b(?:ok|changed): \[([^\]\s]+)[^\]\n]{0,200}\] => (?=\{\s*"(?:ansible_facts|changed)")/g;
const BUILD = /openshift-ansible(?:-[a-z]+)?(?:-|\.noarch\s+(?:0:)?)(\d+\.\d+\.\d+-\d+(?:\.\d+)*)/g;

const MOST_GARBLED = 10;

/** All that is kept of each cloud's metadata: the rest holds keys and user data. `*` stands for any key. */
const METADATA_PATHS: Readonly<Record<string, string>> = {
  openstack: `availability_zone name hostname ec2_compat/hostname ec2_compat/local-hostname ec2_compat/local-ipv4
    ec2_compat/public-hostname ec2_compat/public-ipv4`,
  aws: `local-hostname local-ipv4 public-hostname public-ipv4 placement/availability-zone
    ${['device-number', 'local-ipv4s', 'public-ipv4s', 'subnet-id', 'vpc-id'].map((key) => `network/interfaces/macs/*/${key}`).join(' ')}`,
  gce: 'instance/hostname instance/zone instance/networkInterfaces project/attributes/-',
};

/** One host in one run. */
export interface LoggedHost {
  readonly name: string;
  readonly build: string | undefined;
  readonly machine: MachineSpec;
  /** The `common` facts once the inventory's values were stored, and in the last dump. */
  readonly early: Dict;
  readonly late: Dict;
}

interface Dump {
  readonly offset: number;
  readonly facts: Dict & { common: Dict };
}

function keep(value: Value, paths: readonly string[][]): Value {
  if (!isDict(value) || paths.some((path) => path.length === 0)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, item]) => {
      const below = paths.filter(([first]) => first === key || first === '*').map((path) => path.slice(1));
      return below.length > 0 ? [[key, keep(item, below)]] : [];
    }),
  );
}

function cloudOf(provider: Value | undefined): MachineSpec {
  const paths =
    isDict(provider) && Object.hasOwn(METADATA_PATHS, String(provider.name)) && METADATA_PATHS[String(provider.name)];
  if (!paths || !isDict(provider) || !isDict(provider.metadata) || !isDict(provider.network)) return {};
  const { hostname, ip, public_hostname: publicName, public_ip: publicIp } = provider.network;
  // OpenStack's names are used only if they resolve.
  const resolving = [
    [publicName, publicIp],
    [hostname, ip],
  ].filter(([name]) => typeof name === 'string' && name && parseAddress(name.split(',')[0] ?? '') === undefined);
  return {
    platform: provider.name as Platform,
    metadata: keep(
      provider.metadata,
      paths.split(/\s+/).map((path) => path.split('/')),
    ) as Dict,
    ...(provider.name === 'openstack' && resolving.length > 0 && { dns: Object.fromEntries(resolving) }),
  };
}

function machineOf(dumps: readonly Dump[], text: string): MachineSpec {
  const { offset, facts } = dumps.at(-1) as Dump;
  const { common, provider, node } = facts;
  const hostname = String(common.raw_hostname ?? common.hostname);
  const pasted = [...text.slice(Math.max(0, offset - 5000), offset).matchAll(/hostname -f\s+([\w.-]+)/g)].map(
    (match) => match[1] ?? '',
  );
  const isOwn = (name: Value | undefined): name is string =>
    typeof name === 'string' && shortName(name).toLowerCase() === shortName(hostname).toLowerCase();
  const fqdn =
    pasted.findLast(isOwn) ??
    (provider ? undefined : [common.hostname, common.public_hostname].find(isOwn)) ??
    hostname;
  const mtu = isDict(node) ? Number(node.sdn_mtu) + SDN_OVERHEAD : Number.NaN;
  const ip = typeof common.ip === 'string' && parseAddress(common.ip) !== undefined ? common.ip : undefined;
  return {
    hostname,
    fqdn,
    ...(ip && { ip }),
    ...(Number.isInteger(mtu) && mtu !== 1500 && { mtu }),
    ...cloudOf(provider),
  };
}

export interface Log {
  readonly text: string;
  readonly results: readonly Result[];
}

export function parseLog(written: string): Log {
  const text = plainOutput(written);
  return { text, results: resultsIn(text, TASK_RESULT) };
}

export function readLog(path: string): Log {
  return parseLog(readText(path));
}

/** The facts dumps that cannot be read, each with its host. */
export function garbledDumps({ text, results }: Log): { host: string; line: number }[] {
  return results
    .filter(({ data, offset }) => !data && /"openshift":\s*\{/.test(text.slice(offset, offset + 400)))
    .slice(0, MOST_GARBLED)
    .map(({ host, offset }) => ({ host, line: lineAt(text, offset) }));
}

/** The build of a dump is the one last named before it, or else the first named at all. */
export function hostsInLog({ text, results }: Log): LoggedHost[] {
  const builds = [...text.matchAll(BUILD)];
  const runs = new Map<string, { name: string; build: string | undefined; dumps: Dump[] }>();
  for (const { host: name, offset, data } of results) {
    const facts = isDict(data?.ansible_facts) ? data.ansible_facts.openshift : undefined;
    if (!isDict(facts) || !isDict(facts.common) || facts.common.hostname === undefined) continue;
    const build = (builds.findLast(({ index }) => index < offset) ?? builds[0])?.[1];
    const key = JSON.stringify([name, build, facts.common.raw_hostname]);
    if (!runs.has(key)) runs.set(key, { name, build, dumps: [] });
    runs.get(key)?.dumps.push({ offset, facts: facts as Dump['facts'] });
  }
  return [...runs.values()].map(({ name, build, dumps }) => {
    const commons = dumps.map(({ facts }) => facts.common);
    const late = commons.at(-1) as Dict;
    return {
      name,
      build,
      machine: machineOf(dumps, text),
      early: commons.find((common) => 'generate_no_proxy_hosts' in common) ?? late,
      late,
    };
  });
}
