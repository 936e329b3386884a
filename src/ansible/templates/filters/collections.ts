/** Filters on lists and dicts. */

import { checkLimit } from '../../../support/limits.ts';
import { calculate } from '../../python/arithmetic.ts';
import { compare, equalObjects } from '../../python/compare.ts';
import { raise } from '../../python/errors.ts';
import {
  Bytes,
  type Entry,
  iterate,
  lengthOf,
  PyDict,
  type PyObject,
  sequenceOf,
  someLeaf,
  Tuple,
  textOf,
  truth,
} from '../../python/objects.ts';
import { itemOf, pathGetter } from '../access.ts';
import { made, spend } from '../budget.ts';
import { inForce, since } from '../dialect.ts';
import { backwards, joinTexts, pairsOf } from '../methods.ts';
import { defined, outputOf, Range, Stream, Undefined } from '../runtime.ts';
import { asDict, asInteger, type Builtin, present, takes, textArgument } from '../signature.ts';

type Key = (item: PyObject) => PyObject;

function sorted(items: readonly PyObject[], keyOf: Key, reverse: PyObject = false): PyObject[] {
  const direction = truth(reverse) ? -1 : 1;
  spend(items.length * Math.log2(items.length + 1));
  const keyed = items.map((item) => ({ item, key: keyOf(item) }));
  return keyed.sort((a, b) => direction * compare(a.key, b.key)).map(({ item }) => item);
}

export function sortKey(path: PyObject | undefined, caseSensitive: PyObject = false): Key {
  const get = pathGetter(path);
  return truth(caseSensitive) ? get : (item) => textOf(get(item))?.toLowerCase() ?? get(item);
}

function extreme(sign: number): Builtin {
  return takes('', (value) => {
    const items = iterate(value);
    if (items.length === 0) raise('an empty list has no least or greatest item');
    return items.reduce((best, item) => (sign * compare(item, best) > 0 ? item : best));
  });
}

function end(items: readonly PyObject[], index: number): PyObject {
  return items.length > 0 ? (items.at(index) ?? null) : new Undefined('the first or last item of an empty list');
}

function merged(dicts: readonly PyObject[], recursive: boolean): PyDict {
  const result = new PyDict();
  for (const source of dicts) {
    for (const { key, value } of (Array.isArray(source) ? merged(source, recursive) : asDict(source)).ordered()) {
      const old = result.get(key);
      result.add({
        key,
        value: recursive && old instanceof PyDict && value instanceof PyDict ? merged([old, value], true) : value,
      });
    }
  }
  return result;
}

const combine: Builtin = (value, others, keywords) => {
  const dicts = [value, ...others];
  if (inForce('combinesDefinedOnly') && someLeaf(dicts, (leaf) => leaf instanceof Undefined))
    raise('combine is given an undefined value');
  return merged(dicts, truth(keywords.get('recursive') ?? false));
};

function dictToItems(dict: PyObject, keyName: PyObject = new Bytes('key'), valueName: PyObject = new Bytes('value')) {
  const pairOf = ({ key, value }: Entry) => [
    { key: keyName, value: key },
    { key: valueName, value },
  ];
  return asDict(dict)
    .ordered()
    .map((entry) => new PyDict(pairOf(entry)));
}

/** Ansible stops at the first None. At first it also spent a level on each list that it met, and kept tuples. */
function flattened(items: readonly PyObject[], levels: number): PyObject[] {
  const stop = items.findIndex((item) => item === null || ['None', 'null'].includes(textOf(item) ?? ''));
  let left = levels;
  const isEven = inForce('flattensEvenly');
  return (stop < 0 ? items : items.slice(0, stop)).flatMap((item) => {
    const inner = isEven ? sequenceOf(item) : item;
    return Array.isArray(inner) && left >= 1 ? flattened(inner, isEven ? left - 1 : --left) : [item];
  });
}

function batches(items: readonly PyObject[], size: number, fill: PyObject): PyObject[] {
  checkLimit('templateOutput', size);
  return Array.from({ length: Math.ceil(items.length / Math.max(size, 1)) }, (_, index) => {
    const batch = items.slice(index * size, (index + 1) * size);
    return fill === null ? batch : batch.concat(new Array(size - batch.length).fill(fill));
  });
}

function columns(items: readonly PyObject[], count: number, fill: PyObject): PyObject[] {
  spend(count < 1 ? raise('slice needs at least one column') : count * 10);
  const longer = items.length % count;
  const start = (column: number) => column * Math.floor(items.length / count) + Math.min(column, longer);
  return Array.from({ length: count }, (_, column) => [
    ...items.slice(start(column), start(column + 1)),
    ...(fill !== null && column >= longer ? [fill] : []),
  ]);
}

function zipping(rowsOf: (...lengths: number[]) => number): Builtin {
  return (value, others, keywords) => {
    const lists = [value, ...others].map(iterate);
    const length = rowsOf(...lists.map((list) => list.length));
    const cell = (list: readonly PyObject[], row: number) =>
      (row < list.length ? list[row] : keywords.get('fillvalue')) ?? null;
    spend(length * lists.length);
    return new Stream(() => Array.from({ length }, (_, row) => new Tuple(lists.map((list) => cell(list, row)))));
  };
}

function grouped(items: readonly PyObject[], keyOf: Key): PyObject[] {
  const groups: [PyObject, PyObject[]][] = [];
  for (const item of sorted(items, keyOf)) {
    const last = groups.at(-1);
    if (last && equalObjects(last[0], keyOf(item))) last[1].push(item);
    else groups.push([keyOf(item), [item]]);
  }
  return groups.map((group) => new Tuple(group));
}

function product(lists: readonly PyObject[]): PyObject[] {
  let rows: PyObject[][] = [[]];
  for (const items of lists.map(iterate)) {
    spend(rows.length * items.length * lists.length * 4);
    rows = rows.flatMap((row) => items.map((item) => [...row, item]));
  }
  return rows.map((row) => new Tuple(row));
}

const isReversible = (value: PyObject) =>
  value instanceof Range || !(value instanceof Stream || value instanceof PyDict);
const length = takes('', lengthOf);

export const COLLECTION_FILTERS: Record<string, Builtin> = {
  length,
  count: length,
  list: takes('', (value) => [...iterate(value)]),
  first: takes('', (value) => end(iterate(value), 0)),
  last: takes('', (value) => (!isReversible(value) ? raise('last needs a list') : end(iterate(value), -1))),
  min: extreme(-1),
  max: extreme(1),
  join: takes('d attribute', (value, separator = '', path) =>
    joinTexts(iterate(value).map(pathGetter(path)).map(outputOf), outputOf(separator)),
  ),
  sum: takes('attribute start', (value, path, start = 0) =>
    iterate(value)
      .map(pathGetter(path))
      .reduce((total, item) => made(calculate('+', total, item)), start),
  ),
  reverse: takes('', (value) => {
    const text = textOf(value);
    if (text !== undefined) return backwards(text);
    const items = iterate(value).toReversed();
    return isReversible(value) ? new Stream(() => items) : items;
  }),
  sort: takes('reverse case_sensitive attribute', (value, reverse, exact, path) =>
    sorted(iterate(value), sortKey(path, exact), reverse),
  ),
  dictsort: takes('case_sensitive by reverse', (value, exact, by = 'key', reverse) =>
    sorted(pairsOf(asDict(value)), sortKey(Number(textArgument(by) === 'value'), exact), reverse),
  ),
  groupby: takes('attribute', (value, path) => grouped(iterate(value), pathGetter(present(path)))),
  batch: takes(
    'linecount fill_with',
    (value, size, fill = null) => new Stream(() => batches(iterate(value), asInteger(size), fill)),
  ),
  flatten: takes('levels', (value, levels = null) =>
    flattened(iterate(value), levels === null ? Infinity : asInteger(levels)),
  ),
  zip: zipping(Math.min),
  zip_longest: zipping(Math.max),
  slice: takes(
    'slices fill_with',
    (value, count, fill = null) => new Stream(() => columns(iterate(value), asInteger(count), fill)),
  ),
  product: (value, others) => new Stream(() => product([value, ...others])),
  combine,
  dict2items: since('namesDictItems', takes('key_name value_name', dictToItems), takes('', dictToItems)),
  items2dict: takes('key_name value_name', (items, keyName = 'key', valueName = 'value') => {
    const part = (item: PyObject, name: PyObject) => defined(itemOf(asDict(item), name));
    const pairs = sequenceOf(items) ?? raise('items2dict needs a list');
    return new PyDict(pairs.map((item) => ({ key: part(item, keyName), value: part(item, valueName) })));
  }),
  extract: takes('container morekeys', (key, container, more = null) =>
    (more === null ? [] : [more].flat()).reduce<PyObject>(
      (found, next) => (found instanceof Undefined ? found : itemOf(found, next)),
      (inForce('chainsUndefined') ? present : defined)(itemOf(present(container), key)),
    ),
  ),
};
