import { expect, test } from 'vitest';
import { parseJson } from '../../../src/ansible/python/json.ts';
import { str } from '../../../src/ansible/python/text.ts';
import { equal, WholeFloat } from '../../../src/ansible/python/value.ts';

test.each([
  [null, 'None'],
  [3.1, '3.1'],
  [1 / 3, '0.333333333333'],
  [new WholeFloat(1e12), '1e+12'],
  [['é', "it's", true], `[u'\\xe9', u"it's", True]`],
  [{ b: 1, c: 2, a: 3 }, "{u'a': 3, u'c': 2, u'b': 1}"],
])('%j prints as %s', (value, text) => {
  expect(str(value)).toBe(text);
});

test('equality is by value, across kinds of number', () => {
  expect(equal({ a: [1, new WholeFloat(2)] }, { a: [true, 2] })).toBe(true);
  expect([equal('1', 1), equal(null, 0), equal({ a: null }, { b: null }), equal([1], [1, 1])]).not.toContain(true);
});

test("JSON is read as Python's json.loads reads it", () => {
  expect(parseJson(' [1, 1.0, -Infinity, null] ')).toEqual([1, new WholeFloat(1), -Infinity, null]);
  for (const text of ['', '[1,]', "{'a': 1}", '01', '"\n"', '1 2']) expect(parseJson(text)).toBeUndefined();
});
