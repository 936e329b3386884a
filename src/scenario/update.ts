/** Decides which failed expectations can be set to what the model gives. */
import difference from 'lodash/difference.js';
import once from 'lodash/once.js';
import uniqBy from 'lodash/uniqBy.js';
import type { FileTree } from '../ansible/inventory/files.ts';
import { same } from '../ansible/python/differences.ts';
import { isDict, type Value } from '../ansible/python/value.ts';
import { YamlDocument } from '../ansible/python/yaml/document.ts';
import type { Plugin } from '../contract/plugin.ts';
import type { Location } from '../support/errors.ts';
import { groupBy } from '../support/group-by.ts';
import type { Path } from '../support/validation.ts';
import { maskFailure } from './describe.ts';
import { countedFindings, placesOf } from './expectations.ts';
import { looksLikeMatcher } from './matcher.ts';
import { attemptRow, type RowAttempt, type RowFailure } from './runner.ts';
import { mayBeSaved } from './savable.ts';
import { parseTable, type Row } from './table.ts';
import { type Assignment, YamlEditor } from './yaml-editor.ts';

/** Why an expectation is left for a person. */
export const OBSTACLES = {
  refused: 'the run is newly refused, and what the row expects would be lost',
  fixed: 'the known bug does not show, and only you can say whether it is fixed',
  pattern: 'only you can say what it should look for',
  secret: 'the value may hold a secret; --show-secrets writes it all the same',
  alias: 'its text is shared through an alias or a merge key',
  disputed: 'the builds, hosts or rows that share it disagree',
  unrun: 'a row that shares it cannot be run',
  layout: 'rewriting it would disturb an anchor, an alias or another value',
  uncovered: 'the expected refusal hid it; run --update again',
} as const;

export type Obstacle = keyof typeof OBSTACLES;

export interface UpdateOptions {
  readonly isChosen: (row: Row) => boolean;
  readonly showSecrets: boolean;
  readonly plugins?: readonly Plugin[];
}

/** Lines are those of the new text. */
export interface Update {
  readonly text: string;
  readonly changed: readonly (Location & { readonly path: string; readonly to: Assignment })[];
  readonly left: readonly (Location & { readonly path: string; readonly obstacle: Obstacle })[];
}

interface Change extends Assignment {
  readonly id: string;
  readonly fact: string;
}

/** The same in a draft, whose lines may have moved. A new refusal has no place of its own. */
function idOf({ key = [] }: { key?: Path }): string {
  return JSON.stringify(key);
}

function newPathOf({ path, newKey }: Assignment): Path {
  return newKey ? [...path.slice(0, -1), newKey] : path;
}

function assignmentFor(failure: RowFailure, editor: YamlEditor, showSecrets: boolean): Assignment | Obstacle {
  const { path: fact, kind, actual, simulation } = failure;
  const path = failure.place.key;
  if (fact === 'knownBug') return 'fixed';
  if (!path) return 'refused';
  if (kind !== 'equals' && kind !== 'absent') return 'pattern';
  if (editor.isShared(path)) return 'alias';
  if (fact === 'failure' && actual === undefined)
    return { path, newKey: 'findings', value: countedFindings(simulation) };
  if (actual === undefined) return { path, value: { absent: true } };
  if (!showSecrets && !(mayBeSaved(fact, actual) && same(maskFailure(failure).actual, actual))) return 'secret';
  const [old, value] = [editor.valueAt(path), JSON.parse(JSON.stringify(actual)) as Value];
  const isWrapped = looksLikeMatcher(value) || (isDict(old) && same(Object.keys(old), ['equals']));
  return { path, value: isWrapped ? { equals: value } : value };
}

/** Those that can be written cleanly. Halving finds the others in few readings of a large table. */
function writable(editor: YamlEditor, changes: readonly Change[]): readonly Change[] {
  if (changes.length === 0 || editor.edited(changes) !== undefined) return changes;
  if (changes.length === 1) return [];
  const half = changes.length >> 1;
  return [...writable(editor, changes.slice(0, half)), ...writable(editor, changes.slice(half))];
}

function idsIn(rows: readonly Row[]): Set<string> {
  const steps = rows.flatMap((row) => row.steps);
  return new Set(steps.flatMap(({ expect }) => placesOf(expect)).map(idOf));
}

/** What speaks against a change, in the new result of a row that has that expectation. */
function objectionsIn({ error, failures }: RowAttempt): (change: Change) => Obstacle | undefined {
  const failed = new Set(failures.map(({ place }) => idOf(place)));
  const isRefused = failures.some(({ path }) => path === 'failure');
  return (change) => {
    if (error) return 'unrun';
    return failed.has(idOf({ key: newPathOf(change) })) || (change.newKey && isRefused) ? 'disputed' : undefined;
  };
}

class Updater {
  readonly #text: string;
  readonly #file: string;
  readonly #files: FileTree;
  readonly #options: UpdateOptions;
  readonly #editor: YamlEditor;
  readonly #obstacles = new Map<string, Obstacle>();

  constructor(text: string, file: string, files: FileTree, options: UpdateOptions) {
    this.#text = text;
    this.#file = file;
    this.#files = files;
    this.#options = options;
    this.#editor = new YamlEditor(text, file);
  }

  update(): Update {
    const rows = this.#rowsOf(this.#text);
    const failed = this.#failuresOf(rows);
    if (failed.length === 0) return { text: this.#text, changed: [], left: [] };
    const changes = this.#upheld(this.#proposed(failed), rows);
    const text = changes.length > 0 ? (this.#editor.edited(changes) as string) : this.#text;
    const [file, document] = [this.#file, new YamlDocument(text, this.#file)];
    const left = (changes.length > 0 ? this.#failuresOf(this.#rowsOf(text)) : failed).map(({ path, place }) => ({
      file,
      line: place.line,
      path,
      obstacle: this.#obstacles.get(idOf(place)) ?? 'uncovered',
    }));
    return {
      text,
      changed: changes.map((to) => ({ file, line: document.at(newPathOf(to))?.line, path: to.fact, to })),
      left: uniqBy(left, (entry) => JSON.stringify(entry)),
    };
  }

  #rowsOf(text: string): readonly Row[] {
    return parseTable(text, this.#file, this.#files, this.#options.plugins).rows;
  }

  #failuresOf(rows: readonly Row[]): RowFailure[] {
    return rows.filter(this.#options.isChosen).flatMap((row) => attemptRow(row).failures);
  }

  #proposed(failures: readonly RowFailure[]): readonly Change[] {
    const changes: Change[] = [];
    for (const [id, sharing] of groupBy(failures, ({ place }) => idOf(place))) {
      // Each run has secrets of its own.
      const proposals = sharing.map((failure) => assignmentFor(failure, this.#editor, this.#options.showSecrets));
      const proposal = proposals.find((each) => typeof each === 'string') ?? (proposals[0] as Assignment);
      if (typeof proposal === 'string') this.#obstacles.set(id, proposal);
      else changes.push({ ...proposal, id, fact: (sharing[0] as RowFailure).path });
    }
    const clean = writable(
      this.#editor,
      changes.filter((change) => !this.#editor.wouldLoseMark(change)),
    );
    for (const { id } of difference(changes, clean)) this.#obstacles.set(id, 'layout');
    return clean;
  }

  /** The changes that hold on every row with that expectation, chosen or not. */
  #upheld(changes: readonly Change[], rows: readonly Row[]): readonly Change[] {
    if (changes.length === 0) return changes;
    const redone = this.#rowsOf(this.#editor.edited(changes) as string);
    const placed = changes.flatMap((change) =>
      [change.id, idOf({ key: newPathOf(change) })].map((id) => ({ id, change })),
    );
    const byId = groupBy(placed, ({ id }) => id);
    for (const [index, row] of rows.entries()) {
      // A row may come to inherit the findings that take the place of a refusal.
      const ids = idsIn([row, redone[index] as Row]);
      const objections = once(() => objectionsIn(attemptRow(redone[index] as Row)));
      for (const { change } of [...ids].flatMap((id) => byId.get(id) ?? [])) {
        const obstacle = objections()(change);
        if (obstacle) this.#obstacles.set(change.id, obstacle);
      }
    }
    const upheld = changes.filter(({ id }) => !this.#obstacles.has(id));
    return upheld.length === changes.length ? upheld : this.#upheld(upheld, rows);
  }
}

/** A table's text with the failed expectations of the chosen rows set to what the model gives, where that is safe. */
export function updatedTable(text: string, file: string, files: FileTree, options: UpdateOptions): Update {
  return new Updater(text, file, files, options).update();
}
