import { expect, test } from 'vitest';
import { selectBuilds } from '../../src/builds/range.ts';
import { coverOf } from '../../src/fuzz/search/known.ts';
import { rangeOf } from '../../src/fuzz/search/spans.ts';
import { parseTable } from '../../src/scenario/table.ts';

const SIGN = { kind: 'finding', id: 'node-name-mismatch', cause: 'fqdn-names-pod', severity: 'error' };
const table = (builds) =>
  parseTable(
    `vars: {openshift_deployment_type: origin}
machine: {hostname: master, fqdn: master.example.com, ip: 10.0.0.5}
rows: [{builds: "${builds}", expect: {findings: [node-name-mismatch]}}]`,
    'short.yaml',
  );
const uncovered = (sign, kind, builds) =>
  rangeOf(coverOf(sign, selectBuilds('3.10.42 - 3.10.57'), kind, [table(builds)]).uncovered);

test('a table covers a cause from the first of its builds to the last, and no further', () => {
  expect(uncovered(SIGN, 'install', '3.10.42, 3.10.57')).toBe('');
  expect(uncovered(SIGN, 'install', '3.10.48 - 3.10.50')).toBe('3.10.42-1 - 3.10.47-1, 3.10.51-1 - 3.10.57-1');
});

test('it covers neither another kind of run nor another cause of the same invariant', () => {
  const all = '3.10.42-1 - 3.10.57-1';
  expect(uncovered(SIGN, 'upgrade', all)).toBe(all);
  expect(uncovered({ ...SIGN, cause: 'metadata-names-pod' }, 'install', all)).toBe(all);
});
