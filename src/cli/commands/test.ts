import { oneOfEachEra } from '../../builds/build.ts';
import { mergedUnchecked } from '../../invariants/unchecked.ts';
import { Coverage, everything, type Reached } from '../../queries/coverage.ts';
import { addUnchecked } from '../../report/findings.ts';
import { printAnnotations } from '../../report/github.ts';
import { junitXml } from '../../report/junit.ts';
import { Page, plural, printJson } from '../../report/terminal.ts';
import { type Attempt, failedRows, type TableReport, tableReporter } from '../../report/test-results.ts';
import { bundledTables, tablesAt } from '../../scenario/load.ts';
import { attemptRow, player } from '../../scenario/runner.ts';
import type { Row, Table } from '../../scenario/table.ts';
import { watched } from '../../scenario/watched-files.ts';
import { InputError } from '../../support/errors.ts';
import type { ExitCode } from '../commands.ts';
import { isNamed } from '../given-row.ts';
import { requireReportPath, retireReport } from '../junit-file.ts';
import type { Arguments } from '../options.ts';
import { requireUpdatable, updateFile } from '../update-file.ts';
import { replaceFile } from '../write-file.ts';

function attempt(row: Row): Attempt {
  const started = performance.now();
  const result = attemptRow(row);
  return { ...result, seconds: (performance.now() - started) / 1000 };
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
    for (const { name, failures, error } of failed) {
      page.line().text('  ', name, 'bold');
      if (error) page.line('    could not be run');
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
  if (args.has('update')) requireUpdatable(args.positionals);
  const paths = args.positionals.length > 0 ? args.positionals : [...bundledTables().values()];
  const files = watched();
  const isInput = (file: string): boolean =>
    files.wasRead(file) || paths.map(files.absolute).includes(files.absolute(file));
  for (const file of args.all('junit')) requireReportPath(file, isInput);
  args.all('junit').forEach(retireReport);
  const isChosen = (row: Row): boolean => isNamed(row, args.get('row'));
  const chosen = (table: Table): Row[] => table.rows.filter(isChosen);
  let tables = tablesAt(paths, files).filter((table) => chosen(table).length > 0);
  if (tables.length === 0)
    throw new InputError(`no row's name holds "${args.get('row')}", so nothing would be tested.`);
  if (args.has('update'))
    tables = tables.map(({ file }) => updateFile(file, files, { isChosen, showSecrets: args.has('show-secrets') }));

  const report = tableReporter(args.has('show-secrets'));
  const reports = tables.map((table) => report(table, chosen(table).map(attempt)));
  const rows = tables.flatMap(chosen);
  const missed = args.has('coverage') ? missedBy(rows) : undefined;
  const failed = failedRows(reports).length;
  const runs = rows.reduce((sum, { builds, steps }) => sum + builds.length * steps.length, 0);

  // Only now are all the inputs known.
  for (const file of args.all('junit')) requireReportPath(file, isInput);
  for (const file of args.all('junit')) replaceFile(file, junitXml(reports));
  if (reporter === 'json')
    printJson({ passed: rows.length - failed, failed, runs, tables: reports, neverReached: missed });
  else if (reporter === 'junit') process.stdout.write(junitXml(reports));
  else {
    if (reporter === 'github') printAnnotations(reports);
    const page = new Page();
    addText(page, reports, missed);
    addUnchecked(page, mergedUnchecked(reports.flatMap((table) => table.rows.flatMap((row) => row.unchecked))));
    page.line(`${plural(runs, 'run')} of ${plural(rows.length, 'row')}`, 'dim');
    page.line(`${rows.length - failed} passed, ${failed} failed`, failed > 0 ? 'red' : 'green').print();
  }
  const errors = new Set(failedRows(reports).flatMap(({ error }) => error?.message ?? []));
  const notes = new Page(process.stderr);
  for (const message of errors) notes.line(`factsim: ${message}`);
  notes.print();
  return errors.size > 0 ? 2 : failed > 0 ? 1 : 0;
}
