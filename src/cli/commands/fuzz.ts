import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { CheckoutEngine } from '../../engines/checkout/engine.ts';
import { differ } from '../../fuzz/differential/differ.ts';
import { fuzz, type SearchOptions } from '../../fuzz/fuzz.ts';
import { makeFolder, saveTable } from '../../fuzz/save.ts';
import { FINDING_IDS } from '../../invariants/findings.ts';
import { printCauses, printDifferences } from '../../report/searches.ts';
import { plural, printJson } from '../../report/terminal.ts';
import { readTables } from '../../scenario/load.ts';
import { InputError } from '../../support/errors.ts';
import type { ExitCode } from '../commands.ts';
import { engineOf } from '../given-engine.ts';
import type { Arguments, OptionName } from '../options.ts';

const DEFAULT_RUNS = 10_000;
const DEFAULT_CHECKOUT_RUNS = 100;
const CLEAR_LINE = '\r\u001b[K';

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
}

/** What both searches take. */
function searchOptions(args: Arguments, defaultRuns: number, noun: string): SearchOptions {
  const seconds = args.number('time', { least: 0.1, most: 1e7, whole: false });
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interruption.abort());
  return {
    seed: args.number('seed', { least: -(2 ** 31), most: 2 ** 32 - 1 }) ?? randomInt(2 ** 31),
    runs: args.number('runs', { least: 1, most: 1e11 }) ?? (seconds ? Infinity : defaultRuns),
    seconds: seconds ?? Infinity,
    workers: args.number('workers', { least: 1, most: 256 }) ?? availableParallelism(),
    signal: interruption.signal,
    onProgress: (runs, found) => showProgress(`${plural(runs, 'case')}, ${plural(found, noun)}`),
  };
}

function refuseOptions(args: Arguments, names: readonly OptionName[], why: string): void {
  const given = names.find((name) => args.has(name));
  if (given) throw new InputError(`--${given} ${why}`);
}

async function findCauses(args: Arguments, folder: string | undefined): Promise<ExitCode> {
  refuseOptions(args, ['build'], 'names the build of an --installer. Without one, choose builds with --builds.');
  refuseOptions(args, ['ansible-playbook'], 'runs a checkout, so name one with --installer.');
  const options = {
    ...searchOptions(args, DEFAULT_RUNS, 'cause'),
    builds: args.all('builds').join(',') || 'all',
    invariants: args.choices('invariant', FINDING_IDS),
  };
  // A folder that cannot be made should not be found out after a night's search.
  makeFolder(folder);
  const result = await fuzz(options, [
    ...readTables(),
    ...(args.positionals.length > 0 ? readTables(args.positionals) : []),
  ]);
  showProgress('');
  const findings = result.findings.map((found) => ({
    ...found,
    known: found.knownFrom !== undefined,
    file: folder && saveTable(found.table, `${found.id}--${found.cause}`, folder),
  }));
  if (args.has('json')) printJson({ ...result, findings });
  else printCauses(result, folder);
  return findings.every(({ known }) => known) ? 0 : 1;
}

async function findDifferences(args: Arguments, folder: string | undefined): Promise<ExitCode> {
  refuseOptions(args, ['builds'], 'does not go with --installer, which has one build. Name that with --build.');
  refuseOptions(args, ['invariant'], 'does not go with --installer, which looks for differences and not for findings.');
  if (args.positionals.length > 0)
    throw new InputError('fuzz --installer takes no tables. Run them with factsim test --installer.');
  const options = searchOptions(args, DEFAULT_CHECKOUT_RUNS, 'differing case');
  const engine = (await engineOf(args, { workers: options.workers, onProgress: undefined })) as CheckoutEngine;
  makeFolder(folder);
  const result = await differ(engine, engine.build, options).finally(() => {
    showProgress('');
    void engine.close();
  });
  // Exit 0 would say that the checkout agrees.
  if (result.agreed + result.differed === 0) {
    const [gap] = result.gaps;
    throw new InputError(
      `nothing was compared, as ${gap ? `every case met a gap: ${gap.message}.` : 'the search ended before any case did. Give it more --time.'}`,
    );
  }
  const differences = result.differences.map((found) => ({
    ...found,
    // A fork names its own facts.
    file: folder && saveTable(found.table, `differs--${found.subject.replace(/[^\w.-]/g, '_').slice(0, 100)}`, folder),
  }));
  if (args.has('json')) printJson({ ...result, differences });
  else printDifferences(result, folder);
  return differences.length > 0 ? 1 : 0;
}

export function run(args: Arguments): Promise<ExitCode> {
  return (args.has('installer') ? findDifferences : findCauses)(args, args.get('out'));
}
