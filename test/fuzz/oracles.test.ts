import { expect, test } from 'vitest';
import { findBuild } from '../../src/builds/build.ts';
import { runBatch } from '../../src/fuzz/search/batch.ts';
import { blameFor } from '../../src/fuzz/search/blame.ts';
import { tableOfExamples } from '../../src/fuzz/search/rows.ts';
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
async function exampleFor(id, drawn, more = {}) {
  const { explored } = await done({ kind: 'explore', candidate: { drawn, isSound: false, ...more } });
  const lead = explored.leads.find(({ sign }) => sign.id === id);
  const { mend } = await done({ kind: 'triage', lead });
  const { example } = await done({ kind: 'shrink', lead: { ...lead, mend } });
  const { rows } = parseTable(formatTable(tableOfExamples([example])), 'found.yaml');
  expect(rows.flatMap((row) => runRow(row).failures)).toEqual([]);
  expect(example.drawn.vars).not.toHaveProperty('osm_host_subnet_length');
  return example;
}

test('a refusal that a later build drops is a defect, on the builds up to that one', async () => {
  const drawn = drawnWith('3.10.0-0.66.0', { openshift_node_group_name: 'node-config-all-in-one' });
  const example = await exampleFor('node-group', drawn);
  expect(blameFor(example)).toEqual({ class: 'defect', grounds: 'mended' });
  expect([example.stretches, example.mend]).toEqual([[['3.10.0-0.65.0', '3.10.0-0.67.0']], '3.10.0-0.68.0']);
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

test('an exception in a run is a finding of its own', async () => {
  const drawn = drawnWith('3.10.100', {}, { machine: { ...MACHINE, interfaces: 7 } });
  const { explored, fault } = await done({ kind: 'explore', candidate: { drawn, isSound: true } });
  expect((fault ?? explored.leads[0]).sign).toMatchObject({
    id: 'factsim-fault',
    cause: expect.stringContaining('TypeError'),
  });
});
