import { findBuild } from '../../builds/build.ts';
import { readLog } from '../../load/logs/log.ts';
import { Page, plural, printJson } from '../../report/terminal.ts';
import { describeFailure } from '../../scenario/describe.ts';
import { tableFromLog } from '../../scenario/from-log.ts';
import { runRow } from '../../scenario/runner.ts';
import { parseTable } from '../../scenario/table.ts';
import { formatTable } from '../../scenario/write.ts';
import { InputError } from '../../support/errors.ts';
import type { ExitCode } from '../commands.ts';
import type { Arguments } from '../options.ts';
import { requirePlaceForTable } from '../table-file.ts';
import { replaceFile } from '../write-file.ts';

/** These say more of a cluster, and without an inventory there is none. */
const OF_CLUSTER = ['machines', 'playbook', 'extra-vars', 'registry'] as const;

export async function run(args: Arguments): Promise<ExitCode> {
  args.expectAtMost(1);
  const [[log], out, build] = [args.positionals, args.get('out'), args.get('build')];
  if (log === undefined) throw new InputError('name the log or bug report to import.');
  if (args.has('inventory')) {
    await (await import('../import-cluster.ts')).importCluster(args, log);
    return 0;
  }
  const stray = OF_CLUSTER.find((name) => args.has(name));
  if (stray) throw new InputError(`--${stray} is about a whole cluster, so name its inventory with -i PATH.`);
  if (out !== undefined) requirePlaceForTable(out, [log], args.has('force'));
  const logged = readLog(log);
  const warnings = new Page(process.stderr);
  for (const { host, line } of logged.garbled)
    warnings.text('warning: ', `${log}:${line}: the facts of ${host} are cut short or garbled, and left out`);
  warnings.print();
  const table = tableFromLog(logged, log, build === undefined ? undefined : findBuild(build));
  const text = formatTable(table, { literal: true });
  const failures = parseTable(text, out ?? 'the table').rows.flatMap((row) => runRow(row).failures);
  if (out !== undefined) replaceFile(out, text);
  if (args.has('json')) printJson(table);
  else if (out === undefined) process.stdout.write(text);
  const page = new Page(process.stderr);
  if (out !== undefined) page.line(`Wrote ${plural(table.rows.length, 'row')} to ${out}`);
  if (failures.length > 0)
    page.line('warning: the model does not give all that is logged, so the table fails:', 'yellow');
  for (const line of failures.flatMap((failure) => describeFailure(failure))) page.line(`  ${line}`);
  page.print();
  return 0;
}
