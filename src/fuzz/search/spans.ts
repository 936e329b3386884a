/** The builds on which a case shows a sign. Some of each line are run, and halving finds the edges between them. */
import { allBuilds, type Build } from '../../builds/build.ts';
import { positionOf } from '../../builds/released.ts';
import { groupBy } from '../../support/group-by.ts';

/** Neighbouring builds of one line, by their tags. */
export type Stretch = readonly [first: string, last: string];

export interface Survey {
  /** Undefined where something else stops the run first. */
  readonly showsOn: (build: Build) => boolean | undefined;
  /** One that is known to show it. */
  readonly found: Build;
  /** How many of a line's builds to run before halving. */
  readonly samples: number;
}

/** The builds in order, split wherever one does not follow the one before. */
function unbrokenRuns(builds: readonly Build[]): Build[][] {
  const ordered = [...new Set(builds)].sort((a, b) => positionOf(a.tag) - positionOf(b.tag));
  const runs = groupBy([...ordered.entries()], ([at, { tag, line }]) => `${line} ${positionOf(tag) - at}`);
  return [...runs.values()].map((run) => run.map(([, build]) => build));
}

function stretchesOn(line: readonly Build[], { showsOn, found, samples }: Survey): Stretch[] {
  const starts = [...line.keys()].filter((at) => line[at]?.does !== line[at - 1]?.does);
  const stride = Math.ceil(starts.length / samples);
  const seen = new Map<number, boolean | undefined>();
  const look = (at: number): unknown => seen.has(at) || seen.set(at, showsOn(line[at] as Build));
  const sampled = [
    ...starts.filter((_, index) => stride < 2 || index % stride === 0),
    line.indexOf(found),
    line.length - 1,
  ];
  const points = [...new Set(sampled)].filter((at) => at >= 0).sort((a, b) => a - b);
  points.forEach(look);

  /** A change is nearly always where behaviours change, so those builds are halved first, and then the one before is tried. */
  const closeIn = (low: number, high: number): void => {
    if (high - low < 2 || Boolean(seen.get(low)) === Boolean(seen.get(high))) return;
    const inside = starts.filter((at) => at > low && at < high);
    const middle = inside[inside.length >> 1] ?? (starts.includes(high) ? high - 1 : (low + high) >> 1);
    look(middle);
    closeIn(low, middle);
    closeIn(middle, high);
  };
  // Another bug that stops the run on some builds in between does not end a stretch.
  const telling = points.filter(
    (at, index) => seen.get(at) !== undefined || index === 0 || index === points.length - 1,
  );
  for (const at of points) if (!telling.includes(at)) seen.delete(at);
  for (const [index, at] of telling.entries()) closeIn(telling[index - 1] ?? at, at);

  const stretches: [string, string][] = [];
  let isOpen = false;
  for (const [at, shows] of [...seen].sort(([a], [b]) => a - b)) {
    const { tag } = line[at] as Build;
    if (shows) stretches.push([(isOpen && stretches.pop()?.[0]) || tag, tag]);
    isOpen = shows === true;
  }
  return stretches;
}

export function stretchesOf(builds: readonly Build[], survey: Survey): Stretch[] {
  return unbrokenRuns(builds).flatMap((line) => stretchesOn(line, survey));
}

export function buildsIn(stretches: readonly Stretch[]): Build[] {
  const all = allBuilds();
  return stretches.flatMap(([first, last]) => all.slice(positionOf(first), positionOf(last) + 1));
}

/** As a table's `builds`. */
export function rangeOf(builds: readonly Build[]): string {
  return unbrokenRuns(builds)
    .map((run) => [...new Set([run[0]?.tag, run.at(-1)?.tag])].join(' - '))
    .join(', ');
}
