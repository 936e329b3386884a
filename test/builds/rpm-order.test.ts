import { expect, test } from 'vitest';
import { compareTags } from '../../src/builds/rpm-order.ts';

test.each([
  ['3.9.102-1', '3.10.0-0.1.0'],
  ['3.7.0-0.127.0', '3.7.0-1'],
  ['3.6.173-9', '3.6.173.0.0-1'],
  ['3.6.173.0.99-1', '3.6.173.0.140-1'],
  ['3.10.27-2', '3.10.27-10'],
  ['1.z-1', '1.0-1'],
  ['1.B-1', '1.a-1'],
  ['1.0~rc1-1', '1.0-1'],
  ['1.0-1', '1.0^post-1'],
  ['1.0^post-1', '1.0.a-1'],
  ['9007199254740992-1', '9007199254740993-1'],
])('%s is older than %s', (older, newer) => {
  expect(compareTags(older, newer)).toBeLessThan(0);
  expect(compareTags(newer, older)).toBeGreaterThan(0);
});

test.each([
  ['1.05-1', '1.5-1'],
  ['1_2a-1', '1.2.a-1'],
])('%s is as old as %s', (a, b) => {
  expect(compareTags(a, b)).toBe(0);
});
