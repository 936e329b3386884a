import { existsSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import attempt from 'lodash/attempt.js';
import uniqBy from 'lodash/uniqBy.js';
import type { FileTree } from '../ansible/inventory/files.ts';
import { oneOfEachEra } from '../builds/build.ts';
import type { Plugin } from '../contract/plugin.ts';
import { diskFiles } from '../load/disk.ts';
import { hostOf } from '../simulation/look-up.ts';
import { outcomeOf } from '../simulation/outcome.ts';
import { InputError } from '../support/errors.ts';
import { checkLimit } from '../support/limits.ts';
import { didYouMean } from '../support/suggest.ts';
import { player } from './play.ts';
import { setupOf } from './situation.ts';
import { parseTable, type Row, type Table } from './table.ts';
import { watched } from './watched-files.ts';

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
  const here = paths.filter((path) => /\.ya?ml$/i.test(path) && !below.includes(path));
  return [...here, ...below.flatMap((path) => yamlFilesIn(path, depth + 1))];
}

/** The tables that come with factsim, by name. */
export function scenarioFiles(): Map<string, string> {
  const folder = join(packageRoot(), 'scenarios');
  const near = relative('.', folder) || '.';
  return new Map(yamlFilesIn(near.startsWith('..') ? folder : near).map((file) => [basename(file, '.yaml'), file]));
}

export function readTable(file: string, files: FileTree = diskFiles, plugins?: readonly Plugin[]): Table {
  return parseTable(files.read(file), file, files, plugins);
}

/** A file, or else the scenario of that name. */
export function findTable(name: string): string {
  const file = diskFiles.kind(name) === 'file' ? name : scenarioFiles().get(name);
  if (file) return file;
  const hint = didYouMean(name, scenarioFiles().keys()) || ' `factsim list` names the scenarios.';
  throw new InputError(`${name} is neither a file nor a scenario.${hint}`);
}

/** Reads what the rows read: first their inventories, and then, which takes a run, what their templates look up. */
const USES: readonly ((row: Row) => unknown)[] = [
  (row) => row.steps.map(({ layers }) => attempt(setupOf, layers)),
  (row) =>
    oneOfEachEra(row.builds)
      .flatMap(player(row))
      .map((simulation) => outcomeOf(simulation, [hostOf(simulation)])),
];

/** Every YAML file in a folder is a table, or else an input that one of those tables reads. */
function tablesIn(folder: string, files: FileTree, plugins?: readonly Plugin[]): Table[] {
  const inputs = watched(files);
  const tables: Table[] = [];
  const others = new Map<string, unknown>();
  for (const file of yamlFilesIn(folder)) {
    try {
      tables.push(parseTable(files.read(file), file, inputs, plugins));
    } catch (error) {
      others.set(file, error);
    }
  }
  const strays = (): string[] => [...others.keys()].filter((file) => !inputs.wasRead(file));
  // A row that cannot be run says so when its turn comes.
  for (const use of USES)
    if (strays().length > 0) for (const row of tables.flatMap(({ rows }) => rows)) attempt(use, row);
  // The inventory of a broken table is a stray too, but it is not the file to fix.
  const broken = strays().find((file) => /\brows["']?\s*:/.test(String(attempt(files.read, file))));
  const error = others.get(broken ?? strays()[0] ?? '');
  if (error instanceof InputError && !broken)
    error.message = error.message.replace(/\.?$/, '. A YAML file among tables must be a table, or be read by one.');
  if (error) throw error;
  if (tables.length === 0)
    throw new InputError('there are no tables here, so nothing would be tested.', { file: folder });
  return tables;
}

/** The tables in files and folders, or of scenarios' names, each once. */
export function tablesAt(paths: readonly string[], files: FileTree, plugins?: readonly Plugin[]): Table[] {
  const tables = paths.flatMap((path) =>
    files.kind(path) === 'directory' ? tablesIn(path, files, plugins) : [readTable(findTable(path), files, plugins)],
  );
  return uniqBy(tables, ({ file }) => files.absolute(file));
}

/** The tables at some paths; with no argument, all the scenarios. */
export function readTables(
  paths: readonly string[] = [...scenarioFiles().values()],
  plugins?: readonly Plugin[],
  files: FileTree = diskFiles,
): Table[] {
  if (!Array.isArray(paths) || ![...paths].every((path) => typeof path === 'string' && path !== ''))
    throw new InputError("the tables must be given as a list of paths, as in ['tables'].");
  if (paths.length === 0) throw new InputError('the list of tables is empty, so nothing would be tested.');
  return tablesAt(paths, files, plugins);
}
