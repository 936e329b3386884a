/** Saves what was drawn or found as tables. */

import { lstatSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../load/disk.ts';
import type { TableData } from '../scenario/schema.ts';
import { formatTable } from '../scenario/write.ts';
import { InputError } from '../support/errors.ts';
import { placedIn } from './arbitraries/around/saving.ts';

export function makeFolder(folder: string | undefined): void {
  if (folder === undefined) return;
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new InputError('this is a file, and the tables need a folder.', { file: folder });
  mkdirSync(folder, { recursive: true });
}

/** Whatever is there already stays, and a table that differs from it gets a number. Gives the file's path. */
export function saveTable(table: TableData, name: string, folder: string, extension = '.yaml'): string {
  const text = formatTable(placedIn(folder, table));
  for (let copy = 1; ; copy++) {
    const file = join(folder, `${name}${copy > 1 ? `-${copy}` : ''}${extension}`);
    const existing = lstatSync(file, { throwIfNoEntry: false });
    if (!existing) writeFileSync(file, text, { flag: 'wx' });
    if (!existing || (existing.isFile() && existing.size === Buffer.byteLength(text) && readText(file) === text))
      return file;
  }
}
