/** Which builds read a variable. A name is found in the table's text, which is split up only to look for a near one. */
import memoize from 'lodash/memoize.js';
import once from 'lodash/once.js';
import { lineOf, positionOf, TAGS } from '../released.ts';
import { READERS_TABLE } from './readers-table.ts';
import { isWithin } from './spans.ts';

const [UNJUDGED, ALWAYS] = ['?', '..'];

/** The table's BUILDS for a name, if any build reads it. */
export const readersOf = memoize((name: string): string | undefined => {
  const at = /^\w+$/.test(name) ? READERS_TABLE.indexOf(` ${name} `) : -1;
  if (at < 0) return undefined;
  const start = READERS_TABLE.lastIndexOf('\n', at) + 1;
  return READERS_TABLE.slice(start, READERS_TABLE.indexOf('|', start));
});

export function isReadBy(name: string, tag: string): boolean {
  const builds = readersOf(name);
  if (builds === ALWAYS || builds === UNJUDGED) return true;
  return builds !== undefined && !builds.startsWith('<') && isWithin(builds, tag);
}

/** The nearest builds on either side that read what this one does not. */
export function nearestReaders(name: string, tag: string): { last?: string; next?: string } {
  const builds = readersOf(name);
  if (builds === undefined) return {};
  if (builds.startsWith('<')) return { last: builds.slice(1) };
  const reads = (other: string): boolean => isWithin(builds, other);
  const [last, next] = [TAGS.slice(0, positionOf(tag)).findLast(reads), TAGS.slice(positionOf(tag)).find(reads)];
  // The lines were released side by side, so a build of the same line says more than one of another.
  const isAlongside = (other = ''): boolean => lineOf(other) === lineOf(tag);
  if (isAlongside(last) === isAlongside(next)) return { last, next };
  return isAlongside(last) ? { last } : { next };
}

/** The names that are worth suggesting. */
export const settingNames = once((): readonly string[] =>
  READERS_TABLE.split('\n')
    .filter((row) => !row.startsWith(UNJUDGED))
    .flatMap((row) => row.split('|')[1]?.trim().split(' ') ?? []),
);
