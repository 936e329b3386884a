/** One case on the model. Whatever goes wrong there is an answer too, and ends no search. */
import memoize from 'lodash/memoize.js';
import type { Build } from '../../builds/build.ts';
import type { Plugin } from '../../contract/plugin.ts';
import type { Playbook, Setup } from '../../contract/setup.ts';
import type { Waiver } from '../../invariants/waivers.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import type { DrawnCase } from '../arbitraries/drawn.ts';
import { playingDrawn } from '../arbitraries/play.ts';

/** What holds for all the cases of a search. */
export interface Rules {
  readonly builds: string;
  /** The only ids to look for. By default the errors, and the warnings that show a defect. */
  readonly invariants: readonly string[];
  readonly plugins?: readonly Plugin[] | undefined;
  readonly waivers?: readonly Waiver[] | undefined;
  /** The inventory is a user's, so whatever breaks it counts, and none of it may be changed. */
  readonly isAround?: boolean;
}

/** The search is for a few causes, and can afford to be thorough about each. */
export function isNarrow({ isAround, invariants }: Rules): boolean {
  return isAround === true || invariants.length > 0;
}

export interface Trial {
  /** One for each step, up to the first that is refused or cannot be run. */
  readonly runs: readonly Simulation[];
  readonly areReruns: readonly boolean[];
  /** What kept the next step from being run. An `InputError` says that the model cannot tell. */
  readonly error?: unknown;
}

/** Makes one run of the model. */
export type Simulator = (setup: Setup, build: Build) => Simulation;

/** Gives the trial of a case with any build as its own. No run is made twice. */
export function trialsOf(drawn: DrawnCase, { plugins }: Rules, run: Simulator): (own: Build) => Trial {
  const play = playingDrawn(drawn, plugins);
  // The first steps of a history may name their builds, and are then the same in every trial.
  const [firstOwn, shared] = [drawn.steps?.findIndex(({ build }) => !build) ?? 0, [] as Simulation[]];
  return memoize((own: Build): Trial => {
    const runs: Simulation[] = [];
    try {
      const inquiry = play(own.tag);
      let next = inquiry.next();
      while (!next.done) {
        const simulation = shared[runs.length] ?? run(next.value.setup, next.value.build);
        if (runs.length < firstOwn) shared[runs.length] = simulation;
        runs.push(simulation);
        next = inquiry.next(simulation);
      }
      return { runs, areReruns: next.value.map(({ isRerun }) => isRerun) };
    } catch (error) {
      return { runs, areReruns: [], error };
    }
  });
}

export function lastStepOf({ steps }: DrawnCase): number {
  return (steps?.length ?? 1) - 1;
}

export function lastPlaybookOf({ playbook, steps }: DrawnCase): Playbook {
  return steps?.at(-1)?.playbook ?? playbook ?? 'install';
}

/** A history as far as one step, whose build becomes the case's own. */
export function upTo(drawn: DrawnCase, step: number): DrawnCase {
  if (!drawn.steps) return drawn;
  const build = drawn.steps[step]?.build ?? drawn.build;
  const steps = drawn.steps
    .slice(0, step + 1)
    .map(({ build: own = drawn.build, ...rest }) => (own === build ? rest : { build: own, ...rest }));
  return { ...drawn, build, steps };
}

/** Playbooks of one kind share most of their tasks, and so their bugs. */
export function kindOfRun(playbook: Playbook): string {
  return playbook === 'prerequisites' ? 'install' : playbook.replace(/-.*/, '');
}
