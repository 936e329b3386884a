import intersection from 'lodash/intersection.js';
import memoize from 'lodash/memoize.js';
import sortedIndexBy from 'lodash/sortedIndexBy.js';
import type Comparator from 'semver/classes/comparator.js';
import Range from 'semver/classes/range.js';
import SemVer from 'semver/classes/semver.js';
import { InputError, type Location } from '../support/errors.ts';
import { type Build, buildTagged, findBuild } from './build.ts';
import { TAGS } from './released.ts';

const OPTIONS = { includePrerelease: true };
const ONE_BUILD = /^(openshift-ansible-\S+|([a-z][\w.-]*-|v)?\d+\.\d+\.\d+\S*)$/;

/** As people type or paste it. No RPM's release starts like a version. */
const RANGE_DASH = /\s*[–—]\s*|(?<=\d)-(?=3\.\d+\.\d)/;

const selections = new Map<string, Build[]>();

const LONG_VERSION = /(\d+\.\d+\.\d+)((?:\.\d+)+)(?:-([\d.]+))?/g;
const BEFORE_UPPER_BOUND = /(<=|>|\s-)\s*v?$/;

/**
 * Semver has room for three numbers, so any further ones move into the prerelease. It sorts words after numbers and
 * `last` before `part`, which gives RPM's order: 3.6.173.0.140-1 becomes 3.6.173-part.0.part.140.1.
 */
function asSemver(text: string): string {
  return text.replace(LONG_VERSION, (_, head: string, parts: string, release: string | undefined, at: number) => {
    const ending = release ?? (BEFORE_UPPER_BOUND.test(text.slice(0, at)) ? 'last' : '0');
    return `${head}-${parts.replaceAll('.', '.part.').slice(1)}.${ending}`;
  });
}

function parseRange(text: string, location?: Location): Range {
  // To semver an RPM's release is a prerelease, so 3.10.27-2 would come before a bare 3.10.27.
  const bounded = asSemver(text).replace(/(>=|<)\s*(\d+\.\d+\.\d+)(?![\d-])/g, '$1$2-0');
  try {
    return new Range(text === 'all' ? '*' : bounded, OPTIONS);
  } catch {
    const examples = '3.10.50, 3.10.42 - 3.10.57, 3.11.x, >=3.11.81 or all';
    throw new InputError(`${text} is neither a build nor a range such as ${examples}.`, location);
  }
}

const versionOf = memoize((tag: string) => new SemVer(asSemver(tag), OPTIONS));

/** Where the tags that meet a comparator start and end. Semver orders them as RPM does, so few need to be parsed. */
function stretchOf({ operator, semver, value }: Comparator): [start: number, end: number] {
  if (value === '') return [0, TAGS.length];
  const firstWith = (order: number): number =>
    sortedIndexBy(TAGS, '', (tag) => Number(tag === '' || versionOf(tag).compare(semver) >= order));
  const edges = [0, firstWith(0), firstWith(1), TAGS.length];
  const met = [...(operator || '=')].map((sign) => '<=>'.indexOf(sign));
  return [edges[Math.min(...met)] as number, edges[Math.max(...met) + 1] as number];
}

function tagsIn({ set }: Range): string[] {
  const [first = [], ...others] = set
    .map((comparators) => comparators.map(stretchOf))
    .map((all) => TAGS.slice(Math.max(...all.map(([start]) => start)), Math.min(...all.map(([, end]) => end))));
  return others.length > 0 ? intersection(TAGS, first.concat(...others)) : first;
}

function inRange(text: string, location?: Location): Build[] {
  const builds = text ? tagsIn(parseRange(text, location)).map(buildTagged) : [];
  if (builds.length === 0) throw new InputError(`no known build is in the range ${text}.`, location);
  return builds;
}

/** The builds that a text names: one, a range, or several of those with commas between. */
export function selectBuilds(text: string, location?: Location): Build[] {
  let builds = selections.get(text);
  if (!builds) {
    const parts = text.split(',').map((part) => part.trim().replace(RANGE_DASH, ' - '));
    const found = parts.map((part) => (ONE_BUILD.test(part) ? [findBuild(part, location)] : inRange(part, location)));
    builds = found.length > 1 ? [...new Set(found.flat())] : (found[0] as Build[]);
    selections.set(text, builds);
  }
  return [...builds];
}
