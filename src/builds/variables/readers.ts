/** Which builds read a variable. */

import once from 'lodash/once.js';
import { isUnmodelledTag } from '../other-tags.ts';
import { lineOf, positionOf, TAGS } from '../released.ts';
import { compareTags } from '../rpm-order.ts';
import { OLDER_READERS_TABLE } from './older-readers-table.ts';
import { READERS_TABLE } from './readers-table.ts';
import { fullTag, isBetween, isWithin, positionedSpans } from './spans.ts';

const [UNJUDGED, ALWAYS] = ['?', '..'];

function buildsByName(table: string): ReadonlyMap<string, string> {
  const byName = new Map<string, string>();
  for (const row of table.trim().split('\n')) {
    const [builds = '', names = ''] = row.split('|');
    for (const name of names.trim().split(' ')) byName.set(name, builds);
  }
  return byName;
}

const readers = once(() => buildsByName(READERS_TABLE));
const olderReaders = once(() => buildsByName(OLDER_READERS_TABLE));

/** The table's BUILDS for a name, if any build reads it. */
export const readersOf = (name: string): string | undefined => readers().get(name);
const olderReadersOf = (name: string): string | undefined => olderReaders().get(name);

/** These builds turn whole families of variables into facts, so their source does not spell each name out. */
const FAMILIES = [
  ['3.0.39..3.8.18', /^openshift_hosted_/],
  ['3.7.0-0.128.0..3.8.18', /^openshift_(metrics|logging|loggingops|prometheus\w*)_storage_/],
] as const;

export function isReadBy(name: string, tag: string): boolean {
  const builds = readersOf(name);
  if (builds !== UNJUDGED && isUnmodelledTag(tag)) {
    if (builds && FAMILIES.some(([spans, family]) => family.test(name) && isBetween(spans, tag))) return true;
    const older = olderReadersOf(name);
    return older !== undefined && isBetween(older, tag);
  }
  if (builds === ALWAYS || builds === UNJUDGED) return true;
  return builds !== undefined && !builds.startsWith('<') && isWithin(builds, tag);
}

type Neighbours = [last: string | undefined, next: string | undefined];

function neighbours(builds: string, tag: string): Neighbours {
  const [own, stretches] = [positionOf(tag), positionedSpans(builds)];
  const before = stretches.flatMap(({ first, last }) => (first < own ? Math.min(last, own - 1) : []));
  const after = stretches.flatMap(({ first, last }) => (last >= own ? Math.max(first, own) : []));
  return [TAGS[Math.max(...before)], TAGS[Math.min(...after)]];
}

const endsOfLines = once(() =>
  TAGS.filter((tag, at) => [TAGS[at - 1], TAGS[at + 1]].some((other = '') => lineOf(other) !== lineOf(tag))),
);

/** The nearest reader stands at the end of a span, or of the modelled part of a line. */
function olderNeighbours(name: string, tag: string): Neighbours {
  const ends = `${olderReadersOf(name)} ${readersOf(name)}`.match(/\d+(?:[.-]\d+)+/g) ?? [];
  const tags = [...ends.map(fullTag), ...endsOfLines()].filter((end) => isReadBy(name, end)).sort(compareTags);
  return [tags.findLast((end) => compareTags(end, tag) < 0), tags.find((end) => compareTags(end, tag) > 0)];
}

/** The nearest builds on either side that read what this one does not. */
export function nearestReaders(name: string, tag: string): { last?: string; next?: string } {
  const [builds, isOlder] = [readersOf(name), isUnmodelledTag(tag)];
  if (builds === undefined) return {};
  if (!isOlder && builds.startsWith('<')) return { last: builds.slice(1) };
  const [last, next] = isOlder ? olderNeighbours(name, tag) : neighbours(builds, tag);
  // The lines were released side by side, so a build of the same line says more than one of another.
  const isAlongside = (other = ''): boolean => lineOf(other) === lineOf(tag);
  if (isAlongside(last) === isAlongside(next)) return { last, next };
  return isAlongside(last) ? { last } : { next };
}

/** The names that are worth suggesting. */
export const settingNames = once((): readonly string[] =>
  [...readers().keys()].filter((name) => readersOf(name) !== UNJUDGED),
);
