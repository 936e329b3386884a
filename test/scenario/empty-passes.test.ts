import { describe, expect, test } from 'vitest';
import { InputError, parseTable, readTables, runRow } from '../../src/entry/index.ts';
import { describeTables } from '../../src/entry/vitest.ts';
import { inventory, workspace } from '../support/cli.ts';

const HEAD = 'builds: 3.11.146\nenv: {}\n';
const ORIGIN = 'openshift_deployment_type: origin';
const GROUPS = 'groups: {masters: [m.example.com], etcd: [m.example.com], nodes: [m.example.com]}';
const FINE = 'expect: {findings: []}';
const NET = 'openshift_portal_net: 172.24.0.0/14';
const OTHER_NET = 'openshift_portal_net: 172.30.0.0/16';

/** What the table shares stands on line 3, and its first row on line 5. */
const open = (shared, ...rows) =>
  parseTable(`${HEAD}${shared}\nrows:\n${rows.map((row) => `- {${row}}\n`).join('')}vars: {${ORIGIN}}`, 't.yaml');
const failuresOf = ({ rows }) => rows.flatMap((row) => runRow(row).failures);

describe('a table opens, and its row is in error, where it lists', () => {
  test.each([
    ['', `builds: [3.11.43, 3.10.50], steps: [{build: 3.11.43}], ${FINE}`, ':5: builds lists 3.10.50-1'],
    ['', `steps: [{build: 3.11.43}], ${FINE}`, ':1: builds lists 3.11.146-1'],
    ...[
      `extraVars: {${OTHER_NET}}`,
      `hostVars: {master.example.com: {${OTHER_NET}}}`,
      `steps: [{vars: {${OTHER_NET}}}]`,
      'steps: [{unset: [openshift_portal_net]}]',
    ].flatMap((over) => [
      ['', `${over}, matrix: {vars: {openshift_portal_net: [10.128.0.0/14]}}, ${FINE}`, ':5: matrix.vars.openshift_p'],
      [over, `vars: {${NET}}, ${FINE}`, ':5: vars.openshift_portal_net is never run'],
    ]),
    ['matrix: {vars: {openshift_portal_net: [172.30.0.0/16]}}', `vars: {${NET}}, ${FINE}`, 'as matrix.vars.'],
    [`extraVars: {${OTHER_NET}}`, `steps: [{vars: {${NET}}}], ${FINE}`, 'at t.yaml:3 overrides it'],
    [
      '',
      `matrix: {machine: {mtu: [9001]}}, steps: [{machines: {master.example.com: {mtu: 1500}}}, {}], ${FINE}`,
      ':5: matrix.machine.mtu is never run',
    ],
    ['matrix: {machine: {mtu: [9001]}}', `machines: {m: {mtu: 1400}}, ${FINE}`, ':5: machines.m.mtu is never run'],
    ['', `matrix: {machine: {mtu: [9001]}}, machines: {m: {mtu: 1400}}, ${FINE}`, ':5: machines.m.mtu is never run'],
    ['', `playbook: upgrade, steps: [{playbook: install}], ${FINE}`, ':5: playbook is never run'],
    ['machines: {n.example.com: {mtu: 1400}}', `${GROUPS}, ${FINE}`, ':3: n.example.com is not a host'],
    ['', `hostVars: {n: {a: 1}}, steps: [{${GROUPS}}], ${FINE}`, ':5: n is not a host'],
    ['steps: [{expect: {failure: storage}}]', `steps: [{}], ${FINE}`, ':3: these steps are never run'],
    ['expect: {facts: {common.ip: x}}', 'expect: {failure: storage}', ':3: these facts are never checked'],
    ['', `expect: {findings: [stale-image]}, steps: [{${FINE}}]`, ':5: findings is never checked'],
    ['', 'expect: {facts: {common.ip: x}}, steps: [{expect: {failure: storage}}]', ':5: common.ip is never checked'],
    ['', 'expect: {findings: [], hosts: {nosuch: {}}}', ':5: the run has no host nosuch'],
    ...['pulls.etcd', 'common.all_hostnames.m', 'common.no_proxy_internal_hostnames.0'].map((path) => [
      '',
      `expect: {facts: {${path}: {absent: true}}}`,
      `:5: ${path} can never exist`,
    ]),
    ['', 'expect: {facts: {common.ip: {includes: x}}}', ':5: the value here is no mapping'],
    ['', 'expect: {facts: {common.ip: {contains: x, matches: y}}}', 'A matcher has one key'],
    ['', 'expect: {facts: {common.ip: {matches: []}}}', ':5: matches takes a regular expression as text'],
  ])('%j above %j', (shared, row, message) => {
    const table = open(shared, row);
    expect(() => failuresOf(table)).toThrow(message);
  });
});

test.each([
  ['', ['builds: 3.11.43, steps: [{build: 3.11.43}], expect: {findings: []}']],
  ['', [`steps: [{build: 3.11.43}], ${FINE}`, FINE]],
  ['', [`vars: {${NET}}, extraVars: {${OTHER_NET}}, expect: {facts: {common.portal_net: 172.30.0.0/16}}`]],
  ['', [`vars: {${NET}}, matrix: {vars: {openshift_portal_net: [172.30.0.0/16]}}, ${FINE}`]],
  ['', [`vars: {a: 1}, steps: [{}, {vars: {a: 2}}], ${FINE}`]],
  [
    'machines: {m: {}, n: {}}',
    [`matrix: {vars: {a: [1]}}, hostVars: {m: {a: 2}}, expect: {hosts: {m: {}}, findings: []}`],
  ],
  ['machines: {n.example.com: {mtu: 1400}}', [`${GROUPS}, ${FINE}`, FINE]],
  [
    'expect: {findings: [stale-image], facts: {common.ip: x}}',
    ['expect: {findings: [], facts: {common.ip: 240.0.0.1}}'],
  ],
  ['', ['expect: {facts: {pulls.9: {absent: true}, master.api_server_args.a: {absent: true}}}']],
])('a true pass stays one: %j above %j', (shared, rows) => {
  expect(failuresOf(open(shared, ...rows))).toEqual([]);
});

test.each([
  'expect: {facts: {common.ip: x, openshift.common.ip: 240.0.0.1}}',
  'expect: {facts: {common.ip: x}}, steps: [{expect: {facts: {common.ip: 240.0.0.1}}}]',
])('a fact that is expected twice is checked twice: %s', (row) => {
  expect(failuresOf(open('', row))).toMatchObject([{ expected: 'x' }]);
});

test.each([
  ['common.no_proxy', 'contains: 10.0.0.1', false],
  ['common.no_proxy', 'contains: node9.example.com', false],
  ['common.no_proxy', 'contains: master.example.com', true],
  ['common.no_proxy', 'contains: ",10.0.0.15,"', true],
  ['localFacts.common.no_proxy', 'contains: "xnode9.example.com,10.0.0.15"', true],
  ['localFacts.common.no_proxy', 'contains: "xnode9.example.com,10.0.0.1"', false],
  ['common.no_proxy_internal_hostnames', 'contains: aster.example.com', false],
  ['builddefaults.git_no_proxy', 'contains: 10.0.0.1', false],
  ['builddefaults.config.BuildDefaults.configuration.gitNoProxy', 'contains: 10.0.0.1', false],
  ['builddefaults.config.BuildDefaults.configuration.env.2.value', 'contains: 10.0.0.1', false],
  ['builddefaults.config.BuildDefaults.configuration.env.2.value', 'contains: 10.0.0.15', true],
  ['common.http_proxy', 'contains: p.example', true],
  ['common.no_proxy', 'hasItem: 10.0.0.1', false],
  ['common.no_proxy', 'hasItem: 10.0.0.15', true],
  ['common.all_hostnames', 'hasItem: master.example.com', true],
  ['common.all_hostnames', 'hasItem: master.example', false],
  ['vars.openshift_image_tag', 'contains: 3.10', false],
  ['vars.openshift_image_tag', 'matches: 3.10', false],
  ['vars.openshift_image_tag', 'contains: 3.11', true],
])('on %s, { %s } is %s', (path, matcher, passes) => {
  const proxies = 'openshift_http_proxy: &p "http://p.example.com:1", openshift_https_proxy: *p';
  const vars = `vars: {${proxies}, openshift_no_proxy: "xnode9.example.com,10.0.0.15"}`;
  const failures = failuresOf(open('', `${vars}, expect: {facts: {${path}: {${matcher}}}}`));
  expect(failures).toMatchObject(passes ? [] : [{ path, actual: expect.anything() }]);
});

describe('in a folder', () => {
  const table = (head) => `inventory: hosts\nbuilds: 3.11.146\n${head}\nrows: [{${FINE}}]`;

  test.each([
    ['is only mentioned', 'description: see also b.yaml', 'row: []'],
    ['is empty', '# b.yaml', ''],
    ['is no YAML', 'title: b.yaml', '[a'],
  ])('a file that %s is a broken table', (_, head, text) => {
    const { status, stderr } = workspace({ 't/hosts': inventory(), 't/a.yaml': table(head), 't/b.yaml': text }).run(
      'test t',
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining('t/b.yaml')]);
  });

  test('a file that a row looks up is an input', () => {
    const head = `vars: {openshift_portal_net: "{{ lookup('file', 'net.yaml') }}"}`;
    const { run } = workspace({ 't/hosts': inventory(), 't/a.yaml': table(head), 't/net.yaml': '172.24.0.0/14' });
    expect(run('test t')).toMatchObject({ status: 0, stderr: '' });
  });
});

test.each([
  [() => readTables([]), 'the list of tables is empty'],
  [() => describeTables([]), 'the list of tables is empty'],
  [() => readTables('tables'), 'a list of paths'],
  [() => readTables(null), 'a list of paths'],
  [() => describeTables(undefined), 'a list of paths'],
  [() => parseTable(Buffer.from('rows: []'), 't.yaml'), 'as a string'],
  [() => parseTable('rows: []'), 'the name of its file'],
  [() => parseTable('rows: []', 't.yaml', { files: {} }), 'has the unknown key files'],
  [() => runRow(open('', FINE)), "one of a table's rows"],
  [() => runRow(undefined), "one of a table's rows"],
  [() => runRow({ ...open('', FINE).rows[0], builds: [] }), 'one or more builds'],
  [() => runRow({ ...open('', FINE).rows[0], builds: ['3.11.146'] }), 'one or more builds'],
])('%s is refused', (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});
