/** One case on the model. Whatever goes wrong there is an answer too, and ends no search. */
import type { Build } from '../../builds/build.ts';
import type { Plugin } from '../../contract/plugin.ts';
import type { Playbook } from '../../contract/setup.ts';
import type { Waiver } from '../../invariants/waivers.ts';
import { type Simulation, simulate } from '../../simulation/simulation.ts';
import type { DrawnCase } from '../arbitraries/drawn.ts';
import { playingDrawn } from '../arbitraries/play.ts';
import type { Reads } from './reads.ts';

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

/** Plays the case with that build as its own. `reads` is told what the runs on that build ask for. */
export function trialOf(drawn: DrawnCase, own: Build, { plugins }: Rules, reads?: Reads): Trial {
  const runs: Simulation[] = [];
  try {
    const inquiry = playingDrawn({ ...drawn, build: own.tag }, plugins);
    let next = inquiry.next();
    while (!next.done) {
      const { setup, build } = next.value;
      runs.push(reads && build === own ? reads.watch(setup, build) : simulate(setup, build));
      next = inquiry.next(runs.at(-1) as Simulation);
    }
    return { runs, areReruns: next.value.map(({ isRerun }) => isRerun) };
  } catch (error) {
    return { runs, areReruns: [], error };
  }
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
