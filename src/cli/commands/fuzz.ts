import { randomInt } from 'node:crypto';
import { lstatSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { type Discovery, type FuzzResult, fuzz } from '../../fuzz/fuzz.ts';
import { FINDING_IDS } from '../../invariants/findings.ts';
import { readText } from '../../load/disk.ts';
import { grouped, Page, plural, printJson } from '../../report/terminal.ts';
import { readTables } from '../../scenario/load.ts';
import { formatTable } from '../../scenario/write.ts';
import { InputError } from '../../support/errors.ts';
import type { ExitCode } from '../commands.ts';
import type { Arguments } from '../options.ts';

const DEFAULT_RUNS = 10_000;
const CLEAR_LINE = '\r\u001b[K';

function makeFolder(folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new InputError('this is a file, and --out names a folder for the tables.', { file: folder });
  mkdirSync(folder, { recursive: true });
}

/** Whatever is there already stays, and a table that differs from it gets a number. */
function save({ id, cause, table }: Discovery, folder: string): string {
  const text = formatTable(table);
  for (let copy = 1; ; copy++) {
    const file = join(folder, `${id}--${cause}${copy > 1 ? `-${copy}` : ''}.yaml`);
    const existing = lstatSync(file, { throwIfNoEntry: false });
    if (!existing) writeFileSync(file, text, { flag: 'wx' });
    if (!existing || (existing.isFile() && existing.size === Buffer.byteLength(text) && readText(file) === text))
      return file;
  }
}

function printSummary({ seed, runs, seconds, coverage, findings }: FuzzResult, folder: string | undefined): void {
  const page = new Page();
  for (const { id, cause, message, knownFrom, count, firstRun, table } of findings) {
    page.text(knownFrom ? 'known ' : 'NEW   ', `${id}: ${cause}`, 'bold', knownFrom ? 'dim' : 'red');
    if (!knownFrom) page.text('      ', `On ${table.rows[0]?.builds}, ${message}.`);
    page.text(
      '      ',
      `${plural(count, 'case')}, first no. ${grouped(firstRun)}${knownFrom ? `; see ${basename(knownFrom)}` : ''}`,
      'dim',
    );
  }
  const fresh = findings.filter(({ knownFrom }) => !knownFrom).length;
  const [eras, refusals, invariants] = [coverage.eras, coverage.refusals, coverage.invariants].map((pair) =>
    pair.join(' of '),
  );
  if (findings.length > 0) page.line();
  page.line(
    `Seed ${seed}: ${plural(runs, 'case')} in ${seconds.toFixed(1)} s, ${grouped(runs / Math.max(seconds, 0.001))} a second.`,
  );
  page.text('', `Coverage: ${eras} sets of behaviours, ${refusals} refusals, ${invariants} invariants.`);
  page
    .text(
      '',
      `${plural(findings.length, 'cause')}, ${fresh} new.${folder ? ` Their tables are in ${folder}` : ''}`,
      fresh > 0 ? 'red' : 'green',
    )
    .print();
}

export async function run(args: Arguments): Promise<ExitCode> {
  const seconds = args.number('time', { least: 0.1, most: 1e7, whole: false });
  const folder = args.get('out');
  const interruption = new AbortController();
  const options = {
    seed: args.number('seed', { least: -(2 ** 31), most: 2 ** 32 - 1 }) ?? randomInt(2 ** 31),
    runs: args.number('runs', { least: 1, most: 1e11 }) ?? (seconds ? Infinity : DEFAULT_RUNS),
    seconds: seconds ?? Infinity,
    builds: args.all('builds').join(',') || 'all',
    invariants: args.choices('invariant', FINDING_IDS),
    workers: args.number('workers', { least: 1, most: 256 }) ?? availableParallelism(),
    signal: interruption.signal,
    onProgress: (runs: number, causes: number): void => {
      if (process.stderr.isTTY)
        process.stderr.write(`${CLEAR_LINE}${plural(runs, 'case')}, ${plural(causes, 'cause')}`);
    },
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interruption.abort());
  // A folder that cannot be made should not be found out after a night's search.
  if (folder !== undefined) makeFolder(folder);
  const result = await fuzz(options, [
    ...readTables(),
    ...(args.positionals.length > 0 ? readTables(args.positionals) : []),
  ]);
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  const findings = result.findings.map((found) => ({
    ...found,
    known: found.knownFrom !== undefined,
    file: folder && save(found, folder),
  }));
  if (args.has('json')) printJson({ ...result, findings });
  else printSummary(result, folder);
  return findings.every(({ known }) => known) ? 0 : 1;
}
