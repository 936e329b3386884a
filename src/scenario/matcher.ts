import { same } from '../ansible/python/differences.ts';
import { isDict, type Value } from '../ansible/python/value.ts';
import { withinRegexLimit } from '../ansible/templates/matching.ts';
import { InputError, type Location } from '../support/errors.ts';
import { didYouMean } from '../support/suggest.ts';

const KINDS = ['equals', 'contains', 'hasItem', 'matches', 'absent'] as const;

/** What a table asks of one value. */
export interface Matcher {
  readonly kind: (typeof KINDS)[number] | 'not';
  readonly expected: Value;
  /** It passes where there is nothing at the path. */
  readonly acceptsNothing?: boolean;
  /** `isCommaList` says that text at this path is a list with commas. Throws if the question makes no sense. */
  readonly accepts: (actual: unknown, isCommaList: boolean) => boolean;
}

function itemsOf(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

/** Whether a list with commas holds these whole items, one after the other. */
function hasRun(list: string, part: string): boolean {
  const [whole, run] = [list, part].map((text) => `,${itemsOf(text).join()},`) as [string, string];
  return run === ',,' ? list.includes(part) : whole.includes(run);
}

function contains(actual: unknown, part: Value, text: string | undefined, isCommaList: boolean): boolean {
  if (typeof actual === 'string')
    return text !== undefined && (isCommaList ? hasRun(actual, text) : actual.includes(text));
  if (Array.isArray(actual)) return actual.some((item) => same(item, part));
  if (!isDict(actual)) return false;
  return isDict(part)
    ? Object.keys(part).every((key) => same(actual[key], part[key]))
    : Object.hasOwn(actual, String(part));
}

function hasItem(actual: unknown, item: Value, text: string | undefined): boolean {
  if (typeof actual === 'string') return text !== undefined && hasRun(actual, text);
  return Array.isArray(actual) && actual.some((candidate) => same(candidate, item) || candidate === text);
}

function matching(pattern: string | undefined, location: Location): (actual: unknown) => boolean {
  if (pattern === undefined)
    return () => {
      throw new InputError('matches takes a regular expression as text; put it in quotes.', location);
    };
  try {
    const regex = new RegExp(pattern);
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

/** A mapping that stands against a value of another type was meant as a matcher. */
function equalTo(value: Value, location: Location): (actual: unknown) => boolean {
  return (actual) => {
    if (!isDict(value) || isDict(actual) || actual === undefined || actual === null) return same(actual, value);
    throw new InputError(
      `the value here is no mapping, and this is no matcher. A matcher has one key, which is one of ${KINDS.join(', ')}, not.`,
      location,
    );
  };
}

/** Whether a value would be read as a matcher, rightly spelt or not. */
export function looksLikeMatcher(value: unknown): boolean {
  const [key, another] = isDict(value) ? Object.keys(value) : [];
  return key !== undefined && another === undefined && (key === 'not' || didYouMean(key, KINDS) !== '');
}

type SourceOf = (...keys: string[]) => string | undefined;

/** A slip of type would make the opposite of a value pass for ever, so that is an error. */
function negated(value: Value, location: Location, sourceOf: SourceOf): Matcher {
  const inner = matcherOf(value, location, sourceOf);
  const isPlain = inner.kind === 'equals' && typeof inner.expected !== 'object';
  const text = (typeof value === 'number' && sourceOf()) || String(inner.expected);
  const slipIn = (actual: unknown, isCommaList: boolean): string | false => {
    if (Array.isArray(actual) || (isCommaList && hasItem(actual, value, text)))
      return 'a list, so write { not: { hasItem: ... } }';
    if (isDict(actual)) return 'a mapping, so write { not: { contains: ... } }';
    const isAlike = typeof actual !== typeof inner.expected && String(actual).toLowerCase() === text.toLowerCase();
    return isAlike && `${JSON.stringify(actual)}, which differs only in its type, so write it that way`;
  };
  return {
    kind: 'not',
    expected: looksLikeMatcher(value) ? { [inner.kind]: inner.expected } : value,
    acceptsNothing: !inner.acceptsNothing,
    accepts(actual, isCommaList) {
      if (inner.accepts(actual, isCommaList)) return false;
      const slip = isPlain && slipIn(actual, isCommaList);
      if (slip) throw new InputError(`not could not fail: the value here is ${slip}.`, location);
      return true;
    },
  };
}

/** `sourceOf` gives the text below a key as it was typed: to YAML, 3.10 is 3.1. */
export function matcherOf(value: Value, location: Location, sourceOf: SourceOf): Matcher {
  const [entry] = isDict(value) && looksLikeMatcher(value) ? Object.entries(value) : [];
  if (!entry) return { kind: 'equals', expected: value, accepts: equalTo(value, location) };
  const [kind, expected] = entry;
  if (kind === 'not') return negated(expected, location, (...keys) => sourceOf(kind, ...keys));
  const typed = typeof expected === 'number' ? sourceOf(kind) : undefined;
  const text = typeof expected === 'object' ? undefined : (typed ?? String(expected));
  const isVacuous =
    (kind === 'hasItem' ? text !== undefined && itemsOf(text).length === 0 : text === '') ||
    (isDict(expected) && Object.keys(expected).length === 0);
  if (['contains', 'hasItem', 'matches'].includes(kind) && isVacuous)
    throw new InputError(`${kind} has nothing to look for, so it could not fail.`, location);
  const shown = typed === undefined || typed === String(expected) ? expected : typed;
  switch (kind) {
    case 'equals':
      return { kind, expected, accepts: (actual) => same(actual, expected) };
    case 'contains':
      return { kind, expected: shown, accepts: (actual, isCommaList) => contains(actual, expected, text, isCommaList) };
    case 'hasItem':
      return { kind, expected: shown, accepts: (actual) => hasItem(actual, expected, text) };
    case 'matches':
      return { kind, expected: shown, accepts: matching(text, location) };
    case 'absent':
      if (typeof expected !== 'boolean') throw new InputError('absent must be true or false.', location);
      return { kind, expected, acceptsNothing: expected, accepts: (actual) => (actual === undefined) === expected };
    default:
      throw new InputError(
        `${kind} is no matcher.${didYouMean(kind, KINDS)} Put a mapping with that key under equals.`,
        location,
      );
  }
}
