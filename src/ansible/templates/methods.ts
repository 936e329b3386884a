/** The methods of strings, lists and dicts. */

import { checkLimit } from '../../support/limits.ts';
import { equalObjects, isIndexed, positionsIn } from '../python/compare.ts';
import { notModelled, raise } from '../python/errors.ts';
import { braceFormat } from '../python/format.ts';
import {
  Bytes,
  identity,
  iterate,
  mapLeaves,
  PyDict,
  type PyObject,
  someLeaf,
  Tuple,
  textOf,
} from '../python/objects.ts';
import { isAscii, splitLines, strip } from '../python/strings.ts';
import { weigh } from './budget.ts';
import { Callable, type Keywords, LazyMapping, outputOf } from './runtime.ts';
import { asInteger, type Builtin, present, table, takes, textArgument, unmodelled } from './signature.ts';

type Argument = PyObject | undefined;

export function replaced(text: string, old: string, replacement: string, count: Argument): string {
  const parts = old === '' ? ['', ...text, ''] : text.split(old);
  const limit = asInteger(count ?? -1);
  const changed = limit < 0 ? parts.length : limit + 1;
  return [joinTexts(parts.slice(0, changed), replacement), ...parts.slice(changed)].join(old);
}

export function joinTexts(parts: readonly string[], separator: string): string {
  checkLimit('templateOutput', (parts.length - 1) * separator.length);
  return parts.join(separator);
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1).toLowerCase();
}

/** `share` tells how many of the missing characters go on the left. */
function padded(text: string, width: Argument, fill: Argument, share: (missing: number) => number): string {
  checkLimit('templateOutput', asInteger(width));
  const missing = Math.max(0, asInteger(width) - [...text].length);
  const filler = textArgument(fill ?? ' ');
  if (filler.length !== 1) raise('the fill must be one character');
  return filler.repeat(share(missing)) + text + filler.repeat(missing - share(missing));
}

export function centred(text: string, width: Argument, fill?: Argument): string {
  return padded(text, width, fill, (missing) => (missing >> 1) + (missing & asInteger(width) & 1));
}

function split(text: string, separator: Argument, limit: Argument): string[] {
  const most = asInteger(limit ?? -1);
  if (separator === undefined || separator === null) {
    const words = [...text.matchAll(/\S+/g)];
    const rest = most < 0 ? undefined : words[most];
    return rest ? [...words.slice(0, most).map(String), text.slice(rest.index)] : words.map(String);
  }
  const mark = textArgument(separator) || raise('the separator is empty');
  const parts = text.split(mark);
  return most < 0 || most >= parts.length ? parts : [...parts.slice(0, most), parts.slice(most).join(mark)];
}

export function backwards(text: string): string {
  return [...text].reverse().join('');
}

function splitFromRight(text: string, separator: Argument, limit: Argument): string[] {
  const mark = separator === undefined || separator === null ? null : backwards(textArgument(separator));
  return split(backwards(text), mark, limit).map(backwards).reverse();
}

function around(text: string, mark: string, index: number): Tuple | undefined {
  return index < 0 ? undefined : new Tuple([text.slice(0, index), mark, text.slice(index + mark.length)]);
}

function inUtf8(text: string, encoding: Argument = 'ascii'): string {
  return isAscii(text) || /^utf-?8$/i.test(textArgument(encoding)) ? text : notModelled('an encoding other than UTF-8');
}

const stripping = (side: 'left' | 'right' | 'both') =>
  takes<string>('chars', (text, chars) =>
    strip(text, chars === undefined || chars === null ? undefined : textArgument(chars), side),
  );
const matching = (pattern: RegExp) => takes<string>('', (text) => pattern.test(text));
const anyOf = (choices: Argument) => (choices instanceof Tuple ? choices.items : [choices]).map(textArgument);
const found = (index: number) => (index < 0 ? raise('index() finds nothing') : index);

const STRING_METHODS = table<Builtin<string>>({
  lower: takes('', (text) => text.toLowerCase()),
  upper: takes('', (text) => upperCased(text)),
  capitalize: takes('', capitalized),
  title: takes('', (text) => text.replace(/\p{L}+/gu, capitalized)),
  swapcase: takes('', (text) => text.replace(/./gsu, (c) => (c === c.toLowerCase() ? upperCased(c) : c.toLowerCase()))),
  strip: stripping('both'),
  lstrip: stripping('left'),
  rstrip: stripping('right'),
  split: takes('sep maxsplit', split),
  rsplit: takes('sep maxsplit', splitFromRight),
  splitlines: takes('', splitLines),
  partition: takes(
    'sep',
    (text, sep) => around(text, textArgument(sep), text.indexOf(textArgument(sep))) ?? new Tuple([text, '', '']),
  ),
  rpartition: takes(
    'sep',
    (text, sep) => around(text, textArgument(sep), text.lastIndexOf(textArgument(sep))) ?? new Tuple(['', '', text]),
  ),
  join: takes('items', (text, items) => joinTexts(iterate(present(items)).map(textArgument), text)),
  replace: takes('old new count', (text, old, next, count) =>
    replaced(text, textArgument(old), textArgument(next), count),
  ),
  startswith: takes('prefix start', (text, prefix, start) =>
    anyOf(prefix).some((p) => text.slice(asInteger(start ?? 0)).startsWith(p)),
  ),
  endswith: takes('suffix', (text, suffix) => anyOf(suffix).some((ending) => text.endsWith(ending))),
  find: takes('sub start', (text, part, start) => text.indexOf(textArgument(part), asInteger(start ?? 0))),
  rfind: takes('sub', (text, part) => text.lastIndexOf(textArgument(part))),
  index: takes('sub start', (text, part, start) => found(text.indexOf(textArgument(part), asInteger(start ?? 0)))),
  rindex: takes('sub', (text, part) => found(text.lastIndexOf(textArgument(part)))),
  count: takes('sub', (text, part) =>
    textArgument(part) ? text.split(textArgument(part)).length - 1 : text.length + 1,
  ),
  ljust: takes('width fill', (text, width, fill) => padded(text, width, fill, () => 0)),
  rjust: takes('width fill', (text, width, fill) => padded(text, width, fill, (missing) => missing)),
  center: takes('width fill', centred),
  zfill: takes('width', (text, width) => {
    const zeros = padded(text, width, '0', (missing) => missing).slice(0, -text.length || undefined);
    return text.replace(/^[-+]?/, (sign) => sign + zeros);
  }),
  format: (text, args, keywords) => braceFormat(text, args, keywords, outputOf),
  isdigit: matching(/^\p{Nd}+$/u),
  isnumeric: matching(/^\p{N}+$/u),
  isalpha: matching(/^\p{L}+$/u),
  isalnum: matching(/^[\p{L}\p{N}]+$/u),
  isspace: matching(/^\s+$/),
  islower: takes('', (text) => isAllLower(text)),
  isupper: takes('', (text) => isAllUpper(text)),
  encode: takes('encoding', (text, encoding) => new Bytes(inUtf8(text, encoding))),
  ...unmodelled('method', 'decode expandtabs translate istitle isdecimal'),
});

/** Python 2 maps one character to one, so ß stays. */
export function upperCased(text: string): string {
  return text.replace(/[^ß]+/g, (run) => run.toUpperCase());
}

export const isAllLower = (text: string) => /\p{Ll}/u.test(text) && !/\p{Lu}/u.test(text);
export const isAllUpper = (text: string) => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);

const changeable = (list: PyObject[]) => (Object.isFrozen(list) ? notModelled('changing a list in groups') : list);

/** A method that changes its list and gives None. */
const changing = (parameters: string, change: (list: PyObject[], ...args: Argument[]) => unknown) =>
  takes<PyObject[]>(parameters, (list, ...args) => {
    change(changeable(list), ...args);
    return null;
  });
const position = (list: PyObject[], item: Argument) =>
  found(
    isIndexed(list)
      ? (positionsIn(list).get(identity(present(item))) ?? -1)
      : weigh(list).findIndex((other) => equalObjects(other, present(item))),
  );

const LIST_METHODS = table<Builtin<PyObject[]>>({
  index: takes('item', position),
  count: takes('item', (list, item) => weigh(list).filter((other) => equalObjects(other, present(item))).length),
  append: changing('item', (list, item) => list.push(present(item))),
  extend: changing('items', (list, items) => [...iterate(present(items))].map((item) => list.push(item))),
  insert: changing('index item', (list, index, item) => weigh(list).splice(asInteger(index), 0, present(item))),
  remove: changing('item', (list, item) => list.splice(position(list, item), 1)),
  reverse: changing('', (list) => weigh(list).reverse()),
  pop: takes('index', (list, index) => present(weigh(changeable(list)).splice(asInteger(index ?? -1), 1)[0])),
  ...unmodelled('method', 'sort'),
});

/** Python's `dict.update`, which returns the dict here. */
export function updated(dict: PyDict, sources: PyObject[], keywords: Keywords): PyDict {
  for (const source of sources) {
    for (const pair of source instanceof PyDict ? pairsOf(source) : iterate(source)) {
      const [key, value, ...rest] = iterate(pair);
      if (key === undefined || value === undefined || rest.length > 0) raise('a dict is made of pairs');
      dict.add({ key, value });
    }
  }
  for (const [name, value] of keywords) dict.add({ key: new Bytes(name), value });
  return dict;
}

type Mapping = PyDict | LazyMapping;

const valueIn = (mapping: Mapping, key: PyObject) =>
  mapping instanceof PyDict ? mapping.get(key) : mapping.member(key);

export function pairsOf(mapping: Mapping): Tuple[] {
  return iterate(mapping).map((key) => new Tuple([key, valueIn(mapping, key) ?? null]));
}

const keys = takes<Mapping>('', (mapping) => [...iterate(mapping)]);
const values = takes<Mapping>('', (mapping) => iterate(mapping).map((key) => valueIn(mapping, key) ?? null));
const items = takes<Mapping>('', pairsOf);

const MAPPING_METHODS = table<Builtin<Mapping>>({
  keys,
  values,
  items,
  iterkeys: keys,
  itervalues: values,
  iteritems: items,
  has_key: takes('key', (mapping, key) => valueIn(mapping, present(key)) !== undefined),
  get: takes('key default', (mapping, key, fallback = null) => {
    const value = valueIn(mapping, present(key));
    return value === undefined ? fallback : value;
  }),
});

const DICT_METHODS = table<Builtin<PyDict>>({
  copy: takes('', (dict) => new PyDict(dict.ordered())),
  update: (dict, args, keywords) => updated(dict, args, keywords) && null,
  ...unmodelled('method', 'pop popitem setdefault clear'),
});

function bound<Subject>(method: Builtin<Subject> | undefined, subject: Subject): Callable | undefined {
  return method && new Callable((args, keywords) => method(subject, args, keywords));
}

function positionalOnly(method: Builtin<string> | undefined): Builtin<string> | undefined {
  return (
    method &&
    ((text, args, keywords) => (keywords.size > 0 ? raise('a method takes no keywords') : method(text, args, keywords)))
  );
}

/** A byte string's method gives byte strings, unless an argument is unicode. */
export function onBytes(method: Builtin<string>): Builtin<string> {
  return (text, args, keywords) => {
    const result = method(text, args, keywords);
    if (someLeaf(args, (leaf) => typeof leaf === 'string')) return result;
    const bytes = mapLeaves(result, (leaf) => (typeof leaf === 'string' ? new Bytes(leaf) : leaf));
    return result instanceof Tuple ? new Tuple(iterate(bytes)) : bytes;
  };
}

export function methodOf(subject: PyObject, name: string): Callable | undefined {
  const text = textOf(subject);
  if (text !== undefined) {
    const method = name === 'format' ? STRING_METHODS.get(name) : positionalOnly(STRING_METHODS.get(name));
    return bound(method && subject instanceof Bytes ? onBytes(method) : method, weigh(text));
  }
  if (Array.isArray(subject)) return bound(LIST_METHODS.get(name), subject);
  if (subject instanceof PyDict) return bound(MAPPING_METHODS.get(name) ?? DICT_METHODS.get(name), subject);
  return subject instanceof LazyMapping ? bound(MAPPING_METHODS.get(name), subject) : undefined;
}
