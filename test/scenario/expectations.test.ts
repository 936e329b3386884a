import { describe, expect, test } from 'vitest';
import { loadCase } from '../../src/load/case.ts';
import { countedFindings, expectationsOf, placesOf } from '../../src/scenario/expectations.ts';
import { mismatchesOf } from '../../src/scenario/mismatches.ts';
import { simulate } from '../../src/simulation/simulation.ts';
import { MASTER, NODE } from '../support/cases.ts';
import { inventory } from '../support/cli.ts';

/** A table's parts stand on a line each. Every number in it is typed as 3.10. */
const [TABLE, ROW, STEP] = [1, 2, 3];
const SOURCE = {
  locate: ([line]) => ({ file: 't.yaml', line }),
  typed: (key) => (key.length === 4 && key.at(-1) === 'contains' ? '3.10' : undefined),
};
const at = (line, ...key) => ({ file: 't.yaml', line, key: [line, ...key] });

function expecting(table, row = {}, step = {}) {
  const parts = [table, row, step].map((data, index) => ({ data, path: [index + 1], isShared: index === 0 }));
  return expectationsOf(parts, SOURCE);
}

function run(vars = [], more = '') {
  const machines = { [MASTER]: { hostname: MASTER, ip: '10.0.0.5' }, [NODE]: { hostname: NODE, ip: '10.0.0.6' } };
  const { setup, build } = loadCase({ build: '3.11.146', inventory: inventory(vars, [NODE]) + more, machines });
  return simulate(setup, build);
}

const mismatches = (row, simulation = run()) => mismatchesOf(simulation, expecting({}, row));

describe('of the parts of a table', () => {
  const ip = (value) => ({ facts: { 'common.ip': value } });

  test.each([
    ['a row inherits a fact', [ip('a'), {}], [at(TABLE, 'facts', 'common.ip')]],
    ['a row replaces a fact', [ip('a'), ip('b')], [at(ROW, 'facts', 'common.ip')]],
    [
      'a row replaces a fact under its other spelling',
      [ip('a'), { facts: { 'openshift.common.ip': 'b' } }],
      [at(ROW, 'facts', 'openshift.common.ip')],
    ],
    [
      'a row adds another fact',
      [ip('a'), { facts: { 'common.hostname': 'b' } }],
      [at(TABLE, 'facts', 'common.ip'), at(ROW, 'facts', 'common.hostname')],
    ],
    [
      'a row adds the same fact of other hosts',
      [ip('a'), { hosts: { nodes: { 'common.ip': 'b' } } }],
      [at(TABLE, 'facts', 'common.ip'), at(ROW, 'hosts', 'nodes', 'common.ip')],
    ],
    [
      "a step does not replace its row's fact",
      [{}, ip('a'), ip('b')],
      [at(ROW, 'facts', 'common.ip'), at(STEP, 'facts', 'common.ip')],
    ],
    ['a row replaces the findings', [{ findings: ['stale-fact'] }, { findings: [] }], [at(ROW, 'findings')]],
    ['a row replaces the refusal', [{ failure: 'storage' }, { failure: 'release-format' }], [at(ROW, 'failure')]],
    ['a row that expects a refusal inherits no fact', [ip('a'), { failure: 'storage' }], [at(ROW, 'failure')]],
    ["a step repeats its row's refusal", [{}, { failure: 'storage' }, { failure: 'storage' }], [at(STEP, 'failure')]],
    [
      "a step repeats its row's findings in another order",
      [{}, { findings: ['stale-fact', 'stale-image'] }, { findings: ['stale-image', 'stale-fact', 'stale-fact'] }],
      [at(STEP, 'findings')],
    ],
    [
      'what may exist is expected to be absent',
      [{ facts: { 'pulls.9': { absent: true } } }],
      [at(TABLE, 'facts', 'pulls.9')],
    ],
    [
      'what cannot exist is expected to be there',
      [{ facts: { 'pulls.a': { absent: false } } }],
      [at(TABLE, 'facts', 'pulls.a')],
    ],
    ['what cannot exist is expected to have a value', [{ facts: { 'pulls.a': 'b' } }], [at(TABLE, 'facts', 'pulls.a')]],
  ])('%s', (_, parts, places) => {
    const expectations = expecting(...parts);
    expect([placesOf(expectations), expectations.faults]).toEqual([places, []]);
  });

  test.each([
    [{ findings: ['stale-fact'] }, { findings: [] }, 'findings is never checked, as the last step expects others.'],
    [
      { failure: 'storage' },
      { failure: 'release-format' },
      'failure is never checked, as the last step expects another.',
    ],
    [ip('a'), { failure: 'storage' }, 'common.ip is never checked, as the last step expects a refusal.'],
    [
      { facts: { 'common.no_proxy.0': { absent: true } } },
      {},
      'common.no_proxy.0 can never exist, so absent could not fail: text has nothing below it.',
    ],
  ])('the row %j with the step %j is at fault', (row, step, message) => {
    expect(expecting({}, row, step).faults.map(String)).toEqual([expect.stringContaining(`t.yaml:2: ${message}`)]);
  });

  test.each([
    [{ failure: 'storage', ...ip('a') }, 'a refused run has no facts to expect.'],
    [{ facts: { 'common.hostnam': 'a' } }, 'unknown fact common.hostnam. Did you mean common.hostname?'],
  ])('%j is refused', (row, message) => expect(() => expecting({}, row)).toThrow(`t.yaml:2: ${message}`));

  test('a number is read from the place where it was typed', () => {
    expect(expecting(ip({ contains: 3.1 })).facts[0].matcher.expected).toBe('3.10');
  });

  test('a host is only asked to be there if nothing else is asked of it', () => {
    const { present } = expecting({ hosts: { a: {}, b: { 'common.ip': 'c' } } });
    expect(present).toEqual([{ hosts: 'a', place: at(TABLE, 'hosts', 'a') }]);
  });
});

describe('a fact', () => {
  test('that differs is reported whole', () => {
    expect(mismatches({ facts: { 'common.ip': { matches: '^11' }, 'common.hostname': MASTER } })).toEqual([
      {
        path: 'common.ip',
        host: MASTER,
        kind: 'matches',
        expected: '^11',
        actual: '10.0.0.5',
        surprises: [],
        place: at(ROW, 'facts', 'common.ip'),
      },
    ]);
  });

  test.each([
    ['nodes', '10.0.0.5', [NODE]],
    ['nodes', '10.0.0.6', [MASTER]],
    ['nodes', '10.0.0.7', [MASTER, NODE]],
    ['masters', '10.0.0.7', [MASTER]],
    ['masters', '10.0.0.5', []],
    [NODE, '10.0.0.5', [NODE]],
    [NODE, '10.0.0.6', []],
  ])('of %s, expected to be %s, fails on %j', (hosts, ip, failing) => {
    expect(mismatches({ hosts: { [hosts]: { 'common.ip': ip } } }).map(({ host }) => host)).toEqual(failing);
  });

  test('of a host is not asked of the group that has its name', () => {
    const simulation = run([], `[${NODE}]\n${MASTER}\n${NODE}\n`);
    expect(mismatches({ hosts: { [NODE]: { 'common.ip': '10.0.0.6' } } }, simulation)).toEqual([]);
  });

  test.each([
    [{ nobody: {} }, 'the run has no host nobody.'],
    [{ nobody: { 'common.ip': 'a' } }, 'the run has no host nobody.'],
    [{ spare: {} }, 'the run has no host in the group spare.'],
  ])('of %j cannot be checked', (hosts, message) => {
    expect(() => mismatches({ hosts }, run([], '[spare]\ns.example.com\n'))).toThrow(`t.yaml:2: ${message}`);
  });

  test.each([
    ['common.no_proxy', '10.1.1.15', 0],
    ['common.no_proxy', '10.1.1.1', 1],
    ['common.http_proxy', 'p.example', 0],
  ])('%s, searched for %s, has %d mismatches', (path, contains, count) => {
    const simulation = run(['openshift_http_proxy=http://p.example.com:1', 'openshift_no_proxy=10.1.1.15']);
    expect(mismatches({ facts: { [path]: { contains } } }, simulation)).toHaveLength(count);
  });
});

describe('findings', () => {
  const FINDINGS = [
    { id: 'version-skew', severity: 'error' },
    { id: 'url-mismatch', severity: 'warning' },
    { id: 'stale-image', severity: 'error' },
    { id: 'stale-image', severity: 'error' },
  ];
  const found = () => ({ result: run().result, findings: FINDINGS });

  test('count once each and in order, and a warning only if it is named', () => {
    expect(countedFindings(found())).toEqual(['stale-image', 'version-skew']);
    expect(countedFindings(found(), ['url-mismatch'])).toEqual(['stale-image', 'url-mismatch', 'version-skew']);
  });

  test.each([
    [{}],
    [{ findings: ['version-skew', 'stale-image'] }],
    [{ findings: ['version-skew', 'url-mismatch', 'stale-image'] }],
  ])('meet %j', (row) => expect(mismatches(row, found())).toEqual([]));

  test('that differ are reported with the errors that were not named', () => {
    expect(mismatches({ findings: ['stale-image', 'stale-fact'] }, found())).toEqual([
      {
        path: 'findings',
        kind: 'equals',
        expected: ['stale-fact', 'stale-image'],
        actual: ['stale-image', 'version-skew'],
        surprises: [FINDINGS[0]],
        place: at(ROW, 'findings'),
      },
    ]);
  });
});

describe('a refusal', () => {
  const refused = () => run(['openshift_release=x']);
  const ABOUT = { path: 'failure', kind: 'equals' };
  const surprises = [expect.objectContaining({ reason: 'release-format' })];

  test('that is expected passes', () => expect(mismatches({ failure: 'release-format' }, refused())).toEqual([]));

  test('that is not expected is the only mismatch', () => {
    expect(mismatches({ findings: ['stale-fact'], facts: { 'common.ip': 'a' } }, refused())).toEqual([
      { ...ABOUT, expected: undefined, actual: 'release-format', surprises, place: { file: 't.yaml', line: STEP } },
    ]);
  });

  test('for another reason fails', () => {
    expect(mismatches({ failure: 'storage' }, refused())).toEqual([
      { ...ABOUT, expected: 'storage', actual: 'release-format', surprises, place: at(ROW, 'failure') },
    ]);
  });

  test('that does not come fails', () => {
    expect(mismatches({ failure: 'storage' })).toEqual([
      { ...ABOUT, expected: 'storage', actual: undefined, surprises: [], place: at(ROW, 'failure') },
    ]);
  });
});
