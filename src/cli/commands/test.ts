import { oneOfEachEra } from '../../builds/build.ts';
import { same } from '../../differences.ts';
import { InputError } from '../../errors.ts';
import { Coverage, everything, type Reached } from '../../explore/coverage.ts';
import { diskFiles, readText } from '../../inventory/disk.ts';
import { maskFailure } from '../../scenario/describe.ts';
import { readTable, readTables } from '../../scenario/load.ts';
import { player, type RowResult, runRow } from '../../scenario/runner.ts';
import { parseTable, type Row, type Table } from '../../scenario/table.ts';
import { updatedText } from '../../scenario/update.ts';
import type { ExitCode } from '../commands.ts';
import { isNamed } from '../given-row.ts';
import type { Arguments } from '../options.ts';
import { githubAnnotations } from '../reports/github.ts';
import { junitXml } from '../reports/junit.ts';
import { failedRows, type TableReport, tableReporter } from '../reports/test-results.ts';
import { Page, plural, printJson } from '../terminal.ts';
import { replaceFile } from '../write-file.ts';

function timed(row: Row): RowResult & { seconds: number } {
  const started = performance.now();
  return { ...runRow(row), seconds: (performance.now() - started) / 1000 };
}

/** Rewrites a table's file, and gives the table as it then stands. */
function update(table: Table, rows: readonly Row[], showSecrets: boolean): Table {
  // A secret must not be written into a table.
  const failed = rows
    .flatMap((row) => runRow(row).failures)
    .filter((failure) => showSecrets || same(maskFailure(failure).actual, failure.actual));
  const text = readText(table.file);
  const updated = updatedText(text, failed, (draft) =>
    parseTable(draft, table.file, diskFiles).rows.flatMap((row) => runRow(row).failures),
  );
  if (updated === text) return table;
  replaceFile(table.file, updated);
  new Page(process.stderr).line(`Updated ${table.file}`).print();
  return readTable(table.file);
}

function missedBy(rows: readonly Row[]): Reached {
  const coverage = new Coverage();
  for (const row of rows) coverage.add(oneOfEachEra(row.builds).flatMap(player(row)));
  return coverage.missed();
}

function addText(page: Page, reports: readonly TableReport[], missed: Reached | undefined): void {
  for (const report of reports) {
    const failed = failedRows([report]);
    page.text(
      failed.length > 0 ? 'FAIL ' : 'ok   ',
      `${report.title} (${plural(report.rows.length, 'row')})`,
      undefined,
      failed.length > 0 ? 'red' : 'green',
    );
    for (const { name, failures } of failed) {
      page.line().text('  ', name, 'bold');
      for (const line of failures.flatMap(({ lines }) => lines)) page.line(`    ${line}`);
    }
    if (failed.length > 0) page.line();
  }
  for (const [kind, names] of Object.entries(missed ?? {})) {
    const all = everything()[kind as keyof Reached].length;
    page.line().line(`Reached ${all - names.length} of ${all} ${kind}`, 'bold');
    if (names.length > 0) page.text('  Never reached: ', names.join(', '));
  }
}

export function run(args: Arguments): ExitCode {
  const reporter =
    args.choices('reporter', ['text', 'json', 'junit', 'github']).at(-1) ?? (args.has('json') ? 'json' : 'text');
  if (args.has('update') && args.positionals.length === 0)
    throw new InputError('--update needs the path of the tables to rewrite.');
  const chosen = (table: Table): Row[] => table.rows.filter((row) => isNamed(row, args.get('row')));
  let tables = readTables(args.positionals).filter((table) => chosen(table).length > 0);
  if (tables.length === 0)
    throw new InputError(`no row's name holds "${args.get('row')}", so nothing would be tested.`);
  if (args.has('update')) tables = tables.map((table) => update(table, chosen(table), args.has('show-secrets')));

  const report = tableReporter(args.has('show-secrets'));
  const reports = tables.map((table) => report(table, chosen(table).map(timed)));
  const rows = tables.flatMap(chosen);
  const missed = args.has('coverage') ? missedBy(rows) : undefined;
  const failed = failedRows(reports).length;
  const runs = rows.reduce((sum, { builds, steps }) => sum + builds.length * steps.length, 0);

  for (const file of args.all('junit')) replaceFile(file, junitXml(reports));
  if (reporter === 'json')
    printJson({ passed: rows.length - failed, failed, runs, tables: reports, neverReached: missed });
  else if (reporter === 'junit') process.stdout.write(junitXml(reports));
  else {
    const page = new Page();
    if (reporter === 'github') for (const annotation of githubAnnotations(reports)) page.line(annotation);
    addText(page, reports, missed);
    page.line().line(`${plural(runs, 'run')} of ${plural(rows.length, 'row')}`, 'dim');
    page.line(`${rows.length - failed} passed, ${failed} failed`, failed > 0 ? 'red' : 'green').print();
  }
  return failed > 0 ? 1 : 0;
}
