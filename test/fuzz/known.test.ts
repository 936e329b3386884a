import { expect, test, vi } from 'vitest';
import { fuzz } from '../../src/fuzz/fuzz.ts';
import { readTables } from '../../src/scenario/load.ts';

// The model explains all that it finds, so a cause that a table expects stands in.
vi.mock('../../src/invariants/invariant.ts', async (original) => {
  const real = await original();
  return { ...real, UNEXPLAINED: { ...real.UNEXPLAINED, cause: 'pinned-by-installer' } };
});

test('an unexplained cause is new, even where a table expects it', async () => {
  const options = { seed: 3, runs: 500, seconds: Infinity, builds: 'all', invariants: [], workers: 1 };
  const { findings } = await fuzz(
    options,
    readTables(['scenarios/outdated-etcd.yaml', 'scenarios/stale-upgrade.yaml']),
  );
  const isKnown = Object.fromEntries(findings.map(({ cause, knownFrom }) => [cause, knownFrom !== undefined]));
  expect(isKnown).toMatchObject({ 'pinned-by-installer': false, 'cached-tag-not-pulled': true });
});
