import type { Build } from '../builds/build.ts';
import type { Setup } from '../contract/setup.ts';
import { ask, type Inquiry, onModel } from '../simulation/inquiry.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { InputError } from '../support/errors.ts';
import { memo } from '../support/memo.ts';
import { machinesOf, setupOf } from './situation.ts';
import type { Row, RowStep } from './table.ts';

type StepInputs = Pick<RowStep, 'layers' | 'own'>;

/** Gives a step's setup, on the machines as the run before it left them. The inputs are parsed once, for all builds. */
export function stepSetups({
  plugins,
}: Pick<Row, 'plugins'>): (step: StepInputs, last: Simulation | undefined) => Setup {
  const parsed = memo((step: StepInputs) => ({ ...setupOf(step.layers), plugins }));
  return (step, last) => {
    const setup = parsed(step);
    if (!last) return setup;
    const left = new Map([...setup.machines, ...last.setupAfter.machines]);
    return { ...setup, machines: machinesOf(step.own ? [step.own] : [], setup.inventory.hosts, left) };
  };
}

/** Gives a function that plays a row's steps on a build. */
export function playing(row: Row): (build: Build) => Inquiry<Simulation[]> {
  const [{ steps, location }, setupFor] = [row, stepSetups(row)];
  return function* (build) {
    const played: Simulation[] = [];
    try {
      for (const step of steps) played.push(yield* ask(setupFor(step, played.at(-1)), step.build ?? build));
    } catch (error) {
      throw error instanceof InputError && !error.location ? new InputError(error.message, location) : error;
    }
    return played;
  };
}

/** The same on the model. */
export function player(row: Row): (build: Build) => Simulation[] {
  const play = playing(row);
  return (build) => onModel(play(build));
}

/** Gives the setup of a row's last step, once the steps before it have been played on a build. */
export function lastSetup(row: Row): (build: Build) => Inquiry<Setup> {
  const [playEarlier, setupFor] = [playing({ ...row, steps: row.steps.slice(0, -1) }), stepSetups(row)];
  return function* (build) {
    return setupFor(row.steps.at(-1) as RowStep, (yield* playEarlier(build)).at(-1));
  };
}
