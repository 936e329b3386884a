/** Bundles the command and the library. A bundle starts several times faster than its modules one by one. */
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, transform } from 'esbuild';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** A plugin that changes the source of some modules before they are bundled. */
function rewriting(filter, rewrite) {
  const load = async ({ path }) => ({ contents: await rewrite(readFileSync(path, 'utf8')), loader: 'ts' });
  return { name: 'rewriting', setup: ({ onLoad }) => onLoad({ filter }, load) };
}

/** V8 scans the tables of variables much sooner as plain strings. */
const plainTables = rewriting(
  /builds.variables.*-table\.ts$/,
  async (source) => (await transform(source, { loader: 'ts', supported: { 'template-literal': false } })).code,
);

/** Brings `yaml` into the command's bundle, and so into its code cache. It is still set up only on first use. */
const bundledYaml = rewriting(/yaml.library\.ts$/, (source) =>
  source.replace('createRequire(import.meta.url)', 'require'),
);

const SHARED = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  plugins: [plainTables],
  // A user's tests and properties must run on the user's own copies.
  // jiti finds its compiler beside itself.
  external: ['vitest', 'fast-check', 'jiti'],
  logLevel: 'warning',
};

/** The entry points share their chunks, so that a class is the same in each. */
function library() {
  return build({
    ...SHARED,
    entryPoints: {
      index: 'src/entry/index.ts',
      vitest: 'src/entry/vitest.ts',
      arbitraries: 'src/entry/arbitraries.ts',
      'fuzz-worker': 'src/fuzz/worker.ts',
    },
    outdir: 'dist',
    splitting: true,
  });
}

function programs() {
  return build({
    ...SHARED,
    entryPoints: {
      cli: 'src/cli/start/cli.ts',
      'warm-up': 'src/cli/start/warm-up.ts',
      'archive-reader': 'src/load/machines/archive/reader.ts',
    },
    outdir: 'dist',
  });
}

const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** One function in ASCII, as src/cli/start/bundle.ts loads it. */
async function command() {
  const { outputFiles } = await build({
    ...SHARED,
    entryPoints: ['src/cli/main.ts'],
    format: 'cjs',
    supported: { 'dynamic-import': false },
    define: { VERSION: JSON.stringify(version), 'import.meta.url': 'bundleUrl' },
    banner: { js: '(function (require, bundleUrl) { "use strict"; const module = {};' },
    footer: { js: 'return module.exports; })' },
    plugins: [plainTables, bundledYaml],
    write: false,
  });
  // esbuild leaves regular expressions as they are written.
  return outputFiles[0].text.replace(/[\u0080-\uffff]/g, escaped);
}

rmSync('dist', { recursive: true, force: true });
const [bundle] = await Promise.all([command(), library(), programs()]);
writeFileSync('dist/command.js', bundle);
cpSync('src/engines/checkout/adaptor', 'dist/adaptor', { recursive: true });
for (const name of ['playbook.yaml', 'collect.py']) cpSync(`src/load/gather/${name}`, `dist/gather/${name}`);
cpSync('src/cli/start/warm-up-hosts', 'dist/warm-up-hosts');
chmodSync('dist/cli.js', 0o755);
execFileSync(process.execPath, ['dist/warm-up.js'], { env: {}, stdio: ['ignore', 'ignore', 'pipe'] });
