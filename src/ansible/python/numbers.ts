/** Python's `int()` and `float()`. Each gives undefined where Python raises. */
import { float, integer, type PyObject, textOf } from './objects.ts';
import { strip } from './strings.ts';
import { numberOf } from './value.ts';

const PREFIXES: Record<number, RegExp> = { 2: /^0b/, 8: /^0o/, 16: /^0x/ };

export function toInteger(object: PyObject, base = 10): number | bigint | undefined {
  const text = textOf(object);
  if (text === undefined) {
    const number = numberOf(object);
    if (number === undefined || !Number.isFinite(number)) return undefined;
    return integer(typeof object === 'bigint' ? object : BigInt(Math.trunc(number)));
  }
  const [, sign, written] = /^([-+]?)\s*(\w{1,1000})$/.exec(strip(text).toLowerCase()) ?? [];
  if (written === undefined) return undefined;
  const radix = base || ({ '0x': 16, '0b': 2 }[written.slice(0, 2)] ?? (written[0] === '0' ? 8 : 10));
  const digits = [...written.replace(PREFIXES[radix] ?? '', '')].map((digit) => Number.parseInt(digit, radix));
  if (digits.length === 0 || digits.some(Number.isNaN)) return undefined;
  const size = digits.reduce((total, digit) => total * BigInt(radix) + BigInt(digit), 0n);
  return integer(sign === '-' ? -size : size);
}

export function toFloat(object: PyObject): PyObject | undefined {
  const text = textOf(object)?.trim().toLowerCase();
  if (text !== undefined && !/^[-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|inf|infinity|nan)$/.test(text))
    return undefined;
  const number = text === undefined ? numberOf(object) : Number(text.replace(/inf.*/, 'Infinity'));
  return number === undefined ? undefined : float(number);
}
