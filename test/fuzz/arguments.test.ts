import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accepted, asCase, builds, cases, saveCase, shrink, simulateDrawn } from '../../src/entry/arbitraries.ts';
import { InputError } from '../../src/support/errors.ts';

const drawn = { build: '3.11.146', vars: { openshift_deployment_type: 'origin', openshift_release: '3.11' } };

test.each([
  [() => builds(3.11), 'a range of builds must be text'],
  [() => cases({ builds: 3.11 }), 'builds must be text'],
  [() => cases({ playbook: 'upgrde' }), 'upgrade'],
  [() => cases({ build: '3.11.x' }), 'builds'],
  [() => cases({ used: 'no' }), 'used must be true or false'],
  [() => cases(null), 'must be a mapping'],
  [() => simulateDrawn({}), "build must be a build's name"],
  [() => simulateDrawn(), 'the drawn case'],
  [() => simulateDrawn({ ...drawn, groups: { masters: 'a' } }), 'groups.masters must be a list'],
  [() => asCase({}), "build must be a build's name"],
  [() => asCase(drawn, 'json'), 'the format'],
  [() => cases({ builds: '3.0.8', playbook: 'scaleup-node' }), 'not modelled on any build'],
  [() => accepted(drawn), 'must be an arbitrary'],
  [() => fc.sample(accepted(fc.nat())), 'the drawn case'],
  [() => saveCase(drawn), 'the path'],
  [() => shrink(null, () => true), 'the drawn case'],
  [() => shrink(drawn), 'must be a function'],
  [() => shrink(drawn, async () => false), 'not a promise'],
])('%s says what is wanted', (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});

test('what is drawn, and what is shrunk, passes those checks', () => {
  for (const one of fc.sample(cases(), { numRuns: 300, seed: 1 }))
    for (const given of [one, shrink(one, () => true)]) expect(asCase(given).build).toBe(one.build);
});
