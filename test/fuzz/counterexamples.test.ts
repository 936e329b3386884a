import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as exported from '../../src/entry/arbitraries.ts';
import { findBuild, loadCase, parseTable, readTables, runRow, simulate } from '../../src/entry/index.ts';

const arbitraries = { ...exported };
const { accepted, asCase, builds, cases, histories, saveCase, simulateDrawn, wholeCases } = arbitraries;

const setting = (vars) => (drawn) => ({ ...drawn, vars: { ...drawn.vars, ...vars } });
const hasProxy = ({ vars }) => Boolean(vars.openshift_https_proxy);
const refuted = (arbitrary, holds, options = {}) =>
  fc.check(fc.property(arbitrary, holds), { seed: 1, numRuns: 1000, ...options });

describe('what is drawn', () => {
  test.each(['builds', 'cases', 'wholeCases', 'histories', 'topologies', 'nameStyles', 'hardware'])(
    'by %s is plain data',
    (name) => {
      for (const value of fc.sample(arbitraries[name](), { numRuns: 40, seed: 1 }))
        expect(structuredClone(value)).toEqual(JSON.parse(JSON.stringify(value)));
    },
  );

  test('a build prints as its names, and a copy of it still runs', () => {
    const [build] = fc.sample(builds('3.11.146'), 1);
    expect(fc.stringify(build)).toBe('{"tag":"3.11.146-1","line":"3.11","version":"3.11.146"}');
    expect(build).toBe(findBuild('3.11.146'));
    const { setup } = loadCase(asCase({ build: '3.11.146', vars: { openshift_deployment_type: 'origin' } }));
    expect(simulate(setup, { ...build }).outcome()).toEqual(simulate(setup, build).outcome());
  });

  test('a case prints as a row that runs as the case does, also after map and filter', () => {
    const drawing = fc.oneof(cases(), wholeCases().map(setting({})).filter(Boolean));
    for (const drawn of fc.sample(drawing, { numRuns: 40, seed: 1 })) {
      const { failure, findings } = simulateDrawn(drawn);
      const errors = findings.filter(({ severity }) => severity === 'error').map(({ id }) => id);
      const expected = failure ? { failure: failure.reason } : { findings: [...new Set(errors)] };
      const row = fc.stringify(drawn).replaceAll('\n', '\n    ');
      const { rows } = parseTable(`rows:\n  - expect: ${JSON.stringify(expected)}${row}`, 'pasted.yaml');
      expect(runRow(rows[0]).failures).toEqual([]);
    }
  });
});

describe('a counterexample', () => {
  const least = (vars) => ({
    build: expect.any(String),
    playbook: 'install',
    groups: { masters: ['master.example.com'], etcd: ['master.example.com'], nodes: ['master.example.com'] },
    vars: { openshift_deployment_type: 'origin', ...vars },
    machines: { 'master.example.com': { hostname: 'master.example.com', fqdn: 'master.example.com', ip: '10.0.0.5' } },
  });
  const proxied = least({ openshift_https_proxy: expect.any(String) });
  const drawing = () => accepted(cases({ builds: '>=3.11.200' }));

  test.each([1, 2, 3, 4])('shrinks to one plain host and the variable at fault, with seed %i', (seed) => {
    expect(refuted(drawing(), (drawn) => !hasProxy(drawn), { seed }).counterexample).toEqual([proxied]);
  });

  test('shrinks through filter, map and tuple', () => {
    const pairs = fc.tuple(
      drawing()
        .filter(hasProxy)
        .map(setting({ site: 'east' })),
      fc.nat(),
    );
    expect(refuted(pairs, () => false).counterexample).toEqual([[least({ ...proxied.vars, site: 'east' }), 0]]);
  });

  test('shrinks from an example, and whatever the property does to it', () => {
    const [example] = fc.sample(drawing().filter(hasProxy), { numRuns: 1, seed: 5 });
    const examples = [[JSON.parse(JSON.stringify(example))]];
    expect(refuted(drawing(), (drawn) => !hasProxy(drawn), { examples }).counterexample).toEqual([proxied]);
    const vandal = (drawn) => !hasProxy(drawn) || !delete drawn.vars.openshift_https_proxy;
    expect(refuted(drawing(), vandal).counterexamplePath).toBe(
      refuted(drawing(), (one) => !hasProxy(one)).counterexamplePath,
    );
  });

  test('is replayed by its seed and path', () => {
    const { counterexample, counterexamplePath: path } = refuted(drawing(), (drawn) => !hasProxy(drawn));
    const replayed = refuted(drawing(), (drawn) => !hasProxy(drawn), { path, endOnFailure: true });
    expect([replayed.numRuns, replayed.counterexample]).toEqual([1, counterexample]);
  });

  test('keeps what the options ask for, and meets no new refusal on its way', () => {
    const seen = [];
    refuted(cases({ builds: '>=3.11.200', playbook: 'upgrade', mistakes: false }), (drawn) => !seen.push(drawn));
    expect(seen.length).toBeGreaterThan(3);
    for (const drawn of seen) expect([drawn.playbook, simulateDrawn(drawn).failure]).toEqual(['upgrade', undefined]);
  });

  test.each([
    ['topologies', { masters: ['master'], etcd: ['master'], nodes: ['master'] }],
    ['hardware', { platform: 'none', metadata: 'usual', firstAddress: '10.0.0.5', stride: 1, mtu: 1500 }],
    ['nameStyles', expect.objectContaining({ label: '{role}', domain: 'example.com', hostname: '{label}.{domain}' })],
  ])('of %s shrinks to the plainest', (name, plainest) => {
    for (const seed of [1, 2, 3])
      expect(refuted(arbitraries[name](), () => false, { seed }).counterexample).toEqual([plainest]);
  });
});

describe('the health check', () => {
  const spoilt = (share) =>
    fc
      .tuple(cases({ builds: '>=3.11.200', playbook: 'install', mistakes: false }), fc.noBias(fc.nat(99)))
      .map(([drawn, at]) => (at < share ? setting({ openshift_deployment_type: 'ose' })(drawn) : drawn));
  const run = (arbitrary, claim) => () => fc.assert(fc.property(arbitrary, claim), { seed: 1, numRuns: 100 });
  const ofHosts = (drawn) => void Object.values(simulateDrawn(drawn).outcome().hosts ?? {});

  test('accepted() passes over refused draws', () => {
    expect(run(accepted(spoilt(25)), (drawn) => !simulateDrawn(drawn).failure)).not.toThrow();
  });

  test('it fails where they are the most, with their number and reasons', () => {
    expect(run(accepted(spoilt(100)), ofHosts)).toThrow(
      /refuses 20 of 20 draws.*\n {2}20 deployment-type, as in: .*=ose/,
    );
    expect(run(accepted(spoilt(65)), ofHosts)).toThrow('The health check failed');
  });

  test('so does a property that reads facts or findings, and never asks for a refusal', () => {
    expect(run(spoilt(25), ofHosts)).not.toThrow();
    expect(run(spoilt(80), ofHosts)).toThrow('never asks');
    expect(run(spoilt(80), (drawn) => void simulateDrawn(drawn).findings)).toThrow('never asks');
  });

  test.each([
    ['the simulation', (drawn) => simulateDrawn(drawn).failure !== undefined],
    ['the outcome', (drawn) => simulateDrawn(drawn).outcome().failure !== undefined],
    ['the whole outcome', (drawn) => JSON.stringify(simulateDrawn(drawn).outcome()).includes('"failure"')],
  ])('a property about refusals may read them from %s', (_, claim) => {
    expect(run(spoilt(100), claim)).not.toThrow();
  });
});

describe('saveCase', () => {
  const folder = () => mkdtempSync(join(tmpdir(), 'factsim-'));

  test.each([
    ['cases', cases()],
    ['whole cases', wholeCases()],
    ['histories', histories({ mistakes: true })],
  ])('writes %s as tables that pass', (_, arbitrary) => {
    const tables = folder();
    for (const drawn of fc.sample(arbitrary, { numRuns: 25, seed: 1 })) saveCase(drawn, tables);
    const rows = readTables([tables]).flatMap((table) => table.rows);
    expect(rows).toHaveLength(25);
    expect(rows.flatMap((row) => runRow(row).failures)).toEqual([]);
  });

  test('overwrites nothing, and saves a case once', () => {
    const [file, [drawn]] = [join(folder(), 'found.yaml'), fc.sample(cases(), { numRuns: 1, seed: 1 })];
    writeFileSync(file, 'mine');
    expect([saveCase(drawn, file), saveCase(drawn, file)]).toEqual(Array(2).fill(file.replace('.yaml', '-2.yaml')));
    expect(readFileSync(file, 'utf8')).toBe('mine');
    expect(() => saveCase(drawn, join(file, 'below.yaml'))).toThrow('this is a file');
  });
});
