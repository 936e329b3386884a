import { expect, test } from 'vitest';
import { runBatch } from '../../src/fuzz/search/batch.ts';
import { Sources } from '../../src/fuzz/search/sources.ts';

const CLOCK = { searchEnd: Infinity, end: Infinity, stop: new Int32Array(1) };
const FOUNDING = [
  'fqdn-names-pod',
  'fact-file-deleted',
  'cached-tag-not-pulled',
  'pinned-by-installer',
  'node-ip-overrides-name',
];

const sourcesFor = (scope) => new Sources({ seed: 1, builds: 'all', mutants: 0.3, runs: Infinity, ...scope });

test('the opening shows the five founding bugs, with one run for each case', async () => {
  const sources = sourcesFor();
  const tasks = sources.next(sources.opening).map((candidate) => ({ kind: 'explore', candidate }));
  const { outcomes, modelRuns } = await runBatch(tasks, { builds: 'all', invariants: [] }, CLOCK);
  const causes = outcomes.flatMap(({ explored }) => explored.leads.map(({ sign }) => sign.cause));
  expect(causes).toEqual(expect.arrayContaining(FOUNDING));
  expect(modelRuns).toBe(tasks.length);
}, 60_000);

test('it takes little of a search that has few cases or few builds', () => {
  expect([sourcesFor({ runs: 90 }).opening, sourcesFor({ builds: '3.11.146' }).opening]).toEqual([30, 2]);
});
