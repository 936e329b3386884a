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

function inputsOf({ build, playbook = 'install' }: DrawnCase, step: DrawnStep): DrawnStep {
  return { build, playbook, ...step, name: undefined, machine: undefined, machines: undefined };
}

function repeats(drawn: DrawnCase, step: DrawnStep, before: DrawnStep | undefined): boolean {
  const changesMachines = step.machine !== undefined || Object.keys(step.machines ?? {}).length > 0;
  return before !== undefined && !changesMachines && isEqual(inputsOf(drawn, step), inputsOf(drawn, before));
}

/** For either engine. A run that is refused is the last, as its user would not go on. */
export function* playingDrawn(drawn: DrawnCase, plugins?: readonly Plugin[]): Inquiry<PlayedStep[]> {
  const [row, setupFor, steps] = [drawnLayer(drawn), stepSetups({ plugins }), drawn.steps ?? [{}]];
  const played: PlayedStep[] = [];
  for (const [at, step] of steps.entries()) {
    const own = drawnLayer(step);
    const setup = setupFor({ layers: [row, own], own }, played.at(-1)?.simulation);
    const simulation = yield* ask(setup, findBuild(step.build ?? drawn.build));
    played.push({ simulation, isRerun: repeats(drawn, step, steps[at - 1]) });
    if (simulation.failure) break;
  }
  return played;
}

/** The runs of a history on the model, or the one run of a case. */
export function playDrawn(drawn: DrawnCase, plugins?: readonly Plugin[]): PlayedStep[] {
  return onModel(playingDrawn(drawn, plugins));
}
