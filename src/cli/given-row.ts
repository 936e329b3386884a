import type { Build } from '../builds/build.ts';
import { diskFiles, readText } from '../inventory/disk.ts';
import { findTable, readTable } from '../scenario/load.ts';
import { lastSetup } from '../scenario/runner.ts';
import type { Row } from '../scenario/table.ts';
import type { Setup } from '../setup.ts';
import { InputError } from '../support/errors.ts';
import { didYouMean } from '../support/suggest.ts';

export function isNamed(row: Row, text = ''): boolean {
  return row.name.toLowerCase().includes(text.toLowerCase());
}

/** A table's first row, or its first whose name holds a text. */
export function rowNamed(name: string, text?: string): { title: string; row: Row; setupFor: (build: Build) => Setup } {
  if (diskFiles.kind(name) === 'file' && /^\[\w+(:\w+)?\]\s*$/m.test(readText(name)))
    throw new InputError(`this is an inventory, not a table; name it with -i ${name}.`, { file: name });
  const { title, rows, file } = readTable(findTable(name));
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
