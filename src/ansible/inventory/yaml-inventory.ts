/** YAML and JSON inventories. Keys are visited in Python's order, which decides which host comes first. */

import { InputError } from '../../support/errors.ts';
import { located, raise } from '../python/errors.ts';
import { type Entry, keyText, mapLeaves, PyDict, truth } from '../python/objects.ts';
import type { InventoryBuilder } from './builder.ts';

import { parseHostPattern } from './host-pattern.ts';
import { OpaqueSourceError } from './opaque.ts';
import { loadData } from './yaml.ts';

const SECTIONS = ['hosts', 'vars', 'children'];
const ANCHOR = /[:-]\s+&\w/;

class YamlReader {
  private readonly file: string;
  private readonly builder: InventoryBuilder;
  /** An entry that is there for its anchors loses nothing by being skipped. */
  private isSpare = false;

  constructor(file: string, builder: InventoryBuilder) {
    this.file = file;
    this.builder = builder;
  }

  each(entries: Iterable<Entry>, visit: (entry: Entry) => void): void {
    for (const entry of entries) {
      try {
        visit(entry);
      } catch (error) {
        throw located(error, this.at(entry));
      }
    }
  }

  top(entry: Entry, hasAnchors: boolean): void {
    const { value } = entry;
    this.isSpare = hasAnchors && !(value instanceof PyDict && SECTIONS.some((key) => value.entry(key)));
    this.group(entry);
  }

  private group(entry: Entry): void {
    const name = keyText(entry.key);
    if (entry.value !== null && !(entry.value instanceof PyDict)) {
      this.skip(`the group ${name}, which is not a mapping; put hosts, vars or children under it, or remove it`, entry);
      return;
    }
    if (typeof entry.key !== 'string' && this.builder.follows('wantsTextForGroupNames'))
      raise(`under Ansible ${this.builder.ansible}, a group name that reads as a number or a boolean needs quotes`);
    this.builder.addGroup(name);
    this.each(entry.value?.ordered() ?? [], (section) => this.section(name, section));
  }

  private section(group: string, section: Entry): void {
    const { key, value, origin } = section;
    if (typeof key !== 'string' || !SECTIONS.includes(key)) {
      this.skip(`${keyText(key)} in the group ${group}; move it under hosts, vars or children, or remove it`, section);
      return;
    }
    const body = typeof value === 'string' ? new PyDict([{ key: value, value: null, origin }]) : value;
    if (body === null && this.builder.follows('acceptsEmptySections')) return;
    if (body === null) raise(`${key} of the group ${group} is empty, which Ansible ${this.builder.ansible} refuses`);
    if (!(body instanceof PyDict)) raise(`${key} of the group ${group} is not a mapping`);
    this.each(body.ordered(), (entry) => {
      if (key === 'hosts') this.host(group, entry);
      else if (key === 'children') this.child(group, entry);
      else this.builder.setGroupVariable(group, keyText(entry.key), entry.value, this.at(entry), entry.origin?.source);
    });
  }

  private child(parent: string, entry: Entry): void {
    const name = keyText(entry.key);
    this.group(entry);
    if (!this.builder.groups.has(name)) raise(`the child group ${name} is not a mapping`);
    this.builder.addChild(parent, name);
  }

  private host(group: string, entry: Entry): void {
    if (typeof entry.key !== 'string') raise('a host name that reads as a number or a boolean needs quotes');
    const { names, port } = parseHostPattern(entry.key);
    const variables = truth(entry.value) ? entry.value : new PyDict();
    if (!(variables instanceof PyDict)) raise(`the variables of ${entry.key} are not a mapping`);
    for (const host of names) this.builder.addHost(host, group, this.at(entry), port);
    this.each(variables.entries.values(), (variable) => {
      const { key, value, origin } = variable;
      this.builder.setHostVariable(names, keyText(key), value, this.at(variable), origin?.source);
    });
  }

  private at({ origin }: Entry) {
    return { file: this.file, line: origin?.line };
  }

  private skip(what: string, entry: Entry): void {
    const { warnings, unread } = this.builder;
    (this.isSpare ? warnings : unread).push(new InputError(`Ansible skips ${what}`, this.at(entry)));
  }
}

/** False when the text is YAML but holds no groups, so that it may yet be INI. */
export function readYamlInventory(text: string, file: string, builder: InventoryBuilder): boolean {
  // Ansible works on a deep copy, in which keys that collide may change places.
  const data = mapLeaves(loadData(text, file, builder.slips), (leaf) => leaf);
  if (Array.isArray(data))
    throw new InputError('Ansible needs a mapping of groups here, not a list', { file, line: 1 });
  if (!(data instanceof PyDict) || !truth(data)) return false;
  if (truth(data.get('plugin') ?? null)) throw new OpaqueSourceError('plugin', file);
  const hasAnchors = ANCHOR.test(text);
  const reader = new YamlReader(file, builder);
  reader.each(data.ordered(), (entry) => reader.top(entry, hasAnchors));
  return true;
}
