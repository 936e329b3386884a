/** The tags of OpenShift 3's installer of which nothing is modelled. They join no range, bisection or search. */
import once from 'lodash/once.js';
import { expandSeries, isReleased, lineOf, TAGS } from './released.ts';
import { compareTags } from './rpm-order.ts';

/** As a branch's series, but the braces may hold several counts. */
const SERIES = [
  '3.0.{2..6 17..90 92..101}-1',
  '3.0.47-{2..6}',
  '3.0.87-2',
  '3.2.{0..65}-1',
  '3.3.{0..149}-1',
  '3.3.1.{28..32}-1',
  '3.4.{1..44 53..61 63..90 92..138 141..142 144..173}-1',
  '3.4.1.{27..31}-1',
  '3.5.{0..128 131..199}-1',
  '3.5.5.{18..22}-1',
  '3.6.{0..69 78..80 82..89 91..101 107..114 116..117 119..126 128..129 131..144 148..153 161..163 165..172}-1',
  '3.6.65.{0..4}-1',
  '3.6.65.5-stage',
  '3.6.88.0-1',
  '3.6.89.{0..5}-1',
  '3.6.123.{1001..1003}-1',
  '3.6.126.{0..4 6..19}-1',
  '3.6.152.{0..1}-1',
  '3.6.170.{0..1}-1',
  '3.6.172.0.{0..4}-1',
  '3.6.173.0.{0..41 43..45 47..65 68..78 81..101 103..106 109..151 153..164}-1',
  '3.6.173.0.5-{2..5}',
  '3.6.173.0.7-2',
  '3.6.173.0.13-2',
  '3.6.173.0.19-2',
  '3.6.173.0.21-2',
  '3.7.0-0.{100..118 120..179 181..198}.0',
  '3.7.0-0.125.1',
  '3.7.0-0.126.{1..6}',
  '3.7.0-0.143.{1..7}',
  '3.7.0-0.144.{1..2}',
  '3.7.0-0.146.1',
  '3.7.0-0.147.1',
  '3.7.0-0.178.{1..2}',
  '3.7.0-0.198.1',
  '3.7.{1..29 31..65 68..129}-1',
  '3.8.0-0.{1..13}.0',
  '3.8.{1..46}-1',
  '3.9.0-0.{1..26 28..48 50..53}.0',
  '3.9.{1..13}-1',
  '3.10.0-0.{1..4 6..16 18..26}.0',
];

function tagsIn(series: string): string[] {
  const [before, counts, after] = series.split(/[{}]/);
  return (
    counts
      ?.split(' ')
      .flatMap((count) =>
        expandSeries(count.includes('..') ? `${before}{${count}}${after}` : before + count + after),
      ) ?? [series]
  );
}

const unsorted = once((): ReadonlySet<string> => new Set(SERIES.flatMap(tagsIn)));

/** In RPM order. */
export const otherTags = once((): readonly string[] => [...unsorted()].sort(compareTags));

export function isOtherTag(tag: string): boolean {
  return unsorted().has(tag);
}

/** Of this line's known builds only the naming of nodes is modelled. */
const NARROW_LINE = '3.0';

export function isUnmodelledTag(tag: string): boolean {
  return !isReleased(tag) || lineOf(tag) === NARROW_LINE;
}

/** The other tags and those of that line, in RPM order. */
export const unmodelledTags = once((): readonly string[] =>
  [...otherTags(), ...TAGS.filter(isUnmodelledTag)].sort(compareTags),
);
