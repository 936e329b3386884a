/** Comparisons, and the tests that follow `is`. */

import { calculate } from '../python/arithmetic.ts';
import { compare, contains, equalObjects, isIndexed } from '../python/compare.ts';
import { raise } from '../python/errors.ts';
import { versionParts } from '../python/loose-version.ts';
import { iterate, PyDict, type PyObject, sequenceOf, textOf, truth } from '../python/objects.ts';
import { around, consistsOf, DIGITS } from '../python/strings.ts';
import { numberOf } from '../python/value.ts';
import { weigh } from './budget.ts';
import { dialect, inForce } from './dialect.ts';
import { withRegex } from './matching.ts';
import { isAllLower, isAllUpper } from './methods.ts';
import { Callable, defined, type Keywords, LazyMapping, outputOf, Range, Stream, Undefined } from './runtime.ts';
import { type Builtin, present, table, takes, textArgument, unmodelled } from './signature.ts';

const isMapping = (object: PyObject) => object instanceof PyDict || object instanceof LazyMapping;
const isSequence = (object: PyObject) =>
  (textOf(object) ?? sequenceOf(object)) !== undefined || isMapping(object) || object instanceof Range;

function isIn(item: PyObject, container: PyObject): boolean {
  if (container instanceof LazyMapping) return container.member(item) !== undefined;
  return contains(container instanceof PyDict || isIndexed(container) ? container : weigh(container), item);
}

const COMPARISONS = table<(a: PyObject, b: PyObject) => boolean>({
  '==': equalObjects,
  '!=': (a, b) => !equalObjects(a, b),
  '<': (a, b) => compare(a, b) < 0,
  '<=': (a, b) => compare(a, b) <= 0,
  '>': (a, b) => compare(a, b) > 0,
  '>=': (a, b) => compare(a, b) >= 0,
  in: isIn,
  'not in': (a, b) => !isIn(a, b),
});

const OPERATOR_WORDS = table({ eq: '==', ne: '!=', lt: '<', le: '<=', gt: '>', ge: '>=' });

export function holds(operator: string, a: PyObject, b: PyObject): boolean {
  const comparison = COMPARISONS.get(OPERATOR_WORDS.get(operator) ?? operator) ?? raise('this comparison is unknown');
  return operator.endsWith('in') ? comparison(weigh(a), b) : comparison(weigh(defined(a)), weigh(defined(b)));
}

function looseVersion(text: string): PyObject[] {
  return versionParts(text || raise('a version is empty'));
}

/** Python's `StrictVersion`, in which a release follows its alphas and betas. */
function strictVersion(text: string): PyObject[] {
  const stage = ['a', 'b'].find((letter) => text.includes(letter));
  const [release, count = '0'] = stage ? around(text, stage) : [text];
  const numbers = release.split('.');
  if (![2, 3].includes(numbers.length) || ![...numbers, count].every((part) => consistsOf(part, DIGITS)))
    raise('a version is not in the strict form');
  return [...[...numbers, '0'].slice(0, 3).map(Number), stage ?? 'final', Number(count)];
}

const version = takes('version operator strict', (value, other, operator = 'eq', strict = false) => {
  const parse = truth(strict) ? strictVersion : looseVersion;
  const symbol = textArgument(operator).replace(/^=$/, '==').replace('<>', '!=');
  return holds(symbol, parse(outputOf(value)), parse(outputOf(present(other))));
});

const regexTest = (usual: string) =>
  takes('pattern ignorecase multiline match_type', (value, pattern = '', ignorecase, multiline, type = usual) =>
    withRegex(pattern, { ignorecase, multiline }, (regex) => {
      const at = (inForce('matchesAnyValue') ? outputOf(value) : textArgument(value)).search(regex);
      return textArgument(type) === 'match' ? at === 0 : at >= 0;
    }),
  );

const check = (test: (value: PyObject) => boolean) => takes('', test);
const comparing = (operator: string) => takes('other', (value, other) => holds(operator, value, present(other)));
const remainderIs = (value: PyObject, divisor: PyObject, rest: number) =>
  equalObjects(calculate('%', value, divisor), rest);

/** Older versions of Ansible also offer these as filters. */
export const ANSIBLE_TESTS: Record<string, Builtin> = {
  match: regexTest('match'),
  search: regexTest('search'),
  regex: regexTest('search'),
  version,
  version_compare: version,
  any: check((value) => iterate(value).some(truth)),
  all: check((value) => iterate(value).every(truth)),
  ...Object.fromEntries(
    ['subset', 'issubset'].map((name) => [
      name,
      takes('b', (a, b) => iterate(a).every((item) => isIn(item, present(b)))),
    ]),
  ),
  ...Object.fromEntries(
    ['superset', 'issuperset'].map((name) => [
      name,
      takes('b', (a, b) => iterate(present(b)).every((item) => isIn(item, a))),
    ]),
  ),
  ...unmodelled(
    'test',
    `failed failure succeeded success successful changed change skipped skip nan isnan directory is_dir file is_file
     link is_link exists link_exists is_abs same_file is_same_file mount is_mount`,
  ),
};

const TESTS = table<Builtin>({
  defined: check((value) => !(value instanceof Undefined)),
  undefined: check((value) => value instanceof Undefined),
  none: check((value) => value === null),
  string: check((value) => textOf(value) !== undefined),
  number: check((value) => numberOf(value) !== undefined),
  mapping: check(isMapping),
  sequence: check(isSequence),
  iterable: check((value) => isSequence(defined(value)) || value instanceof Stream),
  callable: check((value) => value instanceof Callable),
  lower: check((value) => isAllLower(outputOf(value))),
  upper: check((value) => isAllUpper(outputOf(value))),
  odd: check((value) => remainderIs(value, 2, 1)),
  even: check((value) => remainderIs(value, 2, 0)),
  divisibleby: takes('num', (value, divisor) => remainderIs(value, present(divisor), 0)),
  sameas: takes('other', (value, other) => value === other),
  equalto: comparing('=='),
  greaterthan: comparing('>'),
  lessthan: comparing('<'),
  ...Object.fromEntries([...COMPARISONS.keys(), ...OPERATOR_WORDS.keys()].map((name) => [name, comparing(name)])),
  ...unmodelled('test', 'escaped abs'),
  ...ANSIBLE_TESTS,
});

export function applyTest(name: string, subject: PyObject, args: PyObject[], keywords: Keywords): PyObject {
  return (TESTS.get(name) ?? raise(`Ansible ${dialect()} has no test named ${name}`))(subject, args, keywords);
}
