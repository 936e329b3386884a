/** Asks whether a case shows one sign, on one build after another. */
import { type Build, findBuild } from '../../builds/build.ts';
import { type Simulation, simulate } from '../../simulation/simulation.ts';
import { memoLast } from '../../support/memo.ts';
import type { DrawnCase } from '../arbitraries/drawn.ts';
import { lastOfLine, stopAmong, uncheckedSighting } from './checks.ts';
import type { Reads } from './reads.ts';
import { causeOf, type Sighting, type Sign, sightingsAt } from './signs.ts';
import { lastStepOf, type Rules, type Simulator, type Trial, trialsOf } from './trial.ts';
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

/** Where the search does its runs. It counts them, and keeps those of the last case, which is often asked about again. */
export class Bench {
  readonly rules: Rules;
  readonly isOver: () => boolean;
  runs = 0;

  readonly #simulate: Simulator = (setup, build) => {
    this.runs++;
    return simulate(setup, build);
  };
  readonly #trialsOf = memoLast((drawn: DrawnCase) => trialsOf(drawn, this.rules, this.#simulate));

  constructor(rules: Rules, isOver: () => boolean) {
    this.rules = rules;
    this.isOver = isOver;
  }

  trial(drawn: DrawnCase, build: Build): Trial {
    return this.#trialsOf(drawn)(build);
  }

  /** `reads` is told what the runs on the case's own build ask for. */
  watchedTrial(drawn: DrawnCase, reads: Reads): Trial {
    const own = findBuild(drawn.build);
    const run: Simulator = (setup, build) => this.#simulate(setup, build === own ? reads.watch(setup, build) : build);
    return trialsOf(drawn, this.rules, run)(own);
  }

  probe(drawn: DrawnCase, sign: Sign): Probe {
    const { kind, variable = '', severity, messages } = sign;
    const step = lastStepOf(drawn);
    const isIt = ({ sign: other, message }: Sighting): boolean =>
      causeOf(other) === causeOf(sign) && other.severity === severity && (messages?.includes(message) ?? true);
    const trialOn = this.#trialsOf(drawn);
    const asText = kind === 'spelling' ? trialsOf(respelled(drawn, variable), this.rules, this.#simulate) : undefined;
    return (build) => {
      const trial = trialOn(build);
      const run = trial.runs[step];
      if (kind === 'unchecked') {
        const isChecked = stopAmong(run, sign.check as Sign) !== undefined;
        const twin = isChecked ? undefined : trialOn(lastOfLine(build)).runs[step];
        return { trial, run, twin, isHidden: !run, sighting: run && uncheckedSighting(sign, run, twin) };
      }
      const isHidden = kind === 'stop' ? !run?.result.hasCluster : !run || run.failure !== undefined;
      if (asText) {
        const twin = isHidden ? undefined : asText(build).runs[step];
        return { trial, run, twin, isHidden, sighting: run && twin && spellingSighting(variable, run, twin) };
      }
      const sighting =
        kind === 'lost' ? run && lostSighting(sign, run) : sightingsAt(trial, step, this.rules, sign).find(isIt);
      return { trial, run, sighting, isHidden: isHidden && !sighting };
    };
  }
}
