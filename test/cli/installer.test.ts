import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { findBuild } from '../../src/builds/build.ts';
import { attemptAll } from '../../src/cli/attempts.ts';
import { resolveBatch } from '../../src/cli/batch.ts';
import { model } from '../../src/engines/model/model.ts';
import { loadCase } from '../../src/load/case.ts';
import { check } from '../../src/queries/check.ts';
import { junitXml } from '../../src/report/junit.ts';
import { tableReporter } from '../../src/report/test-results.ts';
import { readTables } from '../../src/scenario/load.ts';
import { buildsToRun, requireRowsFor, rowFor, runRow } from '../../src/scenario/runner.ts';
import { mayBeSaved } from '../../src/scenario/savable.ts';
import { parseTable } from '../../src/scenario/table.ts';
import { maskerFor } from '../../src/secrets/run-mask.ts';
import { installerFrom } from '../../src/simulation/checkout.ts';
import { answered } from '../../src/simulation/inquiry.ts';
import { outcomeOf } from '../../src/simulation/outcome.ts';
import { InputError } from '../../src/support/errors.ts';
import { inventory, workspace } from '../support/cli.ts';

/** A checkout that states one build and does what the model does on another, with no account of how. */
function fork(stated: string, { like = stated, files = {}, change = (result) => result, only = undefined } = {}) {
  const asked = [];
  const run = async (setup) => {
    asked.push(setup);
    const result = model.run(setup, findBuild(like));
    const bare = new Map(
      result.hosts.map((host) => {
        const effects = { ...host.effects, nameUses: host.effects.nameUses.map(({ origin, ...use }) => use) };
        const { name, location, machine, isMaster, openshift, facts, localFacts, vars } = host;
        const plain = { name, location, machine, isMaster, openshift, facts, localFacts, vars };
        return [host, { ...plain, effects, setting: (key) => host.setting(key), written: { ...host.written, files } }];
      }),
    );
    const among = (hosts) => hosts.map((host) => bare.get(host));
    const { masters, nodes, etcd, firstMaster } = result.groups;
    const groups = {
      masters: among(masters),
      nodes: among(nodes),
      etcd: among(etcd),
      firstMaster: bare.get(firstMaster),
    };
    return change({ ...result, hosts: among(result.hosts), groups, extent: setup.only ?? 'whole' }, setup);
  };
  return { ...installerFrom({ build: findBuild(stated), run }, only), asked };
}

const SHORT = { 'm.example.com': { hostname: 'm', fqdn: 'm.example.com', ip: '10.0.0.5' } };
const setupOf = (vars = [], machines = SHORT) =>
  loadCase({ build: '3.10.50', inventory: inventory(vars), machines }).setup;
const tableOf = (...rows: string[]) =>
  parseTable(
    `title: Ours\nlink: https://example.com/1\nvars: { openshift_deployment_type: origin }\nrows:\n${rows.map((row) => `- { ${row} }\n`).join('')}`,
    't.yaml',
  );
const reportOn = async (table, installer) => tableReporter(false)(table, await attemptAll(table.rows, installer));

describe("a checkout's result", () => {
  test("has the model's cause where the model shows the same breach", async () => {
    const { findings, modelled } = await fork('3.10.50').simulate(setupOf());
    expect(findings).toEqual(modelled.findings);
    expect(findings).toMatchObject([{ id: 'node-name-mismatch', cause: expect.not.stringMatching('unexplained') }]);
  });

  test("has the model's assumption too", async () => {
    const machines = { 'm.example.com': { hostname: 'm.example.com', ip: '10.0.0.5', bootstrapped: true } };
    const setup = setupOf(['openshift_kubelet_name_override=alias.example.com'], machines);
    const { findings } = await fork('3.11.146').simulate(setup);
    expect(findings).toMatchObject([{ severity: 'warning', message: expect.stringContaining('has no nodeName') }]);
  });

  test.each([
    ['no breach', '3.10.183', []],
    ['another breach of that invariant', '3.10.57', ['openshift_kubelet_name_override=alias.example.com']],
  ])('is unexplained where the model shows %s', async (_, stated, vars) => {
    const { findings } = await fork(stated, { like: '3.10.50' }).simulate(setupOf(vars));
    expect(findings.find(({ id }) => id === 'node-name-mismatch').cause).toBe('unexplained');
  });

  const real = { host: 'm.example.com', hosts: ['m.example.com'], file: 'x.yml', line: 3, remedy: 'See x.yml.' };
  const stop = { ...real, message: 'its own words', at: 'x.yml', task: 'Stop' };
  const refused = async (reason) => {
    const change = (result) => ({ ...result, refusals: [{ ...stop, reason }] });
    return (await fork('3.11.146', { change }).simulate(setupOf(['openshift_hostname=a']))).failure;
  };

  test("keeps a refusal's task and message, and takes the line from the model's of that reason", async () => {
    expect(await refused('removed-variable')).toMatchObject({
      message: 'its own words',
      at: 'x.yml',
      task: 'Stop',
      variable: 'openshift_hostname',
      file: 'hosts',
      line: 7,
      remedy: expect.not.stringContaining('x.yml'),
    });
    expect(await refused('task-failed')).toEqual({ ...stop, reason: 'task-failed' });
  });

  test('lists its gaps as unchecked', async () => {
    const change = (result) => ({ ...result, gaps: [{ kind: 'lookup', subject: 'url', message: 'url is not run' }] });
    const { unchecked, failure } = await fork('3.11.146', { change }).simulate(setupOf());
    expect(failure).toBeUndefined();
    expect(unchecked).toContainEqual(expect.objectContaining({ id: 'gap-lookup', names: ['url is not run'] }));
  });

  test('has each secret of the inventory masked, wherever a file holds it', async () => {
    const files = { '/a': `login --with hunter2hunter2 or ${btoa('hunter2hunter2')} at 10.0.0.5` };
    const simulation = await fork('3.11.146', { files }).simulate(setupOf(['oreg_auth_password=hunter2hunter2']));
    expect(maskerFor(simulation)(files)).toEqual({ '/a': 'login --with ******** or ******** at 10.0.0.5' });
  });

  test('has what is written only after a whole run', async () => {
    const written = async (only) =>
      outcomeOf(await fork('3.11.146', { files: { '/a': 'b' }, only }).simulate(setupOf())).written;
    expect(await written(undefined)).toEqual({ 'm.example.com': { files: { '/a': 'b' } } });
    expect(await written('facts')).toBeUndefined();
  });

  test("gets check's further runs from the checkout", async () => {
    const installer = fork('3.10.183', { like: '3.10.50' });
    const { findings } = await answered(check([await installer.simulate(setupOf([], {}))], { rerun: true }), installer);
    expect(installer.asked).toHaveLength(3);
    expect(findings).toMatchObject([{ id: 'node-name-mismatch', severity: 'warning' }]);
  });
});

describe('rows on a checkout', () => {
  test('are run on its build alone, or skipped', async () => {
    const installer = fork('3.11.146');
    const table = tableOf('builds: 3.11.x, expect: { findings: [] }', 'builds: 3.10.x, expect: { failure: storage }');
    const report = await reportOn(table, installer);
    expect(installer.asked).toHaveLength(1);
    expect(report.rows).toMatchObject([{ builds: 1, failures: [], skipped: undefined }, { skipped: true }]);
    expect(junitXml([report])).toMatch(/skipped="1".*<skipped /s);
    expect(() => requireRowsFor([table], fork('3.0.16'))).toThrow("no row's builds hold 3.0.16-1");
  });

  test('leave a step with another build to the model, and go on from its machines', async () => {
    const installer = fork('3.11.146');
    const steps = 'steps: [{ build: 3.11.43 }, { playbook: upgrade, only: facts }]';
    const report = await reportOn(tableOf(`builds: 3.11.146, ${steps}, expect: { findings: [] }`), installer);
    expect(report.rows[0].failures).toEqual([]);
    expect(installer.asked).toMatchObject([{ playbook: 'upgrade', only: 'facts' }]);
    expect(installer.asked[0].machines.get('master.example.com').installedVersion).toBe('3.11.43');
  });

  test('are in error, one by one, where a gap stops the run', async () => {
    const change = (result, { only }) => {
      if (only) throw new InputError('a gap');
      return result;
    };
    const row = 'builds: 3.11.146, expect: { findings: [] }';
    const { rows } = await reportOn(tableOf(`only: facts, ${row}`, row), fork('3.11.146', { change }));
    expect(rows.map(({ error }) => error?.message)).toEqual(['t.yaml:5: a gap', undefined]);
  });

  test("name the bug, mask a file's secrets, and take no line from a model that disagrees", async () => {
    const installer = fork('3.11.146', {
      like: '3.10.0-0.47.0',
      files: { '/etc/a.conf': 'password = hunter2hunter2\n' },
    });
    const facts = '{ written.files./etc/a.conf: { contains: user }, common.portal_net: 172.24.0.0/14 }';
    const vars = 'vars: { openshift_portal_net: 172.24.0.0/14 }';
    const report = await reportOn(tableOf(`builds: 3.11.146, ${vars}, expect: { facts: ${facts} }`), installer);
    expect(report.rows[0].failures).toMatchObject([{ sources: [] }, { actual: '172.30.0.0/16', sources: [] }]);
    expect(JSON.stringify(report)).not.toContain('hunter2');
    expect(junitXml([report])).toContain('See &quot;Ours&quot;: https://example.com/1');
  });

  test.each([
    ['facts: { written.files./etc/a.b/c.conf: { absent: true } }', 'with --installer'],
    ['hosts: { nodes: { written.files: { absent: true } } }', 'with --installer'],
    ['failure: task-failed', 'with --installer'],
  ])('may expect %s, which is an error on the model', (expected, way) => {
    const [row] = tableOf(`builds: 3.11.146, expect: { ${expected} }`).rows;
    expect(() => runRow(row)).toThrow(new RegExp(`^t.yaml:5: .*${way}`));
  });

  test('may expect on a file, unless just the fact steps run', async () => {
    const row = 'builds: 3.11.146, expect: { facts: { written.files./etc/a.b/c.conf: "x=1" } }';
    const installer = fork('3.11.146', { files: { '/etc/a.b/c.conf': 'x=1' } });
    const { rows } = await reportOn(tableOf(row, `only: facts, ${row}`), installer);
    expect(rows).toMatchObject([
      { failures: [], error: undefined },
      { error: { message: expect.stringContaining('Remove `only: facts`') } },
    ]);
    expect(mayBeSaved('written.files./etc/a.b/c.conf', 'x=1')).toBe(false);
  });
});

describe('the scenarios', () => {
  const tables = readTables();
  const named = (name) => tables.find(({ file }) => file.endsWith(`/${name}.yaml`));

  test.each(['3.10.150', '3.10.183', '3.11.200', '3.11.700', '3.11.1159'])('have rows for a fork at %s', (tag) => {
    const installer = fork(tag);
    // A whole run takes a checkout ten times as long, so the tables of those keep to a few builds.
    // Each of upstream's bugs, and of the fuzzer's finds, keeps to its own lines.
    const general = tables.filter(({ file }) => !/\/(history|found)\//.test(file));
    const quick = general.filter(({ file }) => /^only: facts$/m.test(readFileSync(file, 'utf8')));
    const without = quick.filter(({ rows }) => !rows.some((row) => rowFor(row, installer)));
    expect(quick.length).toBeGreaterThan(25);
    // Each of these is about one line alone.
    const other = tag.startsWith('3.10') ? 'upgrade-overshoots-packages' : 'older-release';
    // And these about a few builds.
    const narrow = ['pinned-ansible', 'vpc-in-service-network'];
    expect(without.map(({ file }) => file).sort()).toEqual([other, ...narrow].map((name) => named(name).file).sort());
  });

  test('each have a name of their own', () => {
    expect(new Set(tables.map(({ file }) => basename(file))).size).toBe(tables.length);
  });

  test.each([
    ['short-hostname', '3.10.183', '3.10.50'],
    ['portal-net', '3.10.183', '3.10.0-0.47.0'],
    ['stale-upgrade', '3.11.1159', '3.11.80'],
    ['outdated-etcd', '3.11.1159', '3.11.452'],
    ['mtu-not-detected', '3.11.1159', '3.11.122'],
  ])('notice %s in a fork of %s', async (name, stated, like) => {
    const failures = async (installer) => (await reportOn(named(name), installer)).rows.flatMap((row) => row.failures);
    expect(await failures(fork(stated))).toEqual([]);
    expect(await failures(fork(stated, { like }))).not.toEqual([]);
  });
});

test('a sampled row runs the last of the builds that behave alike', () => {
  const row = 'builds: 3.11.1000 - 3.11.1159, expect: { findings: [] }';
  const [all, sampled] = tableOf(row, `sample: true, ${row}`).rows.map(buildsToRun);
  expect([all.length, sampled.map(({ tag }) => tag)]).toEqual([160, ['3.11.1159-1']]);
});

test('a batch runs on a checkout at once, needs no build, and keeps its order', async () => {
  const ended = [];
  const change = async (result, { env }) => {
    await setTimeout(Number(env.wait));
    ended.push(env.wait);
    return result;
  };
  const line = (wait, net) => JSON.stringify({ inventory: inventory([`openshift_portal_net=${net}`]), env: { wait } });
  const output = new PassThrough();
  const printed = text(output);
  const input = Readable.from([[line('200', '172.24.0.0/16'), '{', line('0', '172.25.0.0/16')].join('\n')]);
  await resolveBatch(input, output, fork('3.11.146', { change }));
  output.end();
  const outcomes = (await printed)
    .trim()
    .split('\n')
    .map((each) => JSON.parse(each));
  expect(ended).toEqual(['0', '200']);
  expect(outcomes.map(({ hosts, error }) => error ?? hosts['m.example.com'].openshift.common.portal_net)).toEqual([
    '172.24.0.0/16',
    'this line is not JSON',
    '172.25.0.0/16',
  ]);
});

test.each([
  ['test --build 3.11.146', 'needs --installer'],
  ['test --installer . --coverage', 'does not go with --installer'],
  ['test --installer .', 'give the root of a checkout'],
  ['check -i hosts --build 3.11.146 --only all', '--only'],
  ['resolve -i hosts --build 3.11.146 --ansible-playbook x', 'name one with --installer'],
  ['explain -i hosts --build 3.11.146 written.files', 'only a whole run of a checkout'],
])('factsim %s is refused', (line, cause) => {
  expect(workspace({ hosts: inventory() }).run(line)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

test("a fork's workflow sets Ansible up as the manual does", () => {
  const [command] = /^micromamba create.*/m.exec(readFileSync('docs/installer.md', 'utf8'));
  for (const part of command.split(' && ')) expect(readFileSync('examples/fork/workflow.yml', 'utf8')).toContain(part);
});

describe("a log that names a fork's package", () => {
  const common = { hostname: 'm.example.com', ip: '10.0.0.5', kube_svc_ip: '172.30.0.1', public_ip: '10.0.0.5' };
  const dump = `ok: [m.example.com] => ${JSON.stringify({ ansible_facts: { openshift: { common } } })}\n`;
  const imported = (name, more = '') => workspace({ log: `${name}\n${dump}` }).run(`import log --json${more}`);

  test.each([
    'openshift-ansible-3.11.146-1.git.0.1a2b3c4.el7.acme.noarch',
    'acme-openshift-ansible-3.11.146-1.el7.noarch',
    'openshift-ansible-acme-roles-3.11.146-1',
    'openshift-ansible-3.11.146-1-12-g1a2b3c4',
    'openshift-ansible.noarch   3.11.146-1.git.5.1a2b3c4.el7   @ours',
  ])('is not taken for upstream: %s', (name) => {
    expect(imported(name)).toMatchObject({ status: 2, stderr: expect.stringContaining('not an upstream build') });
  });

  test.each([
    ['We use openshift-ansible-roles-3.11.146-1.git.0.1a2b3c4.el7.noarch.', ''],
    ['/root/openshift-ansible-openshift-ansible-3.11.146-1/playbooks', ''],
    ['openshift-ansible-3.11.146-1.tar.gz', ''],
    ['"rpms": "x\\nopenshift-ansible-3.11.146-1.el7.noarch\\n"', ''],
    ['acme-openshift-ansible-3.11.98-1', ' --build 3.11.146'],
  ])('but %s%s is', (name, more) => expect(imported(name, more).json.rows[0].builds).toBe('3.11.146-1'));
});
