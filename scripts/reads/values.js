/**
 * What an expression is sure to give: a list of `[condition, value]`, which need not cover every inventory.
 * A value is plain data, or stands for something that only a run can know.
 */
import isPlainObject from 'lodash/isPlainObject.js';
import { toValue } from '../../src/ansible/python/objects.ts';
import { isTruthy } from '../../src/ansible/python/value.ts';
import { toBool } from '../../src/ansible/templates/bool.ts';
import { groupNamed } from './groups.js';
import { ALWAYS, all, any, when } from './logic.js';

class Symbolic {
  constructor(parts) {
    Object.assign(this, parts);
  }
}

export const UNDEFINED = new Symbolic();
export const SOMETHING = new Symbolic();
export const GROUPS = new Symbolic();
export const OWN_NAME = new Symbolic();
export const inventoryValue = (variable) => new Symbolic({ variable });

export const just = (value) => [[ALWAYS, value]];
export const given = (condition, cases) =>
  cases.map(([own, value]) => [all(condition, own), value]).filter(([{ length }]) => length > 0);
export const each = (cases, next) => cases.flatMap(([condition, value]) => given(condition, next(value)));
export const whenIs = (cases, wanted) => any(...cases.filter(([, value]) => value === wanted).map(([own]) => own));
const decided = (yes, no) =>
  given(ALWAYS, [
    [yes, true],
    [no, false],
  ]);
const either = (yes, no = `!${yes}`) => decided(when(yes), when(no));
const merged = (cases) => decided(whenIs(cases, true), whenIs(cases, false));
const negated = (cases) => cases.map(([condition, value]) => [condition, !value]);
const isPlain = (value) => !(value instanceof Symbolic);

/** No run gets far without masters, nodes and etcd. */
const hasHosts = (group) => (/^(?:\w*[mM]asters?|nodes|etcd|all)$/.test(group) ? just(true) : either(`any:${group}`));

export const asBool = (cases) =>
  merged(
    each(cases, (value) => {
      if (isPlain(value)) return just(toBool(value));
      return value.variable ? either(`on:${value.variable}`, `off:${value.variable}`) : [];
    }),
  );

export const truthOf = (cases) =>
  merged(
    each(cases, (value) => {
      if (isPlain(value)) return just(isTruthy(value));
      if (value.variable) return either(`full:${value.variable}`, `empty:${value.variable}`);
      return value.group ? hasHosts(value.group) : [];
    }),
  );

function equals(left, right) {
  if (isPlain(left) && isPlain(right)) return just(JSON.stringify(left) === JSON.stringify(right));
  if (left === OWN_NAME && right?.first) return either(`in:${right.first}`);
  if (left?.lengthOf && right === 0) return negated(truthOf(just(left.lengthOf)));
  if (!left?.variable || typeof right !== 'string' || /[\s|]/.test(right)) return [];
  return either(`${left.variable}=${right}`, `${left.variable}<>${right}`);
}

function exceeds(left, right) {
  if (typeof left === 'number' && typeof right === 'number') return just(left > right);
  if (left?.lengthOf && right === 0) return truthOf(just(left.lengthOf));
  return left?.lengthOf?.group && right === 1 ? either(`many:${left.lengthOf.group}`) : [];
}

function isAmong(left, right) {
  if (left === OWN_NAME && right?.group) return either(`in:${right.group}`);
  if (isPlainObject(right) && typeof left === 'string') return just(left in right);
  if (!Array.isArray(right)) return [];
  const tests = right.map((item) => equals(left, item));
  return decided(any(...tests.map((test) => whenIs(test, true))), all(...tests.map((test) => whenIs(test, false))));
}

const COMPARISONS = {
  '==': equals,
  '!=': (left, right) => negated(equals(left, right)),
  '>': exceeds,
  in: isAmong,
  'not in': (left, right) => negated(isAmong(left, right)),
};

function partOf(value, key) {
  if (value === GROUPS) {
    const group = typeof key === 'string' && groupNamed(key);
    return group ? choice(hasHosts(group), just(new Symbolic({ group })), just(UNDEFINED)) : [];
  }
  if (value?.group && key === 0)
    return just(new Symbolic({ first: value.group === 'firstMaster' ? value.group : `${value.group}.0` }));
  return isPlain(value) && isPlain(key) && value?.[key] !== undefined ? just(value[key]) : [];
}

const choice = (test, yes, no) => [...given(whenIs(test, true), yes), ...given(whenIs(test, false), no)];
const lengthOf = (cases) =>
  each(cases, (value) => just(isPlain(value) ? Object.keys(value ?? '').length : new Symbolic({ lengthOf: value })));

const FILTERS = {
  bool: asBool,
  string: (subject) => subject.filter(([, value]) => typeof value === 'string' || value?.variable),
  length: lengthOf,
  count: lengthOf,
  ternary: (subject, yes, no) => choice(truthOf(subject), yes, no),
  default: (subject, fallback = just(''), evenIfEmpty = undefined) =>
    each(subject, (value) => {
      if (value === UNDEFINED) return fallback;
      return evenIfEmpty ? choice(truthOf(just(value)), just(value), fallback) : just(value);
    }),
};

const isDefined = (cases) => merged(cases.map(([condition, value]) => [condition, value !== UNDEFINED]));
const isNone = (cases) =>
  merged(each(cases, (value) => (isPlain(value) || value.variable ? just(value === null) : [])));
const TESTS = { defined: isDefined, undefined: (cases) => negated(isDefined(cases)), none: isNone };

const pathOf = ({ kind, name, subject }) =>
  kind === 'attribute' ? `${pathOf(subject)}.${name}` : kind === 'name' && name;

/** `named` gives the cases of a variable, and of a path such as `a.b` if it knows them. */
export function casesOf(expression, named) {
  const of = (part) => casesOf(part, named);
  const pairs = (left, right, next) => each(of(left), (a) => each(of(right), (b) => next(a, b)));
  const { kind, name, subject, args } = expression;
  switch (kind) {
    case 'constant':
      return just(toValue(expression.value));
    case 'name':
      return named(name);
    case 'list':
      return expression.items.every((item) => item.kind === 'constant')
        ? just(expression.items.map(({ value }) => toValue(value)))
        : [];
    case 'not':
      return negated(truthOf(of(expression.operand)));
    case 'and':
    case 'or': {
      const sides = [expression.left, expression.right].map((side) => truthOf(of(side)));
      const [forYes, forNo] = kind === 'and' ? [all, any] : [any, all];
      return decided(
        forYes(...sides.map((side) => whenIs(side, true))),
        forNo(...sides.map((side) => whenIs(side, false))),
      );
    }
    case 'conditional':
      return choice(truthOf(of(expression.test)), of(expression.yes), expression.no ? of(expression.no) : []);
    case 'compare': {
      const [[operator, right], ...more] = expression.rest;
      return COMPARISONS[operator] && more.length === 0
        ? merged(pairs(expression.first, right, COMPARISONS[operator]))
        : [];
    }
    case 'attribute':
      return named(pathOf(expression)) ?? each(of(subject), (value) => partOf(value, name));
    case 'item':
      return pairs(subject, expression.key, partOf);
    case 'filter':
    case 'test':
      return (kind === 'test' ? TESTS : FILTERS)[name]?.(of(subject), ...args.positional.map(of)) ?? [];
    default:
      return [];
  }
}

/** The cases of texts that are written one after another. */
export const concatenated = (parts) =>
  parts.reduce((left, right) =>
    each(left, (a) => each(right, (b) => (isPlain(a) && isPlain(b) ? just(`${a}${b}`) : []))),
  );
