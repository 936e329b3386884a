import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bisect, check, loadCase, parseTable, resolve, runRow, simulate, subjectOf } from '../../src/entry/index.ts';
import { inventory, workspace } from '../support/cli.ts';

const EXAMPLE = readFileSync('examples/plugin.ts', 'utf8');
const ID = 'services-in-our-range';
const HOSTS = inventory(['openshift_portal_net=10.9.0.0/16']);
const TABLE = `inventory: hosts\nbuilds: 3.11.146\nrows:\n  - expect: { findings: [${ID}] }\n`;

const pluginOf = (check, id = 'mine') => ({ invariants: [{ id, claim: 'It holds.', check }] });
const onEach = (tell) => pluginOf(({ hosts }, report) => hosts.map((host) => report(host, JSON.stringify(tell(host)))));
const CASE = { build: '3.11.146', inventory: inventory(['colour="{{ 1 + 1 }}"'], ['n.example.com']) };
const told = (plugin, data = CASE) => resolve(data, { plugins: [plugin] }).findings.filter(({ id }) => id === 'mine');

describe('the commands', () => {
  const place = (files = {}) => workspace({ hosts: HOSTS, 'plugin.ts': EXAMPLE, 'table.yaml': TABLE, ...files });

  test('check reports a breach at the line of its variable, and a waiver takes it away', () => {
    const { run, write } = place();
    const { status, json } = run('check -i hosts --build 3.11.146 --plugin plugin.ts --json');
    expect(status).toBe(1);
    expect(json.findings).toContainEqual(expect.objectContaining({ id: ID, line: 7, cause: 'own-claim' }));
    write('.factsim.yaml', `waivers: [{ finding: ${ID}, reason: agreed }]`);
    expect(run('check -i hosts --build 3.11.146 --plugin plugin.ts').status).toBe(0);
  });

  test('a table that expects its finding needs it', () => {
    const { run } = place();
    expect(run('test table.yaml --plugin plugin.ts').status).toBe(0);
    expect(run('test table.yaml')).toMatchObject({ status: 2, stderr: expect.stringContaining('pass that plugin') });
  });

  test.each([
    ['export default {}', 'p.mjs: invariants is missing.'],
    ['export default { invariants: [] }', 'nothing would be checked'],
    ['export default { invariants: [{ id: "stale-image", claim: "c", check() {} }] }', 'has the id stale-image'],
    ['export default {', 'p.mjs: the plugin cannot be loaded'],
    ['export default { invariants: [{ id: "a", claim: "c", check() {\nnull.x } }] }', 'p.mjs:2: the invariant a'],
  ])('%s is refused', (source, message) => {
    const { status, stderr } = place({ 'p.mjs': source }).run('check -i hosts --build 3.11.146 --plugin p.mjs');
    expect([status, stderr.trim().split('\n').length]).toEqual([2, 1]);
    expect(stderr).toContain(message);
  });

  test('a secret in its message is masked', () => {
    const source = `export default { invariants: [{ id: 'a', claim: 'c', check({ hosts: [host] }, report) {
      report(host, 'it is ' + host.setting('db_password')) } }] }`;
    const { run } = place({ 'p.mjs': source, hosts: inventory(['db_password=Hunter2Hunter2']) });
    expect(run('check -i hosts --build 3.11.146 --plugin p.mjs').stdout).toContain('It is ********');
  });
});

describe('the library', () => {
  test.each([
    [(host) => host.groups.includes('masters'), ['true', 'false']],
    [(host) => host.setting('colour'), ['"2"']],
    [(host) => host.cluster.name, ['"m.example.com"', '"n.example.com"']],
    [(host) => host.written.master?.apiUrl ?? null, ['"https://m.example.com:8443"', 'null']],
  ])('a plugin can read %s', (tell, messages) => {
    expect(told(onEach(tell)).map(({ message }) => message)).toEqual(messages);
  });

  test('a variable whose value cannot be known is still set', () => {
    const data = { ...CASE, inventory: inventory([`today="{{ lookup('pipe', 'date') }}"`]) };
    const plugin = onEach((host) => [host.setting('today'), host.isSet('today'), host.isSet('tomorrow')]);
    expect(told(plugin, data)).toMatchObject([{ message: '[null,true,false]' }]);
  });

  test('evidence may be of any type', () => {
    const evidence = { mtu: 1500, names: ['a'], labels: { b: 1 }, none: undefined };
    const [finding] = told(pluginOf(({ masters: [master] }, report) => report(master, { message: 'bad', evidence })));
    expect(finding.evidence).toEqual({ mtu: '1500', names: '["a"]', labels: '{"b":1}', none: 'undefined' });
  });

  test("the prerequisites have no masters, since they resolve no master's facts", () => {
    const plugin = pluginOf(({ hosts, masters }, report) => report(hosts[0], `${hosts.length} and ${masters.length}`));
    expect(told(plugin)).toMatchObject([{ message: '2 and 1' }]);
    expect(told(plugin, { ...CASE, playbook: 'prerequisites' })).toMatchObject([{ message: '2 and 0' }]);
  });

  test('check shows a plugin the whole cluster, and none of the parts that it tries on the side', () => {
    const sizes = [];
    const { setup, build } = loadCase({ ...CASE, inventory: inventory([], ['a.example.com', 'b.example.com']) });
    check(simulate(setup, build, { plugins: [pluginOf(({ hosts }) => sizes.push(hosts.length))] }));
    expect(sizes).toEqual([3]);
  });

  test('what a plugin changes reaches no answer', () => {
    const vandal = pluginOf(({ hosts }) => {
      for (const host of hosts) host.openshift.common.hostname = host.cluster.name = host.machine.ip = 'x';
    });
    expect(resolve(CASE, { plugins: [vandal] })).toEqual(resolve(CASE));
  });

  test.each([
    () => false,
    async () => {},
    (_, report) => report('m.example.com', 'bad'),
    () => ({ message: 'bad' }),
    ({ hosts }) => hosts.map(({ name }) => `${name} is bad`),
    function* () {
      yield 'bad';
    },
  ])('%s cannot pass', (check) => {
    expect(() => told(pluginOf(check))).toThrow('the invariant mine could not be checked on 3.11.146-1');
  });

  test('on a build that is not modelled, its invariants are unchecked', () => {
    const { unchecked } = resolve({ ...CASE, build: '3.7.23' }, { plugins: [onEach(() => 1)] });
    expect(unchecked).toContainEqual(expect.objectContaining({ id: 'plugins', names: ['mine'] }));
  });

  test('check and tables take it', () => {
    const [{ setup, build }, plugins] = [loadCase(CASE), [onEach(() => 1)]];
    expect(check(simulate(setup, build, { plugins })).verdict.outcome).toBe('will-be-broken');
    const table = 'builds: 3.11.146\nvars: { openshift_deployment_type: origin }\nrows: [{ expect: { findings: [] } }]';
    expect(runRow(parseTable(table, 't.yaml', { plugins }).rows[0]).failures).toMatchObject([{ actual: ['mine'] }]);
  });

  test('bisect finds the very build at which an invariant about the version starts to fail', () => {
    const plugin = pluginOf(({ build, hosts: [host] }, report) => {
      if (build.line === '3.11' && Number(build.version.split('.')[2]) >= 1000) report(host, 'too new');
    });
    const { changes } = bisect(subjectOf({ ...loadCase(CASE).setup, only: 'facts' }), { plugins: [plugin] });
    expect(changes.at(-1)).toMatchObject({ build: '3.11.1000-1', after: expect.arrayContaining(['mine']) });
  });
});
