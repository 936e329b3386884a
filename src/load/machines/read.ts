import { type FileTree, pathIn } from '../../ansible/inventory/files.ts';
import { LOCALHOST } from '../../ansible/inventory/inventory.ts';
import { located } from '../../ansible/python/errors.ts';
import { dictOf } from '../../ansible/python/loose-data.ts';
import { type MachineSpec, mergedMachine } from '../../contract/machine.ts';
import { InputError } from '../../support/errors.ts';
import type { StreamingTree } from '../disk.ts';
import { type Entry, GATHER, hasNames } from './entry.ts';
import { cachePrefix } from './fact-cache.ts';
import { entriesIn } from './read-file.ts';

type Files = FileTree & Partial<StreamingTree>;

function filesIn(folder: string, files: Files): string[] {
  const paths = files
    .list(folder)
    .filter((name) => !name.startsWith('.'))
    .map((name) => pathIn(folder, name));
  const own = paths.filter((path) => files.kind(path) !== 'directory');
  if (own.length > 0) return own;
  const cause = paths[0]
    ? `this folder holds only folders. Name the one with the facts, such as ${paths[0]}.`
    : `this folder is empty. Gather the facts with ${GATHER}.`;
  throw new InputError(cause, { file: folder });
}

function entriesAt(path: string, files: Files): Entry[] {
  const isFolder = files.kind(path) === 'directory';
  const entries = (isFolder ? filesIn(path, files) : [path]).flatMap((file) => {
    try {
      return entriesIn(files.pieces?.(file) ?? [files.read(file)], file, isFolder);
    } catch (error) {
      throw located(error, { file });
    }
  });
  if (entries.length === 0)
    throw new InputError(`no machine is described here. Gather the facts with ${GATHER}.`, { file: path });
  const prefix = entries.some(({ isByHand }) => isByHand) ? '' : cachePrefix(entries.map(({ host }) => host));
  return entries.map((entry) => ({ ...entry, host: entry.host.slice(prefix.length) }));
}

/** What is wrong with an entry, given all that is known of its host and what the paths after its own say. */
function faultOf(
  { host, machine, failure, isByHand }: Entry,
  whole: MachineSpec,
  later: MachineSpec,
): string | undefined {
  if (isByHand || hasNames(later)) return undefined;
  if (failure) return `${failure}. Gather its facts again, or give its hostname in a later --machines file.`;
  if (!hasNames(whole))
    return `there are no facts of ${host} that give its names. Gather them unfiltered, with ${GATHER}, or give its hostname in another --machines file.`;
  if (typeof dictOf(machine?.facts?.ansible_local).openshift === 'string' && later.localFacts === undefined)
    return `Ansible could not parse /etc/ansible/facts.d/openshift.fact on ${host}, so the stored facts are not known. Mend or remove that file and gather again, or give the host's localFacts in a later --machines file.`;
  return undefined;
}

function machinesOf(entries: readonly Entry[]): Map<string, MachineSpec> {
  const machines = new Map<string, MachineSpec>();
  for (const { host, machine } of entries) if (machine) machines.set(host, mergedMachine(machines.get(host), machine));
  return machines;
}

/**
 * Reads factsim's own YAML or JSON, the saved output of `ansible -m setup`, its `--tree` folder, or a JSON fact cache.
 * Later paths add to what earlier ones say of a host, and may describe one whose facts could not be gathered.
 */
export function readMachines(paths: readonly string[], files: Files): Map<string, MachineSpec> {
  const byPath = paths.map((path) => entriesAt(path, files));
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
