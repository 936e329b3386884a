import { dirname } from 'node:path';
import attempt from 'lodash/attempt.js';
import type { InputError } from '../../support/errors.ts';
import { located } from '../python/errors.ts';
import { ANSIBLE_VERSIONS, type AnsibleVersion, OLDEST_ANSIBLE } from '../versions.ts';
import { InventoryBuilder } from './builder.ts';
import type { Definition } from './definition.ts';
import { type AnsibleConfig, isIgnored, nothingIn, pathsBelow, surpriseIn } from './directories.ts';
import type { FileTree } from './files.ts';
import { isSyntaxError, readInventoryFile } from './formats.ts';
import { parseHostPattern } from './host-pattern.ts';
import type { Inventory } from './inventory.ts';
import { varsFolders } from './vars-folders.ts';

export { type FileTree, memoryFiles } from './files.ts';

export interface ReadOptions {
  /** The version that is most likely to be asked for. `Inventory.under` gives any other. */
  readonly ansible?: AnsibleVersion | undefined;
  /** By default the installer's. */
  readonly config?: AnsibleConfig;
}

/** `-i a.example.com,b.example.com` */
function readHostList(list: string, builder: InventoryBuilder): void {
  for (const pattern of list.split(',').filter((item) => item.trim())) {
    const { names, port } = parseHostPattern(pattern.trim());
    for (const name of names) builder.addHost(name, 'ungrouped', { file: list }, port);
  }
}

function filesIn(directory: string, builder: InventoryBuilder, files: FileTree, config: AnsibleConfig): string[] {
  const found = pathsBelow(directory, files, config);
  const read = found.filter((file) => !isIgnored(file, config));
  const holdsVariablesAlone = () => !found.some((file) => file.endsWith('.ini')) && varsFolders(directory, files);
  if (read.length === 0 && !holdsVariablesAlone()) builder.unread.push(nothingIn(directory));
  else builder.warnings.push(...found.flatMap((file) => surpriseIn(file, config) ?? []));
  return read;
}

/** Reads each `-i` in turn. As in Ansible, a broken file among good ones counts up to its error, and is noted as `unread`. */
function readSources(sources: readonly string[], files: FileTree, builder: InventoryBuilder, config: AnsibleConfig) {
  const failures: InputError[] = [];
  let attempts = 0;
  const withoutText = <Thrown>(error: Thrown): Thrown => files.vault?.withoutText(error) ?? error;
  const tryToRead = (file: string, read: () => void, isStray = false) => {
    try {
      read();
    } catch (thrown) {
      const error = withoutText(located(thrown, { file }));
      if (!isSyntaxError(error)) throw error;
      // Nothing is lost with the rest of a README or an editor's file.
      if (isStray) return;
      failures.push(error);
    }
    attempts++;
  };
  for (const source of sources) {
    const kind = files.kind(source);
    if (!kind) {
      // Reading it gives the cause, which may be a link that leads nowhere.
      if (!source.includes(',')) files.read(source);
      tryToRead(source, () => readHostList(source, builder));
      continue;
    }
    for (const file of kind === 'file' ? [source] : filesIn(source, builder, files, config)) {
      const stored = files.read(file);
      const text = files.vault?.openFile(stored, file) ?? stored;
      tryToRead(
        file,
        () => readInventoryFile(text, file, builder, file === source),
        file !== source && isIgnored(file, 'none'),
      );
    }
    const folder = kind === 'directory' ? source : dirname(source);
    const layer = varsFolders(folder, files);
    builder.folders.push(folder);
    if (layer) builder.layers.push(layer);
  }
  [...builder.warnings, ...builder.unread].forEach(withoutText);
  if (failures.length === attempts) throw failures[0] ?? nothingIn(sources.join(', '));
  for (const failure of failures) {
    failure.message +=
      '. A real run would go on without the rest of this file: fix it, or move it out of the inventory';
    builder.unread.push(failure);
  }
}

/** Reads once, or once for each version of Ansible if it meets something on which they differ. Throws if none can. */
export function loadInventory(
  sources: readonly string[],
  files: FileTree,
  { ansible = OLDEST_ANSIBLE, config = 'installer' }: ReadOptions = {},
): InventoryBuilder {
  const readings = new Map<AnsibleVersion, InventoryBuilder | Error>();
  for (const version of new Set([ansible, ...ANSIBLE_VERSIONS])) {
    const builder = new InventoryBuilder(files, version, readings);
    const error = attempt(readSources, sources, files, builder, config);
    const reading = error instanceof Error ? error : builder;
    if (version === ansible && !builder.isContested) {
      if (reading instanceof InventoryBuilder) return reading;
      throw reading;
    }
    readings.set(version, reading);
  }
  const readable = [...readings.values()].find((reading) => reading instanceof InventoryBuilder);
  if (readable) return readable;
  throw readings.get(ansible);
}

export function readInventory(
  sources: readonly string[],
  files: FileTree,
  extraVars: readonly Definition[] = [],
  options?: ReadOptions,
): Inventory {
  const builder = loadInventory(sources, files, options);
  try {
    return builder.build(extraVars);
  } catch (error) {
    throw located(error, { file: sources.join(', ') });
  }
}
