import { posix } from 'node:path';
import { InputError } from '../../support/errors.ts';
import { checkLimit } from '../../support/limits.ts';
import type { Vault } from './vault.ts';

/** All that reading an inventory needs of a file system. */
export interface FileTree {
  kind(path: string): 'file' | 'directory' | undefined;
  /** The names in a directory, sorted. */
  list(path: string): string[];
  read(path: string): string;
  absolute(path: string): string;
  /** The absolute path with its symbolic links followed. */
  real(path: string): string;
  /** Some of its files are in memory, where no other program finds them. */
  readonly isHeld?: boolean;
  /** Opens what is encrypted in them. `read` gives a file as it is stored. */
  readonly vault?: Vault;
}

const MEMORY_ROOT = '/inventory';

/** Files held as text under relative paths, as a JSON case has them. */
export function memoryFiles(files: Readonly<Record<string, string>>): FileTree {
  const paths = Object.keys(files);
  const absolute = (path: string) => posix.resolve(MEMORY_ROOT, path);
  const key = (path: string) => (/^[./]|\/[./]|\/$/.test(path) ? posix.relative(MEMORY_ROOT, absolute(path)) : path);
  const texts = new Map(paths.map((path) => [key(path), files[path] ?? '']));
  const below = (path: string) => {
    const prefix = key(path) && `${key(path)}/`;
    return [...texts.keys()].filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  };
  return {
    kind: (path) => (texts.has(key(path)) ? 'file' : below(path).length > 0 ? 'directory' : undefined),
    list: (path) => [...new Set(below(path).map((name) => name.split('/')[0] ?? name))].sort(),
    read(path) {
      const text = texts.get(key(path));
      if (text === undefined) throw new InputError('no such file', { file: path });
      checkLimit('fileBytes', text.length, { file: path });
      return text;
    },
    absolute,
    real: absolute,
    isHeld: true,
  };
}

/** A tree with further files in one folder, which hide any of the same name. */
export function withFiles(base: FileTree, folder: string, texts: Readonly<Record<string, string>>): FileTree {
  if (Object.keys(texts).length === 0) return base;
  const added = memoryFiles(texts);
  const inside = (path: string) => posix.relative(base.absolute(folder), base.absolute(path));
  const addedKind = (path: string) => added.kind(inside(path));
  return {
    kind: (path) => addedKind(path) ?? base.kind(path),
    list: (path) => [...new Set([...added.list(inside(path)), ...(base.kind(path) ? base.list(path) : [])])].sort(),
    read: (path) => (addedKind(path) ? added.read(inside(path)) : base.read(path)),
    absolute: base.absolute,
    real: (path) => (addedKind(path) && inside(path) ? posix.join(base.real(folder), inside(path)) : base.real(path)),
    isHeld: true,
    vault: base.vault,
  };
}

/** What lies under a name that its directory lists. */
export function kindOfListed(path: string, files: FileTree): 'file' | 'directory' {
  const kind = files.kind(path);
  if (kind) return kind;
  const cause = 'this is a link that leads nowhere, or its directory may not be entered';
  throw new InputError(`${cause}; put it within reach, or move it out of the inventory`, { file: path });
}

/** Joins without normalising, so that messages show a path as the user typed it. */
export function pathIn(folder: string, name: string): string {
  return folder === '.' ? name : folder.endsWith('/') ? folder + name : `${folder}/${name}`;
}
