import { same } from '../python/differences.ts';
import { isDict, type Value } from '../python/value.ts';
import { InputError, type Location } from '../support/errors.ts';
import { didYouMean } from '../support/suggest.ts';
import { withinRegexLimit } from '../templates/matching.ts';

const KINDS = ['equals', 'contains', 'matches', 'absent'] as const;

/** What a table asks of one value. */
export interface Matcher {
  readonly kind: (typeof KINDS)[number];
  readonly expected: Value;
  readonly accepts: (actual: unknown) => boolean;
}

function contains(actual: unknown, part: Value): boolean {
  if (typeof actual === 'string') return typeof part !== 'object' && actual.includes(String(part));
  if (Array.isArray(actual)) return actual.some((item) => same(item, part));
  if (!isDict(actual)) return false;
  return isDict(part)
    ? Object.keys(part).every((key) => same(actual[key], part[key]))
    : Object.hasOwn(actual, String(part));
}

function matching(pattern: Value, location: Location): (actual: unknown) => boolean {
  try {
    const regex = new RegExp(String(pattern));
    const verdicts = new Map<string, boolean>();
    return (actual) => {
      if (actual === undefined) return false;
      const text = typeof actual === 'string' ? actual : JSON.stringify(actual);
      if (!verdicts.has(text))
        verdicts.set(
          text,
          withinRegexLimit(() => regex.test(text), location),
        );
      return verdicts.get(text) === true;
    };
  } catch (error) {
    throw new InputError(`${(error as Error).message}.`, location);
  }
}

export function matcherOf(value: Value, location: Location): Matcher {
  const [entry, another] = isDict(value) ? Object.entries(value) : [];
  const [kind, expected = null] = entry && !another ? entry : [];
  const isVacuous = expected === '' || (isDict(expected) && Object.keys(expected).length === 0);
  if ((kind === 'contains' || kind === 'matches') && isVacuous) {
    throw new InputError(`${kind} has nothing to look for, so it could not fail.`, location);
  }
  switch (kind) {
    case 'contains':
      return { kind, expected, accepts: (actual) => contains(actual, expected) };
    case 'matches':
      return { kind, expected, accepts: matching(expected, location) };
    case 'absent':
      if (typeof expected !== 'boolean') throw new InputError('absent must be true or false.', location);
      return { kind, expected, accepts: (actual) => (actual === undefined) === expected };
    default: {
      const hint = kind && kind !== 'equals' && didYouMean(kind, KINDS);
      if (hint)
        throw new InputError(`${kind} is no matcher.${hint} Put a mapping with that key under equals.`, location);
      const whole = kind === 'equals' ? expected : value;
      return { kind: 'equals', expected: whole, accepts: (actual) => same(actual, whole) };
    }
  }
}
