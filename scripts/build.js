/** Bundles the command and the library. A bundle starts several times faster than its modules one by one. */
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const SHARED = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // V8 scans the tables of variables much sooner as plain strings.
  supported: { 'template-literal': false },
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

/** Brings `yaml` into the bundle, and so into the code cache. It is still set up only on first use. */
const bundledYaml = {
  name: 'bundled-yaml',
  setup: ({ onLoad }) =>
    onLoad({ filter: /yaml.library\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace('createRequire(import.meta.url)', 'require'),
      loader: 'ts',
    })),
};

const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** One function in ASCII, as src/cli/start/bundle.ts loads it. */
async function command() {
  const { outputFiles } = await build({
    ...SHARED,
    entryPoints: ['src/cli/main.ts'],
    format: 'cjs',
    supported: { ...SHARED.supported, 'dynamic-import': false },
    define: { VERSION: JSON.stringify(version), 'import.meta.url': 'bundleUrl' },
    banner: { js: '(function (require, bundleUrl) { "use strict"; const module = {};' },
    footer: { js: 'return module.exports; })' },
    plugins: [bundledYaml],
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
chmodSync('dist/cli.js', 0o755);
execFileSync(process.execPath, ['dist/warm-up.js'], { env: {}, stdio: ['ignore', 'ignore', 'pipe'] });
