/** Writes docs/stops.md: `node scripts/stops.js CHECKOUT...`. It bundles scripts/stops/, since that reads the model's source. */
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

const folder = mkdtempSync(join(tmpdir(), 'factsim-stops-'));
try {
  const outfile = join(folder, 'main.cjs');
  const define = { 'import.meta.url': JSON.stringify(import.meta.url) };
  buildSync({ entryPoints: ['scripts/stops/main.js'], outfile, bundle: true, platform: 'node', define });
  process.exitCode = createRequire(import.meta.url)(outfile).main(process.argv.slice(2));
} finally {
  rmSync(folder, { recursive: true });
}
