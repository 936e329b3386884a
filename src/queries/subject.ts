import type { Build } from '../builds/build.ts';
import type { Playbook, Setup } from '../contract/setup.ts';

/** A case that is open to any build. Its setup may depend on the build, where earlier runs lead up to it. */
export interface Subject {
  readonly playbook: Playbook;
  readonly setupFor: (build: Build) => Setup;
  /** Whether a build can follow those earlier runs. By default all can. */
  readonly admits?: (build: Build) => boolean;
}

export function subjectOf(setup: Setup): Subject {
  return { playbook: setup.playbook, setupFor: () => setup };
}
