/** A build at which a behaviour changes. */
export interface Edge<T> {
  readonly build: string;
  /** The upstream commit that made the change. */
  readonly commit: string;
  readonly change: (before: T) => T;
}

/** How one behaviour changes from build to build. */
export interface Timeline<T> {
  readonly says: string;
  readonly initially: T;
  readonly edges: readonly Edge<T>[];
  /** The recorder cannot observe it, so scenario rows pin its edges. */
  readonly unrecorded?: true;
}

type Commits = Readonly<Record<string, string>>;

function toggles(initially: boolean, says: string, commits: Commits): Timeline<boolean> {
  const edges = Object.entries(commits).map(([build, commit]) => ({ build, commit, change: (on: boolean) => !on }));
  return { says, initially, edges };
}

/** Off at first. Each listed build switches it, on its own line. */
export function from(says: string, commits: Commits): Timeline<boolean> {
  return toggles(false, says, commits);
}

/** On at first. Each listed build switches it, on its own line. */
export function until(says: string, commits: Commits): Timeline<boolean> {
  return toggles(true, says, commits);
}

/** Takes a new value at each listed build. */
export function varies<const First extends string, const Later extends string>(
  says: string,
  initially: First,
  changes: Readonly<Record<string, readonly [value: Later, commit: string]>>,
): Timeline<First | Later> {
  const edges = Object.entries(changes).map(([build, [value, commit]]) => ({ build, commit, change: () => value }));
  return { says, initially, edges };
}

export function unrecorded<T>(timeline: Timeline<T>): Timeline<T> {
  return { ...timeline, unrecorded: true };
}
