import { expect, test } from 'vitest';
import { withFiles } from '../../src/ansible/inventory/files.ts';
import { readInventory } from '../../src/ansible/inventory/read.ts';
import { parsedInventory } from '../../src/engines/checkout/inventory.ts';
import { resolve } from '../../src/entry/library.ts';
import { diskFiles } from '../../src/load/disk.ts';
import { inventory, workspace } from '../support/cli.ts';

const NAME = 'openshift_master_cluster_public_hostname';

const rowWith = (name: string) => ({
  files: { 'group_vars/masters.yml': `${NAME}: "{{ lookup('file', 'names/lb') }}"`, 'names/lb': name },
  expect: { facts: { 'master.public_api_url': `https://${name}:8443` } },
});

test.each([
  ['groups', { groups: { masters: ['m.example.com'], etcd: ['m.example.com'], nodes: ['m.example.com'] } }],
  ["an inventory's text", { inventory: inventory() }],
  ["an inventory's path", { inventory: '../site/hosts' }],
  ["an inventory's directory", { inventory: '../site' }],
])("a row's files lie beside %s", (_, hosts) => {
  const rows = ['a.example.com', 'b.example.com'].map(rowWith);
  const table = { ...hosts, builds: '3.11.146', only: 'facts', vars: { openshift_deployment_type: 'origin' }, rows };
  const { run } = workspace({ 'site/hosts': inventory(), 'tables/t.yaml': JSON.stringify(table, null, 1) });
  expect(run('test tables/t.yaml --json').json).toMatchObject({ passed: 2, failed: 0 });
});

test('a file may not lie outside the folder', () => {
  const table = { builds: '3.11.146', files: { '../a': '' }, rows: [{ expect: { findings: [] } }] };
  const { status, stderr } = workspace({ 't.yaml': JSON.stringify(table) }).run('test t.yaml');
  expect([status, stderr]).toEqual([2, expect.stringContaining('t.yaml:1: files must have paths below')]);
});

test("templates see a machine's search domains", () => {
  const { hosts } = resolve({
    build: '3.11.146',
    only: 'facts',
    inventory: inventory([`${NAME}=lb.{{ ansible_dns.search[0] }}`]),
    machines: { 'm.example.com': { searchDomains: ['site.example.com'] } },
  });
  expect(hosts['m.example.com'].openshift.master.public_api_url).toBe('https://lb.site.example.com:8443');
});

test('a checkout is handed the files, with those on disk', () => {
  const { cwd } = workspace({ 'site/hosts': inventory(), 'site/a': 'on disk', 'site/b': 'on disk' });
  const files = withFiles(diskFiles, `${cwd}/site`, { b: 'given', 'certs/c': 'given' });
  expect(parsedInventory(readInventory([`${cwd}/site/hosts`], files))).toMatchObject({
    folder: '.',
    files: { a: 'on disk', b: 'given', 'certs/c': 'given' },
  });
});
