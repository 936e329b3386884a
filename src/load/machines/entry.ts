/** What one file says of one host, and whether that can be used. */

import { dictOf, someText } from '../../ansible/python/loose-data.ts';
import { type Dict, isDict, type Value } from '../../ansible/python/value.ts';
import type { MachineSpec } from '../../contract/machine.ts';
import { InputError, type Location } from '../../support/errors.ts';
import { withCachedRun } from './cached-run.ts';
import { machineFromFacts } from './setup-facts.ts';

/** What tells whose a file is, where it does not have the inventory's name for its host. */
export interface Clues {
  readonly of: 'sosreport' | 'listed node' | 'node' | 'file';
  /** The host's own names and addresses, the surest first. */
  readonly names: readonly string[];
  /** Those of all its interfaces, some of which other hosts have too. */
  readonly addresses?: readonly string[];
  /** The parts of the file's path. */
  readonly labels?: readonly string[];
  readonly group?: 'masters' | 'nodes';
}

export interface Entry {
  readonly host: string;
  readonly at: Location;
  readonly machine?: MachineSpec;
  /** What holds only where no other file says better. */
  readonly fallback?: MachineSpec;
  readonly clues?: Clues;
  /** A user may say as little of a host as they like. */
  readonly isByHand?: boolean;
  /** Why Ansible gathered no facts. */
  readonly failure?: string;
}

export const GATHER = 'the playbook that `factsim gather` prints';

const NAMES = ['ansible_nodename', 'ansible_hostname', 'ansible_fqdn'];

export function hasNames({ hostname, fqdn, facts = {} }: MachineSpec): boolean {
  return hostname !== undefined || fqdn !== undefined || NAMES.some((name) => name in facts);
}

/** A module's result, or the bare facts that a cache holds. */
export function isGathered(data: Value | undefined): data is Dict {
  const isFailure = isDict(data) && (data.unreachable === true || data.failed === true || typeof data.msg === 'string');
  return (
    isFailure ||
    Object.keys(dictOf(data)).some((key) => /^(ansible_|module_setup$|discovered_interp|__payload__$)/.test(key))
  );
}

function reasonOf({ msg, module_stderr: stderr, module_stdout: stdout }: Dict): string {
  const said = [msg, someText(stderr) ?? stdout].flatMap((part) => someText(part)?.trim() ?? []).join(': ');
  return said.replace(/[\s\p{Cc}]+/gu, ' ').slice(0, 300) || 'Ansible gave no reason';
}

export function gatheredEntry(host: string, result: Dict, at: Location): Entry {
  const facts = isDict(result.ansible_facts) ? result.ansible_facts : result;
  const machine = machineFromFacts(facts);
  if (result.unreachable === true) return { host, at, failure: `${host} was unreachable (${reasonOf(result)})` };
  // `--tree` leaves out the key `failed`.
  if (result.failed === true || ('msg' in result && !hasNames(machine)))
    return { host, at, failure: `gathering failed on ${host} (${reasonOf(result)})` };
  return { host, at, machine: withCachedRun(machine, facts, at.file) };
}

export function garbled(host: string, at: Location): InputError {
  return new InputError(`the facts of ${host} are cut short or garbled. Gather them again, with ${GATHER}.`, at);
}
