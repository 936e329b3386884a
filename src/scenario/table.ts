import { basename, dirname, isAbsolute, join } from 'node:path';
import attempt from 'lodash/attempt.js';
import once from 'lodash/once.js';
import type { InventoryBuilder } from '../ansible/inventory/builder.ts';
import { define, defineParsed } from '../ansible/inventory/definition.ts';
import { type FileTree, memoryFiles, withFiles } from '../ansible/inventory/files.ts';
import { loadInventory } from '../ansible/inventory/read.ts';
import type { PyDict } from '../ansible/python/objects.ts';
import { YamlDocument } from '../ansible/python/yaml/document.ts';
import { type Build, findBuild } from '../builds/build.ts';
import { selectBuilds } from '../builds/range.ts';
import type { Plugin } from '../contract/plugin.ts';
import { machineSchema } from '../load/machines/schema.ts';
import { maskPlain } from '../secrets/mask.ts';
import { InputError, type Location } from '../support/errors.ts';
import { checkLimit } from '../support/limits.ts';
import { type Path, validated } from '../support/validation.ts';
import { type Expectations, expectationsOf, placesOf } from './expectations.ts';
import { requireHostsUsed, requireSettingsUsed } from './overridden.ts';
import { type BuildsData, type RowData, type StepData, type TableData, tableSchema } from './schema.ts';
import type { Layer, Situation } from './situation.ts';
import { requireBuildsRun, requireSharedUsed } from './unused.ts';

export interface RowStep {
  readonly name: string | undefined;
  /** By default the row's. */
  readonly build: Build | undefined;
  /** The table, the row, a matrix's combination, and the step's own, weakest first. */
  readonly layers: readonly Layer[];
  /** The step's own layer, if it is one of several. */
  readonly own: Layer | undefined;
  readonly expect: Expectations;
}

export interface Row {
  readonly name: string;
  readonly location: Location;
  readonly builds: readonly Build[];
  /** Of neighbouring builds that behave alike, just the last is run. */
  readonly isSampled?: boolean;
  /** Its last step states the right behaviour, which its builds are known to lack. It is where that is said. */
  readonly knownBug?: Location;
  readonly steps: readonly RowStep[];
  readonly plugins?: readonly Plugin[];
  /** Throws if the row or its table lists something that is never run or checked. Such a table still opens. */
  readonly requireWhole: () => void;
}

export interface Table {
  readonly file: string;
  readonly title: string;
  readonly description: string | undefined;
  /** Where the bug was reported, and the first of those. */
  readonly links: readonly string[];
  readonly link: string | undefined;
  readonly rows: readonly Row[];
}

/** A part of the table's data, with its path in the document. */
interface Part<Data> {
  readonly data: Data;
  readonly path: Path;
}

interface Combination {
  readonly labels: readonly string[];
  readonly layers: readonly Layer[];
}

class TableReader {
  readonly #document: YamlDocument;
  readonly #file: string;
  readonly #files: FileTree;
  readonly #plugins: readonly Plugin[] | undefined;
  readonly #inventories = new Map<string, InventoryBuilder>();

  constructor(text: string, file: string, files: FileTree, plugins?: readonly Plugin[]) {
    this.#document = new YamlDocument(text, file);
    this.#file = file;
    this.#files = files;
    this.#plugins = plugins;
  }

  readonly locate = (path: Path): Location => ({ file: this.#file, line: this.#document.lineNear(path) });

  read(): Table {
    const data = validated(tableSchema, this.#document.strictValue(this.#file), 'a table', this.locate);
    const top: Part<TableData> = { data, path: [] };
    const layer = this.#layer(top, 'table');
    const rows: Row[] = data.rows.flatMap((row, index) =>
      this.#rows(top, layer, { data: row, path: ['rows', index] }, () => sharedFault()),
    );
    const sharedFault = once(() => attempt(() => this.#requireSharedUsed(data, layer, rows)));
    const title = data.title ?? basename(this.#file).replace(/\.\w+$/, '');
    const links = [data.link ?? []].flat();
    return { file: this.#file, title, description: data.description, links, link: links[0], rows };
  }

  #requireSharedUsed(data: TableData, layer: Layer, rows: readonly Row[]): void {
    const steps = rows.flatMap((row) => row.steps);
    requireSharedUsed(data, this.locate);
    requireHostsUsed(layer, steps);
    // Like any default, the table's builds may give way to a row's.
    if (data.builds !== undefined && data.rows.every(({ builds }) => builds === undefined))
      requireBuildsRun(this.#builds({ data: data.builds, path: ['builds'] }), steps, this.locate(['builds']));
  }

  #layer({ data, path }: Part<Situation>, role: Layer['role']): Layer {
    return {
      data,
      role,
      writtenIn: data,
      locate: (below) => this.locate([...path, ...below]),
      define: (below, _, owner) =>
        defineParsed(this.#document.at([...path, ...below])?.object as PyDict, owner, this.#file),
      readInventory: (files) => this.#inventory(data.inventory as string, files, this.locate([...path, 'inventory'])),
    };
  }

  #inventory(given: string, beside: Readonly<Record<string, string>>, location: Location): InventoryBuilder {
    const isText = given.includes('\n');
    // Blank lines put an inline inventory's own lines where they stand in the table.
    const source = isText
      ? '\n'.repeat(location.line ?? 0) + given
      : isAbsolute(given)
        ? given
        : join(dirname(this.#file), given);
    const key = JSON.stringify([source, beside]);
    let builder = this.#inventories.get(key);
    if (!builder) {
      if (!isText && !this.#files.kind(source)) throw new InputError(`there is no inventory at ${source}.`, location);
      const [path, files] = isText ? [this.#file, memoryFiles({ [this.#file]: source })] : [source, this.#files];
      const folder = files.kind(path) === 'directory' ? path : dirname(path);
      builder = loadInventory([path], withFiles(files, folder, beside));
      this.#inventories.set(key, builder);
    }
    return builder;
  }

  /** As typed: to YAML, 3.10 is 3.1. */
  #typed(value: string | number, path: Path): string {
    return typeof value === 'string' ? value : (this.#document.at(path)?.source ?? String(value));
  }

  #builds({ data, path }: Part<BuildsData>): readonly Build[] {
    const select = (value: string | number, at: Path): Build[] => selectBuilds(this.#typed(value, at), this.locate(at));
    if (!Array.isArray(data)) return select(data, path);
    if (data.length === 0) throw new InputError('builds is empty.', this.locate(path));
    return [...new Set(data.flatMap((value, index) => select(value, [...path, index])))];
  }

  #axis(kind: string, key: string, values: unknown[], path: Path, writtenIn: Situation): Combination[] {
    return values.map((value, index) => {
      const at = this.#document.at([...path, index]);
      const location = this.locate([...path, index]);
      const data = { [kind]: { [key]: value } };
      if (kind === 'machine') validated(machineSchema, data.machine, 'matrix.machine', () => location);
      const layer: Layer = {
        data,
        role: 'matrix',
        writtenIn,
        locate: () => location,
        define: (_, __, owner) => [define(key, at?.object ?? null, owner, location, at?.source)],
      };
      const text = at?.source ?? JSON.stringify(value);
      // A row's name reaches every report, so a value that may hold a secret goes by its number.
      const isHarmless = maskPlain(text, key) === text && !text.includes('@');
      return { labels: [isHarmless ? `${key}=${text}` : `${key} no. ${index + 1}`], layers: [layer] };
    });
  }

  #combinations(parts: readonly Part<RowData>[]): Combination[] {
    const axes = new Map<string, Combination[]>();
    for (const { data, path } of parts) {
      for (const [kind, lists = {}] of Object.entries(data.matrix ?? {})) {
        for (const [key, values] of Object.entries(lists))
          axes.set(`${kind}.${key}`, this.#axis(kind, key, values, [...path, 'matrix', kind, key], data));
      }
    }
    let combinations: Combination[] = [{ labels: [], layers: [] }];
    for (const axis of axes.values()) {
      checkLimit(
        'combinations',
        combinations.length * axis.length,
        this.locate([...(parts.at(-1)?.path ?? []), 'matrix']),
      );
      combinations = combinations.flatMap((so) =>
        axis.map((next) => ({ labels: [...so.labels, ...next.labels], layers: [...so.layers, ...next.layers] })),
      );
    }
    return combinations;
  }

  #steps(parts: readonly Part<RowData>[], layers: readonly Layer[]): RowStep[] {
    const expectations = (from: readonly Part<StepData>[]): Expectations =>
      expectationsOf(
        from.map(({ data, path }) => ({
          data: data.expect ?? {},
          path: [...path, 'expect'],
          isShared: path.length === 0,
        })),
        { locate: this.locate, typed: (path) => this.#document.at(path)?.source },
        this.#plugins,
      );
    const owner = parts.findLast(({ data }) => data.steps);
    if (!owner?.data.steps)
      return [{ name: undefined, build: undefined, layers, own: undefined, expect: expectations(parts) }];
    return owner.data.steps.map((data, index, all) => {
      const step = { data, path: [...owner.path, 'steps', index] };
      const [own, at] = [this.#layer(step, 'step'), [...step.path, 'build']];
      return {
        name: data.name ?? `step ${index + 1}`,
        build: data.build === undefined ? undefined : findBuild(this.#typed(data.build, at), this.locate(at)),
        layers: [...layers, own],
        own,
        expect: expectations(index === all.length - 1 ? [...parts, step] : [step]),
      };
    });
  }

  #rows(top: Part<RowData>, topLayer: Layer, row: Part<RowData>, sharedFault: () => unknown): Row[] {
    const [parts, location] = [[top, row], this.locate(row.path)];
    const name = row.data.name ?? `row ${Number(row.path[1]) + 1}`;
    const named = parts.findLast(({ data }) => data.builds !== undefined);
    const listed = named && this.#builds({ data: named.data.builds as BuildsData, path: [...named.path, 'builds'] });
    const marked = parts.findLast(({ data }) => data.knownBug !== undefined);
    const knownBug = marked?.data.knownBug ? this.locate([...marked.path, 'knownBug']) : undefined;
    const rowLayer = this.#layer(row, 'row');
    return this.#combinations(parts).map(({ labels, layers }) => {
      const steps = this.#steps(parts, [topLayer, rowLayer, ...layers]);
      if ((knownBug ? steps.slice(-1) : steps).every(({ expect }) => placesOf(expect).length === 0))
        throw new InputError(`the row "${name}" expects nothing.`, location);
      const last = steps.every(({ build }) => build) && steps.at(-1)?.build;
      const builds = last ? [last] : listed;
      if (!builds) throw new InputError(`the row "${name}" names no builds.`, location);
      const requireWhole = (): void => {
        if (listed && named === row) requireBuildsRun(listed, steps, this.locate([...row.path, 'builds']));
        requireSettingsUsed(steps);
        requireHostsUsed(rowLayer, steps);
        const fault = steps.flatMap(({ expect }) => expect.faults)[0] ?? sharedFault();
        if (fault) throw fault;
      };
      return {
        name: labels.length > 0 ? `${name} [${labels.join(', ')}]` : name,
        location,
        builds,
        isSampled: row.data.sample ?? top.data.sample,
        knownBug,
        steps,
        plugins: this.#plugins,
        requireWhole,
      };
    });
  }
}

/** Reads and checks a table. Inventories that it names by path are looked up in `files`. */
export function parseTable(
  text: string,
  file: string,
  files: FileTree = memoryFiles({}),
  plugins?: readonly Plugin[],
): Table {
  if (typeof text !== 'string' || typeof file !== 'string')
    throw new InputError("parseTable takes a table's YAML as a string, and then the name of its file.");
  return new TableReader(text, file, files, plugins).read();
}
