import type { InputError, Location } from '../../support/errors.ts';
import { checkLimit } from '../../support/limits.ts';
import { raise } from '../python/errors.ts';
import { PyDict, type PyObject } from '../python/objects.ts';
import type { Value } from '../python/value.ts';
import { type AnsibleRule, type AnsibleVersion, follows, OLDEST_ANSIBLE } from '../versions.ts';
import { type Definition, define } from './definition.ts';
import type { FileTree } from './files.ts';
import { Group, type Host } from './groups.ts';
import { Inventory, type VariableLayer } from './inventory.ts';
import type { Slip } from './slips.ts';

/** Collects groups, hosts and variables, from a parser or straight from data. */
export class InventoryBuilder {
  readonly groups = new Map<string, Group>();
  readonly hosts = new Map<string, Host>();
  /** The `group_vars` and `host_vars` beside each source. */
  readonly layers: VariableLayer[] = [];
  /** Where the sources lie, and so what `lookup('file')` may read. */
  readonly folders: string[] = [];
  readonly warnings: InputError[] = [];
  readonly unread: InputError[] = [];
  readonly slips: Slip[] = [];
  readonly files: FileTree | undefined;
  readonly ansible: AnsibleVersion;
  /** Whether another version of Ansible may read the sources otherwise. */
  isContested = false;
  /** What each version makes of contested sources. */
  private readonly readings: ReadonlyMap<AnsibleVersion, InventoryBuilder | Error> | undefined;
  /** The dicts that variables hold so far, by name and owner. */
  private readonly dicts = new Map<string, Map<string, PyDict>>();
  private readonly all = this.addGroup('all');
  private readonly ungrouped = this.addGroup('ungrouped');
  private hostItems = 0;

  constructor(files?: FileTree, ansible = OLDEST_ANSIBLE, readings?: InventoryBuilder['readings']) {
    this.files = files;
    this.ansible = ansible;
    this.readings = readings;
    this.all.adopt(this.ungrouped);
  }

  /** To be asked only where the answer makes a difference, since every version must then read the sources. */
  follows(rule: AnsibleRule): boolean {
    this.isContested = true;
    return follows(this.ansible, rule);
  }

  /** The same sources as another version reads them. Throws if it cannot. */
  under(ansible: AnsibleVersion): InventoryBuilder {
    const reading = this.readings?.get(ansible) ?? this;
    if (reading instanceof InventoryBuilder) return reading;
    throw reading;
  }

  /** A copy with a change, which is made to each version's reading of the sources. */
  changed(change: (copy: InventoryBuilder, original: InventoryBuilder) => void): InventoryBuilder {
    const readings = new Map<AnsibleVersion, InventoryBuilder | Error>();
    const copyOf = (original: InventoryBuilder): InventoryBuilder => {
      const copy = new InventoryBuilder(original.files, original.ansible, readings);
      copy.takeAllOf(original);
      change(copy, original);
      return copy;
    };
    for (const [version, reading] of this.readings ?? [])
      readings.set(version, reading instanceof InventoryBuilder ? copyOf(reading) : reading);
    return (readings.get(this.ansible) as InventoryBuilder | undefined) ?? copyOf(this);
  }

  /** Takes a host out of all groups but these, and with none out of the inventory. */
  keepHostIn(name: string, groups: readonly string[]): void {
    const host = this.hosts.get(name);
    for (const group of host?.groups.splice(0) ?? []) {
      if (groups.includes(group.name)) host?.groups.push(group);
      else group.hosts.delete(host as Host);
    }
    if (groups.length === 0) this.hosts.delete(name);
  }

  addGroup(name: string): Group {
    let group = this.groups.get(name);
    if (!group) {
      group = new Group(name || raise('a group name is empty'));
      this.groups.set(name, group);
    }
    return group;
  }

  addChild(parent: string, child: string): void {
    this.addGroup(parent).adopt(this.addGroup(child));
  }

  /** A port counts only where the host is first named. */
  addHost(name: string, groupName: string, location: Location, port?: number): void {
    checkLimit('expandedItems', ++this.hostItems, location);
    let host = this.hosts.get(name);
    if (!host) {
      checkLimit('hosts', this.hosts.size + 1, location);
      host = { name: name || raise('a host name is empty'), location, groups: [], definitions: [] };
      if (port) host.definitions.push(define('ansible_port', port, `host ${name}`, location));
      this.hosts.set(name, host);
    }
    this.enrol(host, this.addGroup(groupName));
  }

  setGroupVariable(group: string, name: string, value: Value | PyObject, at: Location, source?: string): void {
    this.addGroup(group).assign(this.merged(define(name, value, `group ${group}`, at, source)));
  }

  /** For one host or a range. Where a group has a host's name, Ansible gives the variable to the group. */
  setHostVariable(
    hosts: string | readonly string[],
    name: string,
    value: Value | PyObject,
    at: Location,
    source?: string,
  ): void {
    const names = typeof hosts === 'string' ? [hosts] : hosts;
    const definition = define(name, value, '', at, source);
    this.hostItems += names.length;
    checkLimit('expandedItems', this.hostItems, at);
    for (const hostName of names) {
      const host = this.hosts.get(hostName) ?? raise(`there is no host ${hostName}`);
      const namesake = this.groups.get(hostName);
      if (namesake) namesake.assign(this.merged({ ...definition, owner: `group ${hostName}` }));
      else host.definitions.push(this.merged({ ...definition, owner: `host ${hostName}` }));
    }
  }

  /** May be called many times. Each overlay counts as one more pair of `group_vars` and `host_vars`, read last. */
  build(extraVars: readonly Definition[] = [], ...overlays: VariableLayer[]): Inventory {
    for (const group of this.groups.values()) {
      if (group !== this.all && group.parents.length === 0) this.all.adopt(group);
    }
    for (const host of this.hosts.values()) {
      if (host.groups.every((group) => group === this.all || group === this.ungrouped)) {
        this.enrol(host, this.ungrouped);
      } else if (this.ungrouped.hosts.delete(host)) {
        host.groups.splice(host.groups.indexOf(this.ungrouped), 1);
      }
    }
    return new Inventory(this, overlays, extraVars, this.ansible);
  }

  private takeAllOf(original: InventoryBuilder): void {
    const { groups, hosts, layers, folders, warnings, unread, slips, isContested } = original;
    Object.assign(this, { layers, folders, warnings, unread, slips, isContested });
    for (const host of hosts.values())
      this.hosts.set(host.name, { ...host, groups: [], definitions: [...host.definitions] });
    for (const { name, priority, definitions } of groups.values())
      Object.assign(this.addGroup(name), { priority, definitions });
    for (const group of groups.values()) {
      for (const child of group.children) this.addChild(group.name, child.name);
      for (const { name } of group.hosts) this.enrol(this.hosts.get(name) as Host, this.addGroup(group.name));
    }
  }

  /** A dict may add to the one that the same group or host was given before. */
  private merged(definition: Definition): Definition {
    const { name, owner, object } = definition;
    if (!(object instanceof PyDict)) {
      this.dicts.get(name)?.delete(owner);
      return definition;
    }
    const byOwner = this.dicts.get(name) ?? new Map<string, PyDict>();
    const earlier = byOwner.get(owner);
    const adds = earlier && this.follows('mergesRepeatedDicts');
    const dict = adds ? new PyDict([...earlier.ordered(), ...object.ordered()]) : object;
    this.dicts.set(name, byOwner.set(owner, dict));
    return adds ? define(name, dict, owner, definition) : definition;
  }

  private enrol(host: Host, group: Group): void {
    if (group.hosts.has(host)) return;
    group.hosts.add(host);
    host.groups.push(group);
  }
}
