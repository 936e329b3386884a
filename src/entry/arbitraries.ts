/** `factsim/arbitraries`: fast-check generators of cases, for properties of your own. */
import * as drawing from '../fuzz/arbitraries/cases.ts';
import { HandedOut, type Simulation } from './simulation.ts';

export { asCase } from '../fuzz/arbitraries/as-case.ts';
export { builds, type CaseOptions, cases, type DrawnCase } from '../fuzz/arbitraries/cases.ts';
export { hardware, nameStyles, topologies } from '../fuzz/arbitraries/machines.ts';
export { shrink } from '../fuzz/shrink.ts';

export function simulateDrawn(drawn: drawing.DrawnCase): Simulation {
  return new HandedOut(drawing.simulateDrawn(drawn));
}
