/** Puts an inventory into the form in which the adaptor hands it to Ansible. */
import { posix, resolve } from 'node:path';
import type { Definition } from '../../ansible/inventory/definition.ts';
import type { FileTree } from '../../ansible/inventory/files.ts';
import type { Inventory } from '../../ansible/inventory/inventory.ts';
import { Bytes, Foreign, PyDict, type PyObject, Tuple } from '../../ansible/python/objects.ts';
import { WholeFloat } from '../../ansible/python/value.ts';
import { Unsafe } from '../../ansible/python/yaml/tagged.ts';
import { InputError } from '../../support/errors.ts';
import type { AdaptorInventory, Encoded } from './protocol.ts';

/** `variable` names what cannot be known, if it holds something encrypted. */
function encode(object: PyObject, variable: string): Encoded {
  const inner = (part: PyObject): Encoded => encode(part, variable);
  if (Array.isArray(object)) return ['list', object.map(inner)];
  if (object instanceof Tuple) return ['tuple', object.items.map(inner)];
  if (object instanceof PyDict)
    return ['dict', [...object.entries.values()].map(({ key, value }) => [inner(key), inner(value)])];
  if (object instanceof Bytes) return ['str', object.text];
  if (object instanceof Unsafe) return ['unsafe', object.plain()];
  if (object instanceof Foreign) return ['unknown', ['vault', variable]];
  if (object instanceof WholeFloat) return ['float', String(object.value)];
  if (typeof object === 'bigint') return ['int', String(object)];
  return typeof object === 'number' && !Number.isInteger(object) ? ['float', String(object)] : object;
}

/** Of two with one name, the later wins. */
export function encodeVariables(definitions: readonly Definition[]): Encoded {
  return ['dict', definitions.map(({ name, object }) => [name, encode(object, name)])];
}

export function extraVarsIn(inventory: Inventory): Definition[] {
  return inventory.allDefinitions.filter((definition) => inventory.extraVar(definition.name) === definition);
}

/** Text for Ansible's own reader. */
export function inventoryText(text: string, files: Readonly<Record<string, string>> = {}): AdaptorInventory {
  const outside = Object.keys(files).find((name) => /^(\/|\.\.(\/|$))/.test(posix.normalize(name)));
  if (outside) throw new InputError(`files: ${outside} lies outside the inventory's folder.`);
  return { files: { ...files, hosts: text }, sources: ['hosts'] };
}

/** Files or directories for Ansible's own reader, as with `-i`. */
export function inventoryOnDisk(paths: readonly string[]): AdaptorInventory {
  return { files: {}, sources: paths.map((path) => resolve(path)) };
}

/** By their paths from `root`. */
function textsBelow(tree: FileTree, root: string, folder = ''): [string, string][] {
  return tree.list(posix.join(root, folder)).flatMap((name) => {
    const [path, whole] = [posix.join(folder, name), posix.join(root, folder, name)];
    if (tree.kind(whole) === 'file') return [[path, tree.read(whole)]];
    return name === '.git' ? [] : textsBelow(tree, root, path);
  });
}

/** Each host has the definitions that win for it, and each group lists its descendants' hosts, so no order is lost. */
export function parsedInventory(inventory: Inventory): AdaptorInventory {
  const variablesOf = (host: string): Encoded =>
    encodeVariables(
      [...inventory.names(host)].flatMap((name) => {
        const isExtra = (definition: Definition): boolean => definition === inventory.extraVar(name);
        return inventory.definitions(host, name).findLast((definition) => !isExtra(definition)) ?? [];
      }),
    );
  const {
    files,
    folders: [folder],
  } = inventory;
  const home = folder === undefined ? undefined : files?.absolute(folder);
  const isInMemory = files?.isHeld && folder !== undefined;
  return {
    files: isInMemory ? Object.fromEntries(textsBelow(files, folder)) : {},
    sources: [],
    folder: isInMemory ? '.' : home,
    hosts: inventory.hosts.map((host) => [host, variablesOf(host)]),
    groups: [...inventory.groups],
    all: inventory.has('localhost') ? undefined : variablesOf('localhost'),
  };
}
