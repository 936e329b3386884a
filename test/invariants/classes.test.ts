import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listedClass } from '../../src/invariants/classes.ts';
import { FINDING_IDS } from '../../src/invariants/findings.ts';
import { EXAMPLES } from './causes/all.ts';

test('each cause that has an example has a class in src/invariants/classes.ts', () => {
  const unlisted = Object.entries(EXAMPLES).flatMap(([id, examples]) =>
    examples.flatMap(([cause]) => (cause === 'unexplained' || listedClass(id, cause) ? [] : `${id}/${cause}`)),
  );
  expect(unlisted).toEqual([]);
});

test('so has each cause that an invariant names in its source', () => {
  const named = readdirSync('src/invariants', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\/.*\.ts$/.test(file))
    .flatMap((file) => [...readFileSync(`src/invariants/${file}`, 'utf8').matchAll(/cause: '([\w-]+)'/g)])
    .map(([, cause]) => cause);
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter((cause) => !FINDING_IDS.some((id) => listedClass(id, cause)))).toEqual([]);
});

test('an unexplained breach and an unknown invariant have no listed class', () => {
  expect(listedClass('mtu-too-large', 'not-detected')).toBe('defect');
  expect(listedClass('mtu-too-large', 'set-too-large')).toBe('mistake');
  expect(listedClass('mtu-too-large', 'unexplained')).toBeUndefined();
  expect(listedClass('constructor', 'name')).toBeUndefined();
});
