import type { InputError, Location } from '../errors.ts';
import { checkLimit } from '../limits.ts';
import { raise } from '../python/errors.ts';
import { toInteger } from '../python/numbers.ts';
import type { PyObject } from '../python/objects.ts';
import type { Value } from '../python/value.ts';
import { type Definition, define } from './definition.ts';
import type { FileTree } from './files.ts';
import { Group, type Host } from './groups.ts';
import { Inventory, type VariableLayer } from './inventory.ts';

/** Collects groups, hosts and variables, from a parser or straight from data. */
export class InventoryBuilder {
  readonly groups = new Map<string, Group>();
  readonly hosts = new Map<string, Host>();
  /** The `group_vars` and `host_vars` beside each source. */
  readonly layers: VariableLayer[] = [];
  /** Where the sources lie, and so what `lookup('file')` may read. */
  readonly folders: string[] = [];
  readonly warnings: InputError[] = [];
  readonly files: FileTree | undefined;
  private readonly all = this.addGroup('all');
  private readonly ungrouped = this.addGroup('ungrouped');
  private hostItems = 0;

  constructor(files?: FileTree) {
    this.files = files;
    this.all.adopt(this.ungrouped);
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

  setGroupVariable(groupName: string, name: string, value: Value | PyObject, at: Location, source?: string): void {
    const group = this.addGroup(groupName);
    const definition = define(name, value, `group ${groupName}`, at, source);
    if (name !== 'ansible_group_priority') group.definitions.push(definition);
    else group.priority = Number(toInteger(definition.object) ?? raise(`${name} must be a whole number`));
  }

  /** Where a group has the host's name, Ansible gives the variable to the group. */
  setHostVariable(hostName: string, name: string, value: Value | PyObject, at: Location, source?: string): void {
    checkLimit('expandedItems', ++this.hostItems, at);
    const host = this.hosts.get(hostName) ?? raise(`there is no host ${hostName}`);
    if (this.groups.has(hostName)) this.setGroupVariable(hostName, name, value, at, source);
    else host.definitions.push(define(name, value, `host ${hostName}`, at, source));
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
    return new Inventory(this, [...this.layers, ...overlays], extraVars);
  }

  private enrol(host: Host, group: Group): void {
    if (group.hosts.has(host)) return;
    group.hosts.add(host);
    host.groups.push(group);
  }
}
