import { describe, test } from 'vitest';
import { describeSource, MOST_EXPLAINED, sourcesOf } from '../queries/sources.ts';
import { describeFailure } from '../scenario/describe.ts';
import { readTables } from '../scenario/load.ts';
import { runRow } from '../scenario/runner.ts';
import type { Row, Table } from '../scenario/table.ts';
import { maskPlain } from '../secrets/mask.ts';
import { InputError } from '../support/errors.ts';
import { harmless, withoutCommands } from '../support/harmless.ts';

/** Vitest prints names and messages as they are. */
function printable(line: string): string {
  return withoutCommands(harmless(line));
}

/** So that an error of the input is as safe to print as a failure. */
function printably<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw error instanceof InputError ? new InputError(printable(maskPlain(error.message))) : error;
  }
}

function testRow(row: Row): void {
  const lines = printably(() => runRow(row)).failures.flatMap((failure, index) => [
    ...describeFailure(failure),
    ...(index < MOST_EXPLAINED ? sourcesOf(failure).map(describeSource) : []),
  ]);
  if (lines.length > 0) throw new Error(lines.map(printable).join('\n'));
}

function describeTable({ title, rows }: Table): void {
  describe(printable(title), () => {
    for (const row of rows) test(printable(row.name), () => testRow(row));
  });
}

/** Makes a named test of every row in the given files and folders, or lists of them; with no argument, in the bundled tables. */
export function describeTables(...paths: (string | readonly string[])[]): void {
  // An empty list that is spread looks like no argument, so the names say whose tables these are.
  if (paths.length === 0) describe("factsim's bundled tables", () => readTables().forEach(describeTable));
  else printably(() => readTables(paths.flat())).forEach(describeTable);
}
