/** The mutation run: `node scripts/mutate.js [AREA...] [STRYKER'S OPTIONS]`. docs/testing.md describes it. */
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { AREAS, CACHE } from './mutation/areas.js';

const VERSION = '9.6.1';
const TOOLS = `${CACHE}/stryker-${VERSION}`;
const STRYKER = `${TOOLS}/node_modules/@stryker-mutator/core/bin/stryker.js`;

const COPY = `${CACHE}/project`;

const succeeds = (command, args, options) => spawnSync(command, args, { stdio: 'inherit', ...options }).status === 0;

/** Stryker brings some 160 packages, so it is fetched on first use and is no dependency of the project. */
const install = () =>
  succeeds('npm', ['install', '--prefix', TOOLS, '--ignore-scripts', `@stryker-mutator/core@${VERSION}`]);

/** Stryker passes over whatever stands before an `as const`, as each whole invariant does. So it gets a copy without. */
function copyProject() {
  rmSync(COPY, { recursive: true, force: true });
  for (const folder of ['src', 'test']) cpSync(folder, `${COPY}/${folder}`, { recursive: true });
  for (const name of readdirSync('src', { recursive: true }).filter((name) => name.endsWith('.ts')))
    writeFileSync(
      `${COPY}/src/${name}`,
      readFileSync(`src/${name}`, 'utf8').replace(/ as const\b(?: satisfies \w+(?=;))?/g, ''),
    );
}

const args = process.argv.slice(2);
const named = args.filter((arg) => Object.hasOwn(AREAS, arg));
const options = args.filter((arg) => !named.includes(arg));

if (!existsSync(STRYKER) && !install()) process.exit(2);
copyProject();
for (const area of named.length > 0 ? named : Object.keys(AREAS)) {
  const run = [STRYKER, 'run', resolve('scripts/mutation/stryker.config.js'), ...options];
  if (!succeeds(process.execPath, run, { cwd: COPY, env: { ...process.env, MUTATION_AREA: area } }))
    process.exitCode = 1;
}
