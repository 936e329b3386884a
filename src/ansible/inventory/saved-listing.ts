/** The JSON that an inventory script prints, and `ansible-inventory --list` likewise. */
import { InputError, type Location } from '../../support/errors.ts';
import { located, raise } from '../python/errors.ts';
import { loadJson } from '../python/json.ts';
import { type Entry, keyText, PyDict, type PyObject } from '../python/objects.ts';
import { Unsafe, Vaulted } from '../python/yaml/tagged.ts';
import type { InventoryBuilder } from './builder.ts';

const META = '_meta';
const START_OF_META = /"_meta": *\{\s{0,99}"hostvars"/;
const LISTS = ['hosts', 'children'];

/** A YAML inventory has mappings where a listing has lists. Under a name of YAML's, a list is likelier a slip, which Ansible refuses. */
function isListing(data: PyObject | undefined, file: string): data is PyDict {
  const hasList = ({ value }: Entry): boolean =>
    Array.isArray(value) || (value instanceof PyDict && LISTS.some((key) => Array.isArray(value.get(key))));
  return (
    data instanceof PyDict &&
    (data.entry(META) !== undefined || (!/\.ya?ml$/.test(file) && data.ordered().some(hasList)))
  );
}

/** JSON has no tags, so Ansible wraps such a text in a mapping. */
function untagged(object: PyObject): PyObject {
  if (Array.isArray(object)) return object.map(untagged);
  if (!(object instanceof PyDict)) return object;
  const [vaulted, unsafe] = [object.get('__ansible_vault'), object.get('__ansible_unsafe')];
  if (typeof vaulted === 'string') return new Vaulted(vaulted);
  return typeof unsafe === 'string' ? new Unsafe(unsafe) : object.withValues(untagged);
}

function namesIn(list: PyObject | undefined, what: string): string[] {
  if (list === undefined) return [];
  const names = Array.isArray(list)
    ? list.map(untagged).map((name) => (name instanceof Unsafe ? name.plain() : name))
    : [list];
  if (Array.isArray(list) && names.every((name) => typeof name === 'string')) return names;
  return raise(`${what} must be a list of names`);
}

function entriesIn(mapping: PyObject | undefined, what: string): Entry[] {
  if (mapping === undefined) return [];
  return mapping instanceof PyDict ? mapping.ordered() : raise(`${what} must be a mapping`);
}

/** A bare list holds hosts, and a bare mapping the variables of a host that has the group's name. */
function partsOf(name: string, value: PyObject): Partial<Record<'hosts' | 'vars' | 'children', PyObject>> {
  if (!(value instanceof PyDict)) return { hosts: value };
  const [hosts, vars, children] = ['hosts', 'vars', 'children'].map((key) => value.get(key));
  const isBare = value.entries.size > 0 && [hosts, vars, children].every((part) => part === undefined);
  return isBare ? { hosts: [name], vars: value } : { hosts, vars, children };
}

function readGroup({ key, value }: Entry, at: Location, builder: InventoryBuilder): void {
  const name = keyText(key);
  const { hosts, vars, children } = partsOf(name, value);
  builder.addGroup(name);
  for (const host of namesIn(hosts, `the hosts of ${name}`)) builder.addHost(host, name, at);
  for (const { key, value, origin } of entriesIn(vars, `the vars of ${name}`))
    builder.setGroupVariable(name, keyText(key), untagged(value), { ...at, line: origin?.line }, origin?.source);
  for (const child of namesIn(children, `the children of ${name}`)) builder.addChild(name, child);
}

function readHostVariables(meta: PyObject, file: string, builder: InventoryBuilder): void {
  const hostvars = entriesIn(meta, META).find(({ key }) => key === 'hostvars')?.value;
  for (const { key: host, value: variables } of entriesIn(hostvars, 'hostvars')) {
    // Ansible asks only for the hosts of its groups.
    if (!builder.hosts.has(keyText(host))) continue;
    for (const { key, value, origin } of entriesIn(variables, `the variables of ${keyText(host)}`))
      builder.setHostVariable(
        keyText(host),
        keyText(key),
        untagged(value),
        { file, line: origin?.line },
        origin?.source,
      );
  }
}

/** False if the text is no such listing. */
export function readSavedListing(text: string, file: string, builder: InventoryBuilder): boolean {
  const data = /^\s*\{/.test(text) ? loadJson(text.replace(/^\ufeff/, '')) : undefined;
  if (data === undefined && START_OF_META.test(text))
    throw new InputError(
      'this looks like saved JSON, but is cut short, edited or mixed with other text; save standard output alone',
      { file },
    );
  if (!isListing(data, file)) return false;
  const entries = data.ordered();
  for (const entry of [...entries.filter(({ key }) => key !== META), ...entries.filter(({ key }) => key === META)]) {
    const at = { file, line: entry.origin?.line };
    try {
      if (entry.key === META) readHostVariables(entry.value, file, builder);
      else readGroup(entry, at, builder);
    } catch (error) {
      throw located(error, at);
    }
  }
  if (!data.entry(META))
    builder.warnings.push(
      new InputError(
        `this has no ${META}, so any variables that the script gives with --host are missing; save the output of \`ansible-inventory --list\` to have them`,
        { file },
      ),
    );
  return true;
}
