/** `factsim/arbitraries`: fast-check generators of cases, for properties of your own. */
export { asCase } from './explore/arbitraries/as-case.ts';
export { builds, type CaseOptions, cases, type DrawnCase, simulateDrawn } from './explore/arbitraries/cases.ts';
export { hardware, nameStyles, topologies } from './explore/arbitraries/machines.ts';
export { shrink } from './explore/fuzz/shrink.ts';
