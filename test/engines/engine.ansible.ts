import { afterAll, expect, test } from 'vitest';
import { openCheckout } from '../../src/engines/checkout/engine.ts';
import { GapError } from '../../src/engines/checkout/gap.ts';
import { loadCase } from '../../src/load/case.ts';
import { readSetup } from '../../src/load/setup.ts';
import { Simulation } from '../../src/simulation/simulation.ts';
import { workspace } from '../support/cli.ts';
import { INSTALLER, tinyCase } from './support.ts';

const progress = [];
const engine = openCheckout(INSTALLER, { workers: 2, onProgress: (...counts) => progress.push(counts) });
afterAll(() => engine.close());

const run = (vars = [], more = {}, only = undefined) => engine.run({ ...loadCase(tinyCase(vars, more)).setup, only });
const label = async (...args) => (await run(...args)).hosts[0].openshift.common.label;

test('a whole run gives the facts, files, packages and node names', async () => {
  const machines = { 'z.example.com': { hostname: 'z', fqdn: 'z.int.example.com' } };
  const result = await run(['note=hello'], { machines });
  const [host] = result.hosts;
  expect(result).toMatchObject({ release: { tag: '3.11.146-1' }, extent: 'whole', refusals: [], gaps: [] });
  expect(host.localFacts).toEqual({ common: { label: 'none' } });
  expect(host.written.files).toEqual({
    '/etc/tiny/node.conf': 'name=z.int.example.com\nfirst=z.example.com\nasked=<unknown>\n',
    '/etc/tiny/ports.yaml': 'port: 2\n',
    '/etc/tiny/note': 'hello',
    '/etc/sysconfig/tiny': '<unknown>\nNAME=z.int.example.com\n',
  });
  expect(host.written.kubelet.config).toBe('deleted');
  expect(host.effects.installs).toEqual(['tiny-node-1*', 'tiny-tools']);
  expect(host.effects.nameUses).toEqual([{ task: 'approve', name: 'z.int.example.com', meets: 'started' }]);
});

test('the invariants judge it', async () => {
  const judged = async (vars) => {
    const { setup, build } = loadCase(tinyCase(vars, { machines: { 'a.example.com': { hostname: 'a.example.com' } } }));
    return new Simulation(setup, build, await engine.run(setup)).findings.map(({ id }) => id);
  };
  expect(await judged([])).not.toContain('node-name-mismatch');
  expect(await judged(['approved=other.example.com'])).toContain('node-name-mismatch');
});

test('the fact steps keep what names a node, and leave the rest out', async () => {
  const { extent, hosts } = await run([], {}, 'facts');
  expect(extent).toBe('facts');
  expect(hosts[0].written.files).toEqual({});
  expect(hosts[0].effects.nameUses).toMatchObject([{ task: 'approve', name: 'z.example.com' }]);
});

test.each([
  ['colour=red', { reason: 'task-failed', task: 'Refuse a forbidden colour', line: 4, message: 'red is forbidden' }],
  ['label=crash', { reason: 'facts-module-crash', task: 'openshift_facts' }],
  ['note={{ [] | first | int + missing }}', { reason: 'undefined-variable', at: 'roles/node/tasks/main.yml' }],
  ['label={{ 1 / 0 }}', { reason: 'template-error' }],
])('%s is refused', async (line, refusal) => {
  expect((await run([line])).refusals).toMatchObject([
    { at: 'playbooks/init/cluster_facts.yml', host: 'a.example.com', ...refusal },
  ]);
});

test('a parsed inventory keeps its types, templates and precedence', async () => {
  const yaml = (value) => ({ files: { 'group_vars/nodes.yml': `label: ${value}` } });
  expect(await label([], yaml('!unsafe "{{ raw }}"'))).toBe('{{ raw }}');
  expect(await label([], yaml('[1, "1", true, null, {a: 1.5}]'))).toEqual([1, '1', true, null, { a: 1.5 }]);
  expect(await label(['label=v{{ whole }}', 'whole=3.0'])).toBe('v3.0');
  expect(await label(['label=weak'], { ...yaml('middle'), extraVars: { label: 'strong' } })).toBe('strong');
  expect(await label(['label={{ lookup("env", "WHO") }}{{ lookup("env", "HOME") }}'], { env: { WHO: 'me' } })).toBe(
    'me',
  );
  expect(await label(['label={{ lookup("file", inventory_dir + "/a.txt") }}'], { files: { 'a.txt': 'text' } })).toBe(
    'text',
  );
});

test('an inventory on disk reads the files beside it', async () => {
  const { inventory } = tinyCase(['label={{ lookup("file", inventory_dir + "/a.txt") }}']);
  const { cwd } = workspace({ hosts: inventory, 'a.txt': 'text' });
  const { hosts } = await engine.run(readSetup({ inventory: `${cwd}/hosts` }));
  expect(hosts[0].openshift.common.label).toBe('text');
});

test('a gap is neither a refusal nor a pass', async () => {
  const passed = await run(['colour={{ lookup("pipe", "echo red") }}']);
  expect(passed).toMatchObject({ refusals: [], gaps: [{ kind: 'lookup', subject: 'pipe' }] });
  const files = { 'group_vars/all.yml': 'label: !vault |\n  $ANSIBLE_VAULT;1.1;AES256\n  3132\n' };
  const stopped = await run([], { files }).catch((error) => error);
  expect(stopped).toBeInstanceOf(GapError);
  expect(stopped.gaps[0]).toMatchObject({ kind: 'vault', subject: 'label', file: 'playbooks/init/cluster_facts.yml' });
});

test('cases run at once, and none sees another', async () => {
  progress.length = 0;
  const labels = ['a', 'b', 'c', 'd'];
  expect(await Promise.all([...labels.map((one) => label([`label=${one}`])), label()])).toEqual([...labels, 'none']);
  expect(progress.map(([done, asked]) => asked - done)).toEqual([4, 3, 2, 1, 0]);
});

test('a call that a simulated host cannot answer is a gap, and no failure', async () => {
  expect(await run(['pathless=1'])).toMatchObject({ refusals: [], gaps: [{ kind: 'module', subject: 'stat' }] });
});

test.each([undefined, 'facts'])(
  'with only=%s, a command deletes the fact file and any static pod is awaited',
  async (only) => {
    const [host] = (await run(['forgets=1', 'awaited=other'], {}, only)).hosts;
    expect(host.localFacts ?? {}).toEqual({});
    expect(host.effects.nameUses).toContainEqual({
      task: 'await',
      name: 'other',
      podPrefix: 'master-etcd-',
      meets: 'started',
    });
  },
);
