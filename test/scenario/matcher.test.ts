import { describe, expect, test } from 'vitest';
import { deadEndOf, isCommaList } from '../../src/scenario/fact-shapes.ts';
import { looksLikeMatcher, matcherOf } from '../../src/scenario/matcher.ts';

const HERE = { file: 't.yaml', line: 3 };
/** `typed` is a number as it stands in the table. */
const matcher = (value, typed) => matcherOf(value, HERE, () => typed);

test.each([
  ['a', 'a', true],
  ['a', 'b', false],
  [1450, '1450', false],
  [['a', 'b'], ['b', 'a'], false],
  [null, undefined, false],
  [{ a: 1 }, { a: 1 }, true],
  [{ a: 1 }, { a: 1, b: 2 }, false],
  [{ a: 1 }, undefined, false],
  [{ a: 1 }, null, false],
  [{}, {}, true],
  [{ contains: 1, b: 2 }, { contains: 1, b: 2 }, true],
  [{ equals: { contains: 'a' } }, { contains: 'a' }, true],
  [{ equals: 'a' }, 'ab', false],
  [{ equals: '' }, '', true],
  [{ equals: {} }, {}, true],
  [{ contains: 'b' }, 'abc', true],
  [{ contains: 'd' }, 'abc', false],
  [{ contains: ',' }, 'a,b', true],
  [{ contains: 14 }, '1450', true],
  [{ contains: ['a'] }, 'a undefined', false],
  [{ contains: 'b' }, ['a', 'b'], true],
  [{ contains: 'b' }, ['a', 'bc'], false],
  [{ contains: { a: 1 } }, [{ a: 1 }, { b: 2 }], true],
  [{ contains: 'a' }, { a: null }, true],
  [{ contains: 'b' }, { a: 'b' }, false],
  [{ contains: { a: 1, b: 2 } }, { a: 1, b: 2, c: 3 }, true],
  [{ contains: { a: 1, b: 2 } }, { a: 1, b: 3 }, false],
  [{ contains: { a: 1, b: 2 } }, { b: 2 }, false],
  [{ contains: 'a' }, undefined, false],
  [{ contains: 1 }, 1, false],
  [{ hasItem: '10.0.0.1' }, 'a, 10.0.0.1 ,b', true],
  [{ hasItem: '10.0.0.1' }, 'a,10.0.0.15', false],
  [{ hasItem: 'a,b' }, 'a,,b', true],
  [{ hasItem: 'a,b' }, 'a,c,b', false],
  [{ hasItem: 'a' }, 'ba', false],
  [{ hasItem: ['a'] }, 'a', false],
  [{ hasItem: 'b' }, ['a', 'b'], true],
  [{ hasItem: 'c' }, ['a', 'b'], false],
  [{ hasItem: 80 }, [80], true],
  [{ hasItem: 80 }, ['80'], true],
  [{ hasItem: { a: 1 } }, [{ a: 1 }], true],
  [{ hasItem: 'a' }, { a: 1 }, false],
  [{ hasItem: 'a' }, undefined, false],
  [{ matches: '^a.c$' }, 'abc', true],
  [{ matches: '^b' }, 'abc', false],
  [{ matches: '^\\["a",1\\]$' }, ['a', 1], true],
  [{ matches: '.*' }, undefined, false],
  [{ absent: true }, undefined, true],
  [{ absent: true }, null, false],
  [{ absent: false }, '', true],
  [{ absent: false }, undefined, false],
])('%j against %j is %s', (value, actual, passes) => {
  expect(matcher(value).accepts(actual, false)).toBe(passes);
});

test.each([
  ['10.0.0.1', 'a,10.0.0.15', false],
  ['10.0.0.15', 'a,10.0.0.15', true],
  [',', 'a,b', true],
  [',', 'a', false],
])('on a list with commas, contains %j against %j is %s', (part, actual, passes) => {
  expect(matcher({ contains: part }).accepts(actual, true)).toBe(passes);
});

test('a pattern gives each value its own verdict, however often it is asked', () => {
  const { accepts } = matcher({ matches: '^a' });
  expect(['a', 'b', 'a', 'b'].map((text) => accepts(text, false))).toEqual([true, false, true, false]);
});

describe('a number', () => {
  test.each(['contains', 'hasItem', 'matches'])('under %s is looked for and shown as it was typed', (kind) => {
    const { accepts, ...shown } = matcher({ [kind]: 3.1 }, '3.10');
    expect([shown, accepts('3.10'), accepts('3.11')]).toEqual([{ kind, expected: '3.10' }, true, false]);
  });

  test.each([
    [{ contains: 3.11 }, '3.11', { kind: 'contains', expected: 3.11 }],
    [{ contains: 'a' }, '"a"', { kind: 'contains', expected: 'a' }],
    [{ equals: 3.1 }, '3.10', { kind: 'equals', expected: 3.1 }],
    [3.1, '3.10', { kind: 'equals', expected: 3.1 }],
  ])('in %j, typed as %s, is read as %j', (value, typed, read) => expect(matcher(value, typed)).toMatchObject(read));
});

test.each([
  [{ contains: '' }, 'contains has nothing to look for, so it could not fail.'],
  [{ contains: {} }, 'contains has nothing to look for, so it could not fail.'],
  [{ hasItem: ' , ' }, 'hasItem has nothing to look for, so it could not fail.'],
  [{ matches: '' }, 'matches has nothing to look for, so it could not fail.'],
  [{ matches: '(' }, 'Invalid regular expression: /(/: Unterminated group.'],
  [{ matches: ['a'] }, 'matches takes a regular expression as text; put it in quotes.'],
  [{ absent: 'yes' }, 'absent must be true or false.'],
  [{ contain: 'a' }, 'contain is no matcher. Did you mean contains? Put a mapping with that key under equals.'],
  [
    { includes: 'a' },
    'the value here is no mapping, and this is no matcher. A matcher has one key, which is one of equals, contains, hasItem, matches, absent, not.',
  ],
])('%j is refused at its line', (value, message) => {
  expect(() => matcher(value).accepts('text', false)).toThrow(`t.yaml:3: ${message}`);
});

test.each([
  [{ contains: 'a' }, true],
  [{ hasitem: 'a' }, true],
  [{ contains: 'a', matches: 'b' }, false],
  [{ region: 'a' }, false],
  [{}, false],
  [['contains'], false],
  [null, false],
])('whether %j looks like a matcher: %s', (value, verdict) => expect(looksLikeMatcher(value)).toBe(verdict));

const ENV = 'builddefaults.config.BuildDefaults.configuration.env';

test.each([
  ['common.no_proxy', true],
  ['common.no_proxy_master_ips', true],
  ['builddefaults.config.BuildDefaults.configuration.gitNoProxy', true],
  [`${ENV}.0.value`, false],
  [`${ENV}.1.value`, true],
  [`${ENV}.2.value`, false],
  [`${ENV}.3.value`, false],
  ['master.api_server_args.value.value', true],
  ['common.http_proxy', false],
  ['images', false],
])('whether %s is a list with commas: %s', (path, verdict) => {
  const facts = {
    [`${ENV}.0.name`]: 'HTTP_PROXY',
    [`${ENV}.1.name`]: 'NO_PROXY',
    [`${ENV}.2.name`]: 'NO_PROXY_REASON',
    'master.api_server_args.value.name': 'no_proxy',
  };
  expect(isCommaList(path, (other) => facts[other])).toBe(verdict);
});

const NUMBERED_TEXT = 'the items of this list are text, and go by their numbers';

test.each([
  ['common.no_proxy', undefined],
  ['common', undefined],
  ['common.no_proxy.0', 'text has nothing below it'],
  ['pulls.0', undefined],
  ['pulls.7', undefined],
  ['pulls.120', undefined],
  ['pulls.etcd', NUMBERED_TEXT],
  ['pulls.01', NUMBERED_TEXT],
  ['pulls.0.name', NUMBERED_TEXT],
  ['master.named_certificates.0.certfile', undefined],
  ['master.named_certificates.certfile', 'the items of a list go by their numbers'],
  ['master.api_server_args.a', undefined],
  ['master.api_server_args.a.', 'a key in it is empty'],
])('why %s can never exist: %s', (path, cause) => expect(deadEndOf(path)).toBe(cause));
