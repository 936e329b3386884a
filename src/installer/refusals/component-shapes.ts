/** Shapes that the roles of several components need. */
import { toFloat, toInteger } from '../../ansible/python/numbers.ts';
import { fromValue } from '../../ansible/python/objects.ts';
import { isTruthy, type Value } from '../../ansible/python/value.ts';
import { itemsOf, type Shape } from './shapes.ts';

export const FILLED: Shape = { wants: 'a value that is not blank', fault: 'is blank', fits: isTruthy };

export const GONE: Shape = { wants: 'nothing', fault: 'is no longer supported', fits: () => false };

/** Jinja's `int` filter, which makes zero of what it cannot read. */
export function filteredToInteger(value: Value): number {
  return Number(toInteger(toFloat(fromValue(value)) ?? null) ?? 0);
}

/** Python's `in`, which searches text, a list or a dictionary's keys. */
export function hasMember(value: Value | undefined, name: string): boolean {
  return (typeof value === 'string' ? value : itemsOf(value))?.includes(name) ?? false;
}

/** A task's `retries` or `delay`. */
export const WAITING_NUMBER: Shape = {
  wants: 'a whole number without a unit',
  fits: (value) => value === null || toInteger(fromValue(value)) !== undefined,
};

/** A task asks whether the file exists, and goes on without it if not. */
export const OPTIONAL_PATH: Shape = { wants: 'the path of a file', fits: (value) => typeof value === 'string' };
