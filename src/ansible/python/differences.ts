import { isDict, own } from './value.ts';

export interface Difference {
  readonly path: string;
  /** Undefined where there is nothing at the path. */
  readonly before: unknown;
  readonly after: unknown;
}

/** Equal as JSON, but for the order of keys. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isDict(a) && isDict(b)) {
    for (const key in a) if (!same(a[key], own(b, key))) return false;
    for (const key in b) if (b[key] !== undefined && !Object.hasOwn(a, key)) return false;
    return true;
  }
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => same(item, b[at]));
  return (
    [a, b].every((side) => side !== undefined && typeof side !== 'string') && JSON.stringify(a) === JSON.stringify(b)
  );
}

/** The paths at which two values differ. Mappings are compared by key, and lists are reported whole. */
export function differences(before: unknown, after: unknown, path = ''): Difference[] {
  if (same(before, after)) return [];
  if (!isDict(before) || !isDict(after)) return [{ path, before, after }];
  const keys = [...Object.keys(before), ...Object.keys(after).filter((key) => !Object.hasOwn(before, key))];
  return keys
    .filter((key) => !same(own(before, key), own(after, key)))
    .flatMap((key) => differences(own(before, key), own(after, key), path ? `${path}.${key}` : key));
}
