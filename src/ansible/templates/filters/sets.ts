/** Filters that treat lists as sets. Ansible gives a list in order, but a set where no operand is a list or a dict. */
import { calculate } from '../../python/arithmetic.ts';
import { contains } from '../../python/compare.ts';
import { raise } from '../../python/errors.ts';
import { identity, isHashable, iterate, type PyObject, textOf, truth } from '../../python/objects.ts';
import { inForce, since } from '../dialect.ts';
import { PySet } from '../runtime.ts';
import { type Builtin, present, takes } from '../signature.ts';
import { sortKey } from './collections.ts';

type Items = readonly PyObject[];

function firstOfEach(items: Items, keys: Items = items): PyObject[] {
  const seen = new Set();
  return items.filter((_, index) => seen.size < seen.add(identity(keys[index] ?? null)).size);
}

/** Jinja's own filter ignores case. Ansible falls back on the older one where Jinja's cannot hash an item. */
function distinct(items: Items, isExact: PyObject = false, path: PyObject = null): PyObject[] {
  if (!inForce('ignoresCaseInSets')) return firstOfEach(items);
  const keys = items.map(sortKey(path, isExact));
  if (keys.every(isHashable)) return firstOfEach(items, keys);
  return truth(isExact) || truth(path) ? raise('unique takes no options with lists or dicts') : firstOfEach(items);
}

function unique(value: PyObject, isExact?: PyObject, path?: PyObject): PyObject {
  const items = distinct(iterate(value), isExact, path);
  return isHashable(value) ? new PySet(items) : items;
}

function among(items: PyObject, others: PyObject, wanted: boolean): PyObject[] {
  const keys = new Set(iterate(others).map(identity));
  const has = (item: PyObject) => (textOf(others) === undefined ? keys.has(identity(item)) : contains(others, item));
  return iterate(items).filter((item) => has(item) === wanted);
}

type Operation = (a: PyObject, b: PyObject) => Items;

function setOperation(onSets: Operation, onLists = onSets): Builtin {
  return takes('b', (a, other) => {
    const b = present(other);
    return isHashable(a) && isHashable(b) ? new PySet(firstOfEach(onSets(a, b))) : distinct(onLists(a, b));
  });
}

const joined: Operation = (a, b) => iterate(calculate('+', a, b));

export const SET_FILTERS: Record<string, Builtin> = {
  unique: since('ignoresCaseInSets', takes('case_sensitive attribute', unique), takes('', unique)),
  union: setOperation((a, b) => [...iterate(a), ...iterate(b)], joined),
  intersect: setOperation((a, b) => among(a, b, true)),
  difference: setOperation((a, b) => among(a, b, false)),
  symmetric_difference: setOperation(
    (a, b) => [...among(a, b, false), ...among(b, a, false)],
    (a, b) => among(distinct(joined(a, b)), distinct(among(a, b, true)), false),
  ),
};
