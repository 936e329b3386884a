/** Streams a tar archive, and keeps in memory the few members that may describe a machine. Nothing is written. */
import { createReadStream, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { posix } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Parser } from 'tar/parse';
import type { ReadEntry } from 'tar/read-entry';
import { InputError } from '../../../support/errors.ts';
import { checkLimit, LIMITS } from '../../../support/limits.ts';
import { mayBeRead } from '../sosreport/layout.ts';
import { packingOf } from './packing.ts';

// It calls `require`, which a bundle of modules does not have.
const xz: typeof import('xz-decompress') = createRequire(import.meta.url)('xz-decompress');

const INNER_ARCHIVE = /(?:^|\/)sosreport-[^/]*\.tar\.\w+$/;

/** A folder of facts may be packed too, and has its files at the top. */
const isAtTheTop = (path: string): boolean => path.split('/').length <= 2;

function unpacked(file: string): AsyncIterable<Uint8Array> {
  const bytes = createReadStream(file, { highWaterMark: 1 << 20 });
  const packing = packingOf(file);
  if (packing === 'xz') return new xz.XzReadableStream(Readable.toWeb(bytes) as ReadableStream);
  return packing === 'gzip' ? pipeline(bytes, createGunzip({ chunkSize: 1 << 20 }), () => {}) : bytes;
}

class Selection {
  readonly texts = new Map<string, string>();
  readonly links = new Map<string, string>();
  innerArchive: string | undefined;
  #keptBytes = 0;

  /** A name that leads out of the archive is passed over, as is a link that does. */
  take(entry: ReadEntry): void {
    const { type, linkpath = '', size } = entry;
    const path = posix.normalize(entry.path).replace(/^\/+|\/$/g, '');
    const isFile = ['File', 'OldFile', 'ContiguousFile'].includes(type) && !/^\.\.\/|(^|\/)\._/.test(path);
    if (INNER_ARCHIVE.test(path)) this.innerArchive = path;
    else if (type === 'SymbolicLink' && !linkpath.startsWith('/'))
      this.links.set(path, posix.join(path, '..', linkpath));
    else if (type === 'Link') this.links.set(path, posix.normalize(linkpath));
    else if (isFile && (mayBeRead(path) || (isAtTheTop(path) && size <= LIMITS.fileBytes))) this.#keep(entry, path);
    entry.resume();
  }

  #keep(entry: ReadEntry, path: string): void {
    this.#keptBytes += entry.size;
    checkLimit('keptArchiveBytes', this.#keptBytes);
    const pieces: Buffer[] = [];
    entry.on('data', (piece) => pieces.push(piece));
    entry.on('end', () => this.texts.set(path, Buffer.concat(pieces).toString()));
  }

  /** The kept files, each also under the links that lead to it. */
  get files(): Record<string, string> {
    const follow = (path: string | undefined, hops: number): string | undefined =>
      path === undefined || hops === 0 ? undefined : (this.texts.get(path) ?? follow(this.links.get(path), hops - 1));
    const linked = [...this.links.keys()].filter(mayBeRead).map((path) => [path, follow(path, 8)]);
    return Object.fromEntries([...this.texts, ...linked.filter(([, text]) => text !== undefined)]);
  }
}

async function scan(file: string): Promise<Selection> {
  const packedBytes = statSync(file).size;
  const checkSize = (bytes: number): void => {
    checkLimit('archiveBytes', bytes);
    if (bytes > LIMITS.outputBytes) checkLimit('archiveGrowth', bytes / packedBytes);
  };
  const selection = new Selection();
  let [members, declared, total, hasEnded] = [0, 0, 0, false];
  const parser = new Parser({ strict: true });
  // A header tells the size, so most archives that are too large are refused before they are inflated.
  const count = ({ size }: ReadEntry): void => {
    declared += size;
    checkSize(declared);
    checkLimit('archiveMembers', ++members);
  };
  for (const event of ['entry', 'ignoredEntry']) parser.on(event, count);
  parser.on('entry', (entry) => selection.take(entry));
  parser.on('eof', () => {
    hasEnded = true;
  });
  try {
    for await (const piece of unpacked(file)) {
      total += piece.length;
      checkSize(total);
      if (!hasEnded) parser.write(Buffer.from(piece.buffer, piece.byteOffset, piece.length));
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    hasEnded = false;
  }
  if (hasEnded) return selection;
  throw new InputError(
    members === 0 && total > 0
      ? 'this is compressed, but is no tar archive. Unpack it first.'
      : 'this archive is cut short or damaged. Copy it again, or if tar can unpack it, name that folder.',
  );
}

/** The text of each member that may be read, by its path. */
export async function keptMembers(file: string): Promise<Record<string, string>> {
  const { files, innerArchive } = await scan(file);
  if (innerArchive && !Object.keys(files).some((path) => path.includes('sos_commands/')))
    throw new InputError(
      `this archive holds others, such as ${innerArchive}. Unpack the outer one, and name its folder.`,
    );
  return files;
}
