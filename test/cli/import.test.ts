import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { workspace } from '../support/cli.ts';
import { readRecordings } from '../support/recordings.ts';

const recordings = readRecordings('reports.jsonl');
const factsOf = (name) =>
  structuredClone(Object.values(recordings.find((recording) => recording.name === name).expect.hosts)[0].openshift);
const dump = (host, openshift, indent) =>
  `changed: [${host}] => ${JSON.stringify({ ansible_facts: { openshift }, changed: true }, null, indent)}`;

test('a pasted report gives a passing row for each dump, without its keys and secrets', () => {
  const cloud = factsOf('short-hostname-provider/3.10.50-1');
  Object.assign(cloud.provider.metadata, { keys: [{ data: 'ssh-rsa hunter2' }], admin_pass: 'hunter2' });
  cloud.common.http_proxy = 'http://user:hunter2@proxy.example.com:3128';
  const log = [
    'Fixed in openshift-ansible-3.10.48-1. Tried openshift-ansible-3.10.50-1.git.0.96a93c5.el7.noarch:',
    dump('a.example.com', factsOf('short-hostname/3.10.50-1')),
    `\u001b[0;33m${dump('b.example.com', factsOf('short-hostname-fqdn/3.10.50-1'), 4)}\u001b[0m`,
    dump('c.example.com', cloud),
    'ok: [d.example.com] => {"ansible_facts": {"openshift": {"comm',
  ].join(' ');
  const { run, read } = workspace({ log });
  expect(run('import log --out t.yaml')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('d.example.com are cut short'),
  });
  expect(read('t.yaml')).not.toContain('hunter2');
  expect(
    parse(read('t.yaml')).rows.map((row) => [row.builds, row.expect.findings, row.vars.openshift_cloudprovider_kind]),
  ).toEqual([
    ['3.10.50-1', ['node-name-mismatch'], undefined],
    ['3.10.50-1', [], undefined],
    ['3.10.50-1', [], 'openstack'],
  ]);
  expect([run('test t.yaml').status, run('import log --out t.yaml').status]).toEqual([0, 2]);
});

test.each(['> ', '18:05:15 ', '[2018-09-26T18:05:15.123Z] ', '2018-09-26 18:05:15,123 p=123 u=root |  '])(
  'a dump is read with %j before each line',
  (prefix) => {
    const log = dump('a.example.com', factsOf('short-hostname/3.10.50-1'), 4).replace(/^/gm, prefix);
    const { rows } = workspace({ log }).run('import log --build 3.10.50 --json').json;
    expect(rows.map(({ expect }) => expect.findings)).toEqual([['node-name-mismatch']]);
  },
);

test('text in a log does not become a template', () => {
  const facts = factsOf('short-hostname-fqdn/3.10.50-1');
  facts.common.public_hostname = '{{ 6 * 7 }}';
  const { run } = workspace({ log: dump('a.example.com', facts) });
  expect(run('import log').stderr).toContain('--build');
  run('import log --build 3.10.50 --out t.yaml');
  expect(run('resolve t.yaml').json.hosts['master.int.example.com'].openshift.common.public_hostname).toBe(
    '{{ 6 * 7 }}',
  );
});

test('a log with no facts says how to get them', () => {
  expect(workspace({ log: 'ok: [a.example.com]' }).run('import log')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('-v'),
  });
});

test('neither the log nor any other file that is no table is overwritten', () => {
  const files = { log: dump('a.example.com', factsOf('short-hostname/3.10.50-1')), notes: 'mine' };
  const { run, read } = workspace(files);
  for (const [name, text] of Object.entries(files))
    expect([run(`import log --build 3.10.50 --out ${name} --force`).status, read(name)]).toEqual([2, text]);
});

test('a host whose facts cannot be read is named in the table, or in the error if it is the only one', () => {
  const cut = 'ok: [d.example.com] => {"ansible_facts": {"openshift": {"comm';
  const { run } = workspace({ cut, log: `${dump('a.example.com', factsOf('short-hostname/3.10.50-1'))}\n${cut}` });
  expect(run('import log --build 3.10.50 --json').json.description).toContain('d.example.com');
  expect(run('import cut --build 3.10.50 --json').json.error).toContain('cut:1: the facts of d.example.com');
});
