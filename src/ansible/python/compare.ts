import { memo } from '../../support/memo.ts';
import { raise } from './errors.ts';
import { Foreign, identity, iterate, PyDict, type PyObject, sequenceOf, textOf, typeName } from './objects.ts';
import { numberOf } from './value.ts';

export function equalObjects(a: PyObject, b: PyObject): boolean {
  return identity(a) === identity(b);
}

function order<T>(a: T, b: T): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Python 2 orders unlike things too: None, then numbers, then by the name of the type. So `'1' > 2`. */
function rank(object: PyObject): string {
  if (object instanceof Foreign) object.refuse('compared');
  return object === null ? '0' : numberOf(object) === undefined ? typeName(object) : '1';
}

/** Python 2's `cmp`. */
export function compare(a: PyObject, b: PyObject): number {
  const [textA, textB] = [textOf(a), textOf(b)];
  if (textA !== undefined && textB !== undefined) return order(textA, textB);
  if (rank(a) !== rank(b)) return order(rank(a), rank(b));
  if (a instanceof PyDict && b instanceof PyDict)
    return order(a.entries.size, b.entries.size) || order(identity(a), identity(b));
  const [itemsA, itemsB] = [sequenceOf(a), sequenceOf(b)];
  if (!itemsA || !itemsB) return order(numberOf(a), numberOf(b));
  for (let i = 0; i < Math.min(itemsA.length, itemsB.length); i++) {
    const difference = compare(itemsA[i] ?? null, itemsB[i] ?? null);
    if (difference) return difference;
  }
  return order(itemsA.length, itemsB.length);
}

/** Each of many hosts may look for itself in one group, whose list is frozen and so is gone through only once. */
export function isIndexed(container: PyObject): boolean {
  return Array.isArray(container) && Object.isFrozen(container) && container.length > 0;
}

/** No group lists a host twice. */
export const positionsIn = memo((items: PyObject[]) => new Map(items.map((item, at) => [identity(item), at])));

/** Python's `item in container`. */
export function contains(container: PyObject, item: PyObject): boolean {
  const text = textOf(container);
  if (text !== undefined)
    return text.includes(textOf(item) ?? raise(`a ${typeName(item)} cannot be found in a string`));
  if (container instanceof PyDict) return container.get(item) !== undefined;
  if (isIndexed(container)) return positionsIn(container as PyObject[]).has(identity(item));
  const items = iterate(container);
  const wanted = items.length > 0 ? identity(item) : null;
  return items.some((other) => identity(other) === wanted);
}
