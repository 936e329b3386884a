import type { FileTree } from '../ansible/inventory/files.ts';
import type { Build } from '../builds/build.ts';
import type { Plugin } from '../contract/plugin.ts';
import type { Setup } from '../contract/setup.ts';
import { readText } from '../load/disk.ts';
import { findTable } from '../scenario/load.ts';
import { lastSetup } from '../scenario/play.ts';
import { setupOf } from '../scenario/situation.ts';
import { parseTable, type Row, type RowStep } from '../scenario/table.ts';
import type { Inquiry } from '../simulation/inquiry.ts';
import { InputError, type Location } from '../support/errors.ts';
import { didYouMean } from '../support/suggest.ts';

export function isNamed(row: Row, text = ''): boolean {
  return row.name.toLowerCase().includes(text.toLowerCase());
}

/** Counted from 1. */
export interface RowReference extends Location {
  readonly name: string;
  readonly number: number;
}

interface NamedRow {
  readonly reference: RowReference;
  /** Which row of which table, and what that row is called. */
  readonly title: string;
  /** The same without its name, which may be untrue of another build or a changed case. */
  readonly place: string;
  readonly row: Row;
  /** Its last step's setup, as if no step came before. */
  readonly written: Setup;
  readonly setupFor: (build: Build) => Inquiry<Setup>;
}

/** A table's first row, or its first whose name holds a text. */
export function rowNamed(
  name: string,
  text: string | undefined,
  files: FileTree,
  plugins?: readonly Plugin[],
): NamedRow {
  const file = findTable(name);
  const source = readText(file);
  if (/^\[\w+(:\w+)?\]\s*$/m.test(source))
    throw new InputError(`this is an inventory, not a table; name it with -i ${name}.`, { file });
  const { rows } = parseTable(source, file, files, plugins);
  const row = rows.find((candidate) => candidate.name === text) ?? rows.find((candidate) => isNamed(candidate, text));
  if (!row)
    throw new InputError(
      `no row's name holds "${text}".${didYouMean(
        text ?? '',
        rows.map((candidate) => candidate.name),
      )}`,
      { file },
    );
  const written = setupOf((row.steps.at(-1) as RowStep).layers);
  const reference = { name: row.name, number: rows.indexOf(row) + 1, ...row.location };
  const place = `${name}, row ${reference.number} of ${rows.length}`;
  return {
    title: `${place}${row.knownBug ? ', which is known to fail' : ''}: ${row.name}`,
    place,
    reference,
    row,
    written,
    setupFor: lastSetup(row),
  };
}
