import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { FACTS_MODULE } from '../src/builds/behaviours/facts-module.ts';
import { IMAGES } from '../src/builds/behaviours/images.ts';
import { INITIALISATION } from '../src/builds/behaviours/initialisation.ts';
import { INSTALL } from '../src/builds/behaviours/install.ts';
import { PLAYS } from '../src/builds/behaviours/playbooks.ts';
import { REFUSALS } from '../src/builds/behaviours/refusals.ts';
import { STORED_FACTS } from '../src/builds/behaviours/stored-facts.ts';
import { UPGRADE } from '../src/builds/behaviours/upgrade.ts';
import { eras } from '../src/builds/build.ts';
import { REASONS } from '../src/contract/refusal.ts';
import { PLAYBOOKS } from '../src/contract/setup.ts';
import { cases, crowdedCases, draws, mistakenCases, simulateDrawn } from '../src/fuzz/arbitraries/cases.ts';
import { builds } from '../src/fuzz/arbitraries/drawn-builds.ts';
import { modelled } from '../src/fuzz/differential/compare.ts';
import { HostVariables } from '../src/installer/runtime/host-variables.ts';
import { FINDING_IDS } from '../src/invariants/findings.ts';
import { Coverage } from '../src/queries/coverage.ts';

test('builds are drawn by distinct behaviour, not by tag', () => {
  const drawn = fc.sample(builds(), { numRuns: 20_000, seed: 1 });
  const counts = eras().map(([first]) => drawn.filter(({ does }) => does === first.does).length);
  expect(Math.max(...counts) / Math.min(...counts)).toBeLessThan(2);
});

test('the arbitraries reach every behaviour of the fact steps, and every rule', () => {
  const coverage = new Coverage(
    Object.keys({
      ...PLAYS,
      ...FACTS_MODULE,
      ...STORED_FACTS,
      ...INITIALISATION,
      ...INSTALL,
      ...IMAGES,
      ...UPGRADE,
      ...REFUSALS,
    }),
  );
  const missed = () => ['behaviours', 'rules'].flatMap((kind) => coverage.missed()[kind]);
  const arbitrary = fc.oneof(cases(), mistakenCases('all'));
  for (let seed = 0; seed < 200 && missed().length > 0; seed++) {
    for (const drawn of fc.sample(arbitrary, { numRuns: 250, seed, unbiased: true }))
      coverage.add([simulateDrawn({ ...drawn, only: 'facts' })]);
  }
  expect(missed()).toEqual([]);
});

test('few draws without a mistake are refused', () => {
  const drawn = fc.sample(cases({ mistakes: false }), { numRuns: 1500, seed: 1 });
  const reasons = drawn.flatMap((one) => simulateDrawn(one).failure?.reason ?? []);
  expect(reasons.length / drawn.length).toBeLessThan(0.1);
  const alwaysTheUsers = ['removed-variable', 'name-override', 'deployment-type', 'release-format', 'not-installed'];
  expect(reasons.filter((reason) => alwaysTheUsers.includes(reason))).toEqual([]);
});

test('they reach every refusal and every invariant, and every playbook both passes and stops', () => {
  const missed = new Set([
    ...Object.keys(REASONS),
    ...FINDING_IDS,
    ...PLAYBOOKS.flatMap((name) => [`${name} true`, `${name} false`]),
  ]);
  // The rarest need a mistake, so no time is spent on running the other cases.
  const mistaken = draws().filter(({ hasMistake }) => hasMistake);
  for (let seed = 0; seed < 200 && missed.size > 0; seed++) {
    for (const { drawn } of fc.sample(mistaken, { numRuns: 250, seed, unbiased: true })) {
      const { refusals, findings } = simulateDrawn(drawn);
      missed.delete(`${drawn.playbook} ${refusals.length > 0}`);
      for (const { reason } of refusals) missed.delete(reason);
      for (const { id } of findings) missed.delete(id);
    }
  }
  expect([...missed]).toEqual([]);
});

test('every variable that the fact steps read is drawn for a checkout', () => {
  const setByTasks = [
    'l_kubelet_node_name',
    'openshift_current_version',
    'openshift_master_etcd_urls',
    'openshift_no_proxy_etcd_host_ips',
  ];
  // A drawn case has no files on the control host.
  const namingFiles = ['ldap', 'openid', 'github'].map((kind) => `openshift_master_${kind}_ca_file`);
  const [read, drawn] = [new Set(), new Set([...setByTasks, ...namingFiles])];
  const { definition } = HostVariables.prototype;
  onTestFinished(() => void Object.assign(HostVariables.prototype, { definition }));
  HostVariables.prototype.definition = function (name) {
    read.add(name);
    return definition.call(this, name);
  };
  for (const [arbitrary, numRuns] of [
    [crowdedCases, 500],
    [mistakenCases, 5000],
  ])
    for (const one of fc.sample(arbitrary('>=3.10.0'), { numRuns, seed: 1, unbiased: true }))
      for (const name of modelled(one)?.result.given.variables ?? []) drawn.add(name);
  expect(read.size).toBeGreaterThan(100);
  expect([...read].filter((name) => !drawn.has(name))).toEqual([]);
});
