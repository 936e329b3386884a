import { checkLimit } from '../../support/limits.ts';
import { notModelled, raise } from './errors.ts';
import {
  Bytes,
  Foreign,
  float,
  integer,
  isInteger,
  type PyObject,
  sequenceOf,
  Tuple,
  textOf,
  typeName,
} from './objects.ts';
import { numberOf } from './value.ts';

export type Operator = '+' | '-' | '*' | '/' | '//' | '%' | '**';

const LARGEST_INTEGER = 2n ** 1023n;

const ON_FLOATS: Record<Operator, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '//': (a, b) => Math.floor(a / b),
  '%': (a, b) => (a % b !== 0 && a < 0 !== b < 0 ? (a % b) + b : a % b),
  '**': (a, b) => a ** b,
};

const modulo = (a: bigint, b: bigint) => ((a % b) + b) % b;

const ON_INTEGERS: Partial<Record<Operator, (a: bigint, b: bigint) => bigint>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '//': (a, b) => (a - modulo(a, b)) / b,
  '%': modulo,
  '**': (a, b) => a ** b,
};

/** A binary operator, with true division as in Jinja. */
export function calculate(operator: Operator, a: PyObject, b: PyObject): PyObject {
  const [x, y] = [numberOf(a), numberOf(b)];
  if (x === undefined || y === undefined) return onSequences(operator, a, b);
  if (y === 0 && ['/', '//', '%'].includes(operator)) raise('division by zero');
  const estimate = ON_FLOATS[operator](x, y);
  const exact = operator === '**' && y < 0 ? undefined : ON_INTEGERS[operator];
  if (!exact || !isInteger(a) || !isInteger(b)) return float(estimate);
  if (!(Math.abs(estimate) < LARGEST_INTEGER)) notModelled('an integer beyond the limit of 1,023 bits');
  return integer(exact(BigInt(a), BigInt(b)));
}

export function negate(object: PyObject): PyObject {
  return numberOf(object) === undefined ? unsupported('-', object) : calculate('*', object, -1);
}

function onSequences(operator: Operator, a: PyObject, b: PyObject): PyObject {
  if (operator === '*' && isInteger(a)) return onSequences(operator, b, a);
  const left = textOf(a) ?? sequenceOf(a);
  const right = textOf(b) ?? sequenceOf(b);
  if (operator === '*' && left !== undefined && isInteger(b)) {
    const times = left.length === 0 ? 0 : Math.max(0, Number(b));
    checkLimit('templateOutput', left.length * times);
    if (typeof left === 'string') return a instanceof Bytes ? new Bytes(left.repeat(times)) : left.repeat(times);
    return like(
      a,
      Array.from({ length: left.length * times }, (_, i) => left[i % left.length] ?? null),
    );
  }
  if (operator === '+' && typeof left === 'string' && typeof right === 'string') {
    return a instanceof Bytes && b instanceof Bytes ? new Bytes(left + right) : left + right;
  }
  if (operator === '+' && Array.isArray(left) && Array.isArray(right) && typeName(a) === typeName(b)) {
    return like(a, [...left, ...right]);
  }
  return unsupported(operator, a, b);
}

function like(model: PyObject, items: PyObject[]): PyObject {
  return model instanceof Tuple ? new Tuple(items) : items;
}

function unsupported(operator: string, ...operands: PyObject[]): never {
  for (const operand of operands) if (operand instanceof Foreign) operand.refuse(`used with ${operator}`);
  return raise(`${operator} does not apply to ${operands.map(typeName).join(' and ')}`);
}
