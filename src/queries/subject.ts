import type { Build } from '../builds/build.ts';
import type { Playbook, Setup } from '../contract/setup.ts';
import { onModel } from '../simulation/inquiry.ts';
import { type Simulation, simulate } from '../simulation/simulation.ts';
import { inTurn } from './usual-runs.ts';

/** A case that is open to any build. Its setup may depend on the build, where earlier runs lead up to it. */
export interface Subject {
  readonly playbook: Playbook;
  readonly setupFor: (build: Build) => Setup;
  /** Whether a build can follow those earlier runs. By default all can. */
  readonly admits?: (build: Build) => boolean;
  /** What `check` runs for it, where that is more than its playbook. */
  readonly playbooksOn?: (build: Build) => Playbook[];
}

export function subjectOf(setup: Setup): Subject {
  return { playbook: setup.playbook, setupFor: () => setup };
}

/** The runs from which its findings come. */
export function runsOf({ setupFor, playbooksOn }: Subject, build: Build): Simulation[] {
  const setup = setupFor(build);
  return playbooksOn ? onModel(inTurn(playbooksOn(build), setup, build)) : [simulate(setup, build)];
}
