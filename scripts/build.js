/** Bundles the command and the library. A bundle starts several times faster than its modules one by one. */
import { chmodSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: {
    cli: 'src/cli/main.ts',
    index: 'src/entry/index.ts',
    vitest: 'src/entry/vitest.ts',
    arbitraries: 'src/entry/arbitraries.ts',
    'archive-reader': 'src/load/machines/archive/reader.ts',
    'fuzz-worker': 'src/fuzz/worker.ts',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // V8 scans the tables of variables much sooner as plain strings.
  supported: { 'template-literal': false },
  // A user's tests and properties must run on the user's own copies.
  // jiti finds its compiler beside itself.
  external: ['vitest', 'fast-check', 'jiti'],
  define: { VERSION: JSON.stringify(version) },
  logLevel: 'warning',
});
cpSync('src/engines/checkout/adaptor', 'dist/adaptor', { recursive: true });
for (const name of ['playbook.yaml', 'collect.py']) cpSync(`src/load/gather/${name}`, `dist/gather/${name}`);
chmodSync('dist/cli.js', 0o755);
