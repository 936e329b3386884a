/** `factsim/arbitraries`: fast-check generators of cases, for properties of your own. */
export { asCase } from '../fuzz/arbitraries/as-case.ts';
export { builds, type CaseOptions, cases, type DrawnCase, simulateDrawn } from '../fuzz/arbitraries/cases.ts';
export { hardware, nameStyles, topologies } from '../fuzz/arbitraries/machines.ts';
export { shrink } from '../fuzz/shrink.ts';
