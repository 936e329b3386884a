import { type BehaviourName, type BehaviourValue, timelineOf } from './behaviours.ts';
import type { Build } from './build.ts';
import { descendsFrom, LINES, lineOf, positionOf, TAGS } from './released.ts';
import { type Interval, intervalAt } from './timeline.ts';

interface Change {
  readonly build: string;
  readonly commit: string;
}

/** What a build does in one respect, and the commit that made it so. */
export interface Cited {
  readonly name: BehaviourName;
  /** The sentence for this value. */
  readonly says: string;
  /** Null where the behaviour does not apply. */
  readonly value: BehaviourValue | null;
  readonly commit?: string;
  /** The next change to it among the build's descendants on its line. */
  readonly until?: Change;
  /** The change before it on its line, if that was made on a side branch which the build does not descend from. */
  readonly lacks?: Change;
}

/** A behaviour across all builds. */
export interface Described {
  readonly name: BehaviourName;
  /** The release lines that it applies to. */
  readonly lines: readonly string[];
  /** Its value on the oldest build of those lines. */
  readonly initially: BehaviourValue;
  /** The sentence for that value. */
  readonly says: string;
  readonly changes: readonly (Interval<BehaviourValue> & { readonly says: string })[];
  readonly unrecorded: boolean;
}

function sentence(name: BehaviourName, value: BehaviourValue): string {
  return timelineOf(name).says[String(value)] as string;
}

export function cite(name: BehaviourName, { tag, line }: Build): Cited {
  const timeline = timelineOf(name);
  const { value = null, commit } = intervalAt(timeline, tag) ?? {};
  if (value === null) return { name, says: `It does not apply to ${line}.`, value };
  const changes = timeline.intervals.flatMap(({ build, commit }) =>
    commit !== undefined && lineOf(build) === line ? { build, commit } : [],
  );
  const previous = changes.findLast(({ build }) => positionOf(build) <= positionOf(tag));
  return {
    name,
    says: sentence(name, value),
    value,
    commit,
    until: changes.find(({ build }) => build !== tag && descendsFrom(build, tag)),
    lacks: previous && !descendsFrom(tag, previous.build) ? previous : undefined,
  };
}

export function describeBehaviour(name: BehaviourName): Described {
  const timeline = timelineOf(name);
  const { initially, intervals, unrecorded = false } = timeline;
  const appliesTo = (line: string): boolean =>
    (intervalAt(timeline, TAGS.find((tag) => lineOf(tag) === line) as string)?.value ?? null) !== null;
  const changes = intervals
    .slice(1)
    .flatMap((change) => (change.value === null ? [] : { ...change, says: sentence(name, change.value) }));
  return { name, lines: LINES.filter(appliesTo), initially, says: sentence(name, initially), changes, unrecorded };
}
