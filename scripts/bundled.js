import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

/** Runs the `main` of a script that imports the model's source, which Node cannot load as it is. It is lent a scratch folder. */
export function runBundled(entry) {
  const folder = mkdtempSync(join(tmpdir(), 'factsim-script-'));
  try {
    const outfile = join(folder, 'main.cjs');
    const define = { 'import.meta.url': JSON.stringify(import.meta.url) };
    buildSync({ entryPoints: [entry], outfile, bundle: true, platform: 'node', define });
    process.exitCode = createRequire(import.meta.url)(outfile).main(process.argv.slice(2), folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
