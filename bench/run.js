/** Times every interface on fresh inputs. `npm run bench -- SEED` repeats a run's inputs. */
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadCase, simulate } from '../dist/index.js';
import { bigTable, clusterInventory, failedLog, oneHostCases } from './inputs.js';

const seed = Number(process.argv[2] ?? randomInt(2 ** 31));
const folder = mkdtempSync(join(tmpdir(), 'factsim-bench-'));
const CLI = resolve('dist/cli.js');

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const PEAK = file(
  'peak.cjs',
  "process.on('exit', () => require('node:fs').writeFileSync(`${__filename}.kB`, String(process.resourceUsage().maxRSS)));",
);

function run(command, args, { input, output = '/dev/null' } = {}) {
  const stdio = [input ? openSync(input, 'r') : 'ignore', openSync(output, 'w'), 'pipe'];
  const started = performance.now();
  const { status, stderr, error } = spawnSync(command, args, { stdio });
  const milliseconds = performance.now() - started;
  for (const descriptor of stdio) if (typeof descriptor === 'number') closeSync(descriptor);
  // 1 is a finding; anything else would be the time of a failure.
  if (error || status > 1) throw error ?? new Error(`${args.join(' ')}: ${stderr}`);
  return milliseconds;
}

/** The median of several cold starts: many of a quick command, three of a slow one, and one of a very slow one. */
function timed(command, args, options) {
  const times = [run(command, args, options)];
  while (times.length < (times[0] < 400 ? 15 : times[0] < 5000 ? 3 : 1)) times.push(run(command, args, options));
  return times.sort((a, b) => a - b)[times.length >> 1];
}

const factsim = (args, options) => timed(process.execPath, [CLI, ...args], options);

function megabytes(args, options) {
  run(process.execPath, ['--require', PEAK, CLI, ...args], options);
  return `${Math.round(readFileSync(`${PEAK}.kB`, 'utf8') / 1024)} MB`;
}

const whole = (number) => Math.round(number).toLocaleString('en');
const ms = (number) => `${whole(number)} ms`;
const times = (ratio, of) => `${ratio.toFixed(1)} × ${of}`;
const row = (what, measured, target = '') => console.log(`| ${what} | ${measured} | ${target} |`);

function library() {
  for (const count of [2_000, 20_000]) {
    const inputs = oneHostCases(count, seed + count);
    const started = performance.now();
    const findings = inputs.reduce((sum, input) => {
      const { setup, build } = loadCase(input);
      return sum + simulate(setup, build).findings.length;
    }, 0);
    const rate = (count / (performance.now() - started)) * 1000;
    row(
      `Library, ${whole(count)} one-host installs from text, with ${whole(findings)} findings`,
      `${whole(rate)} a second`,
      count > 2_000 ? '10,000' : '',
    );
  }
}

function batch() {
  for (const count of [10_000, 30_000]) {
    const input = file(
      'cases.jsonl',
      oneHostCases(count, seed - count)
        .map((one) => `${JSON.stringify(one)}\n`)
        .join(''),
    );
    const rate = (count / factsim(['resolve', '--batch'], { input })) * 1000;
    row(
      `\`resolve --batch\`, ${whole(count)} cases`,
      `${whole(rate)} a second, ${megabytes(['resolve', '--batch'], { input })}`,
      '5,000, in flat memory',
    );
  }
}

function fuzz() {
  const output = join(folder, 'fuzz.json');
  const [one, two] = [1, 2].map((workers) => {
    const peak = megabytes(['fuzz', '--seed', seed, '--time', 10, '--workers', workers, '--json'], { output });
    const { runs, seconds } = JSON.parse(readFileSync(output, 'utf8'));
    return { rate: runs / seconds, peak };
  });
  row('`fuzz`, one worker, 10 s', `${whole(one.rate)} a second, ${one.peak}`, '5,000');
  row(
    '`fuzz`, two workers, 10 s',
    `${whole(two.rate)} a second, ${times(two.rate / one.rate, 'one')}, ${two.peak}`,
    '1.8 × one',
  );
}

function ansibleInventory(inventory) {
  const isInstalled = !spawnSync('ansible-inventory', ['--version'], { stdio: 'ignore' }).error;
  return isInstalled ? ms(timed('ansible-inventory', ['-i', inventory, '--list'])) : 'not installed';
}

function commands() {
  const node = timed(process.execPath, ['-e', '0']);
  row('Baseline: `node -e 0`', ms(node));
  const [small, large, huge] = [16, 2_000, 20_000].map((hosts) => [
    '-i',
    file(`hosts${hosts}`, clusterInventory(hosts, seed)),
  ]);
  const on = (inventory) => [...inventory, '--build', '3.11.146'];
  const [quick, slower, slowest] = [small, large, huge].map((inventory) => factsim(['check', ...on(inventory)]));
  row('`check`, 16 hosts', `${ms(quick)}, ${times(quick / node, 'node')}`, '2.5 × node');
  row('Baseline: `ansible-inventory --list`, 16 hosts', ansibleInventory(small[1]));
  row(
    '`check`, 2,000 hosts with a proxy',
    `${ms(slower)}, ${times(slower / node, 'node')}`,
    '6 × node; half the baseline',
  );
  row('Baseline: `ansible-inventory --list`, 2,000 hosts', ansibleInventory(large[1]));
  row(
    '`check`, 20,000 hosts with a proxy',
    `${ms(slowest)}, ${times(slowest / slower, 'the 2,000')}, ${megabytes(['check', ...on(huge)])}`,
    '10 ×; 500 MB',
  );
  const [table, rows] = [join(folder, 'first.yaml'), file('rows.yaml', bigTable(10_000, seed))];
  const timings = [
    ['`bisect short-hostname`', ['bisect', 'short-hostname'], '300 ms'],
    ['`bisect`, 16 hosts', ['bisect', ...small], '300 ms'],
    ['`explain portal-net`', ['explain', 'portal-net', 'common.portal_net'], '200 ms'],
    ['`explain`, 16 hosts', ['explain', ...on(small), 'common.no_proxy'], '200 ms'],
    ['`test`, the bundled tables', ['test'], '1,000 ms'],
    ['`test`, 10,000 rows', ['test', rows], '5,000 ms'],
    ['`test --coverage`, the bundled tables', ['test', '--coverage']],
    ['`test --coverage`, 10,000 rows', ['test', rows, '--coverage']],
    ['`check short-hostname`', ['check', 'short-hostname']],
    ['`list`', ['list']],
    ['`init`, 2,000 hosts', ['init', ...large, '--out', table, '--force']],
    ['`check --rerun`, 2,000 hosts', ['check', ...on(large), '--rerun']],
    ['`check --plugin`, 2,000 hosts', ['check', ...on(large), '--plugin', 'examples/plugin.ts']],
    ['`check --log`, 200 MB', ['check', ...on(small), '--log', file('run.log', failedLog(200e6, seed))]],
    ['`diff`, 16 hosts', ['diff', ...on(small), '-e', 'openshift_no_proxy=git.example.com']],
    ['`diff`, 2,000 hosts', ['diff', ...on(large), '-e', 'openshift_no_proxy=git.example.com']],
    ['`explain`, 2,000 hosts', ['explain', ...on(large), 'common.no_proxy']],
    ['`bisect`, 2,000 hosts', ['bisect', ...large]],
    ['`inventory`, 2,000 hosts', ['inventory', ...large]],
    ['`resolve --host`, 2,000 hosts', ['resolve', ...on(large), '--host', `node1.site${seed % 1000}.example.com`]],
  ];
  for (const [what, args, target] of timings) row(what, ms(factsim(args)), target);
  const source = `import { describeTables } from '${pathToFileURL(resolve('dist/vitest.js'))}';\ndescribeTables();\n`;
  file('tables.test.js', source);
  row(
    'vitest, the bundled tables',
    ms(timed(process.execPath, [resolve('node_modules/vitest/vitest.mjs'), 'run', '--root', folder])),
  );
}

try {
  console.log(
    `Seed ${seed}, Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n\n| What | Measured | Target |\n|---|---|---|`,
  );
  for (const measure of [library, batch, fuzz, commands]) measure();
} finally {
  rmSync(folder, { recursive: true });
}
