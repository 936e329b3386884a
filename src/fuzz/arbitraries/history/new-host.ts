/** A host that is set up like one that the cluster has, with names and addresses of its own. */
import cloneDeepWith from 'lodash/cloneDeepWith.js';
import omit from 'lodash/omit.js';
import pickBy from 'lodash/pickBy.js';
import { type Dict, isDict, own, type Value } from '../../../ansible/python/value.ts';
import type { MachineSpec } from '../../../contract/machine.ts';
import { NAME_OVERRIDE } from '../../../contract/openshift.ts';
import { formatAddress, isDnsName, parseAddress, shortName } from '../../../support/network.ts';
import type { Timeline } from './timeline.ts';
import { isOpen } from './variables.ts';

/** The variables and the keys of a machine that tell one host from another. */
const IDENTITY = /(?:hostname|fqdn|^name|_host|name_override|(?:^|_|external)ip|ipv4s?)$/i;

/** With dots, or with dashes as in the names that EC2 gives. */
const ADDRESS = /(?<![\d.])\d{1,3}([.-])\d{1,3}\1\d{1,3}\1\d{1,3}(?!\d)/g;

const dotted = (address: string): string => address.replaceAll('-', '.');

export function addressesIn(text: string): string[] {
  return (text.match(ADDRESS) ?? []).map(dotted).filter((address) => parseAddress(address) !== undefined);
}

function identityIn(value: Value | undefined, key: string): string[] {
  if (typeof value === 'string') return IDENTITY.test(key) && value !== '' ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((item) => identityIn(item, key));
  return isDict(value) ? Object.entries(value).flatMap(([below, item]) => identityIn(item, below)) : [];
}

/** The names and addresses on a host's own line of the inventory. */
function ownNames({ start: { setup }, hostVars, isUsers }: Timeline, host: string): Dict {
  const given = isUsers ? setup.inventory.ownDefinitions(host).map(({ name, value }) => [name, value]) : [];
  return pickBy(
    { ...Object.fromEntries(given), ...hostVars[host] },
    (value, name) => typeof value === 'string' && isDnsName(value) && (!isUsers || isOpen(setup, name, value)),
  );
}

function identityOf(timeline: Timeline, host: string): string[] {
  const { hostname, fqdn, ip, metadata, interfaces = [] } = timeline.machine(host);
  const described = { ...ownNames(timeline, host), hostname, fqdn, ip, metadata } as Dict;
  return [host, ...identityIn(described, ''), ...interfaces.map((nic) => nic.ip)];
}

function partsOf(texts: readonly string[]): { addresses: string[]; labels: string[] } {
  const names = texts.filter((text) => addressesIn(text).length === 0).map(shortName);
  return { addresses: texts.flatMap(addressesIn), labels: names.filter((label) => label !== 'localhost') };
}

function nextAddress(address: string, taken: Set<string>): string {
  let next = parseAddress(address) as number;
  do next++;
  while (taken.has(formatAddress(next)) || [0, 255].includes(next % 256));
  taken.add(formatAddress(next));
  return formatAddress(next);
}

/** `node09` is followed by `node10`, and `master` by `master2`. */
function nextLabel(label: string, taken: ReadonlySet<string>): string {
  const [, stem = label, digits = '1', rest = ''] = /^(.*?)(\d{1,9})(\D*)$/.exec(label) ?? [];
  for (let count = Number(digits) + 1; ; count++) {
    const next = `${stem}${String(count).padStart(digits.length, '0')}${rest}`;
    if (!taken.has(next.toLowerCase())) return next;
  }
}

/** Gives a function that turns what is said of `like` into what is said of a new host. */
function renaming(timeline: Timeline, like: string): (text: string) => string {
  const hosts = new Set([...timeline.start.setup.inventory.hosts, ...Object.keys(timeline.hostChanges)]);
  const all = partsOf([...hosts].flatMap((host) => identityOf(timeline, host)));
  const taken = new Set([...all.addresses, ...all.labels.map((label) => label.toLowerCase())]);
  const { addresses, labels } = partsOf(identityOf(timeline, like));
  const next = new Map([
    ...[...new Set(addresses)].map((address) => [address, nextAddress(address, taken)] as const),
    ...labels.map((label) => [label, nextLabel(label, taken)] as const),
  ]);
  return (text) =>
    text
      .replace(ADDRESS, (address, mark: string) => next.get(dotted(address))?.replaceAll('.', mark) ?? address)
      .replace(/^[^.]+/, (label) => next.get(label) ?? label);
}

function renamed<Data>(data: Data, rename: (text: string) => string): Data {
  return cloneDeepWith(data, (value) => (typeof value === 'string' ? rename(value) : undefined));
}

function freshMachine(like: MachineSpec, rename: (text: string) => string): MachineSpec {
  const { hostname, fqdn, ip, interfaces, metadata, facts, mtu, platform, searchDomains, dns } = like;
  const uninstalled = facts && { ...facts, ...(facts.ansible_local !== undefined && { ansible_local: {} }) };
  const personal = renamed({ hostname, fqdn, ip, interfaces, metadata, facts: uninstalled }, rename);
  // It resolves all that its like does, and its own names too.
  const records = Object.entries(dns ?? {})
    .filter(([name]) => rename(name) !== name)
    .map(([name, address]) => [rename(name), address && rename(address)]);
  const shared = { mtu, platform, searchDomains, dns: dns && { ...dns, ...Object.fromEntries(records) } };
  return pickBy({ ...personal, ...shared }, (value) => value !== undefined);
}

/** Lists a new host in some groups, and gives its name. `like` is a host of the first inventory. */
export function addHost(timeline: Timeline, like: string, groups: string[]): string {
  const rename = renaming(timeline, like);
  const name = rename(like);
  const names = ownNames(timeline, like);
  const changed = pickBy(renamed(names, rename), (value, key) => value !== names[key]);
  timeline.hostChanges[name] = { groups, like };
  const variables = { ...own(timeline.hostVars, like), ...changed };
  // The override keeps the name of an old node. One that is copied from a user's inventory must at least be the host's own.
  timeline.hostVars[name] = timeline.isUsers ? variables : omit(variables, NAME_OVERRIDE);
  const machine = freshMachine(timeline.machine(like), rename);
  if (Object.keys(machine).length > 0) timeline.describe(name, machine);
  return name;
}
