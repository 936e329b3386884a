/** `a.b`, `a[b]` and `a[b:c]`. Nothing here reaches a JavaScript property. */

import { raise } from '../python/errors.ts';
import {
  Bytes,
  Foreign,
  isHashable,
  isInteger,
  iterate,
  PyDict,
  type PyObject,
  sequenceOf,
  Tuple,
  textOf,
  typeName,
} from '../python/objects.ts';
import { str } from '../python/text.ts';
import { weigh } from './budget.ts';
import { methodOf } from './methods.ts';
import { defined, Undefined } from './runtime.ts';

function itemsOf(subject: PyObject): readonly PyObject[] | undefined {
  return textOf(subject) === undefined ? sequenceOf(subject) : weigh(iterate(subject) as PyObject[]);
}

function element(subject: PyObject, key: PyObject): PyObject | undefined {
  if (subject instanceof Foreign) return subject.member(key);
  if (subject instanceof PyDict) return isHashable(key) ? subject.get(key) : undefined;
  return isInteger(key) ? itemsOf(subject)?.at(Number(key)) : undefined;
}

/** A method hides a key of the same name. */
export function attributeOf(subject: PyObject, name: string): PyObject {
  return methodOf(subject, name) ?? itemOf(subject, name);
}

export function itemOf(subject: PyObject, key: PyObject): PyObject {
  const found = element(subject, key);
  if (found !== undefined) return found;
  return key instanceof Undefined
    ? key
    : (methodOf(subject, textOf(key) ?? '') ??
        new Undefined(subject instanceof Foreign ? str(key) : `the member ${str(key)}`));
}

/** The getter for a filter's `attribute='a.b.0'`. */
export function pathGetter(path: PyObject | undefined): (subject: PyObject) => PyObject {
  if (path === undefined || path === null) return (subject) => subject;
  const keys = textOf(path)
    ?.split('.')
    .map((key) => (/^\d+$/.test(key) ? Number(key) : key)) ?? [path];
  return (subject) => keys.reduce<PyObject>(itemOf, subject);
}

export function sliceOf(subject: PyObject, bounds: readonly PyObject[]): PyObject {
  if (subject instanceof Undefined) return subject.member();
  const items = itemsOf(subject) ?? raise(`a ${typeName(subject)} cannot be sliced`);
  const [from, to, step = 1] = bounds.map((bound) => {
    if (bound === null) return undefined;
    return isInteger(defined(bound)) ? Number(bound) : raise('the bounds of a slice must be integers');
  });
  if (step === 0) raise('the step of a slice cannot be zero');
  const [first, last] = step > 0 ? [0, items.length] : [-1, items.length - 1];
  const clamp = (index: number) => Math.min(last, Math.max(first, index < 0 ? index + items.length : index));
  const start = from === undefined ? (step > 0 ? first : last) : clamp(from);
  const stop = to === undefined ? (step > 0 ? last : first) : clamp(to);
  const part = Array.from({ length: Math.ceil((stop - start) / step) }, (_, i) => items[start + i * step] ?? null);
  if (textOf(subject) === undefined) return subject instanceof Tuple ? new Tuple(part) : part;
  const text = part.map(textOf).join('');
  return subject instanceof Bytes ? new Bytes(text) : text;
}
