/** Where commands may write tables. */
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { isDict } from '../ansible/python/value.ts';
import { YamlDocument } from '../ansible/python/yaml/document.ts';
import { readText } from '../load/disk.ts';
import { InputError } from '../support/errors.ts';

/** A path with its links followed, as far as it exists. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(resolve(path))), basename(path));
}

function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => (existsSync(path) ? statSync(path, { bigint: true }) : undefined));
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
}

/** Those who read a folder pass over the names in it that start with a dot. */
function isReadWith(folder: string, path: string): boolean {
  return existsSync(folder) && !/(?:^|\/)\./.test(relative(realPath(folder), realPath(path)));
}

/** A table with a fault in it is still one, so this asks only for rows that expect something. */
function isTable(file: string): boolean {
  try {
    const data = new YamlDocument(readText(file), file).value;
    if (!isDict(data) || !Array.isArray(data.rows)) return false;
    return [data, ...data.rows].some((part) => isDict(part) && ('expect' in part || 'steps' in part));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function requireFolderForTables(folder: string, inputs: readonly string[]): void {
  const input = inputs.find((path) => isReadWith(path, join(folder, 'table.yaml')));
  if (input !== undefined)
    throw new InputError(
      `every file in ${input} is read as input, so tables cannot lie there. Name another folder with --out.`,
      { file: folder },
    );
}

/** Refuses a path at which a table would cost the user anything. `inputs` are the files and folders that are read. */
export function requirePlaceForTable(file: string, inputs: readonly string[], force: boolean): void {
  const refuse = (problem: string): never => {
    throw new InputError(`${problem} Name another file with --out.`, { file });
  };
  if (inputs.some((input) => isSameFile(input, file)))
    refuse('this is an input of the command, and is never overwritten.');
  const folder = inputs.find((input) => isReadWith(input, file));
  if (folder !== undefined) refuse(`every file in ${folder} is read as input, so a table cannot lie there.`);
  const existing = statSync(file, { throwIfNoEntry: false });
  if (!existing) return;
  if (existing.isDirectory()) refuse('this is a directory.');
  if (existing.isFile() && existing.size > 0 && !isTable(file))
    refuse('this file is not a table, and not even --force replaces anything else.');
  if (!force) throw new InputError('this file exists. Pass --force to overwrite it, or --out for another.', { file });
}
