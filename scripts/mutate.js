/** The mutation run: `node scripts/mutate.js [AREA...] [STRYKER'S OPTIONS]`. docs/testing.md describes it. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { AREAS, CACHE } from './mutation/areas.js';

const VERSION = '9.6.1';
const TOOLS = `${CACHE}/stryker-${VERSION}`;
const STRYKER = `${TOOLS}/node_modules/@stryker-mutator/core/bin/stryker.js`;

const succeeds = (command, args, env) =>
  spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, ...env } }).status === 0;

/** Stryker brings some 160 packages, so it is fetched on first use and is no dependency of the project. */
const install = () =>
  succeeds('npm', ['install', '--prefix', TOOLS, '--ignore-scripts', `@stryker-mutator/core@${VERSION}`]);

const args = process.argv.slice(2);
const named = args.filter((arg) => Object.hasOwn(AREAS, arg));
const options = args.filter((arg) => !named.includes(arg));

if (!existsSync(STRYKER) && !install()) process.exit(2);
for (const area of named.length > 0 ? named : Object.keys(AREAS)) {
  const run = [STRYKER, 'run', 'scripts/mutation/stryker.config.js', ...options];
  if (!succeeds(process.execPath, run, { MUTATION_AREA: area })) process.exitCode = 1;
}
