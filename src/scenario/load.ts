import { existsSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { diskFiles, readText } from '../inventory/disk.ts';
import { InputError } from '../support/errors.ts';
import { checkLimit } from '../support/limits.ts';
import { didYouMean } from '../support/suggest.ts';
import { parseTable, type Table } from './table.ts';

const SKIPPED = /^(\.|(node_modules|group_vars|host_vars)$)/;

function packageRoot(folder = dirname(fileURLToPath(import.meta.url))): string {
  return existsSync(join(folder, 'package.json')) || folder === dirname(folder) ? folder : packageRoot(dirname(folder));
}

function yamlFilesIn(folder: string, depth = 0): string[] {
  checkLimit('nesting', depth, { file: folder });
  const paths = diskFiles
    .list(folder)
    .filter((name) => !SKIPPED.test(name))
    .map((name) => join(folder, name));
  const below = paths.filter((path) => diskFiles.kind(path) === 'directory');
  const here = paths.filter((path) => /\.ya?ml$/.test(path) && !below.includes(path));
  return [...here, ...below.flatMap((path) => yamlFilesIn(path, depth + 1))];
}

/** The tables that come with factsim, by name. */
export function bundledTables(): Map<string, string> {
  const folder = join(packageRoot(), 'scenarios');
  const near = relative('.', folder) || '.';
  return new Map(yamlFilesIn(near.startsWith('..') ? folder : near).map((file) => [basename(file, '.yaml'), file]));
}

export function readTable(file: string): Table {
  return parseTable(readText(file), file, diskFiles);
}

/** A file, or else the bundled table of that name. */
export function findTable(name: string): string {
  const file = diskFiles.kind(name) === 'file' ? name : bundledTables().get(name);
  if (file) return file;
  const hint = didYouMean(name, bundledTables().keys()) || ' `factsim list` names the bundled ones.';
  throw new InputError(`${name} is neither a file nor a bundled scenario.${hint}`);
}

/** YAML inventories and machine files may lie among the tables that name them. */
function isCompanion(file: string, texts: ReadonlyMap<string, string>): boolean {
  const isTable = (text: string): boolean => /\brows["']?\s*:/.test(text);
  return (
    !isTable(texts.get(file) ?? '') &&
    [...texts.values()].some((text) => isTable(text) && text.includes(basename(file)))
  );
}

function tablesIn(folder: string): Table[] {
  const texts = new Map(yamlFilesIn(folder).map((file) => [file, readText(file)]));
  const tables = [...texts]
    .filter(([file]) => !isCompanion(file, texts))
    .map(([file, text]) => parseTable(text, file, diskFiles));
  if (tables.length === 0)
    throw new InputError('there are no tables here, so nothing would be tested.', { file: folder });
  return tables;
}

/** The tables in files and folders, or of bundled names; with none given, all the bundled ones. */
export function readTables(paths: readonly string[] = []): Table[] {
  if (paths.length === 0) return [...bundledTables().values()].map(readTable);
  return paths.flatMap((path) =>
    diskFiles.kind(path) === 'directory' ? tablesIn(path) : [readTable(findTable(path))],
  );
}
