import type { Situation } from '../../scenario/situation.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import { type PlayedStep, playDrawn } from './play.ts';

/** One run of a history. It inherits from its case, as a table's step does from its row. */
export interface DrawnStep extends Situation {
  name?: string;
  build?: string;
}

/** A build and the inputs of a run, as plain data in the form of a table's row. */
export interface DrawnCase extends Situation {
  build: string;
  steps?: DrawnStep[];
}

/** Of a history, the last run that is made. */
export function simulateDrawn(drawn: DrawnCase): Simulation {
  return (playDrawn(drawn).at(-1) as PlayedStep).simulation;
}
