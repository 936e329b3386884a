import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadCase, openInstaller } from '../../src/entry/index.ts';
import { describeTables } from '../../src/entry/vitest.ts';
import { workspace } from '../support/cli.ts';
import { fatal, log, task } from '../support/logs.ts';
import { INSTALLER, tinyCase } from './support.ts';

const TABLE = 'test/engines/tiny.yaml';
const run = (line: string, files = {}, input = '') =>
  workspace(files).run(`${line} --installer ${INSTALLER}`, { env: process.env, input });

describeTables(TABLE, { installer: INSTALLER });

test('test counts the rows of other builds as skipped, and fails if that is all of them', () => {
  const table = `${process.cwd()}/${TABLE}`;
  expect(run(`test ${table} --json`)).toMatchObject({ status: 0, json: { passed: 2, failed: 0, skipped: 1 } });
  expect(run(`test ${table} --build 3.11.98`)).toMatchObject({ status: 2, stderr: expect.stringContaining('3.11.98') });
});

test('check needs no build, and names the task that refuses', () => {
  const { status, stdout } = run('check -i hosts', { hosts: tinyCase(['colour=red']).inventory });
  expect(status).toBe(1);
  expect(stdout).toContain('Refuse a forbidden colour, in playbooks/init/cluster_facts.yml');
});

test("a log is held against the checkout's own refusal", () => {
  const explained = (name: string) => {
    const files = {
      hosts: tinyCase(['colour=red']).inventory,
      log: log(task(name, fatal('a.example.com'), fatal('z.example.com'))),
    };
    return run('check -i hosts --log log --json', files).json.log.explainedBy;
  };
  expect([explained('Refuse a forbidden colour'), explained('Do something else')]).toEqual([['task-failed'], []]);
});

test('resolve prints the files, with secrets masked', () => {
  const hosts = tinyCase(['db_password=hunter2hunter2', 'note="log in with {{ db_password }}"']).inventory;
  const { written } = run('resolve -i hosts', { hosts }).json;
  expect(written['a.example.com'].files['/etc/tiny/note']).toBe('log in with ********');
});

test('a batch keeps its order', () => {
  const labels = ['one', 'two', 'three'];
  const input = labels.map((label) => JSON.stringify(tinyCase([`label=${label}`], { build: undefined }))).join('\n');
  const lines = run('resolve --batch --only facts', {}, input).stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).hosts['a.example.com'].openshift.common.label)).toEqual(labels);
});

test('the library opens a checkout', async () => {
  const checkout = await openInstaller(INSTALLER);
  const { written } = await checkout.resolve({ inventory: tinyCase(['note=hello']).inventory });
  const { failure } = await checkout.check(loadCase(tinyCase(['colour=red'])).setup);
  await checkout.close();
  expect(written['z.example.com'].files['/etc/tiny/note']).toBe('hello');
  expect(failure).toMatchObject({ reason: 'task-failed', task: 'Refuse a forbidden colour' });
});

test('a plugin judges what the checkout writes', () => {
  const plugin = `export default { invariants: [{ id: 'no-greeting', claim: 'No note greets.', check({ hosts }, report) {
    for (const host of hosts) if (host.written.files['/etc/tiny/note'] === 'hello') report(host, 'it greets') } }] }`;
  const ids = (note) =>
    run('check -i hosts --playbook install --plugin p.mjs --json', {
      hosts: tinyCase([`note=${note}`]).inventory,
      'p.mjs': plugin,
    }).json.findings.map(({ id }) => id);
  expect(ids('hello')).toContain('no-greeting');
  expect(ids('goodbye')).not.toContain('no-greeting');
});

test('diff lists the lines in which two checkouts write a file differently', () => {
  const { cwd, run: runHere, read, write } = workspace({ hosts: tinyCase().inventory });
  cpSync(INSTALLER, `${cwd}/fork`, { recursive: true });
  const template = 'fork/roles/node/templates/node.conf.j2';
  write(template, `${read(template)}forked=yes\n`);
  const { json } = runHere(`diff -i hosts --playbook install --installer ${INSTALLER} --installer fork --json`, {
    env: process.env,
  });
  expect(json.changes).toMatchObject([
    { path: 'written.files./etc/tiny/node.conf', removed: [], added: ['forked=yes'] },
  ]);
});
