import type { Build } from '../builds/build.ts';
import type { Setup } from '../contract/setup.ts';
import { diskFiles, readText } from '../load/disk.ts';
import { findTable } from '../scenario/load.ts';
import { lastSetup } from '../scenario/runner.ts';
import { parseTable, type Row } from '../scenario/table.ts';
import { InputError } from '../support/errors.ts';
import { didYouMean } from '../support/suggest.ts';

export function isNamed(row: Row, text = ''): boolean {
  return row.name.toLowerCase().includes(text.toLowerCase());
}

/** A table's first row, or its first whose name holds a text. */
export function rowNamed(name: string, text?: string): { title: string; row: Row; setupFor: (build: Build) => Setup } {
  const file = findTable(name);
  const written = readText(file);
  if (/^\[\w+(:\w+)?\]\s*$/m.test(written))
    throw new InputError(`this is an inventory, not a table; name it with -i ${name}.`, { file });
  const { title, rows } = parseTable(written, file, diskFiles);
  const row = rows.find((candidate) => candidate.name === text) ?? rows.find((candidate) => isNamed(candidate, text));
  if (!row)
    throw new InputError(
      `no row's name holds "${text}".${didYouMean(
        text ?? '',
        rows.map((candidate) => candidate.name),
      )}`,
      { file },
    );
  return { title: `${title}: ${row.name}`, row, setupFor: lastSetup(row) };
}
