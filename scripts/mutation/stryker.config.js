import { AREAS, CACHE } from './areas.js';

const area = process.env.MUTATION_AREA;

export default {
  mutate: AREAS[area].mutate,
  plugins: [import.meta.resolve('./runner.js')],
  testRunner: 'in-process',
  coverageAnalysis: 'perTest',
  concurrency: 1,
  // A timeout counts as a kill, so a busy machine must not cause one.
  timeoutMS: 30_000,
  thresholds: { high: 95, low: 90, break: 90 },
  disableTypeChecks: false,
  reporters: ['clear-text', 'progress', 'html', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  htmlReporter: { fileName: `${CACHE}/${area}.html` },
  jsonReporter: { fileName: `${CACHE}/${area}.json` },
  incrementalFile: `${CACHE}/${area}.incremental.json`,
};
