import { expect, test } from 'vitest';
import * as factsim from '../src/entry/index.ts';
import { inventory } from './support/cli.ts';
import { vandalise } from './support/vandalise.ts';

const {
  allBuilds,
  bisect,
  check,
  describeFailure,
  explain,
  findBuild,
  loadCase,
  readSetup,
  resolve,
  selectBuilds,
  simulate,
  subjectOf,
} = factsim;
const CASE = {
  build: '3.11.146',
  inventory: inventory(['openshift_node_sdn_mtu=9000', "osm_controller_args={'v': ['4']}"]),
};
const { setup, build } = loadCase(CASE);

test.each([
  ['simulate()', () => simulate(), 'the setup'],
  ['describeFailure({})', () => describeFailure({}), "one of runRow's failures"],
  ['simulate(a case)', () => simulate(CASE, build), 'readSetup or loadCase'],
  ['simulate(setup)', () => simulate(setup), 'the build'],
  ['simulate(setup, 3.11)', () => simulate(setup, 3.11), 'the build'],
  [
    'simulate with another playbook',
    () => simulate({ ...setup, playbook: 'deploy' }, build),
    'playbook cannot be deploy',
  ],
  ['findBuild(3.1)', () => findBuild(3.1), 'must be text'],
  ['selectBuilds([])', () => selectBuilds([]), 'must be text'],
  ['readSetup(a path)', () => readSetup('hosts'), 'must be a mapping'],
  ['readSetup with a slip', () => readSetup({ inventory: 'hosts', extravars: [] }), 'Did you mean extraVars?'],
  ['readSetup with a mapping of variables', () => readSetup({ inventory: 'hosts', extraVars: {} }), 'must be a list'],
  ['resolve()', () => resolve(), 'a case'],
  ['check(an outcome)', () => check(resolve(CASE)), 'what simulate gives'],
  ['check with a slip', () => check(simulate(setup, build), { reRun: true }), 'Did you mean rerun?'],
  ['explain without a fact', () => explain(setup, build), 'the fact'],
  ['bisect(setup)', () => bisect(setup), 'what subjectOf gives'],
  ['bisect with a misspelt fact', () => bisect(subjectOf(setup), { fact: 'common.hostnme' }), 'unknown fact'],
  ['subjectOf(null)', () => subjectOf(null), 'the setup'],
])('%s says what is wanted', (_, call, message) => {
  expect(call).toThrow(factsim.InputError);
  expect(call).toThrow(message);
});

test('a build may be given by its name', () => {
  expect(simulate(setup, '3.11.146').outcome()).toEqual(resolve(CASE));
});

test.each([
  ['extra_vars', 'extraVars'],
  ['extravars', 'extraVars'],
  ['machine', 'machines'],
  ['Playbook', 'playbook'],
  ['registery', 'registry'],
  ['vars', 'extraVars'],
])('the key %s of a case is taken for a slip for %s', (key, meant) => {
  expect(() => resolve({ ...CASE, [key]: {} })).toThrow(`Use ${meant}.`);
});

test('keys that only label a case are ignored', () => {
  const labels = {
    name: 'a',
    id: 1,
    link: 'b',
    expect: {},
    source: 'c',
    title: 'd',
    note: 'e',
  };
  expect(resolve({ ...CASE, ...labels })).toEqual(resolve(CASE));
});

test.each([
  ['resolve', () => resolve(CASE)],
  ['outcome', () => simulate(setup, build).outcome()],
  ['check', () => check(simulate(setup, build), { rerun: true })],
  ['explain', () => explain(setup, build, 'master.admission_plugin_config')],
  ['bisect', () => bisect(subjectOf(setup), { fact: 'master.controller_args' })],
  ['selectBuilds', () => selectBuilds('3.11.1 - 3.11.3')],
  ['allBuilds', () => allBuilds().slice(0, 3)],
])('editing what %s gave changes no later answer', (_, call) => {
  const before = JSON.stringify(call());
  vandalise(call());
  expect(JSON.stringify(call())).toBe(before);
});

test("editing a case's machines after loading it changes nothing", () => {
  const machines = { 'm.example.com': { hostname: 'first' } };
  const loaded = loadCase({ ...CASE, machines });
  machines['m.example.com'].hostname = 'second';
  expect(simulate(loaded.setup, build).outcome().cluster.nodes['m.example.com'].name).toBe('first');
});

test.each(['3.1.1', '4.1.0'])('the unknown build %s is offered none of another line', (name) => {
  expect(() => findBuild(name)).toThrow(/^unknown build \S+ Its line is not modelled\D*$/);
});

test('the builds nearest to one past the end of a line are of that line', () => {
  expect(() => findBuild('3.10.200')).toThrow('The nearest known ones are 3.10.182-1, 3.10.183-1.');
});
