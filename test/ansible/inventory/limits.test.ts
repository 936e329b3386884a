import { expect, test } from 'vitest';
import { listInventory } from '../../../src/ansible/inventory/listing.ts';
import { evaluateX, numberedLines, read } from './support.ts';

const aliases = (item: (previous: string) => string) =>
  `a0: &a0 {x: 1}\n${numberedLines(120, (i) => `a${i + 1}: &a${i + 1} ${item(`*a${i}`)}`)}`;
const chain = (length: number, first: string, next: (previous: string) => string) =>
  `x={{ a${length} }}\na0=${first}\n${numberedLines(length, (i) => `a${i + 1}=${next(`{{ a${i} }}`)}`)}`;

test.each([
  ['a huge range', 'n[0:999999999]', 'hosts'],
  ['ranges that multiply', 'n[0:9999][0:9999]', 'hosts'],
  ['one host too many', 'n[1:50000]\nm', 'hosts'],
  ['a range repeated', numberedLines(30, () => 'n[1:50000]'), 'expandedItems'],
  ['a large file', '#'.repeat(17_000_000), 'fileBytes'],
  ['deep groups', `${numberedLines(200, (i) => `[g${i}:children]\ng${i + 1}`)}\n[g200]`, 'nesting'],
  ['a deep literal', `h x=${'['.repeat(101)}`, 'nesting'],
  ['deep JSON', '{"a": '.repeat(101), 'nesting'],
  ['deep YAML', `a: ${'['.repeat(100_000)}`, 'nesting'],
  ['depth through aliases', aliases((alias) => `[${alias}]`), 'nesting'],
  ['an alias bomb', aliases((alias) => `[${alias}, ${alias}]`), 'expandedItems'],
  ['a merge bomb', aliases((alias) => `{<<: [${alias}, ${alias}]}`), 'expandedItems'],
])('reading refuses %s', (_, text, limit) => {
  expect(() => read(text)).toThrow(
    expect.objectContaining({ limit, location: expect.objectContaining({ file: 'hosts' }) }),
  );
});

test.each([
  ['text that doubles', chain(60, 'xx', (previous) => previous + previous), 'templateOutput'],
  ['a long chain of references', chain(200, 'x', (previous) => previous), 'nesting'],
  ['repetition', "x={{ 'a' * 10 ** 9 }}", 'templateOutput'],
  ['a growing replacement', "x={{ ('a' * 9999) | replace('a', 'b' * 9999) }}", 'templateOutput'],
  ['a wide format', "x={{ '%999999999d' % 1 }}", 'templateOutput'],
  ['shared lists', 'x={{ [[[1] * 999] * 999] * 999 }}', 'templateSteps'],
  ['a huge range', 'x={{ range(10 ** 9) | list }}', 'templateSteps'],
  ['idle loops', 'x={% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}', 'templateSteps'],
  ['a list inside itself', 'x={% set l = [] %}{{ l.append(l) }}{{ l }}', 'room'],
  ['an endless macro', 'x={% macro m() %}{{ m() }}{% endmacro %}{{ m() }}', 'nesting'],
  ['deep brackets', `x=a{{ ${'('.repeat(200)}1${')'.repeat(200)} }}`, 'nesting'],
  ['a runaway regular expression', "x={{ ('a' * 50 ~ '!') is match('(a+)+$') }}", 'regexMilliseconds'],
])('evaluation refuses %s', (_, lines, limit) => {
  expect(() => evaluateX(lines)).toThrow(
    expect.objectContaining({ limit, message: expect.stringContaining('pass -e') }),
  );
});

test('what is just within the limits is read', () => {
  expect(read('n[1:50000]').hosts).toHaveLength(50_000);
  expect(evaluateX("x={{ 'a' * 1048576 }}")).toHaveLength(1_048_576);
  expect(JSON.stringify(evaluateX(`x=${'['.repeat(100)}${']'.repeat(100)}`))).toHaveLength(200);
});

test('an unknown value at the end of a long chain is looked for once', () => {
  expect(() => evaluateX(chain(60, "{{ lookup('pipe', 'date') }}", String))).toThrow('never run');
});

test('__proto__ is a name like any other', () => {
  const listing = listInventory(read('[__proto__]\n__proto__x __proto__="{\'__proto__\': 1}"'));
  expect(JSON.stringify(listing.hostvars)).toBe('{"__proto__x":{"__proto__":{"__proto__":1}}}');
  expect(Object.keys(listing.groups)).toContain('__proto__');
  expect(Object.keys(listInventory(read('__proto__')).hostvars)).toEqual(['__proto__']);
});
