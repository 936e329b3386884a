import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { findAnsible } from '../../src/engines/checkout/ansible.ts';
import { checkoutAt } from '../../src/engines/checkout/checkout.ts';
import { openCheckout } from '../../src/engines/checkout/engine.ts';
import { inventoryOnDisk } from '../../src/engines/checkout/inventory.ts';
import { Pool } from '../../src/engines/checkout/pool.ts';
import { runCase } from '../../src/engines/checkout/run.ts';
import { loadCase } from '../../src/load/case.ts';
import { CLI, workspace } from '../support/cli.ts';
import { INSTALLER, tinyCase } from './support.ts';

const engine = openCheckout(INSTALLER, { workers: 1 });
afterAll(() => engine.close());

const setupOf = (...vars) => loadCase(tinyCase(vars)).setup;
const gapsOf = async (...vars) => (await engine.run(setupOf(...vars))).gaps.map(({ kind }) => kind);
const listing = (folder) => readdirSync(folder, { recursive: true }).sort();

/** A copy of the installer, by whose path its processes are known, with a home and a temporary folder to watch. */
function sandbox(files = {}) {
  const space = workspace(files);
  const [root, home, scratch] = ['installer', 'home', 'tmp'].map((name) => `${space.cwd}/${name}`);
  cpSync(INSTALLER, root, { recursive: true });
  for (const folder of [home, scratch]) mkdirSync(folder, { recursive: true });
  const processes = () =>
    execFileSync('ps', ['-eww', '-o', 'args'], { encoding: 'utf8' })
      .split('\n')
      .filter((line) => line.includes(`main.py ${root}`));
  return { ...space, root, home, scratch, processes, env: { ...process.env, HOME: home, TMPDIR: scratch } };
}

test.each([
  ['lookup("pipe", "touch " + made)', 'lookup'],
  ['lookup("lines", "touch " + made)', 'lookup'],
  ['lookup("password", made)', 'lookup'],
  ['made | touch', 'program'],
  ['made | scribble', 'file'],
  ['lookup("file", other)', 'file'],
  ['made.__class__', 'attribute'],
  ['made["__class__"]', 'attribute'],
  ['made | attr("__class__")', 'attribute'],
])('%s is a gap, and does nothing', async (expression, kind) => {
  const { cwd } = workspace({ other: 'private' });
  expect(await gapsOf(`made=${cwd}/made`, `other=${cwd}/other`, `note={{ ${expression} }}`)).toEqual([kind]);
  expect(listing(cwd)).toEqual(['other']);
});

test('neither a host nor a server is reached, and no task runs on the control host', async () => {
  const connected = vi.fn((socket) => socket.destroy());
  const server = createServer(connected).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const [{ port }, { cwd }] = [server.address(), workspace()];
  expect(await gapsOf('ansible_host=127.0.0.1', `ansible_port=${port}`, `marker=${cwd}/made`)).toEqual([]);
  expect(await gapsOf('ansible_connection=local', `marker=${cwd}/made`)).toEqual([]);
  expect(await gapsOf(`note={{ lookup("url", "http://127.0.0.1:${port}/") }}`)).toEqual(['lookup']);
  expect(await gapsOf(`note={{ ${port} | dial }}`)).toEqual(['network']);
  expect(connected).not.toHaveBeenCalled();
  expect(listing(cwd)).toEqual([]);
});

test('an inventory script is not run', async () => {
  const { cwd, write } = workspace();
  write('hosts.sh', `#!/bin/sh\ntouch ${cwd}/made\necho '{}'\n`);
  chmodSync(`${cwd}/hosts.sh`, 0o755);
  const pool = new Pool(findAnsible());
  onTestFinished(() => pool.close());
  const given = { playbook: 'install', inventory: inventoryOnDisk([`${cwd}/hosts.sh`]), machines: {} };
  await expect(runCase(pool, checkoutAt(INSTALLER), given)).rejects.toThrow('cannot read the inventory');
  expect(existsSync(`${cwd}/made`)).toBe(false);
});

test("Ansible's settings are ignored, and nothing is left anywhere", () => {
  const { cwd, root, home, write, run, env, processes } = sandbox();
  const config = `[defaults]\nlog_path=${home}/log\nfact_caching=jsonfile\nfact_caching_connection=${home}/facts\n`;
  for (const file of ['ansible.cfg', 'installer/ansible.cfg', 'home/.ansible.cfg']) write(file, config);
  const before = listing(cwd);
  const input = [tinyCase(), tinyCase(['colour=red'])].map((one) => JSON.stringify(one)).join('\n');
  const settings = { ANSIBLE_CONFIG: `${cwd}/ansible.cfg`, ANSIBLE_LOG_PATH: `${home}/log` };
  expect(run(`record --installer ${root}`, { input, env: { ...env, ...settings } })).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(listing(cwd)).toEqual(before);
  expect(processes()).toEqual([]);
});

test.each([
  ['hang', 'time-limit'],
  ['die', 'crash'],
])('a plugin that does %s leaves no process, and the next case runs', async (filter, kind) => {
  const { root, processes } = sandbox();
  const own = openCheckout(root, { workers: 1, seconds: 6 });
  onTestFinished(() => own.close());
  await expect(own.run(setupOf(`label={{ inventory_hostname | ${filter} }}`))).rejects.toMatchObject({
    gaps: [{ kind }],
  });
  expect(processes()).toEqual([]);
  expect((await own.run(setupOf('colour=red'))).refusals).toHaveLength(1);
});

test.each(['SIGINT', 'SIGKILL'])('%s in the middle of a case leaves nothing behind', async (signal) => {
  const hanging = JSON.stringify(tinyCase(['label={{ inventory_hostname | hang }}']));
  const { cwd, root, scratch, env, processes } = sandbox({ 'cases.jsonl': hanging });
  const child = spawn(process.execPath, [CLI, 'record', 'cases.jsonl', '--installer', root], { cwd, env });
  onTestFinished(() => void child.kill('SIGKILL'));
  await vi.waitFor(() => expect(processes()).toHaveLength(3), 30_000);
  child.kill(signal);
  await vi.waitFor(() => expect([...processes(), ...listing(scratch)]).toEqual([]), 10_000);
});

test("a role's own file is not looked for beside an inventory whose folder holds the temporary one", () => {
  const { run, root, env } = sandbox({ hosts: tinyCase().inventory });
  const refusalOn = (source) => run(`resolve -i hosts --installer ${root} -e copied=${source}`, { env }).json.failure;
  expect(refusalOn('own.conf')).toBeUndefined();
  expect(refusalOn('{{inventory_dir}}/own.conf').message).toContain('own.conf');
});
