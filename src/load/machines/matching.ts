/** Finds the host of each file that does not carry its inventory name. */
import groupBy from 'lodash/groupBy.js';
import omit from 'lodash/omit.js';
import { type Inventory, LOCALHOST } from '../../ansible/inventory/inventory.ts';
import { dictOf } from '../../ansible/python/loose-data.ts';
import type { Dict } from '../../ansible/python/value.ts';
import { mergedMachine } from '../../contract/machine.ts';
import { MASTER_PATHS } from '../../contract/master-config.ts';
import { InputError } from '../../support/errors.ts';
import { parseAddress } from '../../support/network.ts';
import type { Clues, Entry } from './entry.ts';
import { withObservedFiles } from './host-files.ts';
import { HostIndex } from './host-index.ts';

type Unplaced = Entry & { readonly clues: Clues };

/** What one kind of file tells of a host helps to place the next. */
const TURNS: readonly Clues['of'][] = ['sosreport', 'listed node', 'node', 'file'];

function candidatesFor({ group }: Clues, { groups, hosts }: Inventory): readonly string[] {
  const members = (...names: string[]): string[] => [...new Set(names.flatMap((name) => groups.get(name) ?? []))];
  const fitting = group ? members(group) : members('masters', 'nodes', 'etcd');
  return fitting.length > 0 ? fitting : hosts.filter((host) => !LOCALHOST.includes(host));
}

function inferred(entry: Entry, host: string): Entry {
  return { ...entry, host, machine: mergedMachine(entry.machine, { observed: { isInferred: true } }) };
}

/** The masters' configs differ in nothing that is read here but the address. */
function forEveryMaster(entry: Entry, masters: readonly string[], config: Dict): Entry[] {
  const machine = withObservedFiles({ masterConfig: omit(config, MASTER_PATHS.ip) }, entry.at.file);
  return masters.map((host) => inferred({ ...entry, machine: {}, fallback: machine }, host));
}

/** For an entry whose names lead to no host. `isAlone` says that nothing else of its kind is given. */
function byElimination(entry: Unplaced, inventory: Inventory, isAlone: boolean): Entry[] {
  const { clues, machine = {}, at } = entry;
  const candidates = candidatesFor(clues, inventory);
  const [first = 'HOST'] = candidates;
  // A report whose names fit no host may be another cluster's, but no report calls its host localhost.
  const mayFit = clues.of !== 'sosreport' || LOCALHOST.includes(first);
  if (isAlone && candidates.length === 1 && mayFit) return [inferred(entry, first)];
  if (clues.of !== 'file') return [entry];
  if (isAlone && machine.masterConfig) return forEveryMaster(entry, candidates, dictOf(machine.masterConfig));
  throw new InputError(
    `nothing in this file or its path says which host of the inventory it is from. Name the host, as in --machines ${first}=${at.file}.`,
    at,
  );
}

/** A node's address is taken for the default one, unless the inventory suggests that the host has several. */
function withNodeAddress(entry: Entry, inventory: Inventory): Entry {
  const [address] = entry.machine?.observed?.node?.shows?.addresses ?? [];
  if (address === undefined || parseAddress(address) === undefined || !inventory.has(entry.host)) return entry;
  const given = inventory.definition(entry.host, 'openshift_ip')?.value ?? address;
  return given === address ? { ...entry, machine: mergedMachine(entry.machine, { observed: { address } }) } : entry;
}

/** The inventory's nodes that a list lacks, if it is a list of this cluster's. */
function absentFrom(list: readonly Entry[], inventory: Inventory): Entry[] {
  const listed = new Set(list.map(({ host }) => host));
  const [{ at, clues }] = list as [Entry];
  if (![...listed].some((host) => inventory.has(host))) return [];
  const machine = { observed: { node: { file: at.file, shows: null } } };
  return (inventory.groups.get('nodes') ?? []).flatMap((host) =>
    listed.has(host) ? [] : { host, at, machine, clues },
  );
}

/** Entries of one kind, of which no two are of the same host. */
function placeRivals(rivals: readonly Unplaced[], index: HostIndex, inventory: Inventory): Entry[][] {
  const sure = rivals.map(({ clues }) => index.sureHost(clues));
  const taken = new Set(sure);
  // A node that was registered anew under another name leaves its old object behind, with the same address.
  const namesakes = new Set(sure.filter((host, at) => index.isNameOf(rivals[at]?.host ?? '', host)));
  return rivals.map((entry, at) => {
    const host = sure[at];
    const isLeftOver = entry.clues.of === 'listed node' && namesakes.has(host) && !index.isNameOf(entry.host, host);
    if (host !== undefined) return isLeftOver ? [entry] : [{ ...entry, host }];
    const likely = index.likelyHost(entry.clues);
    if (likely !== undefined && !taken.has(likely)) return [inferred(entry, likely)];
    return byElimination(entry, inventory, rivals.length === 1);
  });
}

function rivalry({ clues, at, machine = {} }: Unplaced): string {
  return clues.of === 'listed node' ? at.file : clues.of === 'file' ? Object.keys(machine).join() : '';
}

/** For each entry, those that stand for it under the inventory's names. What belongs to no host keeps its own. */
export function placed(entries: readonly Entry[], inventory: Inventory): Map<Entry, Entry[]> {
  const places = new Map<Entry, Entry[]>();
  const unplaced = entries.filter((entry): entry is Unplaced => entry.clues !== undefined);
  if (unplaced.length === 0) return places;
  const index = new HostIndex(inventory);
  index.learn(entries.filter(({ clues }) => !clues));
  for (const turn of TURNS) {
    const kinds = groupBy(
      unplaced.filter(({ clues }) => clues.of === turn),
      rivalry,
    );
    for (const rivals of Object.values(kinds)) {
      const found = placeRivals(rivals, index, inventory).map((own) =>
        own.map((one) => withNodeAddress(one, inventory)),
      );
      if (turn === 'listed node') found[0]?.push(...absentFrom(found.flat(), inventory));
      for (const [at, entry] of rivals.entries()) places.set(entry, found[at] ?? []);
      index.learn(found.flat());
    }
  }
  return places;
}
