import { expect, test } from 'vitest';
import { memoryFiles, readInventory } from '../../src/ansible/inventory/read.ts';
import { ANSIBLE_VERSIONS } from '../../src/ansible/versions.ts';
import { loadCase, resolve, simulate } from '../../src/entry/library.ts';
import { inventory, workspace } from '../support/cli.ts';

const MARKED = `---\n${inventory()}`;
const DEFAULTED = inventory(["openshift_master_cluster_public_hostname={{ site.lb | default('lb.example.com') }}"]);

test.each([
  ['on which the versions agree', inventory(), 1],
  ['on which they differ', `[a:vars]\nx={"a": 1}\nx={"b": 1}\n[a]\nh\n`, ANSIBLE_VERSIONS.length],
])('an inventory %s is read on loading, and never again', (_, hosts, times) => {
  const files = memoryFiles({ hosts });
  const paths: string[] = [];
  const read = (path: string) => {
    paths.push(path);
    return files.read(path);
  };
  const loaded = readInventory(['hosts'], { ...files, read });
  for (const version of ANSIBLE_VERSIONS) expect(loaded.under(version)).toBe(loaded.under(version));
  expect(ANSIBLE_VERSIONS.map((version) => loaded.under(version).ansible)).toEqual(ANSIBLE_VERSIONS);
  expect(paths).toHaveLength(times);
});

test("one setup is read by each build's own rules, unless it names a version", () => {
  const stops = (build: string, ansible?: '2.6' | '2.9') =>
    simulate(loadCase({ build: '3.11.146', only: 'facts', ansible, inventory: DEFAULTED }).setup, build).failure !==
    undefined;
  expect([stops('3.11.118'), stops('3.11.119')]).toEqual([true, false]);
  expect([stops('3.11.118', '2.9'), stops('3.11.119', '2.6')]).toEqual([false, true]);
});

test("a group's own hosts decide the first master from 2.8", () => {
  const text = `${inventory([], ['k.example.com'])}[masters:children]\nmore\n[more]\nk.example.com\n`;
  const masters = (build: string) => loadCase({ build, inventory: text }).setup.inventory.groups.get('masters');
  expect(masters('3.11.118')).toEqual(['k.example.com', 'm.example.com']);
  expect(masters('3.11.119')).toEqual(['m.example.com', 'k.example.com']);
});

test('a version that cannot read the inventory is named, and bisect goes on past it', () => {
  expect(() => resolve({ build: '3.11.146', inventory: MARKED })).toThrow('hosts:1: Ansible 2.8 refuses ---');
  const { run } = workspace({ hosts: MARKED });
  expect(run('check -i hosts --build 3.11.146 --only facts')).toMatchObject({ status: 2 });
  expect(run('check -i hosts --build 3.11.146 --only facts --ansible 2.7')).toMatchObject({ status: 0 });
  expect(run('bisect -i hosts --only facts --json').json.changes.at(-1)).toMatchObject({
    build: '3.11.119-1',
    after: ['Ansible cannot read the inventory'],
    behaviours: [{ name: 'ansible' }],
  });
});

test('the options reach a batch and a table', () => {
  const table = { inventory: 'hosts', builds: '3.11.118', rows: [{ expect: { findings: [] } }] };
  const { run } = workspace({ hosts: DEFAULTED, 't.yaml': JSON.stringify(table) });
  const input = JSON.stringify({ build: '3.11.118', inventory: DEFAULTED });
  expect(run('resolve --batch --only facts', { input }).json).toHaveProperty('failure');
  expect(run('resolve --batch --only facts --ansible 2.8', { input }).json).toHaveProperty('hosts');
  expect(run('test t.yaml --only facts').status).toBe(1);
  expect(run('test t.yaml --only facts --ansible 2.8').status).toBe(0);
});

test("the inventory command has the installer's ansible.cfg with a build", () => {
  const { run } = workspace({ 'inv/hosts': '[a]\nh\n', 'inv/hosts.bak': '[a]\nold\n' });
  const [plain, installers] = [run('inventory -i inv'), run('inventory -i inv --build 3.11.146')];
  expect([plain.json.groups.a, installers.json.groups.a]).toEqual([['h'], ['h', 'old']]);
  for (const { stderr } of [plain, installers]) expect(stderr).toMatch(/hosts\.bak.*ansible\.cfg/s);
});
