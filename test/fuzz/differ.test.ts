import { describe, expect, test, vi } from 'vitest';
import { findBuild, withBehaviour } from '../../src/builds/build.ts';
import { GapError } from '../../src/engines/checkout/gap.ts';
import { model } from '../../src/engines/model/model.ts';
import { differ } from '../../src/fuzz/differential/differ.ts';
import { mismatchesOf } from '../../src/scenario/mismatches.ts';
import { runRow } from '../../src/scenario/runner.ts';
import { plainLayer, setupOf } from '../../src/scenario/situation.ts';
import { parseTable } from '../../src/scenario/table.ts';
import { formatTable } from '../../src/scenario/write.ts';
import { Simulation } from '../../src/simulation/simulation.ts';
import { InputError } from '../../src/support/errors.ts';

const BUILD = findBuild('3.11.1159');

const search = (run, options = {}) =>
  differ({ run }, BUILD, { seed: 1, runs: 30, seconds: Infinity, workers: 2, ...options });

const forkWith = (changes) => (setup) =>
  model.run(
    setup,
    Object.entries(changes).reduce((build, [name, value]) => withBehaviour(build, name, value), BUILD),
  );

/** The model, with each host's `common` facts changed. */
const forkOfCommon = (change) => (setup) => {
  const result = model.run(setup, BUILD);
  const changed = (host) => {
    const openshift = { ...host.openshift, common: { ...host.openshift.common, ...change } };
    return new Proxy(host, {
      get: (_, key) => (key === 'openshift' ? openshift : key === 'setting' ? host.setting.bind(host) : host[key]),
    });
  };
  const hosts = new Map(result.hosts.map((host) => [host, changed(host)]));
  const groups = { ...result.groups, masters: result.groups.masters.map((host) => hosts.get(host)) };
  return { ...result, hosts: [...hosts.values()], groups };
};

function expectToTellApart(table, fork) {
  const [row] = parseTable(formatTable(table), 'found.yaml').rows;
  const setup = setupOf([plainLayer(table)]);
  expect(runRow(row).failures).toEqual([]);
  expect(mismatchesOf(new Simulation(setup, BUILD, fork(setup)), row.steps[0].expect)).not.toEqual([]);
}

test('upstream agrees in every case, of which it runs the fact steps of a few, most of them accepted', async () => {
  const run = vi.fn((setup) => model.run(setup, BUILD));
  const result = await search(run);
  const setups = run.mock.calls.map(([setup]) => setup);
  expect(result).toMatchObject({ runs: 30, agreed: 30, differed: 0, open: 0, differences: [] });
  expect(result.tried).toBeGreaterThan(300);
  expect(setups.map(({ only }) => only)).toEqual(Array(30).fill('facts'));
  expect(setups.filter((setup) => model.run(setup, BUILD).refusals.length > 0)).toHaveLength(6);
  expect(setups[0].inventory.mentioned.size).toBeGreaterThan(25);
});

describe('a fork', () => {
  test.each([
    ['a fact', { noProxyHasMetadataAddress: false }, 'common.no_proxy'],
    ['the fact file', { storesGithubCa: false }, 'localFacts.master.github_ca'],
    ['a written value', { etcdPin: '3.2.22' }, 'images.etcd'],
    ['the pulls', { pullsEtcdImage: !BUILD.does.pullsEtcdImage }, 'pulls'],
  ])('that changes %s gets a small table that passes upstream and fails on it', async (_, changes, subject) => {
    const fork = forkWith(changes);
    const { differences } = await search(fork, { runs: 12 });
    const { table, shrunk } = differences.find(({ deviations }) => deviations.some((one) => one.subject === subject));
    expect([shrunk, table.machines, table.hostVars]).toEqual([true, undefined, undefined]);
    expect(Object.keys(table.vars).length).toBeLessThanOrEqual(2);
    for (const found of differences) expectToTellApart(found.table, fork);
  });

  test('that refuses what upstream accepts is told with its refusal', async () => {
    const refusal = { reason: 'task-failed', message: 'no' };
    const fork = (setup) => {
      const result = model.run(setup, BUILD);
      const refuses = result.refusals.length === 0 && setup.inventory.mentioned.has('openshift_master_session_name');
      return refuses ? { ...result, refusals: [refusal] } : result;
    };
    const { differences } = await search(fork);
    expect(differences).toMatchObject([{ subject: 'task-failed-for-accepted', deviations: [{ refusal }] }]);
    expect(Object.keys(differences[0].table.vars)).toEqual([
      'openshift_deployment_type',
      'openshift_master_session_name',
    ]);
    expectToTellApart(differences[0].table, fork);
  });

  test('that accepts what upstream refuses gets a table that expects the refusal', async () => {
    const fork = (setup) => ({ ...model.run(setup, BUILD), refusals: [] });
    const [{ subject, table }] = (await search(fork, { runs: 5 })).differences;
    expect(subject).toBe(`accepted-for-${table.rows[0].expect.failure}`);
    expectToTellApart(table, fork);
  });

  test('that makes up a fact gets a table too', async () => {
    const fork = forkOfCommon({ flavour: 'own' });
    const { differences } = await search(fork, { runs: 3 });
    expect(differences.map(({ subject }) => subject)).toEqual(['common.flavour']);
    expectToTellApart(differences[0].table, fork);
  });

  test('has each change listed, even beside one that shows in every case, and at any worker count', async () => {
    const fork = forkWith({
      originRegistry: 'own.example.com',
      enterpriseRegistry: 'own.example.com',
      storesGithubCa: false,
    });
    const listed = async (workers) =>
      (await search(fork, { workers })).differences.map(({ firstSeconds: _, ...rest }) => rest);
    const differences = await listed(1);
    const subjects = differences.flatMap(({ deviations }) => [...new Set(deviations.map(({ subject }) => subject))]);
    expect(subjects).toEqual(expect.arrayContaining(['images.controlPlane', 'master.github_ca']));
    expect(new Set(subjects).size).toBe(subjects.length);
    expect(await listed(5)).toEqual(differences);
  });

  test('is run only a few times to shrink a case of dozens of variables', async () => {
    const fork = vi.fn(forkWith({ storesGithubCa: false }));
    const { differences } = await search(fork);
    expect(differences).toHaveLength(1);
    expect(fork.mock.calls.length - 30).toBeLessThan(10);
  });
});

test('a gap is neither a difference nor an agreement', async () => {
  const fork = forkOfCommon({ dns_domain: 'own.local' });
  let runs = 0;
  const result = await search((setup) => {
    if (runs++ % 2) throw new GapError([{ kind: 'lookup', subject: 'dig' }]);
    return { ...fork(setup), gaps: [{ kind: 'file', subject: 'a', message: 'a is out of reach' }] };
  });
  expect(result).toMatchObject({ runs: 30, agreed: 0, differed: 0, open: 30, differences: [] });
  expect(result.gaps).toEqual([
    { message: 'a is out of reach', count: 15 },
    { message: 'the lookup dig is not run', count: 15 },
  ]);
});

test('a signal ends the wait for the engine, and keeps what was found', async () => {
  const [fork, interruption] = [forkOfCommon({ dns_domain: 'own.local' }), new AbortController()];
  let runs = 0;
  const { differences } = await search((setup) => (runs++ === 0 ? fork(setup) : new Promise(() => {})), {
    signal: interruption.signal,
    onProgress: () => interruption.abort(),
  });
  expect(differences).toMatchObject([{ subject: 'common.dns_domain', shrunk: false }]);
  expectToTellApart(differences[0].table, fork);
});

test('the time limit holds though the engine hangs', async () => {
  expect(await search(() => new Promise(() => {}), { seconds: 2 })).toMatchObject({ runs: 0, agreed: 0 });
});

test('a checkout that cannot be run stops the search, and so does a build without modelled facts', async () => {
  await expect(search(() => Promise.reject(new InputError('cannot load')))).rejects.toThrow('cannot load');
  await expect(differ(model, findBuild('3.0.7'), {})).rejects.toThrow('no facts to compare');
});

test("a plugin's invariant that the checkout breaks is reported, with what upstream makes of it", async () => {
  const check = ({ masters }, report) => {
    for (const master of masters) if (master.openshift.common.config_base === '/opt') report(master, 'it is in /opt');
  };
  const plugins = [{ invariants: [{ id: 'stays-in-etc', claim: 'The configs are in /etc.', check }] }];
  const { differences } = await search(forkOfCommon({ config_base: '/opt' }), { runs: 3, plugins });
  expect(differences[0].deviations[0]).toMatchObject({
    subject: 'stays-in-etc',
    upstream: undefined,
    checkout: 'it is in /opt',
  });
  expect(differences[0].table.rows[0].expect.findings).toEqual({ not: ['stays-in-etc'] });
});
