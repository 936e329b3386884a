import { saveCase } from 'factsim/arbitraries';
import fc from 'fast-check';
import { test } from 'vitest';
import { keepsOurNetwork } from './network.js';

test('an early build of 3.10 keeps our service network', () => {
  const details = fc.check(keepsOurNetwork('3.10.0-0.47.0'));
  if (details.counterexample) saveCase(details.counterexample[0], 'tables/lost-network.yaml');
  if (details.failed) throw new Error(fc.defaultReportMessage(details));
});
