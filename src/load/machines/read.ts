import { type Inventory, LOCALHOST } from '../../ansible/inventory/inventory.ts';
import { dictOf } from '../../ansible/python/loose-data.ts';
import { type MachineSpec, mergedMachine } from '../../contract/machine.ts';
import { InputError } from '../../support/errors.ts';
import { shortName } from '../../support/network.ts';
import { didYouMean } from '../../support/suggest.ts';
import { type Entry, GATHER, hasNames } from './entry.ts';
import { cachePrefix } from './fact-cache.ts';
import { placed } from './matching.ts';
import { entriesUnder, type MachineFiles } from './sources.ts';

function entriesAt(path: string, files: MachineFiles): Entry[] {
  const entries = entriesUnder(path, files);
  if (entries.length === 0)
    throw new InputError(`no machine is described here. Gather the facts with ${GATHER}.`, { file: path });
  const named = entries.filter(({ clues }) => !clues);
  const prefix = named.some(({ isByHand }) => isByHand) ? '' : cachePrefix(named.map(({ host }) => host));
  return entries.map((entry) => (entry.clues ? entry : { ...entry, host: entry.host.slice(prefix.length) }));
}

/** For `HOST=PATH`. A list of nodes, as a master's sosreport has, is still about the whole cluster. */
function entriesOfHost(host: string, path: string, files: MachineFiles, inventory: Inventory | undefined): Entry[] {
  if (inventory && !inventory.has(host))
    throw new InputError(`${host} is no host of the inventory.${didYouMean(host, inventory.hosts)}`, { file: path });
  const entries = entriesAt(path, files);
  const own = new Set(entries.length === 1 ? entries : entries.filter(({ clues }) => clues?.of !== 'listed node'));
  const names = new Set([...own].flatMap((entry) => entry.host || []));
  if (own.size === 0 || names.size > 1)
    throw new InputError(`this describes several hosts, so leave out ${host}=.`, { file: path });
  return entries.map((entry) =>
    own.has(entry) ? { ...entry, host, clues: undefined, isByHand: entry.isByHand || Boolean(entry.clues) } : entry,
  );
}

function entriesByPath(paths: readonly string[], files: MachineFiles, inventory: Inventory | undefined): Entry[][] {
  const byPath = paths.map((given) => {
    const [, host, path] = (!files.kind(given) && /^([^=/]+)=(.+)/.exec(given)) || [];
    return host && path ? entriesOfHost(host, path, files, inventory) : entriesAt(given, files);
  });
  const places = inventory && placed(byPath.flat(), inventory);
  return byPath.map((entries) => entries.flatMap((entry) => places?.get(entry) ?? entry).map(withFullName));
}

/** What is wrong with an entry, given all that is known of its host and what the paths after its own say. */
function faultOf(
  { host, machine, failure, isByHand, clues }: Entry,
  whole: MachineSpec,
  later: MachineSpec,
): string | undefined {
  if (isByHand || clues || hasNames(later)) return undefined;
  if (failure) return `${failure}. Gather its facts again, or give its hostname in a later --machines file.`;
  if (!hasNames(whole))
    return `there are no facts of ${host} that give its names. Gather them unfiltered, or with ${GATHER}, or give its hostname in another --machines file.`;
  if (typeof dictOf(machine?.facts?.ansible_local).openshift === 'string' && later.localFacts === undefined)
    return `Ansible could not parse /etc/ansible/facts.d/openshift.fact on ${host}, so the stored facts are not known. Fix or remove that file and gather again, or give the host's localFacts in a later --machines file.`;
  return undefined;
}

/** A sosreport may have only the short name. The inventory's then stands for the full one, and is listed as assumed. */
function withFullName(entry: Entry): Entry {
  const { host, machine, fallback } = entry;
  const isShort = machine?.fqdn === undefined && fallback?.facts?.ansible_fqdn === shortName(host);
  return isShort ? { ...entry, fallback: mergedMachine(fallback, { facts: { ansible_fqdn: host } }) } : entry;
}

function machinesOf(entries: readonly Entry[]): Map<string, MachineSpec> {
  const machines = new Map<string, MachineSpec>();
  for (const part of ['fallback', 'machine'] as const)
    for (const { host, [part]: said } of entries) if (said) machines.set(host, mergedMachine(machines.get(host), said));
  return machines;
}

/**
 * Reads each form that docs/machines.md lists. The inventory tells whose the files are that do not use its names.
 * Later paths add to what earlier ones say of a host, and may describe one whose facts could not be gathered.
 */
export function readMachines(
  paths: readonly string[],
  files: MachineFiles,
  inventory?: Inventory,
): Map<string, MachineSpec> {
  const byPath = entriesByPath(paths, files, inventory);
  const machines = machinesOf(byPath.flat());
  byPath.forEach((entries, position) => {
    const later = machinesOf(byPath.slice(position + 1).flat());
    const isAlone = entries.every(({ host }) => LOCALHOST.includes(host));
    const faults = entries.flatMap((entry) => {
      const fault = faultOf(entry, machines.get(entry.host) ?? {}, later.get(entry.host) ?? {});
      if (fault === undefined) return [];
      // A cache has an entry for the control host, whose facts the installer does not gather.
      if (isAlone || !LOCALHOST.includes(entry.host)) return [{ ...entry, fault }];
      if (!hasNames(machines.get(entry.host) ?? {})) machines.delete(entry.host);
      return [];
    });
    const [first] = faults;
    if (!first) return;
    const others = [...new Set(faults.map(({ host }) => host))].slice(1);
    const more = others.length > 5 ? ` and ${others.length - 5} more` : '';
    const also = others.length > 0 ? ` Also unusable: ${others.slice(0, 5).join(', ')}${more}.` : '';
    throw new InputError(first.fault + also, first.at);
  });
  return machines;
}
