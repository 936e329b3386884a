import {
  closeSync,
  existsSync,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { resolve } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import type { FileTree } from '../ansible/inventory/files.ts';
import { InputError } from '../support/errors.ts';
import { checkLimit } from '../support/limits.ts';

/** Files that can also be read without being held whole. */
export interface StreamingTree extends FileTree {
  pieces(path: string): Iterable<string>;
}

const PIECE_BYTES = 65_536;

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file',
  ENOTDIR: 'no such file: a part of its path is a file, not a directory',
  EISDIR: 'this is a directory, not a file',
  EACCES: 'permission to read it is denied',
  ELOOP: 'its symbolic links go round in a circle',
};

/** How files begin, in hexadecimal, that users take for text. */
const NOT_TEXT: readonly [start: RegExp, cause: string][] = [
  [
    /^(fffe|feff|((?!00)..00){3}|(00(?!00)..){3})/,
    'this is UTF-16, as Windows PowerShell saves it. Save it as UTF-8, or convert it with `iconv -f UTF-16 -t UTF-8`.',
  ],
  [/^(1f8b|504b0304|fd377a58|28b52ffd|425a683.314159)/, 'this is compressed. Unpack it first.'],
  [/^800[2-5]/, "this is a Python pickle, not text. For a fact cache, set Ansible's fact_caching to jsonfile."],
];

export function explained<T>(file: string, access: () => T): T {
  try {
    return access();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' && lstatSync(file, { throwIfNoEntry: false }))
      throw new InputError('this is a symbolic link to a file that does not exist', { file });
    throw code ? new InputError(CAUSES[code] ?? `it cannot be read (${code})`, { file }) : error;
  }
}

function requireText(start: Buffer, file: string): void {
  const [, cause] = NOT_TEXT.find(([pattern]) => pattern.test(start.toString('hex', 0, 8))) ?? [];
  if (cause) throw new InputError(cause, { file });
}

/** A user's file as pieces of text. A byte order mark is kept, since Ansible trips over it. */
export function* readPieces(file: string, limit: 'fileBytes' | 'outputBytes' = 'outputBytes'): Generator<string> {
  const descriptor = explained(file, () => openSync(file, 'r'));
  try {
    checkLimit(limit, fstatSync(descriptor).size, { file });
    const [buffer, decoder] = [Buffer.allocUnsafe(PIECE_BYTES), new StringDecoder()];
    for (let total = 0; ; ) {
      const size = explained(file, () => readSync(descriptor, buffer));
      if (size === 0) break;
      const piece = buffer.subarray(0, size);
      if (total === 0) requireText(piece, file);
      total += size;
      // A pipe has no size to check beforehand.
      checkLimit(limit, total, { file });
      yield decoder.write(piece);
    }
    yield decoder.end();
  } finally {
    closeSync(descriptor);
  }
}

export function readText(path: string): string {
  return [...readPieces(path, 'fileBytes')].join('');
}

export const diskFiles: StreamingTree = {
  kind: (path) => (existsSync(path) ? (statSync(path).isDirectory() ? 'directory' : 'file') : undefined),
  list: (path) => explained(path, () => readdirSync(path).sort()),
  read: readText,
  pieces: readPieces,
  absolute: (path) => resolve(path),
  real: (path) => explained(path, () => realpathSync(path)),
};
