/**
 * A test runner for Stryker. Its own vitest runner starts a worker and imports every module for each mutant, which
 * takes many times as long as the tests do.
 */
import { AREAS } from './areas.js';
import { loaderOf } from './suite.js';

const [PASSED, FAILED] = [0, 1];

/** Instrumented code reads the active mutant from here, and counts here what it reaches. */
const shared = {};
globalThis.__stryker__ = shared;

async function attempt({ run }) {
  try {
    await run();
  } catch (error) {
    return String(error);
  }
}

function factory() {
  const load = loaderOf(AREAS[process.env.MUTATION_AREA].tests);
  // Neighbouring mutants tend to fall to the same test, so the latest killers go first.
  const latestKill = new Map();
  const rank = ({ id }) => latestKill.get(id) ?? 0;
  return {
    capabilities: () => ({ reloadEnvironment: true }),

    async dryRun() {
      const tests = [];
      for (const test of load()) {
        shared.currentTestId = test.id;
        const start = performance.now();
        const failureMessage = await attempt(test);
        const [status, timeSpentMs] = [failureMessage ? FAILED : PASSED, performance.now() - start];
        tests.push({ id: test.id, name: test.title(), status, failureMessage, timeSpentMs });
      }
      shared.currentTestId = undefined;
      return { status: 'complete', tests, mutantCoverage: shared.mutantCoverage };
    },

    async mutantRun({ activeMutant, testFilter, hitLimit }) {
      Object.assign(shared, { activeMutant: activeMutant.id, hitCount: 0, hitLimit });
      let tests = [];
      const errorMessage = await attempt({ run: () => (tests = load()) });
      if (errorMessage) return { status: 'error', errorMessage };
      const wanted = tests.filter(({ id }) => testFilter?.includes(id) ?? true).sort((a, b) => rank(b) - rank(a));
      for (const [index, test] of wanted.entries()) {
        const failureMessage = await attempt(test);
        if (shared.hitCount > hitLimit) return { status: 'timeout', reason: 'the mutant loops' };
        if (!failureMessage) continue;
        latestKill.set(test.id, performance.now());
        return { status: 'killed', killedBy: [test.id], failureMessage, nrOfTests: index + 1 };
      }
      return { status: 'survived', nrOfTests: wanted.length };
    },
  };
}

export const strykerPlugins = [{ kind: 'TestRunner', name: 'in-process', factory }];
