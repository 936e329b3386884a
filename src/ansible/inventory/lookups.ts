/** The two lookups that run. Any other could start a program or reach the network. */
import { isAbsolute, relative } from 'node:path';
import { InputError } from '../../support/errors.ts';
import { raise, Unknowable } from '../python/errors.ts';
import { type PyObject, truth } from '../python/objects.ts';
import { strip } from '../python/strings.ts';
import { pathIn } from './files.ts';
import type { Inventory } from './inventory.ts';
import { isEncrypted } from './vault.ts';

export interface Environment {
  /** What `lookup('env')` sees. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined;
  onUnsetEnv?(name: string): void;
}

export function lookUpEnv(term: string, { env = {}, onUnsetEnv }: Environment): string {
  const name = term.trim().split(/\s/)[0] || raise("lookup('env') needs a name");
  const value = Object.hasOwn(env, name) ? env[name] : undefined;
  if (value === undefined) onUnsetEnv?.(name);
  return value ?? '';
}

function isBelow(folder: string, path: string): boolean {
  return !/^\.\.(?:\/|$)/.test(relative(folder, path));
}

function outOfReach(cause: string): never {
  throw new Unknowable(cause, { isFileOutOfReach: true });
}

function readBelow({ files, folders }: Inventory, term: string): string {
  for (const folder of folders) {
    for (const path of isAbsolute(term) ? [term] : [pathIn(folder, `files/${term}`), pathIn(folder, term)]) {
      if (files?.kind(path) === 'file' && isBelow(files.real(folder), files.real(path))) return files.read(path);
    }
  }
  return outOfReach("lookup('file') reads only below the inventory's folder, and its file is not there");
}

function readIfAble(inventory: Inventory, term: string): string {
  try {
    return readBelow(inventory, term);
  } catch (error) {
    if (error instanceof InputError) outOfReach(`lookup('file') fails on ${error.message}`);
    throw error;
  }
}

/** Only a path below the inventory's folder can be known to lead nowhere. */
export function isMissingFile(path: string, { files, folders }: Inventory): boolean {
  if (!files || !isAbsolute(path)) return false;
  return folders.some((folder) => isBelow(files.absolute(folder), path)) && files.kind(path) === undefined;
}

export function lookUpFile(term: string, options: ReadonlyMap<string, PyObject>, inventory: Inventory): string {
  if (isMissingFile(term, inventory) && !options.has('errors'))
    raise("the file of lookup('file') is not beside the inventory");
  const text = readIfAble(inventory, term);
  if (isEncrypted(text)) outOfReach("the file of lookup('file') is encrypted with ansible-vault");
  const start = truth(options.get('lstrip') ?? false) ? strip(text, undefined, 'left') : text;
  return truth(options.get('rstrip') ?? true) ? strip(start, undefined, 'right') : start;
}
