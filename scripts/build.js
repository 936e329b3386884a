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

const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

async function bundle(options) {
  const { outputFiles } = await build({
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // A user's tests and properties must run on the user's own copies.
    // jiti finds its compiler beside itself.
    external: ['vitest', 'fast-check', 'jiti'],
    plugins: [plainTables],
    logLevel: 'warning',
    outdir: 'dist',
    write: false,
    ...options,
  });
  // Node loads ASCII sooner, and esbuild leaves regular expressions as they are written.
  for (const { path, text } of outputFiles) writeFileSync(path, text.replace(/[\u0080-\uffff]/g, escaped));
}

/** The entry points share their chunks, so that a class is the same in each. */
const LIBRARY = {
  entryPoints: {
    index: 'src/entry/index.ts',
    vitest: 'src/entry/vitest.ts',
    arbitraries: 'src/entry/arbitraries.ts',
    'fuzz-worker': 'src/fuzz/worker.ts',
  },
  splitting: true,
};

const PROGRAMS = {
  entryPoints: {
    cli: 'src/cli/start/cli.ts',
    'warm-up': 'src/cli/start/warm-up.ts',
    'archive-reader': 'src/load/machines/archive/reader.ts',
  },
};

/** One function, as src/cli/start/bundle.ts loads it. */
const COMMAND = {
  entryPoints: { command: 'src/cli/main.ts' },
  format: 'cjs',
  supported: { 'dynamic-import': false },
  define: { VERSION: JSON.stringify(version), 'import.meta.url': 'bundleUrl' },
  banner: { js: '(function (require, bundleUrl) { "use strict"; const module = {};' },
  footer: { js: 'return module.exports; })' },
  plugins: [plainTables, bundledYaml],
};

rmSync('dist', { recursive: true, force: true });
cpSync('src/engines/checkout/adaptor', 'dist/adaptor', { recursive: true });
for (const name of ['playbook.yaml', 'collect.py']) cpSync(`src/load/gather/${name}`, `dist/gather/${name}`);
cpSync('src/cli/start/warm-up-hosts', 'dist/warm-up-hosts');
await Promise.all([LIBRARY, PROGRAMS, COMMAND].map(bundle));
chmodSync('dist/cli.js', 0o755);
execFileSync(process.execPath, ['dist/warm-up.js'], { env: {}, stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8' });
