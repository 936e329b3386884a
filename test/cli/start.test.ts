import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { inventory, runCli, workspace } from '../support/cli.ts';

const CHECK = ['check', '-i', 'hosts', '--build', '3.11.146'];

/** The command as it is once installed elsewhere. */
function installed() {
  const { cwd } = workspace({ hosts: inventory(), 'package.json': '{ "type": "module" }' });
  const dist = join(cwd, 'dist');
  cpSync('dist', dist, { recursive: true, filter: (path) => !/chunk-|types/.test(path) });
  const caches = () => readdirSync(dist).filter((name) => name.endsWith('.cache'));
  const node = (...args) => spawnSync(process.execPath, args, { cwd, env: {}, encoding: 'utf8' });
  return {
    cwd,
    caches,
    node,
    cache: join(dist, caches()[0]),
    check: (...flags) => node(...flags, 'dist/cli.js', ...CHECK),
    /** Keeps the length, which is all of the source that V8 checks. */
    edit() {
      const bundle = join(dist, 'command.js');
      const [before, after] = [readFileSync(bundle, 'utf8')].flatMap((text) => [
        text,
        text.replaceAll('Not checked', 'NOT CHECKED'),
      ]);
      writeFileSync(bundle, after);
      return [before, after].map((text) => String(crc32(text)));
    },
  };
}

test('the command runs from the cache that the build leaves', () => {
  const { cache, check, edit } = installed();
  renameSync(cache, cache.replace(...edit()));
  expect(check().stdout).toContain('Not checked');
});

test('a cache never outlives an edit of the bundle', () => {
  const { check, edit } = installed();
  edit();
  expect(check().stdout).toContain('NOT CHECKED');
});

test.each([
  ['is missing', rmSync, []],
  ['is cut short', (cache) => truncateSync(cache, 100_000), []],
  ['was made under other flags', () => {}, ['--no-opt']],
])('the answer is the same, and nothing is written, if the cache %s', (_, spoil, flags) => {
  const { cwd, cache, caches, check } = installed();
  spoil(cache);
  const before = caches();
  const { status, stdout, stderr } = runCli(CHECK, { cwd });
  expect(check(...flags)).toMatchObject({ status, stdout, stderr });
  expect(caches()).toEqual(before);
});

test('the warm-up makes the cache anew, and none of its commands is refused', () => {
  const { cwd, cache, caches, node } = installed();
  for (const path of ['examples', 'scenarios/short-hostname.yaml']) cpSync(path, join(cwd, path), { recursive: true });
  rmSync(cache);
  const { status, stderr } = node('dist/warm-up.js');
  expect(stderr).not.toMatch(/factsim:|internal error/);
  expect([status, caches().length]).toEqual([0, 1]);
});

test('list shows each scenario by its title, though it parses no more than that', () => {
  const { scenarios } = runCli(['list', 'scenarios', '--json']).json;
  const squeezed = (text) => text.replace(/\s/g, '');
  const expected = `scenarios${scenarios.map(({ name, title }) => name + title).join('')}`;
  expect(squeezed(runCli(['list', 'scenarios']).stdout)).toBe(squeezed(expected));
});

test('an internal error names its function and its line in the bundle, wherever that is installed', () => {
  const { cwd, node } = installed();
  const broken = 'data:text/javascript,String.prototype.padEnd = () => { throw new Error("broken") }';
  const { status, stderr } = node('--import', broken, 'dist/cli.js', '--help');
  const [, line] = /\.columns \(factsim\/dist\/command\.js:(\d+):/.exec(stderr);
  expect(status).toBe(3);
  expect(readFileSync(join(cwd, 'dist/command.js'), 'utf8').split('\n')[line - 1]).toContain('padEnd');
});
