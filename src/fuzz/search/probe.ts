/** Asks whether a case shows one sign, on one build after another. */
import memoize from 'lodash/memoize.js';
import type { Build } from '../../builds/build.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import type { DrawnCase } from '../arbitraries/drawn.ts';
import { lastOfLine, stopAmong, uncheckedSighting } from './checks.ts';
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
  /** The same step in the other spelling, or on the build that has a missing check. */
  readonly twin?: Simulation | undefined;
}

export type Probe = (build: Build) => Answer;

/** The runs of a case so far. The leads of one case are held against the same builds. */
export type Tried = (drawn: DrawnCase) => Map<Build, Trial>;

/** Where the search does its runs. It counts them, since the work is shared out by runs and not by the clock. */
export class Bench {
  readonly rules: Rules;
  readonly isOver: () => boolean;
  runs = 0;

  readonly #tried: Tried | undefined;

  constructor(rules: Rules, isOver: () => boolean, tried?: Tried) {
    this.#tried = tried;
    this.rules = rules;
    this.isOver = isOver;
  }

  trial(drawn: DrawnCase, build: Build, reads?: Reads): Trial {
    const known = this.#tried?.(drawn).get(build);
    if (known) return known;
    const trial = trialOf(drawn, build, this.rules, reads);
    this.#tried?.(drawn).set(build, trial);
    this.runs += Math.max(1, trial.runs.length);
    return trial;
  }

  probe(drawn: DrawnCase, sign: Sign): Probe {
    const { kind, variable = '', severity, messages } = sign;
    const step = lastStepOf(drawn);
    const isIt = ({ sign: other, message }: Sighting): boolean =>
      causeOf(other) === causeOf(sign) && other.severity === severity && (messages?.includes(message) ?? true);
    const onLast = memoize((last: Build) => this.trial(drawn, last).runs[step]);
    return (build) => {
      const trial = this.trial(drawn, build);
      const run = trial.runs[step];
      if (kind === 'unchecked') {
        const isChecked = stopAmong(run, sign.check as Sign) !== undefined;
        const twin = isChecked ? undefined : onLast(lastOfLine(build));
        return { trial, run, twin, isHidden: !run, sighting: run && uncheckedSighting(sign, run, twin) };
      }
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
