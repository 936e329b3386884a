import { describe, expect, test } from 'vitest';
import { describeFailure, parseTable, runRow } from '../../src/entry/index.ts';
import { runCli, workspace } from '../support/cli.ts';

const HEAD = `machine: { hostname: m.example.com, ip: 10.0.0.5 }
vars: { openshift_deployment_type: origin, openshift_portal_net: 172.24.0.0/14, openshift_http_proxy: "http://p.example.com" }
only: facts
`;
const [BUGGY, FIXED] = ['3.10.0-0.47.0', '3.10.0-0.48.0'];
const tableOf = (row: string, builds = FIXED) => `${HEAD}rows:\n- { builds: [${builds}], ${row} }\n`;
const failures = (row: string, builds?: string) => runRow(parseTable(tableOf(row, builds), 't.yaml').rows[0]).failures;
const REFUSED = 'unset: [openshift_deployment_type]';

describe('not', () => {
  test.each([
    ['facts: { common.portal_net: { not: 172.30.0.0/16 } }', 0],
    ['facts: { common.portal_net: { not: 172.24.0.0/14 } }', 1],
    ['facts: { common.no_proxy: { not: { hasItem: 172.24.0.15 } } }', 0],
    ['facts: { common.no_proxy: { not: { hasItem: 172.24.0.1 } } }', 1],
    ['facts: { common.hostname: { not: { matches: "^m" } } }', 1],
    ['facts: { common.hostname: { not: { absent: true } } }', 0],
    ['findings: { not: [setting-ignored] }', 0],
    ['failure: { not: undefined-variable }', 0],
  ])('%s has %i failures', (expectation, count) => {
    expect(failures(`expect: { ${expectation} }`)).toHaveLength(count);
  });

  test('a finding or a refusal that must not be there is shown', () => {
    const [found] = failures('expect: { findings: { not: setting-ignored } }', BUGGY);
    expect(describeFailure(found)).toContain('  expected: not ["setting-ignored"]');
    const [refused] = failures(`${REFUSED}, expect: { failure: { not: undefined-variable } }`);
    expect(describeFailure(refused)).toContain('  expected: not undefined-variable');
  });

  test('another refusal will do, unless the row asks about the cluster', () => {
    expect(failures(`${REFUSED}, expect: { failure: { not: storage } }`)).toEqual([]);
    expect(failures(`${REFUSED}, expect: { failure: { not: storage }, findings: [] }`)).toHaveLength(1);
  });

  test.each([
    ['facts: { node.sdn_mtu: { not: 1450 } }', 'differs only in its type'],
    ['facts: { pulls: { not: etcd } }', 'write { not: { hasItem'],
    ['facts: { common.no_proxy: { not: 172.24.0.1 } }', 'write { not: { hasItem'],
    ['facts: { pulls.etcd: { not: x } }', 'can never exist'],
    ['findings: { not: [] }', 'could not fail'],
    ['findings: { not: [stale-imag] }', 'Did you mean stale-image?'],
    ['failure: { not: storag }', 'Did you mean storage?'],
  ])('%s could never fail, and so is an error', (expectation, message) => {
    expect(() => failures(`expect: { ${expectation} }`)).toThrow(message);
  });
});

describe('knownBug', () => {
  const RIGHT = 'knownBug: true, expect: { facts: { common.portal_net: 172.24.0.0/14 } }';

  test('the row passes where the bug shows, and fails on each build where it does not', () => {
    expect(failures(RIGHT, BUGGY)).toEqual([]);
    expect(failures(RIGHT, `${BUGGY}, ${FIXED}`)).toMatchObject([{ path: 'knownBug', builds: [FIXED] }]);
  });

  test('a refusal is the bug only if the row names it', () => {
    expect(failures(`${REFUSED}, ${RIGHT}`)).toMatchObject([{ path: 'failure', actual: 'undefined-variable' }]);
    expect(failures(`${REFUSED}, knownBug: true, expect: { failure: { not: undefined-variable } }`)).toEqual([]);
  });

  test('a refusal that ought to come is missed only by a run that goes through', () => {
    const ought = 'knownBug: true, expect: { failure: release-format }';
    expect(failures(ought)).toEqual([]);
    expect(failures(`${REFUSED}, ${ought}`)).toMatchObject([{ path: 'failure', actual: 'undefined-variable' }]);
  });

  test('the steps before the last must pass', () => {
    const steps = 'steps: [{ expect: { facts: { common.ip: 10.0.0.6 } } }, { expect: { facts: { common.ip: x } } }]';
    expect(failures(`knownBug: true, ${steps}`)).toMatchObject([{ path: 'common.ip', step: 'step 1' }]);
  });

  test('test counts it apart, and --update leaves it alone', () => {
    const table = tableOf(RIGHT, BUGGY);
    const { run, read } = workspace({ 't.yaml': table, 'mended.yaml': tableOf(RIGHT) });
    expect(run('test t.yaml --update').stdout).toContain('1 passed (1 known bug), 0 failed');
    expect(read('t.yaml')).toBe(table);
    expect(run('test mended.yaml --update')).toMatchObject({ status: 1, stdout: expect.stringContaining('knownBug') });
  });
});

test('check says which row it ran, and names its bug only on its builds', () => {
  const heading = (...more) => runCli(['check', 'portal-net', ...more]).stdout.split('\n')[0];
  expect(heading()).toMatch(/^portal-net, row 1 of \d+: the service network falls back/);
  expect(heading('--build', FIXED)).toMatch(/^The case of portal-net, row 1 of \d+$/);
  expect(runCli(['check', 'portal-net', '--json']).json.row).toMatchObject({ number: 1, file: expect.any(String) });
});
