import fc from 'fast-check';

const { FACTSIM_SEED = '2018', FACTSIM_RUNS = '300', FACTSIM_PATH } = process.env;

/** Seeded, so that CI repeats. A failure prints the seed and the path that replay it. */
fc.configureGlobal({
  seed: Number(FACTSIM_SEED),
  numRuns: Number(FACTSIM_RUNS),
  ...(FACTSIM_PATH && { path: FACTSIM_PATH }),
});
