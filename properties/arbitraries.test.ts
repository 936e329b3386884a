import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eras } from '../src/builds/build.ts';
import { builds, cases, simulateDrawn } from '../src/fuzz/arbitraries/cases.ts';
import { Coverage } from '../src/queries/coverage.ts';

test('builds are drawn by distinct behaviour, not by tag', () => {
  const drawn = fc.sample(builds(), { numRuns: 20_000, seed: 1 });
  const counts = eras().map(([first]) => drawn.filter(({ does }) => does === first.does).length);
  expect(Math.max(...counts) / Math.min(...counts)).toBeLessThan(2);
});

test('the arbitraries reach every behaviour, step, rule, refusal and invariant', () => {
  const coverage = new Coverage();
  const missed = () => Object.values(coverage.missed()).flat();
  for (let seed = 0; seed < 200 && missed().length > 0; seed++) {
    for (const drawn of fc.sample(cases(), { numRuns: 250, seed, unbiased: true }))
      coverage.add([simulateDrawn(drawn)]);
  }
  expect(missed()).toEqual([]);
});
