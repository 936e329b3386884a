import { findBuild } from '../../builds/build.ts';
import type { CheckoutEngine } from '../../engines/checkout/engine.ts';
import { differ } from '../../fuzz/differential/differ.ts';
import { type FuzzResult, searchModel, soughtIds } from '../../fuzz/fuzz.ts';
import { type SearchLimits, withDefaults } from '../../fuzz/limits.ts';
import { makeFolder, saveFound } from '../../fuzz/save.ts';
import { FAULT, PLUGIN_FAULT } from '../../fuzz/search/signs.ts';
import { type Found, readSetup, type SetupFiles } from '../../load/setup.ts';
import { printDiscoveries } from '../../report/discoveries.ts';
import { printDifferences } from '../../report/searches.ts';
import { plural, printJson } from '../../report/terminal.ts';
import { InputError } from '../../support/errors.ts';
import type { ExitCode } from '../commands.ts';
import { registryOf } from '../given-case.ts';
import { engineOf, overridesOf } from '../given-engine.ts';
import { foundBy } from '../given-files.ts';
import { maskFor } from '../given-masks.ts';
import { givenPlugins } from '../given-plugins.ts';
import { givenWaivers } from '../given-waivers.ts';
import type { Arguments, OptionName } from '../options.ts';
import { requireFolderForTables } from '../table-file.ts';
import { pathsRead } from '../table-inputs.ts';

const DEFAULT_CHECKOUT_RUNS = 100;
const CLEAR_LINE = '\r\u001b[K';

/** These describe a cluster, and so need `-i`. */
const OF_A_CLUSTER: readonly OptionName[] = [
  'machines',
  'extra-vars',
  'registry',
  'ansible',
  'vault-password-file',
  'config',
];

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
}

/** What both searches take. */
function givenLimits(args: Arguments, noun: string): SearchLimits {
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interruption.abort());
  return {
    seed: args.number('seed', { least: -(2 ** 31), most: 2 ** 32 - 1 }),
    runs: args.number('runs', { least: 1, most: 1e11 }),
    time: args.number('time', { least: 0.1, most: 1e7, whole: false }),
    workers: args.number('workers', { least: 1, most: 256 }),
    signal: interruption.signal,
    onProgress: (runs, found) => showProgress(`${plural(runs, 'case')}, ${plural(found, noun)}`),
  };
}

function refuseOptions(args: Arguments, names: readonly OptionName[], why: string): void {
  const given = names.find((name) => args.has(name));
  if (given) throw new InputError(`--${given} ${why}`);
}

function baseOf(args: Arguments): (SetupFiles & { found: Found }) | undefined {
  if (!args.has('inventory')) {
    refuseOptions(args, OF_A_CLUSTER, 'is about a cluster of your own, so name its inventory with -i.');
    refuseOptions(
      args,
      ['build'],
      'names the build of an --installer or of -i. Without one, choose builds with --builds.',
    );
    return undefined;
  }
  if (args.has('builds')) refuseOptions(args, ['build'], 'and --builds both choose the builds. Give one of them.');
  return {
    inventory: args.all('inventory'),
    machines: args.all('machines'),
    extraVars: args.all('extra-vars'),
    found: foundBy(args),
    registry: registryOf(args),
    env: { ...process.env },
    ...overridesOf(args),
  };
}

function exitCodeOf({ findings }: FuzzResult): ExitCode {
  const ids = findings.filter(({ fails }) => fails).map(({ id }) => id);
  return ids.includes(FAULT) ? 3 : ids.includes(PLUGIN_FAULT) ? 2 : ids.length > 0 ? 1 : 0;
}

async function findCauses(args: Arguments, out: string | undefined): Promise<ExitCode> {
  refuseOptions(args, ['ansible-playbook'], 'runs a checkout, so name one with --installer.');
  const [limits, base, plugins, build] = [
    givenLimits(args, 'sign'),
    baseOf(args),
    await givenPlugins(args),
    args.get('build'),
  ];
  const setup = base && readSetup(base);
  if (setup && out !== undefined) requireFolderForTables(out, pathsRead(args, setup));
  const exact = await searchModel({
    ...limits,
    // Starting up is part of the wait.
    started: performance.timeOrigin,
    builds: build === undefined ? args.all('builds').join(',') || undefined : findBuild(build).tag,
    invariants: args.choices('invariant', soughtIds(plugins)),
    failOn: args.choices('fail-on', ['error', 'warning'] as const).at(-1),
    only: overridesOf(args).only,
    base,
    waivers: await givenWaivers(args),
    plugins,
    pluginFiles: args.all('plugin'),
    tables: args.positionals,
    out,
  }).finally(() => showProgress(''));
  const result = setup ? { ...exact, findings: maskFor(args, setup)(exact.findings) } : exact;
  if (args.has('json')) printJson(result);
  else printDiscoveries(result, out);
  return exitCodeOf(exact);
}

async function findDifferences(args: Arguments, folder: string | undefined): Promise<ExitCode> {
  refuseOptions(args, ['builds'], 'does not go with --installer, which has one build. Name that with --build.');
  refuseOptions(
    args,
    ['invariant', 'fail-on'],
    'does not go with --installer, which looks for differences and not for findings.',
  );
  refuseOptions(
    args,
    ['inventory', ...OF_A_CLUSTER],
    'does not go with --installer, which draws its own clusters. Try factsim check --installer.',
  );
  if (args.positionals.length > 0)
    throw new InputError('fuzz --installer takes no tables. Run them with factsim test --installer.');
  const options = {
    ...withDefaults(givenLimits(args, 'differing case'), { runs: DEFAULT_CHECKOUT_RUNS }),
    plugins: await givenPlugins(args),
  };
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
    file: folder && saveFound(found.table, ['differs', found.subject], folder),
  }));
  if (args.has('json')) printJson({ ...result, differences });
  else printDifferences(result, folder);
  return differences.length > 0 ? 1 : 0;
}

export function run(args: Arguments): Promise<ExitCode> {
  return (args.has('installer') ? findDifferences : findCauses)(args, args.get('out'));
}
