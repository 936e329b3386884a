/** Plays what was drawn, as a table's row is played. */
import isEqual from 'lodash/isEqual.js';
import { findBuild } from '../../builds/build.ts';
import type { Plugin } from '../../contract/plugin.ts';
import { stepSetups } from '../../scenario/play.ts';
import { ask, type Inquiry, onModel } from '../../simulation/inquiry.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import { drawnLayer } from './around/base.ts';
import type { DrawnCase, DrawnStep } from './drawn.ts';

export interface PlayedStep {
  readonly simulation: Simulation;
  /** It repeats the run before it, with the same build, playbook and inputs, on the machines as that left them. */
  readonly isRerun: boolean;
}

function repeats({ playbook = 'install' }: DrawnCase, build: string, step: DrawnStep, before?: DrawnStep): boolean {
  const inputsOf = (one: DrawnStep): DrawnStep => ({
    build,
    playbook,
    ...one,
    name: undefined,
    machine: undefined,
    machines: undefined,
  });
  const changesMachines = step.machine !== undefined || Object.keys(step.machines ?? {}).length > 0;
  return before !== undefined && !changesMachines && isEqual(inputsOf(step), inputsOf(before));
}

/**
 * Gives a function that plays the case with a build as its own, for either engine. The inputs are parsed once, for all builds.
 * A run that is refused is the last, as its user would not go on.
 */
export function playingDrawn(drawn: DrawnCase, plugins?: readonly Plugin[]): (build: string) => Inquiry<PlayedStep[]> {
  const [row, setupFor, steps] = [drawnLayer(drawn), stepSetups({ plugins }), drawn.steps ?? [{}]];
  const inputs = steps.map(drawnLayer).map((own) => ({ layers: [row, own], own }));
  return function* (build) {
    const played: PlayedStep[] = [];
    for (const [at, step] of steps.entries()) {
      const setup = setupFor(inputs[at] as (typeof inputs)[number], played.at(-1)?.simulation);
      const simulation = yield* ask(setup, findBuild(step.build ?? build));
      played.push({ simulation, isRerun: repeats(drawn, build, step, steps[at - 1]) });
      if (simulation.failure) break;
    }
    return played;
  };
}

/** The runs of a history on the model, or the one run of a case. */
export function playDrawn(drawn: DrawnCase, plugins?: readonly Plugin[]): PlayedStep[] {
  return onModel(playingDrawn(drawn, plugins)(drawn.build));
}
