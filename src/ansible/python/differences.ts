import { isDict, own } from './value.ts';

export interface Difference {
  readonly path: string;
  /** Undefined where there is nothing at the path. */
  readonly before: unknown;
  readonly after: unknown;
}

/** Equal as JSON, but for the order of keys. */
export function same(a: unknown, b: unknown): boolean {
  return differences(a, b).length === 0;
}

/** The paths at which two values differ. Mappings are compared by key, and lists are reported whole. */
export function differences(before: unknown, after: unknown, path = ''): Difference[] {
  if (before === after) return [];
  if (isDict(before) && isDict(after)) {
    const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
    return [...keys].flatMap((key) => differences(own(before, key), own(after, key), path ? `${path}.${key}` : key));
  }
  const areEqual =
    Array.isArray(before) && Array.isArray(after)
      ? before.length === after.length && before.every((item, index) => same(item, after[index]))
      : [before, after].every((side) => side !== undefined && typeof side !== 'string') &&
        JSON.stringify(before) === JSON.stringify(after);
  return areEqual ? [] : [{ path, before, after }];
}
