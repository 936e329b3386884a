/** Times every interface on fresh inputs, and prints the tables of docs/speed.md. That page has the options. */
import { randomInt } from 'node:crypto';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import memoize from 'lodash/memoize.js';
import { bigTable, clusterInventory, drawnCases, failedLog, ordinaryCases } from './inputs.js';
import { clusterLog, machinesWithDns, secretInventory, templatedInventory } from './large-inputs.js';
import { file, folder, megabytes, ms, NoAnswer, OUT, printed, rate, timed, whole } from './timing.js';

const TEXT = { type: 'string' };
const { values, positionals } = parseArgs({
  options: { seed: TEXT, of: TEXT, installer: TEXT },
  allowPositionals: true,
});
const seed = Number(values.seed ?? randomInt(2 ** 31));
const built = (name) => resolve(values.of ?? '.', 'dist', name);
const factsim = (...args) => [built('cli.js'), ...args];
const library = (...args) => printed(['bench/library.js', built('index.js'), ...args]);

const SIZES = [16, 2_000, 20_000];
const BY_SIZE = SIZES.map((hosts) => `${whole(hosts)} hosts`);
const BUILD = ['--build', '3.11.146'];
const FEW_BUILDS = '3.11.130 - 3.11.146';
const EDIT = ['-e', 'openshift_portal_net=10.9.0.0/16'];
const EXTENTS = { 'fact steps': { only: 'facts' }, whole: {} };

const inventoryOf = (hosts) => file(`hosts-${hosts}`, clusterInventory(hosts, seed));
const casesFile = (cases, keys) =>
  file('cases.jsonl', cases.map((one) => `${JSON.stringify({ ...one, ...keys })}\n`).join(''));

function cell(measure) {
  try {
    return measure();
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
    console.error(error.message.trim());
    return 'no answer';
  }
}

const line = (cells) => console.log(`| ${cells.join(' | ')} |`);
const head = (...cells) => console.log(`\n| ${cells.join(' | ')} |\n|${'---|'.repeat(cells.length)}`);
const row = (what, ...measures) => line([what, ...measures.map(cell)]);
const command = (what, ...args) => row(what, () => ms(timed(factsim(...args))));

function cases() {
  const ordinary = ordinaryCases(40_000, seed);
  const throughLibrary = (what, way, some, keys) => {
    const times = memoize(() => library('cases', way, casesFile(some, keys)));
    row(
      what,
      () => rate(2000, times().first),
      () => rate(some.length / 2, times().lastHalf),
    );
  };
  head('Library, one-host installs', 'The first 2,000', 'Once warm');
  for (const [extent, keys] of Object.entries(EXTENTS))
    for (const way of ['simulate', 'resolve']) throughLibrary(`\`${way}\`, ${extent}`, way, ordinary, keys);
  throughLibrary("`simulate`, whole, on the fuzzer's cases", 'simulate', drawnCases(16_000, seed));

  head('`resolve --batch`, start included', '10,000 cases', '40,000 cases');
  const batch = (count, keys) => () => {
    const run = [factsim('resolve', '--batch'), { input: casesFile(ordinary.slice(0, count), keys) }];
    return `${rate(count, timed(...run))}, ${megabytes(...run)}`;
  };
  for (const [extent, keys] of Object.entries(EXTENTS)) row(extent, batch(10_000, keys), batch(40_000, keys));
}

const FOUNDING_CAUSES = [
  'fqdn-names-pod',
  'fact-file-deleted',
  'cached-tag-not-pulled',
  'pinned-by-installer',
  'node-ip-overrides-name',
];

function fuzz() {
  const searches = [1, 2].map((workers) =>
    memoize(() => printed(factsim('fuzz', '--seed', seed, '--time', 10, '--workers', workers, '--json'))),
  );
  const each = (what, measure) => row(what, ...searches.map((search) => () => measure(search())));
  head('`fuzz`, for 10 s', 'One worker', 'Two workers');
  each('Cases', ({ runs, seconds }) => rate(runs, seconds * 1000));
  each('Runs of the model', ({ runs, modelRuns = runs, seconds }) => rate(modelRuns, seconds * 1000));
  each('Until the five founding bugs are found', ({ findings }) => {
    const firsts = FOUNDING_CAUSES.map((cause) => findings.find((one) => one.cause === cause)?.firstSeconds);
    return firsts.includes(undefined) ? 'not all found' : ms(Math.max(...firsts) * 1000);
  });
}

function clusterCommands(title, filesOf) {
  const inputs = SIZES.map((hosts) => ({ given: filesOf(hosts), log: file(`log-${hosts}`, clusterLog(hosts, seed)) }));
  const time = (...args) => ms(timed(factsim(...args)));
  const cells = (what, measure) => row(what, ...inputs.map((input) => () => measure(input)));
  const each = (what, argsOf) => cells(what, (input) => time(...argsOf(input), ...input.given));
  head(title, ...BY_SIZE);
  each('`check`', () => ['check', ...BUILD]);
  cells('`check`, its memory', ({ given }) => megabytes(factsim('check', ...BUILD, ...given)));
  each('`check --rerun`', () => ['check', ...BUILD, '--rerun']);
  each('`check --plugin`', () => ['check', ...BUILD, '--plugin', 'examples/plugin.ts']);
  each('`check --log`', ({ log }) => ['check', '--log', log]);
  each('`explain`', () => ['explain', 'common.no_proxy', ...BUILD]);
  each(`\`bisect --builds '${FEW_BUILDS}'\``, () => ['bisect', '--builds', FEW_BUILDS]);
  // The largest cluster would take longer than all the rest of the bench.
  cells('`bisect`, all builds', (input) => (input === inputs.at(-1) ? 'not run' : time('bisect', ...input.given)));
  each('`diff`', () => ['diff', ...BUILD, ...EDIT]);
  each('`init`', () => ['init', ...BUILD, '--out', OUT]);
  each('`import`', ({ log }) => ['import', log, '--out', OUT]);
  each('`resolve --host`', () => ['resolve', ...BUILD, '--host', `node1.site${seed % 1000}.example.com`]);
}

function clusters() {
  clusterCommands('A cluster behind a proxy', (hosts) => ['-i', inventoryOf(hosts)]);
  clusterCommands('With DNS, templates and secrets', (hosts) => [
    ...['-i', file(`hard-${hosts}`, templatedInventory(hosts, seed) + secretInventory(hosts, seed))],
    ...['--machines', file(`machines-${hosts}.json`, machinesWithDns(hosts, seed))],
  ]);
  const calls = SIZES.map((hosts) => memoize(() => library('calls', inventoryOf(hosts), FEW_BUILDS)));
  head('Library, a first call', ...BY_SIZE);
  for (const name of ['readSetup', 'simulate', 'check', 'explain', 'bisect'])
    row(`\`${name}\`${name === 'bisect' ? `, ${FEW_BUILDS}` : ''}`, ...calls.map((times) => () => ms(times()[name])));
}

function others() {
  const rows = file('rows.yaml', bigTable(10_000, seed));
  const logged = factsim('check', '-i', inventoryOf(16), ...BUILD, '--log', file('run.log', failedLog(200e6, seed)));
  file('tables.test.js', `import { describeTables } from '${pathToFileURL(built('vitest.js'))}';\ndescribeTables();\n`);
  head('Other commands', 'Time');
  row('Node alone: `node -e 0`', () => ms(timed(['-e', '0'])));
  row('Importing the library', () => ms(timed([built('index.js')])));
  command('`check short-hostname`', 'check', 'short-hostname');
  command('`bisect short-hostname`', 'bisect', 'short-hostname');
  command('`list`', 'list');
  command('`gather`', 'gather');
  command('`inventory`, 2,000 hosts', 'inventory', '-i', inventoryOf(2000));
  row('`check --log`, 200 MB', () => `${ms(timed(logged))}, ${megabytes(logged)}`);
  command('`test`, the scenarios', 'test');
  command('`test --coverage`, the scenarios', 'test', '--coverage');
  command('`test`, 10,000 rows', 'test', rows);
  row('vitest, the scenarios', () => ms(timed(['node_modules/vitest/vitest.mjs', 'run', '--root', folder])));
}

function checkout() {
  const { installer } = values;
  if (!installer) return;
  const some = ordinaryCases(20_000, seed, BUILD[1]);
  head('On a checkout', 'Time');
  for (const [extent, keys] of Object.entries(EXTENTS))
    row(`Library, one install, ${extent}`, () => {
      const real = library('checkout', installer, casesFile(some.slice(0, 6), keys));
      const modelled = library('cases', 'resolve', casesFile(some, keys)).lastHalf / (some.length / 2);
      return `${ms(real)}, ${whole(real / modelled)} times the model's`;
    });
  const one = ['-i', file('one-host', some[0].inventory), '--installer', installer];
  command('`resolve`, one host, from a cold start', 'resolve', ...one);
  command('`check`, one host, with the prerequisites', 'check', ...one);
  command('`check`, 16 hosts', 'check', '-i', inventoryOf(16), '--installer', installer);
  command('`diff`, one host', 'diff', ...one);
  command('`test`, the scenarios', 'test', '--installer', installer);
  row('`fuzz`, for 30 s', () => {
    const { runs, seconds } = printed(
      factsim('fuzz', '--installer', installer, '--seed', seed, '--time', 30, '--json'),
    );
    return `${whole((runs / seconds) * 60)} cases a minute`;
  });
}

console.log(`Seed ${seed}, Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const part of [cases, fuzz, clusters, others, checkout])
  if (positionals.length === 0 || positionals.includes(part.name)) part();
