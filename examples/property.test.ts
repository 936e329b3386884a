import { accepted, cases, simulateDrawn } from 'factsim/arbitraries';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test('every API URL has a scheme', () => {
  fc.assert(
    fc.property(accepted(cases({ builds: '3.11.x', playbook: 'install', mistakes: false })), (drawn) => {
      const { hosts = {} } = simulateDrawn(drawn).outcome();
      for (const { masterConfig } of Object.values(hosts)) {
        if (masterConfig) expect(masterConfig.masterURL).toMatch(/^https?:\/\//);
      }
    }),
  );
});
