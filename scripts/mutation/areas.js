import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Holds Stryker itself, the copy that it works on, and its reports. */
export const CACHE = fileURLToPath(new URL('../../node_modules/.cache/mutation', import.meta.url));

/** It runs the built command, and so would see no mutant. */
const THROUGH_THE_COMMAND = ['test/secrets/carried.test.ts'];

const testsIn = (folder) =>
  readdirSync(folder)
    .map((name) => `${folder}/${name}`)
    .filter((path) => path.endsWith('.test.ts') && !THROUGH_THE_COMMAND.includes(path));

/** What is mutated, and the tests that must notice. */
export const AREAS = {
  cluster: { mutate: ['src/cluster/**/*.ts'], tests: testsIn('test/cluster') },
  invariants: {
    mutate: ['src/invariants/**/*.ts'],
    tests: [...testsIn('test/invariants'), ...testsIn('test/cluster')],
  },
  expectations: {
    mutate: ['src/scenario/{expectations,mismatches,matcher,fact-shapes}.ts'],
    tests: ['test/scenario/matcher.test.ts', 'test/scenario/expectations.test.ts'],
  },
  masking: { mutate: ['src/secrets/**/*.ts'], tests: testsIn('test/secrets') },
};
