import { BRANCHES, type Branch } from './branches.ts';
import { compareTags } from './rpm-order.ts';

export function expandSeries(series: string): string[] {
  const [before, first, last, after] = series.split(/[{}]|\.\./);
  if (last === undefined) return [series];
  const tags: string[] = [];
  for (let count = Number(first); count <= Number(last); count++) tags.push(`${before}${count}${after}`);
  return tags;
}

// Sorting whole series, not their tags, keeps a command's start quick.
const SERIES = BRANCHES.flatMap((branch) =>
  branch.series.map(expandSeries).map((tags) => ({ branch, tags, first: tags[0] as string })),
).sort((a, b) => compareTags(a.first, b.first));

const POSITIONS = new Map<string, number>();
const BRANCH_AT: Branch[] = [];
for (const { branch, tags } of SERIES) {
  for (const tag of tags) POSITIONS.set(tag, BRANCH_AT.push(branch) - 1);
}

/** The tag of every known build, in RPM order. */
export const TAGS: readonly string[] = [...POSITIONS.keys()];

/** Any other tag descends from the one just before it, and is of the same line. */
export const FIRSTS_OF_SERIES: readonly string[] = SERIES.map(({ first }) => first);

export function isReleased(tag: string): boolean {
  return POSITIONS.has(tag);
}

/** Where a known tag stands in `TAGS`. */
export function positionOf(tag: string): number {
  return POSITIONS.get(tag) as number;
}

/** The nearest known build that this one descends from. */
export function parentOf(tag: string): string | undefined {
  const own = positionOf(tag);
  const branch = BRANCH_AT[own] as Branch;
  return (own > 0 && TAGS[BRANCH_AT.lastIndexOf(branch, own - 1)]) || branch.from;
}

/** Whether a build descends from another, or is that one. */
export function descendsFrom(tag: string, ancestor: string): boolean {
  const own = positionOf(tag);
  const other = positionOf(ancestor);
  if (BRANCH_AT[own] === BRANCH_AT[other]) return other <= own;
  const fork = BRANCH_AT[own]?.from;
  return fork !== undefined && descendsFrom(fork, ancestor);
}

/** The release line of a tag or version: `3.10` for `3.10.50-1`. */
export function lineOf(version: string): string {
  const end = version.indexOf('.', version.indexOf('.') + 1);
  return end < 0 ? version : version.slice(0, end);
}

export const LINES: readonly string[] = [...new Set(SERIES.map(({ first }) => lineOf(first)))];

export function lastReleasedOf(line: string): string | undefined {
  return SERIES.findLast(({ first }) => lineOf(first) === line)?.tags.at(-1);
}

/** Whether a version is what a release line becomes once it is read as a number: 3.1 for 3.10. */
export function hasLostZero(version: string | number): boolean {
  return LINES.includes(`${version}0`);
}
