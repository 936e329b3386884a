/** Asks whether a case shows one sign, on one build after another. */
import type { Build } from '../../builds/build.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import type { DrawnCase } from '../arbitraries/drawn.ts';
import type { Reads } from './reads.ts';
import { causeOf, type Sighting, type Sign, sightingsAt } from './signs.ts';
import { lastStepOf, type Rules, type Trial, trialOf } from './trial.ts';
import { lostSighting, respelled, spellingSighting } from './twins.ts';

export interface Answer {
  readonly sighting: Sighting | undefined;
  /** Something else stops the run first, so it tells nothing either way. */
  readonly isHidden: boolean;
  readonly trial: Trial;
  /** That of the last step, if it is reached. */
  readonly run: Simulation | undefined;
  /** The same step in the other spelling. */
  readonly twin?: Simulation | undefined;
}

export type Probe = (build: Build) => Answer;

/** Where the search does its runs. It counts them, since the work is shared out by runs and not by the clock. */
export class Bench {
  readonly rules: Rules;
  readonly isOver: () => boolean;
  runs = 0;

  constructor(rules: Rules, isOver: () => boolean) {
    this.rules = rules;
    this.isOver = isOver;
  }

  trial(drawn: DrawnCase, build: Build, reads?: Reads): Trial {
    const trial = trialOf(drawn, build, this.rules, reads);
    this.runs += Math.max(1, trial.runs.length);
    return trial;
  }

  probe(drawn: DrawnCase, sign: Sign): Probe {
    const { kind, variable = '', severity } = sign;
    const step = lastStepOf(drawn);
    const isIt = ({ sign: other }: Sighting): boolean =>
      causeOf(other) === causeOf(sign) && other.severity === severity;
    return (build) => {
      const trial = this.trial(drawn, build);
      const run = trial.runs[step];
      const isHidden = kind === 'stop' ? !run?.result.hasCluster : !run || run.failure !== undefined;
      if (kind === 'spelling') {
        const twin = isHidden ? undefined : this.trial(respelled(drawn, variable), build).runs[step];
        return { trial, run, twin, isHidden, sighting: run && twin && spellingSighting(variable, run, twin) };
      }
      const sighting =
        kind === 'lost' ? run && lostSighting(sign, run) : sightingsAt(trial, step, this.rules, sign).find(isIt);
      return { trial, run, sighting, isHidden: isHidden && !sighting };
    };
  }
}
