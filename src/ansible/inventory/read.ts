import { dirname } from 'node:path';
import { InputError } from '../../support/errors.ts';
import { checkLimit } from '../../support/limits.ts';
import { located } from '../python/errors.ts';
import { InventoryBuilder } from './builder.ts';
import type { Definition } from './definition.ts';
import { type FileTree, kindOfListed, pathIn } from './files.ts';
import { isSyntaxError, readInventoryFile } from './formats.ts';
import { parseHostPattern } from './host-pattern.ts';
import type { Inventory } from './inventory.ts';
import { varsFolders } from './vars-folders.ts';

export { type FileTree, memoryFiles } from './files.ts';

/** What Ansible 2.6 passes over in a directory. `.ini` is among them. */
const IGNORED =
  /^\.|^(?:host_vars|group_vars|vars_plugins)$|~$|\.(?:py[co]|swp|bak|rpm|md|txt|rst|orig|ini|cfg|retry)$/;

const isIni = (path: string) => path.endsWith('.ini');
const WHY_IGNORED = 'in a directory, Ansible 2.6 ignores names that end in .ini, .cfg, .txt and the like';

/** The files that Ansible reads, and those ending in `.ini`, which look as if it would. */
function filesBelow(path: string, files: FileTree, depth = 0): string[] {
  if (kindOfListed(path, files) === 'file') return [path];
  checkLimit('nesting', depth, { file: path });
  return files.list(path).flatMap((name) => {
    if (!IGNORED.test(name)) return filesBelow(pathIn(path, name), files, depth + 1);
    return isIni(name) && !name.startsWith('.') ? [pathIn(path, name)] : [];
  });
}

/** `-i a.example.com,b.example.com` */
function readHostList(list: string, builder: InventoryBuilder): void {
  for (const pattern of list.split(',').filter((item) => item.trim())) {
    const { names, port } = parseHostPattern(pattern.trim());
    for (const name of names) builder.addHost(name, 'ungrouped', { file: list }, port);
  }
}

function inventoryFilesIn(directory: string, builder: InventoryBuilder, files: FileTree): string[] {
  const found = filesBelow(directory, files);
  const read = found.filter((file) => !isIni(file));
  const holdsVariablesAlone = found.length === 0 && varsFolders(directory, files) !== undefined;
  if (read.length === 0 && !holdsVariablesAlone) builder.unread.push(nothingIn(directory));
  else
    for (const file of found.filter(isIni))
      builder.warnings.push(new InputError(`this is not read: ${WHY_IGNORED}`, { file }));
  return read;
}

function nothingIn(file: string): InputError {
  return new InputError(`there is no inventory file here: ${WHY_IGNORED}; name the file itself`, { file });
}

/** Reads each `-i` in turn. As in Ansible, a broken file among good ones counts up to its error, and is noted as `unread`. */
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
      // Reading it gives the cause, which may be a link that leads nowhere.
      if (!source.includes(',')) files.read(source);
      attempt(source, () => readHostList(source, builder));
      continue;
    }
    for (const file of kind === 'file' ? [source] : inventoryFilesIn(source, builder, files)) {
      const text = files.read(file);
      attempt(file, () => readInventoryFile(text, file, builder));
    }
    const folder = kind === 'directory' ? source : dirname(source);
    const layer = varsFolders(folder, files);
    builder.folders.push(folder);
    if (layer) builder.layers.push(layer);
  }
  if (failures.length === attempts) throw failures[0] ?? nothingIn(sources.join(', '));
  for (const failure of failures) {
    failure.message +=
      '. A real run would go on without the rest of this file: mend it, or move it out of the inventory';
    builder.unread.push(failure);
  }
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
