import { dirname } from 'node:path';
import { located } from '../python/errors.ts';
import { InputError } from '../support/errors.ts';
import { checkLimit } from '../support/limits.ts';
import { InventoryBuilder } from './builder.ts';
import type { Definition } from './definition.ts';
import { type FileTree, pathIn } from './files.ts';
import { isSyntaxError, readInventoryFile } from './formats.ts';
import { parseHostPattern } from './host-pattern.ts';
import type { Inventory } from './inventory.ts';
import { varsFolders } from './vars-folders.ts';

export { type FileTree, memoryFiles } from './files.ts';

/** What Ansible 2.6 passes over in a directory. `.ini` is among them. */
const IGNORED =
  /^\.|^(?:host_vars|group_vars|vars_plugins)$|~$|\.(?:py[co]|swp|bak|rpm|md|txt|rst|orig|ini|cfg|retry)$/;

function inventoryFiles(path: string, files: FileTree, depth = 0): string[] {
  if (files.kind(path) !== 'directory') return [path];
  checkLimit('nesting', depth, { file: path });
  const names = files.list(path).filter((name) => !IGNORED.test(name));
  return names.flatMap((name) => inventoryFiles(pathIn(path, name), files, depth + 1));
}

/** `-i a.example.com,b.example.com` */
function readHostList(list: string, builder: InventoryBuilder): void {
  for (const pattern of list.split(',').filter((item) => item.trim())) {
    const { names, port } = parseHostPattern(pattern.trim());
    for (const name of names) builder.addHost(name, 'ungrouped', { file: list }, port);
  }
}

/** Reads each `-i` in turn. As in Ansible, a broken file among good ones is a warning, and counts up to its error. */
export function loadInventory(sources: readonly string[], files: FileTree): InventoryBuilder {
  const builder = new InventoryBuilder(files);
  const failures: InputError[] = [];
  let attempts = 0;
  const attempt = (file: string, read: () => void) => {
    attempts++;
    try {
      read();
    } catch (thrown) {
      const error = located(thrown, { file });
      if (!isSyntaxError(error)) throw error;
      failures.push(error);
    }
  };
  for (const source of sources) {
    const kind = files.kind(source);
    if (!kind) {
      if (!source.includes(',')) throw new InputError('no such file or directory', { file: source });
      attempt(source, () => readHostList(source, builder));
      continue;
    }
    for (const file of inventoryFiles(source, files))
      attempt(file, () => readInventoryFile(files.read(file), file, builder));
    const folder = kind === 'directory' ? source : dirname(source);
    const layer = varsFolders(folder, files);
    builder.folders.push(folder);
    if (layer) builder.layers.push(layer);
  }
  if (failures.length === attempts) {
    const ignored = 'in a directory, Ansible 2.6 ignores names that end in .ini, .cfg, .txt and the like';
    throw failures[0] ?? new InputError(`there is no inventory file here: ${ignored}`, { file: sources.join(', ') });
  }
  builder.warnings.push(...failures);
  return builder;
}

export function readInventory(
  sources: readonly string[],
  files: FileTree,
  extraVars: readonly Definition[] = [],
): Inventory {
  const builder = loadInventory(sources, files);
  try {
    return builder.build(extraVars);
  } catch (error) {
    throw located(error, { file: sources.join(', ') });
  }
}
