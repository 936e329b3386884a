import { closeSync, existsSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../support/errors.ts';
import { checkLimit } from '../support/limits.ts';
import type { FileTree } from './files.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'this is a directory, not a file',
  EACCES: 'permission to read it is denied',
};

function explained<T>(file: string, access: () => T): T {
  try {
    return access();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new InputError(CAUSES[code] ?? `it cannot be read (${code})`, { file }) : error;
  }
}

/** Reads in pieces, because a pipe has no size to check beforehand. */
function readBytes(file: string): Buffer {
  const descriptor = openSync(file, 'r');
  try {
    const pieces: Buffer[] = [];
    for (let total = 0; ; ) {
      const piece = Buffer.allocUnsafe(65_536);
      const size = readSync(descriptor, piece);
      if (size === 0) return Buffer.concat(pieces);
      total += size;
      checkLimit('fileBytes', total, { file });
      pieces.push(piece.subarray(0, size));
    }
  } finally {
    closeSync(descriptor);
  }
}

/** A user's file as text. A byte order mark is kept, since Ansible trips over it. */
export function readText(path: string): string {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(explained(path, () => readBytes(path)));
}

export const diskFiles: FileTree = {
  kind: (path) => (existsSync(path) ? (statSync(path).isDirectory() ? 'directory' : 'file') : undefined),
  list: (path) => explained(path, () => readdirSync(path).sort()),
  read: readText,
  absolute: (path) => resolve(path),
  real: (path) => explained(path, () => realpathSync(path)),
};
