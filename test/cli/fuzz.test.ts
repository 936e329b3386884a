import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { CLI, workspace } from '../support/cli.ts';

const FOUNDING = [
  'fqdn-names-pod',
  'fact-file-deleted',
  'cached-tag-not-pulled',
  'pinned-by-installer',
  'node-ip-overrides-name',
];

test('the five founding bugs are found blind, shrunk, known, and saved as tables that pass', () => {
  const { run } = workspace();
  const { status, json } = run('fuzz --seed 3 --runs 3000 --out found --json');
  expect(status).toBe(0);
  for (const cause of FOUNDING) {
    const { table, known } = json.findings.find((finding) => finding.cause === cause);
    expect([known, table.machines, table.hostVars]).toEqual([true, undefined, undefined]);
    expect(Object.keys({ ...table.vars, ...table.extraVars }).length).toBeLessThanOrEqual(3);
  }
  expect(run('test found --json').json).toMatchObject({ passed: json.findings.length, failed: 0 });
});

test('a seed gives the same findings at any worker count', () => {
  const findings = (workers) =>
    workspace()
      .run(`fuzz --seed 4 --runs 6100 --workers ${workers} --json`)
      .json.findings.map(({ firstSeconds: _, ...rest }) => rest);
  expect(findings(3)).toEqual(findings(1));
});

test('only a new cause exits with 1, and a given table makes it known', () => {
  const { run } = workspace();
  const search = '--seed 5 --runs 1500 --builds 3.11.x --invariant url-mismatch';
  const { status, json } = run(`fuzz ${search} --out found --json`);
  expect([status, json.findings.map(({ id, table }) => [id, table.rows[0].builds.slice(0, 4)])]).toEqual([
    1,
    [['url-mismatch', '3.11']],
  ]);
  expect(run(`fuzz found ${search}`).status).toBe(0);
});

test('Ctrl-C keeps what was found', async () => {
  const { cwd } = workspace();
  const child = spawn(process.execPath, [CLI, 'fuzz', '--time', '600', '--seed', '1', '--out', 'found'], {
    cwd,
    stdio: 'ignore',
  });
  // The folder is made once the signal is being listened for, and the first batch runs before a signal is seen.
  await vi.waitUntil(() => existsSync(join(cwd, 'found')), 30_000);
  await setTimeout(100);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(readdirSync(join(cwd, 'found')).length).toBeGreaterThan(5);
});

test('--out overwrites nothing', () => {
  const search = 'fuzz --seed 3 --runs 300 --json --out';
  const [{ file }] = workspace().run(`${search} found`).json.findings;
  const { run, read } = workspace({ [file]: 'mine' });
  expect([run(`${search} found`).json.findings[0].file, read(file)]).toEqual([
    file.replace('.yaml', '-2.yaml'),
    'mine',
  ]);
  expect(run(`${search} ${file}`)).toMatchObject({ status: 2, stderr: expect.stringContaining('names a folder') });
});

test.each([
  ['--installer . --builds 3.11.x', 'Name that with --build'],
  ['--installer . --invariant stale-image', 'looks for differences'],
  ['--installer . tables', 'takes no tables'],
  ['--build 3.11.146', 'choose builds with --builds'],
  ['--ansible-playbook ansible-playbook', 'name one with --installer'],
])('fuzz %s is refused, as something would go unread', (args, message) => {
  expect(workspace().run(`fuzz ${args}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
