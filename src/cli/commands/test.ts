import sumBy from 'lodash/sumBy.js';
import { oneOfEachEra } from '../../builds/build.ts';
import { mergedUnchecked } from '../../invariants/unchecked.ts';
import { Coverage, everything, type Reached } from '../../queries/coverage.ts';
import { addUnchecked } from '../../report/findings.ts';
import { printAnnotations } from '../../report/github.ts';
import { junitXml } from '../../report/junit.ts';
import { Page, plural, printJson } from '../../report/terminal.ts';
import { failedRows, knownBugRows, skippedRows, type TableReport, tableReporter } from '../../report/test-results.ts';
import { scenarioFiles, tablesAt } from '../../scenario/load.ts';
import { player } from '../../scenario/play.ts';
import { buildsToRun, requireRowsFor } from '../../scenario/runner.ts';
import { plainLayer } from '../../scenario/situation.ts';
import type { Row, Table } from '../../scenario/table.ts';
import { watched } from '../../scenario/watched-files.ts';
import { InputError } from '../../support/errors.ts';
import { attemptAll } from '../attempts.ts';
import type { ExitCode } from '../commands.ts';
import { installerOf, type Overrides, overridesOf } from '../given-engine.ts';
import { givenFiles } from '../given-files.ts';
import { givenPlugins } from '../given-plugins.ts';
import { isNamed } from '../given-row.ts';
import { requireReportPath, retireReport } from '../junit-file.ts';
import type { Arguments } from '../options.ts';
import { requireUpdatable, updateFile } from '../update-file.ts';
import { replaceFile } from '../write-file.ts';

function missedBy(rows: readonly Row[]): Reached {
  const coverage = new Coverage();
  for (const row of rows) coverage.add(oneOfEachEra(row.builds).flatMap(player(row)));
  return coverage.missed();
}

function overridden(row: Row, overrides: Overrides): Row {
  return { ...row, steps: row.steps.map((step) => ({ ...step, layers: [...step.layers, plainLayer(overrides)] })) };
}

function addText(page: Page, reports: readonly TableReport[], missed: Reached | undefined): void {
  for (const report of reports) {
    const [failed, skipped] = [failedRows([report]), skippedRows([report]).length];
    const title = `${report.title} (${plural(report.rows.length, 'row')}${skipped ? `, ${skipped} skipped` : ''})`;
    if (failed.length > 0) page.text('FAIL ', title, undefined, 'red');
    else if (skipped < report.rows.length) page.text('ok   ', title, undefined, 'green');
    else page.text('skip ', title, 'dim');
    if (failed.length > 0) for (const link of report.links) page.line(`     ${link}`);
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

function requireFittingOptions(args: Arguments): void {
  const forModel = (['update', 'coverage'] as const).find((name) => args.has(name));
  if (args.has('installer') && forModel)
    throw new InputError(`--${forModel} works on the model alone, so it does not go with --installer.`);
  if (args.has('build') && !args.has('installer'))
    throw new InputError("--build names a checkout's build, so it needs --installer. A table lists its own builds.");
  const [override] = Object.keys(overridesOf(args));
  if (args.has('update') && override)
    throw new InputError(`--update writes what a table gives by itself. Put ${override} in the table instead.`);
  if (args.has('update')) requireUpdatable(args.positionals);
}

export async function run(args: Arguments): Promise<ExitCode> {
  const reporter =
    args.choices('reporter', ['text', 'json', 'junit', 'github']).at(-1) ?? (args.has('json') ? 'json' : 'text');
  requireFittingOptions(args);
  const paths = args.positionals.length > 0 ? args.positionals : [...scenarioFiles().values()];
  const files = watched(givenFiles(args));
  const isInput = (file: string): boolean =>
    files.wasRead(file) || paths.map(files.absolute).includes(files.absolute(file));
  for (const file of args.all('junit')) requireReportPath(file, isInput);
  args.all('junit').forEach(retireReport);
  const isChosen = (row: Row): boolean => isNamed(row, args.get('row'));
  const chosen = (table: Table): Row[] => table.rows.filter(isChosen);
  const plugins = await givenPlugins(args);
  let tables = tablesAt(paths, files, plugins).filter((table) => chosen(table).length > 0);
  if (tables.length === 0)
    throw new InputError(`no row's name holds "${args.get('row')}", so nothing would be tested.`);
  if (args.has('update'))
    tables = tables.map(({ file }) =>
      updateFile(file, files, { isChosen, plugins, showSecrets: args.has('show-secrets') }),
    );

  const rows = tables.flatMap(chosen).map((row) => overridden(row, overridesOf(args)));
  const installer = await installerOf(args, { onProgress: undefined });
  if (installer) requireRowsFor([{ rows }], installer);
  const attempts = await attemptAll(rows, installer);
  const runs = sumBy(attempts, ({ row, skipped }) => (skipped ? 0 : buildsToRun(row).length * row.steps.length));
  const report = tableReporter(args.has('show-secrets'));
  const reports = tables.map((table) => report(table, attempts.splice(0, chosen(table).length)));
  const missed = args.has('coverage') ? missedBy(rows) : undefined;
  const [failed, skipped] = [failedRows(reports).length, skippedRows(reports).length];
  const [passed, knownBugs] = [rows.length - failed - skipped, knownBugRows(reports).length];

  // Only now are all the inputs known.
  for (const file of args.all('junit')) requireReportPath(file, isInput);
  for (const file of args.all('junit')) replaceFile(file, junitXml(reports));
  if (reporter === 'json')
    printJson({
      passed,
      knownBugs,
      failed,
      skipped,
      runs,
      build: installer?.build.tag,
      tables: reports,
      neverReached: missed,
    });
  else if (reporter === 'junit') process.stdout.write(junitXml(reports));
  else {
    if (reporter === 'github') printAnnotations(reports);
    const page = new Page();
    addText(page, reports, missed);
    addUnchecked(page, mergedUnchecked(reports.flatMap((table) => table.rows.flatMap((row) => row.unchecked))));
    const where = installer ? `, on openshift-ansible ${installer.build.tag} in ${args.get('installer')}` : '';
    page.line(`${plural(runs, 'run')} of ${plural(passed + failed, 'row')}${where}`, 'dim');
    page
      .line(
        `${passed} passed${knownBugs > 0 ? ` (${plural(knownBugs, 'known bug')})` : ''}, ${failed} failed${installer ? `, ${skipped} skipped` : ''}`,
        failed > 0 ? 'red' : 'green',
      )
      .print();
  }
  const errors = new Set(failedRows(reports).flatMap(({ error }) => error?.message ?? []));
  const notes = new Page(process.stderr);
  for (const message of errors) notes.line(`factsim: ${message}`);
  notes.print();
  return errors.size > 0 ? 2 : failed > 0 ? 1 : 0;
}
