import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { CLI, inventory, workspace } from '../support/cli.ts';

const FOUNDING = {
  'fqdn-names-pod': '--builds 3.10.50 --invariant node-name-mismatch',
  'fact-file-deleted': '--builds 3.10.0-0.40.0 --invariant setting-ignored',
  'cached-tag-not-pulled': '--builds 3.10.100 --invariant stale-image',
  'pinned-by-installer': '--builds 3.11.146 --invariant outdated-etcd',
  'node-ip-overrides-name': '--builds 3.0.10 --invariant node-labelled-by-ip',
};

test.each(Object.entries(FOUNDING))('%s is found blind, as a defect, and shrunk to one host', (cause, narrowing) => {
  const { findings } = workspace().run(`fuzz --seed 3 --runs 200 --workers 1 --json ${narrowing}`).json;
  const { table, class: blame } = findings.find((finding) => finding.cause === cause);
  const least = [table, ...table.rows].filter(({ machine }) => machine);
  expect(blame).toBe('defect');
  expect(Math.min(...least.map(({ vars, extraVars }) => Object.keys({ ...vars, ...extraVars }).length))).toBeLessThan(
    5,
  );
});

test('a seed gives the same findings at any worker count, defects first, as tables that pass and make them known', () => {
  const { run } = workspace();
  const search = 'fuzz --seed 4 --runs 300 --builds 3.10.54,3.10.58 --only facts --json';
  const told = ({ findings }) => findings.map(({ firstSeconds: _, file: __, ...rest }) => rest);
  const { json } = run(`${search} --workers 3 --out found`);
  const alone = run(`${search} --workers 1`).json;
  expect([told(json), json.modelRuns]).toEqual([told(alone), alone.modelRuns]);
  expect([...new Set(json.findings.map((found) => found.class))]).toEqual(['defect', 'design', 'mistake']);
  expect(json.findings.filter(({ table }) => (table.only ?? table.rows[0].only) !== 'facts')).toEqual([]);
  expect(run('test found --json').json).toMatchObject({ failed: 0 });
  const again = run(`${search} found --workers 1`);
  expect([again.status, again.json.findings.filter(({ known }) => !known)]).toEqual([0, []]);
}, 120_000);

test('a cause that is asked for exits with 1, and a table makes it known on its own builds alone', () => {
  const { run } = workspace();
  const search = (build) => `--seed 5 --runs 200 --workers 1 --builds ${build} --invariant url-mismatch`;
  expect(run(`fuzz ${search('3.11.146')} --out found`).status).toBe(1);
  expect(run(`fuzz found ${search('3.11.146')}`).status).toBe(0);
  expect(run(`fuzz found ${search('3.11.170')}`).status).toBe(1);
}, 60_000);

const plugin = (check) => `export default { invariants: [{ id: 'ours', claim: 'Ours.', check: ${check} }] };`;

test("a plugin's breach is found on other threads, shrunk, and saved", () => {
  const { run } = workspace({
    'ours.mjs': plugin(`({ masters }, report) => {
      for (const master of masters) if (master.openshift.common.portal_net !== '172.30.0.0/16') report(master, 'moved');
    }`),
  });
  const { status, json } = run(
    'fuzz --seed 1 --runs 60 --builds 3.11.146 --workers 2 --plugin ours.mjs --invariant ours --out found --json',
  );
  expect([status, json.findings.map(({ id }) => id)]).toEqual([1, ['ours']]);
  expect(run('test found --plugin ours.mjs').status).toBe(0);
}, 60_000);

test('a plugin that throws ends no search, and exits with 2', () => {
  const { run } = workspace({ 'ours.mjs': plugin("() => { throw new Error('no way'); }") });
  const { status, json } = run(
    'fuzz --seed 1 --runs 20 --builds 3.11.146 --workers 1 --plugin ours.mjs --invariant ours --json',
  );
  expect([status, json.runs]).toEqual([2, 20]);
  expect(json.findings).toMatchObject([
    { id: 'plugin-fault', class: 'fault', message: expect.stringContaining('no way') },
  ]);
});

test('around a cluster, it tells circumstances from what is wrong anyway, and shows no secret', () => {
  const { run, read, write } = workspace({
    hosts: inventory([
      'openshift_release="3.10"',
      'osm_cluster_network_cidr=172.28.0.0/14',
      'openshift_http_proxy=htp://me:hunter2@proxy.example.com',
    ]),
  });
  const search = 'fuzz -i hosts -e oreg_auth_password=hunter2 --build 3.10.50 --seed 1 --runs 60 --workers 1 --json';
  const { status, stdout, json } = run(`${search} --out found`);
  const byCause = Object.fromEntries(json.findings.map((found) => [found.cause, found]));
  expect([status, json.seed]).toEqual([1, 1]);
  expect(byCause['services-overlap-pods']).toMatchObject({ anyway: true });
  expect(byCause['fqdn-names-pod']).toMatchObject({ anyway: false, known: false, fails: true });
  expect(byCause['fqdn-names-pod'].cases[0].circumstances.join()).toMatch(/m\.example\.com has hostname/);
  expect(stdout + json.findings.map(({ file }) => read(file))).not.toContain('hunter2');
  expect(run('test found').status).toBe(0);
  write('.factsim.yaml', 'waivers: [{ finding: node-name-mismatch, reason: Our names are long. }]');
  expect(run(search).json.findings.map(({ id }) => id)).not.toContain('node-name-mismatch');
}, 60_000);

test('Ctrl-C ends the search with a report', async () => {
  const { cwd } = workspace();
  const args = 'fuzz --time 600 --seed 1 --builds 3.11.146 --invariant url-mismatch --out found'.split(' ');
  const child = spawn(process.execPath, [CLI, ...args], { cwd, stdio: ['ignore', 'pipe', 'ignore'] });
  const output = child.stdout.toArray();
  // The folder is made once the signal is being listened for.
  await vi.waitUntil(() => existsSync(join(cwd, 'found')), 30_000);
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[1]).toBe(null);
  expect((await output).join('')).toContain('Seed 1:');
}, 60_000);

test('--out overwrites nothing', () => {
  const search = 'fuzz --seed 3 --runs 20 --builds 3.0.10 --workers 1 --json --out';
  const [{ file }] = workspace().run(`${search} found`).json.findings;
  const { run, read } = workspace({ [file]: 'mine' });
  expect([run(`${search} found`).json.findings[0].file, read(file)]).toEqual([
    file.replace('.yaml', '-2.yaml'),
    'mine',
  ]);
  expect(run(`${search} ${file}`)).toMatchObject({ status: 2, stderr: expect.stringContaining('a folder') });
}, 60_000);

test.each([
  ['--installer . --builds 3.11.x', 'Name that with --build'],
  ['--installer . --invariant stale-image', 'looks for differences'],
  ['--installer . tables', 'takes no tables'],
  ['--installer . -i hosts', 'draws its own clusters'],
  ['--machines facts', 'name its inventory with -i'],
  ['-i hosts --build 3.11.146 --builds 3.11.x', 'Give one of them'],
  ['--build 3.11.146', 'choose builds with --builds'],
  ['--ansible-playbook ansible-playbook', 'name one with --installer'],
])('fuzz %s is refused, as something would go unread', (args, message) => {
  expect(workspace().run(`fuzz ${args}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
