import { findBuild, readSetup, selectBuilds, simulate } from 'factsim';
import { expect, test } from 'vitest';

const setup = readSetup({ inventory: 'hosts', machines: 'machines.yaml' });

test('the service network reaches the master config', () => {
  const { hosts } = simulate(setup, findBuild('3.11.98')).outcome();
  expect(hosts?.['master.example.com']?.masterConfig?.serviceNetworkCIDR).toBe('172.24.0.0/14');
});

test('3.11.116 is the first build with a finding', () => {
  const first = selectBuilds('>=3.11.98').find((build) => simulate(setup, build).findings.length > 0);
  expect(first?.tag).toBe('3.11.116-1');
});
