import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import attempt from 'lodash/attempt.js';
import type { FileTree } from '../ansible/inventory/files.ts';
import { Page } from '../report/terminal.ts';
import { parseTable, type Table } from '../scenario/table.ts';
import { OBSTACLES, type Update, type UpdateOptions, updatedTable } from '../scenario/update.ts';
import { formatLocation, InputError } from '../support/errors.ts';
import { replaceFile } from './write-file.ts';

const LONGEST_SHOWN = 100;

/** A pipe has no file to rewrite, and the name of a scenario is not the user's file. */
export function requireUpdatable(paths: readonly string[]): void {
  if (paths.length === 0) throw new InputError('--update needs the path of the tables to rewrite.');
  for (const file of paths) {
    const found = statSync(file, { throwIfNoEntry: false });
    if (!found?.isFile() && !found?.isDirectory())
      throw new InputError('--update rewrites files, and this is neither a file nor a folder.', { file });
  }
}

function rewrite(file: string, before: string, after: string): void {
  // Replacing a file needs no right to it, and root has every right.
  if (!(statSync(file).mode & 0o222) || attempt(accessSync, file, constants.W_OK))
    throw new InputError('this file is read-only, so it is left as it is. Make it writable to update it.', { file });
  if (readFileSync(file, 'utf8') !== before)
    throw new InputError('this file changed while its rows ran, so it is left as it is. Run --update again.', { file });
  replaceFile(file, after);
}

function printUpdate(file: string, { changed, left }: Update): void {
  const page = new Page(process.stderr);
  if (changed.length > 0) page.line(`Updated ${file}`);
  for (const { path, to, ...place } of changed) {
    const value = `${to.newKey ? `${to.newKey}: ` : ''}${JSON.stringify(to.value)}`;
    page.line(`  changed ${formatLocation(place)}: ${path}${value.length > LONGEST_SHOWN ? '' : ` to ${value}`}`);
  }
  if (left.length > 0) page.line(`Left for you in ${file}`);
  for (const { path, obstacle, ...place } of left)
    page.line(`  left ${formatLocation(place)}: ${path}: ${OBSTACLES[obstacle]}`);
  page.print();
}

/** Rewrites a table's file, says what it changed and what it left, and gives the table as it then stands. */
export function updateFile(file: string, files: FileTree, options: UpdateOptions): Table {
  const text = files.read(file);
  const update = updatedTable(text, file, files, options);
  if (update.text !== text) rewrite(file, text, update.text);
  printUpdate(file, update);
  return parseTable(update.text, file, files, options.plugins);
}
