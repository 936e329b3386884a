import { readSetup, simulate } from 'factsim';
import { describeTables } from 'factsim/vitest';
import { expect, test } from 'vitest';
import plugin from './plugin.js';

describeTables('tables', { plugins: [plugin] });

test('another service network breaks our rule', () => {
  const setup = readSetup({ inventory: 'hosts', extraVars: ['openshift_portal_net=10.9.0.0/16'] });
  const { findings } = simulate(setup, '3.11.98', { plugins: [plugin] });
  expect(findings.map(({ id }) => id)).toContain('services-in-our-range');
});
