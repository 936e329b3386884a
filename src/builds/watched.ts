import type { BehaviourName, Behaviours } from './behaviours.ts';
import type { Build } from './build.ts';

/** The build, telling of each behaviour that is read. Its `does` is new, so that nothing remembered of it hides a read. */
export function watchedBuild(build: Build, onRead: (name: BehaviourName) => unknown): Build {
  const get = (all: Behaviours, name: BehaviourName): unknown => {
    onRead(name);
    return all[name];
  };
  return { ...build, does: new Proxy(build.does, { get }) };
}
