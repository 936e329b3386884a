import { isReleased, positionOf, TAGS } from '../released.ts';
import { compareTags } from '../rpm-order.ts';

/** The builds of 3.9. */
export const THREE_NINE = '3.9.14..3.9.103';

/** A span by its positions in `TAGS`. */
interface Stretch {
  readonly first: number;
  readonly last: number;
}

const parsed = new Map<string, readonly Stretch[]>();

function position(build: string | undefined, open: number): number {
  return build ? positionOf(isReleased(build) ? build : `${build}-1`) : open;
}

export function positionedSpans(spans: string): readonly Stretch[] {
  let stretches = parsed.get(spans);
  if (!stretches) {
    const pairs = spans.split(' ').map((span) => span.split('..'));
    stretches = pairs.map(([first, last]) => ({ first: position(first, 0), last: position(last, TAGS.length - 1) }));
    parsed.set(spans, stretches);
  }
  return stretches;
}

/** The end of a span leaves out the usual release. */
export const fullTag = (end: string): string => (end.includes('-') ? end : `${end}-1`);

/** As `isWithin`, but slower, as neither the build nor the ends need to be modelled. */
export function isBetween(spans: string, tag: string): boolean {
  const order = (end: string): number => compareTags(tag, fullTag(end));
  return spans.split(' ').some((span) => {
    const [first, last] = span.split('..');
    return (!first || order(first) >= 0) && (!last || order(last) <= 0);
  });
}

/** Whether a build is in one of some spans, such as `..3.10.60 3.11.45..`. They go by RPM order, and include their ends. */
export function isWithin(spans: string, tag: string): boolean {
  if (!isReleased(tag)) return isBetween(spans, tag);
  const own = positionOf(tag);
  return positionedSpans(spans).some(({ first, last }) => first <= own && own <= last);
}
