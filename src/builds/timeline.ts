import { descendsFrom } from './released.ts';

/** Holds for one build and all that descend from it, up to the start of a later interval. */
export interface Interval<T> {
  readonly build: string;
  /** Null where the behaviour no longer applies. */
  readonly value: T | null;
  /** The upstream commit that made the change. The first build of a line may have none: it is found that way. */
  readonly commit?: string;
}

/** How one behaviour changes from build to build. It does not apply to a build outside its intervals. */
export interface Timeline<T> {
  /** A sentence for each value. */
  readonly says: Readonly<Record<string, string>>;
  /** The value of the first interval. */
  readonly initially: T;
  /** In RPM order. */
  readonly intervals: readonly Interval<T>[];
  /** The recorder cannot observe it, so scenario rows pin its edges. */
  readonly unrecorded?: true;
}

/** Intervals by their first build. */
type Starts<T> = Readonly<Record<string, readonly [value: T | null, commit?: string]>>;

function timeline<T>(says: Timeline<T>['says'], starts: Starts<T>): Timeline<T> {
  const intervals = Object.entries(starts).map((start) => ({
    build: start[0],
    value: start[1][0],
    commit: start[1][1],
  }));
  return { says, initially: intervals[0]?.value as T, intervals };
}

/** A behaviour that a build has or lacks. */
export function flag(says: Record<`${boolean}`, string>, starts: Starts<boolean>): Timeline<boolean> {
  return timeline(says, starts);
}

/** A behaviour with named values. */
export function choice<Value extends string>(
  says: Record<Value, string>,
  starts: Starts<NoInfer<Value>>,
): Timeline<Value> {
  return timeline(says, starts);
}

export function unrecorded<T>(timeline: Timeline<T>): Timeline<T> {
  return { ...timeline, unrecorded: true };
}

/** The interval that a build is in. */
export function intervalAt<T>({ intervals }: Timeline<T>, tag: string): Interval<T> | undefined {
  return intervals.findLast(({ build }) => descendsFrom(tag, build));
}
