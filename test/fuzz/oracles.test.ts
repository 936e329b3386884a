import { expect, test } from 'vitest';
import { findBuild } from '../../src/builds/build.ts';
import { runBatch } from '../../src/fuzz/search/batch.ts';
import { blameFor } from '../../src/fuzz/search/blame.ts';
import { coverOf } from '../../src/fuzz/search/known.ts';
import { tableOfExamples } from '../../src/fuzz/search/rows.ts';
import { buildsIn } from '../../src/fuzz/search/spans.ts';
import { runRow } from '../../src/scenario/runner.ts';
import { parseTable } from '../../src/scenario/table.ts';
import { formatTable } from '../../src/scenario/write.ts';

const RULES = { builds: '3.9.x, 3.10.x', invariants: [] };
const CLOCK = { searchEnd: Infinity, end: Infinity, stop: new Int32Array(1) };
const MACHINE = { hostname: 'master.example.com', fqdn: 'master.example.com', ip: '10.0.0.5' };

const done = async (task, rules = RULES) => (await runBatch([task], rules, CLOCK)).outcomes[0];
const drawnWith = (build, vars, more = {}) => ({
  build: findBuild(build).tag,
  vars: { openshift_deployment_type: 'origin', osm_host_subnet_length: 8, ...vars },
  machine: MACHINE,
  ...more,
});

/** Takes a case through all stages, and holds that its table passes. */
async function exampleFor(id, drawn, more = {}, rules = RULES) {
  const { explored } = await done({ kind: 'explore', candidate: { drawn, isSound: false, ...more } }, rules);
  const lead = explored.leads.find(({ sign }) => sign.id === id);
  const { triaged } = await done({ kind: 'triage', lead }, rules);
  if (triaged.length === 0) return undefined;
  const { example } = await done({ kind: 'shrink', lead: triaged[0] }, rules);
  const { rows } = parseTable(formatTable(tableOfExamples([example])), 'found.yaml');
  expect(rows.flatMap((row) => runRow(row).failures)).toEqual([]);
  expect(example.drawn.vars).not.toHaveProperty('osm_host_subnet_length');
  return example;
}

test('a refusal that a later build drops is a defect, on the builds up to that one', async () => {
  const drawn = drawnWith('3.10.0-0.66.0', { openshift_node_group_name: 'node-config-all-in-one' });
  const example = await exampleFor('node-group', drawn);
  expect(blameFor(example)).toEqual({ class: 'defect', grounds: 'fixed' });
  expect([example.stretches, example.fix]).toEqual([[['3.10.0-0.65.0', '3.10.0-0.67.0']], '3.10.0-0.68.0']);
});

test('a refused case keeps what it needs to work on the build that accepts it', async () => {
  const vars = { openshift_node_group_name: 'node-config-all-in-one-crio', openshift_use_crio: true };
  const example = await exampleFor('node-group', drawnWith('3.10.49', vars));
  expect([example.fix, example.drawn.vars]).toMatchObject(['3.10.50-1', vars]);
});

test('a playbook that comes to pass a check by has fixed nothing', async () => {
  const vars = { openshift_release: '3.9', openshift_master_session_encryption_secrets: ['bbbbbbbbbbbbbbbb'] };
  const [old, added] = [['master.example.com'], ['new.example.com']];
  const more = { playbook: 'scaleup-etcd', groups: { masters: old, etcd: old, nodes: old, new_etcd: added } };
  const lead = (await done({ kind: 'explore', candidate: { drawn: drawnWith('3.9.27', vars, more) } })).explored
    .leads[0];
  const [triaged] = (await done({ kind: 'triage', lead })).triaged;
  const { example } = await done({ kind: 'shrink', lead: triaged });
  expect([triaged.fix, example.sign.id, example.fix]).toEqual(['3.9.28-1', 'session-secrets', undefined]);
});

test('the refusal of a mistake is nothing, but a crash of the facts module is a finding even then', async () => {
  const typo = drawnWith('3.10.100', { openshift_node_group_name: 'node-config-typo' });
  expect(blameFor(await exampleFor('node-group', typo))).toBeUndefined();
  const crash = drawnWith('3.10.100', { openshift_portal_net: '172.30.0.0' });
  expect(blameFor(await exampleFor('facts-module-crash', crash))?.class).toBe('mistake');
});

test('a second run that changes a fact is a defect', async () => {
  const drawn = drawnWith('3.9.103', { openshift_https_proxy: 'http://proxy.example.com:3128' }, { steps: [{}, {}] });
  const example = await exampleFor('rerun-changes', drawn);
  expect([example.sign.cause, blameFor(example)?.grounds]).toEqual(['master.admission_plugin_config', 'second-run']);
});

test('so is a value that means something else as text', async () => {
  const variable = 'openshift_master_api_use_ssl';
  const example = await exampleFor('spelling-matters', drawnWith('3.10.100', { [variable]: false }), {
    respell: variable,
  });
  expect([example.sign.cause, blameFor(example)?.grounds]).toEqual([variable, 'respelled']);
});

test('a setting that only a later build passes on is lost, unless another setting could be what arrives', async () => {
  const [variable, value] = ['openshift_node_sdn_mtu', 1234];
  const against = '3.10.0-0.48.0';
  const example = await exampleFor('setting-lost', drawnWith('3.10.0-0.47.0', { [variable]: value }), { against });
  expect([example.sign.cause, blameFor(example)?.grounds]).toEqual([variable, 'fixed']);
  const drawn = drawnWith('3.10.0-0.47.0', { [variable]: value, openshift_master_session_max_seconds: value });
  const { explored } = await done({ kind: 'explore', candidate: { drawn, isSound: false, against } });
  expect(explored.leads.map(({ sign }) => sign.id)).not.toContain('setting-lost');
});

const ALL = { builds: 'all', invariants: [] };

test('a check is missing on the builds before the one that brought it', async () => {
  const example = await exampleFor('check-missing', drawnWith('3.11.1159', { openshift_set_node_ip: true }), {}, ALL);
  expect(blameFor(example)).toEqual({ class: 'mistake', grounds: 'later-refused' });
  expect([example.drawn.build, example.fix]).toEqual(['3.11.115-1', '3.11.116-1']);
  expect(example.stretches.map(([, last]) => last)).toEqual(['3.11.115-1']);
  const table = parseTable(formatTable(tableOfExamples([example])), 'found.yaml');
  expect(table.rows.at(-1).steps[0].expect.failure.reason).toBe('removed-variable');
  expect(coverOf(example.sign, buildsIn(example.stretches), 'install', [table]).uncovered).toEqual([]);
});

test('no check is missing where all builds have it, or where the variable still works', async () => {
  const always = drawnWith('3.10.183', { openshift_use_dnsmasq: false });
  const retired = drawnWith('3.11.1159', { openshift_hosted_prometheus_deploy: true });
  for (const drawn of [always, retired]) expect(await exampleFor('check-missing', drawn, {}, ALL)).toBeUndefined();
});

test('a task that tripped where it now checks was a defect', async () => {
  const enterprise = {
    openshift_deployment_type: 'openshift-enterprise',
    oreg_auth_user: 'a',
    oreg_auth_password: 'b',
  };
  const machine = {
    ...MACHINE,
    facts: { ansible_selinux: { status: 'enabled', mode: 'permissive', type: 'targeted' } },
  };
  const example = await exampleFor('check-missing', drawnWith('3.11.1159', enterprise, { machine }), {}, ALL);
  expect([example.sign.id, blameFor(example)?.grounds]).toEqual(['undefined-variable', 'fixed']);
  expect(example.stretches).toEqual([['3.11.120-1', '3.11.123-1']]);
});

test('an exception in a run is a finding of its own', async () => {
  const drawn = drawnWith('3.10.100', {}, { machine: { ...MACHINE, interfaces: 7 } });
  const { explored, fault } = await done({ kind: 'explore', candidate: { drawn, isSound: true } });
  expect((fault ?? explored.leads[0]).sign).toMatchObject({
    id: 'factsim-fault',
    cause: expect.stringContaining('TypeError'),
  });
});
