import { statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inventory, workspace } from '../support/cli.ts';

const TABLE = `title: A <b> & "c"
inventory: ../hosts
builds: 3.11.140 - 3.11.146
rows:
  - name: "network: 100%\\nsure \\e"
    expect:
      facts:
        common.portal_net: 172.25.0.0/16
  - name: release
    expect: { facts: { vars.openshift_image_tag: v3.11 } }
`;
const failing = () => workspace({ hosts: inventory(['openshift_portal_net=172.24.0.0/14']), 'tables/t.yaml': TABLE });

test('a false expectation fails with path, values, builds, and the lines of table and inventory', () => {
  const { status, stdout } = failing().run('test tables');
  expect(status).toBe(1);
  expect(stdout).toContain(`    tables/t.yaml:8: common.portal_net on m.example.com
      expected: "172.25.0.0/16"
      actual:   "172.24.0.0/14"
      build:    7 builds from 3.11.140-1 to 3.11.146-1
      hosts:7: the actual value rests on openshift_portal_net`);
  expect(stdout).toContain('1 passed, 1 failed');
});

test('-t filters rows, and must match one', () => {
  const { run } = failing();
  expect([run('test tables -t release').status, run('test tables -t nothing').status]).toEqual([0, 2]);
});

test("JUnit XML keeps users' text as text", () => {
  const { run, read } = failing();
  run('test tables --junit out/report.xml');
  const xml = read('out/report.xml');
  expect(xml).toContain(
    '<testsuite name="A &lt;b&gt; &amp; &quot;c&quot;" file="tables/t.yaml" tests="2" failures="1"',
  );
  expect(xml).toContain('<testcase name="network: 100%\\u000asure \\u001b"');
  expect(xml).toMatch(/<failure message="tables\/t.yaml:8: common.portal_net[^>]*172.24.0.0\/14/);
});

test("GitHub annotations point at the table's line and the inventory's", () => {
  const commands = failing()
    .run('test tables --reporter github')
    .stdout.split('\n')
    .filter((line) => line.startsWith('::'));
  expect(commands).toEqual([
    expect.stringMatching(/^::error file=tables\/t.yaml,line=8,title=network%3A 100%25[^:,]*::.*%0A {2}expected/),
    expect.stringMatching(/^::notice file=hosts,line=7,/),
  ]);
});

test('--junit does not overwrite a table', () => {
  const { run, read } = failing();
  expect([run('test --junit tables/t.yaml').status, read('tables/t.yaml')]).toEqual([2, TABLE]);
});

test('an inventory that cannot be read is an error of its rows, and the others still run', () => {
  const { run, read, write } = failing();
  write('hosts', '[a b]');
  write('tables/u.yaml', 'rows: [{builds: 3.11.146, expect: {failure: undefined-variable}}]');
  const { status, stdout, stderr } = run('test tables --junit report.xml --reporter github');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^factsim: hosts:1: .*\n$/)]);
  expect(stdout).toContain('::error file=hosts,line=1,');
  expect(read('report.xml')).toMatch(/tests="3" failures="0" errors="2".*<error message="hosts:1: /s);
});

test.each([
  [
    ['openshift_master_api_port=8443'],
    'master.api_url',
    'hosts:7: the actual value rests on openshift_master_api_port',
  ],
  [['openshift_portal_nett=10.0.0.0/16'], 'common.portal_net', 'openshift_portal_net is not set for m.example.com'],
])('with %j, a failure of %s names its source', (vars, fact, source) => {
  const table = `inventory: hosts\nrows: [{builds: 3.11.146, expect: {facts: {${fact}: x}}}]`;
  expect(workspace({ hosts: inventory(vars), 't.yaml': table }).run('test t.yaml').stdout).toContain(source);
});

test.each([
  ['a node is gone', inventory()],
  ['a proxy is added', inventory(['openshift_https_proxy=http://proxy.example.com'], ['n.example.com'])],
])("init's table notices that %s", (_, edited) => {
  const { run, write } = workspace({ hosts: inventory([], ['n.example.com']) });
  run('init -i hosts --out t.yaml');
  write('hosts', edited);
  expect(run('test t.yaml').stdout).toContain('0 passed, 1 failed');
});

test.each([
  ['test t.yaml', 't.yaml:1: contain is no matcher. Did you mean contains?'],
  ['check hosts --build 3.11.146', 'name it with -i hosts'],
  ['check -i hosts --build 3.11', 'Taking 3.11 for openshift-ansible 3.11.1159-1'],
  ['bisect -i hosts --fact openshift_portal_net', 'That variable feeds common.portal_net'],
])('%s is told "%s"', (line, hint) => {
  const table = 'rows: [{builds: 3.11.146, expect: {facts: {common.ip: {contain: x}}}}]';
  expect(workspace({ hosts: inventory(), 't.yaml': table }).run(line).stderr).toContain(hint);
});

test('--coverage lists what the tables never reach', () => {
  const { neverReached } = failing().run('test tables --coverage --json').json;
  expect(neverReached.behaviours).toContain('upgradeStoresPorts');
  expect(neverReached.behaviours).not.toContain('etcdPin');
  expect(neverReached.rules).toContain('no-proxy');
  expect(neverReached.rules).not.toContain('master-urls');
});

test('a folder may hold the YAML inventory of its tables, but no broken table and not nothing', () => {
  const hosts =
    'masters: &m {hosts: {m.example.com: }}\netcd: *m\nnodes: *m\n' +
    'all: {vars: {openshift_deployment_type: origin, openshift_node_group_name: node-config-all-in-one}}\n';
  const { run, write } = workspace({
    't/hosts.yml': hosts,
    't/a.yaml': 'inventory: hosts.yml\nrows: [{builds: 3.11.146, expect: {findings: []}}]',
    'empty/.keep': '',
  });
  expect([run('test t').status, run('test empty').status]).toEqual([0, 2]);
  write('t/b.yaml', 'row: []');
  expect(run('test t').status).toBe(2);
});

describe('--update', () => {
  const head =
    '# Why.\nvars: {openshift_deployment_type: origin,  x: 3.10}   # Spaced.\nmachine: {hostname: m, fqdn: m.example.com, ip: 10.0.0.5}\nrows:\n';
  const updated = (rows, transform = (text) => text) => {
    const { run, read } = workspace({ 't.yaml': transform(head + rows) });
    const { status } = run('test t.yaml --update');
    return [status, read('t.yaml')];
  };

  test.each([
    ['as written', (text) => text],
    ['with a byte order mark and Windows line ends', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ])('rewrites only what fails, in a table %s', (_, transform) => {
    const rows = (findings, mtu, proxy) =>
      `- builds: 3.10.50\n  expect:\n    findings:${findings}\n    facts:\n      node.sdn_mtu: ${mtu} # Kept.\n      # Also kept.\n      common.http_proxy: ${proxy}\n`;
    const expected = rows(' [node-name-mismatch] # Inside.', '"1450"', '{ absent: true }');
    expect(updated(rows('\n    - stale-image # Inside.', '1', 'x'), transform)).toEqual([
      0,
      transform(head + expected),
    ]);
  });

  test('drops a refusal that no longer happens', () => {
    expect(updated('- {builds: 3.10.58, expect: {failure: storage}}\n')).toEqual([
      0,
      `${head}- {builds: 3.10.58, expect: {findings: []}}\n`,
    ]);
  });

  test.each([
    ['builds disagree', '- {builds: [3.10.57, 3.10.58], expect: {findings: []}}\n'],
    [
      'the row is newly refused',
      '- {builds: 3.10.58, vars: {openshift_release: x}, expect: {facts: {common.ip: 10.0.0.5}}}\n',
    ],
    ['a pattern fails', '- {builds: 3.10.58, expect: {facts: {common.ip: {matches: x}}}}\n'],
  ])('leaves it to a person where %s', (_, rows) => {
    expect(updated(rows)).toEqual([1, head + rows]);
  });

  test('writes through a link', () => {
    const { run, read, cwd } = workspace({ 'real.yaml': `${head}- {builds: 3.10.50, expect: {findings: []}}\n` });
    symlinkSync('real.yaml', join(cwd, 't.yaml'));
    const { mode } = statSync(join(cwd, 'real.yaml'));
    run('test t.yaml --update');
    expect([read('real.yaml').includes('mismatch'), statSync(join(cwd, 'real.yaml')).mode]).toEqual([true, mode]);
  });
});

test.each([[[]], [['openshift_hostname=m']], [['openshift_release=3.10']]])(
  'init writes a table that passes for %j, and overwrites nothing',
  (vars) => {
    const { run } = workspace({ hosts: inventory(vars), 'm.yaml': 'm.example.com: {hostname: m, ip: 10.0.0.5}' });
    const init = 'init -i hosts --machines m.yaml --out tables/t.yaml';
    expect([init, 'test tables', init, `${init} --force`].map((line) => run(line).status)).toEqual([0, 0, 2, 0]);
  },
);

test('each host that fails an expectation is given its own source', () => {
  const hosts =
    '[OSEv3:children]\nmasters\netcd\nnodes\n[masters]\nm.example.com\n[etcd]\nm.example.com\n[nodes]\n' +
    ['m', 'a', 'b'].map((name) => `${name}.example.com openshift_public_hostname=${name}.example.org\n`).join('');
  const table = `inventory: hosts
only: facts
vars: { openshift_deployment_type: origin, openshift_node_group_name: node-config-all-in-one }
rows: [{ builds: 3.11.146, expect: { hosts: { nodes: { common.public_hostname: other } } } }]\n`;
  const { tables } = workspace({ hosts, 'table.yaml': table }).run('test table.yaml --json').json;
  const lines = ({ host, sources }) => [host, sources.map(({ file, line }) => `${file}:${line}`)];
  expect(tables[0].rows[0].failures.map(lines)).toEqual([
    ['m.example.com', ['hosts:10']],
    ['a.example.com', ['hosts:11']],
    ['b.example.com', ['hosts:12']],
  ]);
});
