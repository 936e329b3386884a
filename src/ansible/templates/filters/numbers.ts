/** Filters on numbers. */
import { calculate } from '../../python/arithmetic.ts';
import { raise } from '../../python/errors.ts';
import { toFloat, toInteger } from '../../python/numbers.ts';
import { float } from '../../python/objects.ts';
import { defined } from '../runtime.ts';
import { asInteger, asNumber, type Builtin, takes, textArgument } from '../signature.ts';

/** Python 2 rounds a half away from zero, as `toFixed` does. */
function rounded(number: number, places: number, method: string): number {
  const scale = 10 ** places;
  if (method === 'ceil' || method === 'floor') return Math[method](number * scale) / scale;
  if (method !== 'common') raise('the method of round is common, ceil or floor');
  return places < 0
    ? Number((number * scale).toFixed()) * 10 ** -places
    : Number(number.toFixed(Math.min(places, 100)));
}

const real = (number: number) => (Number.isFinite(number) ? float(number) : raise('a number is out of range'));

export const NUMBER_FILTERS: Record<string, Builtin> = {
  int: takes(
    'default base',
    (value, fallback = 0, base = 10) =>
      toInteger(defined(value), asInteger(base)) ?? toInteger(toFloat(value) ?? null) ?? fallback,
  ),
  float: takes('default', (value, fallback = float(0)) => toFloat(defined(value)) ?? fallback),
  abs: takes('', (value) => calculate('*', value, asNumber(value) < 0 ? -1 : 1)),
  round: takes('precision method', (value, places = 0, method = 'common') =>
    float(rounded(asNumber(value), asInteger(places), textArgument(method))),
  ),
  pow: takes('y', (value, power) => real(asNumber(value) ** asNumber(power))),
  root: takes('base', (value, base = 2) => real(asNumber(value) ** (1 / asNumber(base)))),
  log: takes('base', (value, base = Math.E) =>
    real(base === 10 ? Math.log10(asNumber(value)) : Math.log(asNumber(value)) / Math.log(asNumber(base))),
  ),
};
