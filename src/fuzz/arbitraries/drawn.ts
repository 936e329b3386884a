import { findBuild } from '../../builds/build.ts';
import { plainLayer, type Situation, setupOf } from '../../scenario/situation.ts';
import { type Simulation, simulate } from '../../simulation/simulation.ts';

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

export function simulateDrawn(drawn: DrawnCase): Simulation {
  return simulate(setupOf([plainLayer(drawn)]), findBuild(drawn.build));
}
