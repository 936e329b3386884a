/** The inputs of a run as a table writes them, and how they become a setup. */

import { posix } from 'node:path';
import mapKeys from 'lodash/mapKeys.js';
import { InventoryBuilder } from '../ansible/inventory/builder.ts';
import { type Definition, defineAll } from '../ansible/inventory/definition.ts';
import { memoryFiles, pathIn } from '../ansible/inventory/files.ts';
import { type HostChange, withHostChanges } from '../ansible/inventory/host-changes.ts';
import { varsFolders } from '../ansible/inventory/vars-folders.ts';
import { type Dict, own } from '../ansible/python/value.ts';
import type { MachineSpec } from '../contract/machine.ts';
import { NODE_GROUP_NAME } from '../contract/placement.ts';
import type { Playbook, Registry, Setup } from '../contract/setup.ts';
import { combined } from '../support/combined.ts';
import { InputError, type Location } from '../support/errors.ts';
import { didYouMean } from '../support/suggest.ts';
import type { Path } from '../support/validation.ts';

export interface Situation {
  playbook?: Playbook;
  only?: Setup['only'];
  ansible?: Setup['ansible'];
  inventory?: string;
  /** Beside the inventory, by relative path. */
  files?: Record<string, string>;
  groups?: Record<string, string[]>;
  hostChanges?: Record<string, HostChange>;
  vars?: Dict;
  unset?: string[];
  hostVars?: Record<string, Dict>;
  extraVars?: Dict;
  machine?: MachineSpec;
  machines?: Record<string, MachineSpec>;
  registry?: Registry;
  env?: Record<string, string>;
}

/** A situation with its place in a file. A table, its row and a step are layers, each over the one before. */
export interface Layer {
  readonly data: Situation;
  readonly role?: 'table' | 'row' | 'matrix' | 'step';
  /** The table, row or step whose text holds it. */
  readonly writtenIn?: Situation;
  locate(path: Path): Location;
  define(path: Path, variables: Dict, owner: string): Definition[];
  /** Reads `data.inventory`, with these files beside it. */
  readInventory?(files: Readonly<Record<string, string>>): InventoryBuilder;
}

const GENERATED = { file: 'the case' };

export function plainLayer(data: Situation): Layer {
  return { data, locate: () => GENERATED, define: (_, variables, owner) => defineAll(variables, owner, GENERATED) };
}

function merged<Key extends 'machine' | 'registry' | 'env' | 'files' | 'hostChanges'>(
  layers: readonly Layer[],
  key: Key,
): NonNullable<Situation[Key]> {
  return Object.assign({}, ...layers.map(({ data }) => data[key]));
}

/** Without an inventory or groups, the first machine is the master and the rest are its nodes. */
function defaultGroups(layers: readonly Layer[]): Record<string, string[]> {
  const { fqdn, hostname } = merged(layers, 'machine');
  const listed = [...new Set(layers.flatMap(({ data }) => Object.keys(data.machines ?? {})))];
  const nodes = listed.length > 0 ? listed : [fqdn || hostname || 'master.example.com'];
  return { masters: nodes.slice(0, 1), etcd: nodes.slice(0, 1), nodes };
}

function buildGroups(groups: Record<string, string[]>, location: Location, layers: readonly Layer[]): InventoryBuilder {
  const folder = posix.dirname(location.file ?? '');
  const files = memoryFiles(mapKeys(merged(layers, 'files'), (_, name) => pathIn(folder, name)));
  const builder = new InventoryBuilder(files);
  const layer = varsFolders(folder, files);
  builder.folders.push(folder);
  if (layer) builder.layers.push(layer);
  for (const [group, hosts] of Object.entries(groups)) {
    builder.addChild('OSEv3', group);
    for (const host of hosts) builder.addHost(host, group, location);
  }
  const masters = [...(groups.masters ?? []), ...(groups.new_masters ?? [])];
  for (const host of builder.hosts.keys()) {
    builder.setHostVariable(
      host,
      NODE_GROUP_NAME,
      masters.includes(host) ? 'node-config-master' : 'node-config-compute',
      location,
    );
  }
  return builder;
}

function bringsHosts({ data }: Layer): boolean {
  return data.inventory !== undefined || data.groups !== undefined;
}

function listedHosts(layers: readonly Layer[]): InventoryBuilder {
  const source = layers.findLast(bringsHosts);
  if (source?.data.inventory !== undefined && source.data.groups) {
    throw new InputError('give either inventory or groups, not both.', source.locate(['groups']));
  }
  if (source?.data.groups) return buildGroups(source.data.groups, source.locate(['groups']), layers);
  if (source?.readInventory) return source.readInventory(merged(layers, 'files'));
  const named = layers.findLast(({ data }) => data.machine ?? data.machines) ?? (layers[0] as Layer);
  return buildGroups(defaultGroups(layers), named.locate([named.data.machines ? 'machines' : 'machine']), layers);
}

export function hostsOf(layers: readonly Layer[]): InventoryBuilder {
  const [listed, changes] = [listedHosts(layers), merged(layers, 'hostChanges')];
  if (Object.keys(changes).length === 0) return listed;
  const locate = (host: string): Location =>
    (layers.findLast(({ data }) => data.hostChanges && own(data.hostChanges, host)) as Layer).locate([
      'hostChanges',
      host,
    ]);
  if (!layers.some(bringsHosts))
    throw new InputError(
      'hostChanges needs groups or an inventory to change.',
      locate(Object.keys(changes)[0] as string),
    );
  return withHostChanges(listed, changes, 'OSEv3', locate);
}

function variablesOf(layers: readonly Layer[]): Definition[] {
  let definitions: Definition[] = [];
  for (const layer of layers) {
    const { vars, unset = [] } = layer.data;
    for (const name of unset) {
      if (!definitions.some((definition) => definition.name === name)) {
        throw new InputError(`${name} cannot be unset, as no vars above set it.`, layer.locate(['unset']));
      }
      definitions = definitions.filter((definition) => definition.name !== name);
    }
    if (vars) definitions.push(...layer.define(['vars'], vars, 'the table'));
  }
  return definitions;
}

function requireHosts(layer: Layer, key: 'machines' | 'hostVars', builder: InventoryBuilder, changed: object): void {
  for (const host in layer.data[key]) {
    // A host that is left out of one run may still be described.
    if (builder.hosts.has(host) || Object.hasOwn(changed, host)) continue;
    throw new InputError(
      `${host} is not a host of the inventory.${didYouMean(host, builder.hosts.keys())}`,
      layer.locate([key, host]),
    );
  }
}

/** The machines as the layers describe them, over those that an earlier run left. */
export function machinesOf(
  layers: readonly Layer[],
  hosts: Iterable<string>,
  left?: Setup['machines'],
): Setup['machines'] {
  const machines = new Map(left);
  for (const host of hosts) {
    for (const { data } of layers) {
      const specific = data.machines && own(data.machines, host);
      if (data.machine || specific) machines.set(host, combined(combined(machines.get(host), data.machine), specific));
    }
  }
  return machines;
}

export function setupOf(layers: readonly Layer[]): Setup {
  const builder = hostsOf(layers);
  // A layer that brings its own hosts need not fit those named above it.
  const fitting = layers.slice(Math.max(0, layers.findLastIndex(bringsHosts)));
  const changes = merged(layers, 'hostChanges');
  for (const layer of fitting)
    for (const key of ['machines', 'hostVars'] as const) requireHosts(layer, key, builder, changes);
  const shared = variablesOf(layers);
  const ownVariables = (host: string): Definition[] =>
    layers.flatMap((layer) => {
      const variables = layer.data.hostVars && own(layer.data.hostVars, host);
      return variables ? layer.define(['hostVars', host], variables, `host ${host}`) : [];
    });
  const extraVars = layers.flatMap((layer) =>
    layer.data.extraVars ? layer.define(['extraVars'], layer.data.extraVars, 'extra vars') : [],
  );
  const hasDefaultGroups = !layers.some(bringsHosts);
  const named = layers.findLast(({ data }) => data.playbook);
  const playbook = named?.data.playbook ?? 'install';
  if (hasDefaultGroups && playbook.startsWith('scaleup'))
    throw new InputError(
      `${playbook} needs groups or an inventory that say which hosts are new.`,
      named?.locate(['playbook']),
    );
  const hasInventory = fitting.some(({ data }) => data.inventory !== undefined);
  const namesGroup = (host: string): boolean =>
    [...shared, ...ownVariables(host), ...extraVars].some(({ name }) => name === NODE_GROUP_NAME);
  return {
    hasDefaultGroups,
    defaultNodeGroups: new Set(hasInventory ? [] : [...builder.hosts.keys()].filter((host) => !namesGroup(host))),
    inventory: builder.build(extraVars, { host: () => shared }, { host: ownVariables }),
    machines: machinesOf(layers, builder.hosts.keys()),
    playbook,
    only: layers.findLast(({ data }) => data.only)?.data.only,
    ansible: layers.findLast(({ data }) => data.ansible)?.data.ansible,
    registry: merged(layers, 'registry'),
    env: merged(layers, 'env'),
  };
}
