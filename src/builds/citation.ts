import { type BehaviourName, type BehaviourValue, timelineOf } from './behaviours.ts';
import { type Build, edgesBehind } from './build.ts';
import { lineOf } from './released.ts';

/** What a build does in one respect, and the commit that made it so. */
export interface Cited {
  readonly name: BehaviourName;
  readonly says: string;
  readonly value: BehaviourValue;
  readonly commit?: string;
  /** The next change to it on the build's line. */
  readonly until?: { readonly build: string; readonly commit: string };
}

export function cite(name: BehaviourName, build: Build): Cited {
  const { says, edges } = timelineOf(name);
  const behind = edgesBehind(name, build.tag);
  const next = edges.find((edge) => lineOf(edge.build) === build.line && !behind.includes(edge));
  return {
    name,
    says,
    value: build.does[name],
    commit: behind.at(-1)?.commit,
    until: next && { build: next.build, commit: next.commit },
  };
}
