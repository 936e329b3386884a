/** Saves what was drawn or found as tables. */

import { lstatSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Plugin } from '../contract/plugin.ts';
import { readText } from '../load/disk.ts';
import { expectationsMetBy } from '../scenario/from-run.ts';
import type { TableData } from '../scenario/schema.ts';
import { formatTable } from '../scenario/write.ts';
import { InputError } from '../support/errors.ts';
import { placedIn, withLeastInputs } from './arbitraries/around/saving.ts';
import type { DrawnCase } from './arbitraries/drawn.ts';
import { playDrawn } from './arbitraries/play.ts';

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

/** A table that expects of each run what it now gives. The steps after a refused one are never run, and are left out. */
function tableOfCase(drawn: DrawnCase, title: string, plugins: readonly Plugin[] | undefined): TableData {
  const least = withLeastInputs(drawn, plugins);
  const { build, steps, ...situation } = least;
  const played = playDrawn(least, plugins).map(({ simulation }) => simulation);
  const met = played.map(expectationsMetBy);
  // A row may list only a build and a playbook that one of its steps runs.
  const kept = steps?.slice(0, played.length) ?? [{}];
  const builds = kept.some((step) => (step.build ?? build) === build) ? build : played.at(-1)?.build.tag;
  if (kept.every((step) => step.playbook)) delete situation.playbook;
  const runs = steps ? { steps: met.map((expect, at) => ({ ...steps[at], expect })) } : { expect: met[0] };
  return { title, rows: [{ name: 'goes as it did when it was saved', builds, ...situation, ...runs }] };
}

/** `path` is a YAML file's, or else a folder's. Gives the path of the file that has the table. */
export function saveCase(drawn: DrawnCase, path: string, plugins?: readonly Plugin[]): string {
  const isFile = /\.ya?ml$/.test(path);
  const { dir, name, ext } = parse(isFile ? path : join(path, 'case.yaml'));
  const table = tableOfCase(drawn, name, plugins);
  makeFolder(dir || '.');
  return saveTable(table, name, dir || '.', ext);
}

/** Saves what a search has found, under a name that is made of the words. */
export function saveFound(table: TableData, words: readonly string[], folder: string): string {
  return saveTable(table, words.map((word) => word.replace(/[^\w.-]+/g, '_').slice(0, 100)).join('--'), folder);
}
