import { expect, test } from 'vitest';
import { GENERATED_SECRET } from '../../src/contract/openshift.ts';
import { resolve } from '../../src/entry/library.ts';
import { loadCase } from '../../src/load/case.ts';
import { machineFromFacts } from '../../src/load/machines/setup-facts.ts';
import { check } from '../../src/queries/check.ts';
import { explain } from '../../src/queries/explain.ts';
import { inTurn } from '../../src/queries/usual-runs.ts';
import { mayBeSaved } from '../../src/scenario/savable.ts';
import { onModel } from '../../src/simulation/inquiry.ts';
import { inventory } from '../support/cli.ts';

const MASTER = 'm.example.com';
const caseWith = (vars, more = {}) => ({ build: '3.9.102', inventory: inventory(vars, ['n.example.com']), ...more });

function checked(vars, more = {}, options = {}) {
  const { setup, build } = loadCase(caseWith(vars, more));
  return onModel(check(onModel(inTurn(['install'], setup, build)), options));
}

function told(fact, vars) {
  const { setup, build } = loadCase(caseWith(vars));
  return explain(setup, build, fact).steps.map(({ subject, value, why }) => `${subject} ${value} ${why}`);
}

test('check trusts a pin while nothing is known of the repository, and says so', () => {
  const { refusals, unchecked } = checked(['openshift_pkg_version=-3.9.0']);
  expect(refusals).toEqual([]);
  expect(unchecked).toContainEqual(expect.objectContaining({ id: 'pinned-version', names: ['3.9.0'] }));
});

test.each([
  ['a repository that is known to differ', '-3.9.0', { registry: { openshift: '3.9.41' } }],
  ['a pattern, which no version equals', '-3.9*', {}],
  ['a version of another line', '-3.7.2', {}],
])('check refuses a pin with %s', (_, pin, more) => {
  expect(checked([`openshift_pkg_version=${pin}`], more).failure).toMatchObject({
    reason: 'version-unavailable',
    variable: 'openshift_pkg_version',
    host: 'n.example.com',
  });
});

test('what the plays work out is not stale on a second run', () => {
  const { findings } = checked([], {}, { rerun: true });
  expect(findings.filter(({ id }) => id === 'stale-fact')).toEqual([]);
});

test("a node's name leads back to openshift_hostname", () => {
  expect(
    told('node.nodename', ['openshift_hostname=Own.example.com'])
      .filter((step) => !step.includes('kept'))
      .slice(-2),
  ).toEqual([
    'common.hostname Own.example.com stored from openshift_hostname',
    'node.nodename own.example.com common.hostname in lower case',
  ]);
});

test('a fact cache gives the installed version', () => {
  const machines = { [MASTER]: machineFromFacts({ openshift: { common: { version: '3.9.102' } } }) };
  expect(resolve(caseWith([], { machines })).hosts?.[MASTER].openshift.common.short_version).toBe('3.9');
});

test.each(['master.session_auth_secrets', 'localFacts.master.session_encryption_secrets'])(
  '%s is never saved',
  (path) => {
    expect(mayBeSaved(path, ['a'.repeat(32)])).toBe(false);
    expect(mayBeSaved(path, [GENERATED_SECRET])).toBe(false);
  },
);
