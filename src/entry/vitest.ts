import isPlainObject from 'lodash/isPlainObject.js';
import { afterAll, describe, test } from 'vitest';
import * as z from 'zod/mini';
import { describeSource, MOST_EXPLAINED, sourcesOf } from '../queries/sources.ts';
import { citationOf } from '../report/test-results.ts';
import { describeFailure } from '../scenario/describe.ts';
import { requireRowsFor, rowFor, rowResult } from '../scenario/runner.ts';
import type { Row, Table } from '../scenario/table.ts';
import { maskPlain } from '../secrets/mask.ts';
import { answered, type Installer } from '../simulation/inquiry.ts';
import { InputError } from '../support/errors.ts';
import { harmless, withoutCommands } from '../support/harmless.ts';
import { strict, validated } from '../support/validation.ts';
import { INSTALLER_OPTIONS, type InstallerOptions, installerAt, pathSchema } from './installer.ts';
import { READING_OPTIONS, type ReadingOptions, readTables } from './tables.ts';

type Paths = (string | readonly string[])[];

export interface TableOptions extends InstallerOptions, ReadingOptions {
  /** As `--installer`: a checkout, whose own playbooks answer. Without one, the model does. */
  readonly installer?: string | undefined;
}

const optionsSchema = strict({ installer: z.optional(pathSchema), ...INSTALLER_OPTIONS, ...READING_OPTIONS });

/** Vitest prints names and messages as they are. */
function printable(line: string): string {
  return withoutCommands(harmless(line));
}

/** So that an error of the input is as safe to print as a failure. */
function throwPrintably(error: unknown): never {
  throw error instanceof InputError ? new InputError(printable(maskPlain(error.message))) : error;
}

function printably<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    return throwPrintably(error);
  }
}

async function testRow(table: Table, row: Row, installer: Installer | undefined): Promise<void> {
  const { failures } = await answered(rowResult(row), installer).catch(throwPrintably);
  const sources = sourcesOf(failures.slice(0, MOST_EXPLAINED));
  const lines = failures.flatMap((failure) => [
    ...describeFailure(failure),
    ...(sources.get(failure) ?? []).map(describeSource),
  ]);
  if (lines.length > 0) throw new Error([...lines, ...citationOf(table)].map(printable).join('\n'));
}

function describeTable(table: Table, installer?: Installer): void {
  // The engine has a time limit of its own, which does not count the wait for a core.
  const options = installer ? { concurrent: true, timeout: 0 } : {};
  describe(printable(table.title), options, () => {
    for (const listed of table.rows) {
      const [name, row] = [printable(listed.name), rowFor(listed, installer)];
      if (row) test(name, options, () => testRow(table, row, installer));
      else test.skip(name, () => {});
    }
  });
}

function describeOnCheckout(tables: readonly Table[], path: string, options: InstallerOptions): void {
  describe(printable(`on ${path}`), async () => {
    const installer = await installerAt(path, options).catch(throwPrintably);
    afterAll(installer.close);
    printably(() => requireRowsFor(tables, installer));
    for (const table of tables) describeTable(table, installer);
  });
}

/**
 * Makes a named test of every row in the given files and folders, or lists of them; with no path, in the scenarios.
 * Options may follow the paths.
 */
export function describeTables(...given: Paths | [...Paths, TableOptions]): void {
  const hasOptions = isPlainObject(given.at(-1));
  const paths = (hasOptions ? given.slice(0, -1) : given) as Paths;
  const { installer, plugins, vaultPasswordFile, ...options } = printably(() =>
    validated(optionsSchema, hasOptions ? given.at(-1) : {}, 'the options of describeTables'),
  );
  const read = (some?: string[]): Table[] =>
    printably(() => readTables(some, { plugins, vaultPasswordFile } as ReadingOptions));
  const describeAll = (tables: readonly Table[]): void => {
    if (installer !== undefined) describeOnCheckout(tables, installer, options);
    else for (const table of tables) describeTable(table);
  };
  // An empty list that is spread looks like no argument, so the names say whose tables these are.
  if (paths.length === 0) describe("factsim's scenarios", () => describeAll(read()));
  else describeAll(read(paths.flat()));
}
