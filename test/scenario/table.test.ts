import { describe, expect, test } from 'vitest';
import { describeTables } from '../../src/entry/vitest.ts';
import { describeFailure } from '../../src/scenario/describe.ts';
import { runRow } from '../../src/scenario/runner.ts';
import { tableJsonSchema } from '../../src/scenario/schema.ts';
import { parseTable } from '../../src/scenario/table.ts';

const HEAD =
  'vars: {openshift_deployment_type: origin}\nmachine: {hostname: m, fqdn: m.example.com, ip: 10.0.0.5}\nrows:\n';
const failures = (rows) =>
  parseTable(HEAD + rows, 't.yaml').rows.flatMap((row) =>
    runRow(row).failures.map((failure) => describeFailure(failure).join('\n')),
  );

describeTables('test/fixtures/format-1.yaml', 'examples/tables');

test('the editor schema is that of the validator', async () => {
  await expect(`${JSON.stringify(tableJsonSchema(), null, 2)}\n`).toMatchFileSnapshot('../../schema/table.schema.json');
});

describe('no empty passes', () => {
  test.each([
    [
      '- builds: 3.10.50\n  expcet: {findings: []}',
      't.yaml:5: rows.0 has the unknown key expcet. Did you mean expect?',
    ],
    [
      '- builds: 3.10.50\n  expect: {findings: [stale-imag]}',
      't.yaml:5: no finding has the id stale-imag. Did you mean stale-image?',
    ],
    ['- builds: 3.10.50\n  expect: {failure: typo}', 't.yaml:5: rows.0.expect.failure cannot be typo'],
    [
      '- builds: 3.10.50\n  expect:\n    facts: {common.hostnam: {absent: true}}',
      't.yaml:6: unknown fact common.hostnam. Did you mean common.hostname?',
    ],
    ['- builds: 3.10.50\n  expect:\n    hosts: {nobody: {common.ip: x}}', 't.yaml:6: the run has no host nobody'],
    [
      '- builds: 3.10.50\n  machines: {m: {}}\n  hostVars: {n: {a: 1}}\n  expect: {findings: []}',
      't.yaml:6: n is not a host',
    ],
    ['- expect: {findings: []}\n  builds: 3.10.57 - 3.10.42', 't.yaml:5: no known build is in the range'],
    ['- expect: {findings: []}\n  builds: []', 't.yaml:5: builds is empty'],
    ['- expect: {findings: []}', 't.yaml:4: the row "row 1" names no builds'],
    ['- builds: 3.10.50', 't.yaml:4: the row "row 1" expects nothing'],
    ['- builds: 3.10.50\n  expect: {facts: {}, hosts: {m: {}}}', 'expects nothing'],
    ['- builds: 3.10.50\n  expect: {facts: {common.ip: {contains: ""}}}', 't.yaml:5: contains has nothing to look for'],
    ['- builds: 3.10.50\n  expect: {failure: storage, facts: {common.ip: x}}', 't.yaml:5: a refused run has no facts'],
    [
      '- builds: 3.10.50\n  expect: {findings: []}\n  expect: {findings: []}',
      't.yaml:6: the key expect is given twice',
    ],
    [
      '- builds: 3.10.50\n  matrix: {vars: {a: []}}\n  expect: {findings: []}',
      't.yaml:5: rows.0.matrix.vars.a has no values',
    ],
    ['- builds: 3.10.50\n  unset: [a]\n  expect: {findings: []}', 't.yaml:5: a cannot be unset'],
    [' []', 't.yaml:3: rows is empty'],
    ['- {builds: 3.10.50, expect: {findings: []}}\nformat: 2', 't.yaml:5: format is newer'],
  ])('%j', (rows, message) => {
    expect(() => failures(rows)).toThrow(message);
  });
});

describe('a row fails', () => {
  test.each([
    [
      'on an error that it does not name',
      'builds: 3.10.50, expect: {findings: []}',
      'actual:   ["node-name-mismatch"]',
    ],
    ['on a warning that it names in vain', 'builds: 3.10.58, expect: {findings: [url-mismatch]}', 'actual:   []'],
    [
      'on a refusal',
      'builds: 3.10.58, vars: {openshift_release: x}, expect: {findings: []}',
      'actual:   release-format',
    ],
    ['on no refusal', 'builds: 3.10.58, expect: {failure: storage}', 'actual:   no refusal'],
    ['on one build of a range', 'builds: 3.10.57 - 3.10.60, expect: {findings: []}', 'build:    3.10.57-1\n'],
    ['on a type', 'builds: 3.10.58, expect: {facts: {node.sdn_mtu: 1450}}', 'actual:   "1450"'],
    ['on an absent fact', 'builds: 3.10.58, expect: {facts: {common.http_proxy: null}}', 'actual:   (absent)'],
    ['on a present one', 'builds: 3.10.58, expect: {facts: {common.ip: {absent: true}}}', 'expected: (absent)'],
    ['on a pattern', 'builds: 3.10.58, expect: {facts: {common.ip: {matches: ^11}}}', 'expected: matches "^11"'],
    ['on a missing item', 'builds: 3.10.58, expect: {facts: {pulls: {contains: etcd}}}', 'expected: contains "etcd"'],
    [
      'by path inside a mapping',
      'builds: 3.10.58, expect: {facts: {images: {etcd: x}}}',
      'images.etcd\n    expected: "x"',
    ],
    ['on an earlier step', 'builds: 3.10.50, steps: [{expect: {findings: []}}, {}]', '(step 1)'],
  ])('%s', (_, row, text) => {
    expect(failures(`- {${row}}`)).toEqual([expect.stringContaining(text)]);
  });
});

test('an unquoted 3.10 is a line under builds, and 3.1 under vars', () => {
  const [row] = parseTable(
    `${HEAD}- {builds: 3.10, only: facts, vars: {openshift_release: 3.10}, expect: {facts: {vars.openshift_image_tag: v3.1}}}`,
    't.yaml',
  ).rows;
  expect([row.builds[0].tag, row.builds.at(-1).tag, runRow(row).failures]).toEqual(['3.10.0-0.27.0', '3.10.183-1', []]);
});

test("an inline inventory's faults are at their line in the table", () => {
  expect(() =>
    failures('- builds: 3.10.50\n  expect: {findings: []}\n  inventory: |\n    [nodes]\n    n orphan\n'),
  ).toThrow('t.yaml:8:');
});

test('a runaway pattern and a vast matrix are refused', () => {
  const runaway = `- {builds: 3.10.58, vars: {openshift_public_hostname: ${'a'.repeat(50)}!}, expect: {facts: {common.public_hostname: {matches: "^(a+)+$"}}}}`;
  expect(() => failures(runaway)).toThrow('t.yaml:4: a regular expression runs longer');
  const axes = [...'abcdefghijklmnop'].map((name) => `${name}: [1, 2]`).join(', ');
  expect(() => failures(`- {builds: 3.10.58, matrix: {vars: {${axes}}}, expect: {findings: []}}`)).toThrow(
    '10,000 combinations',
  );
});

describe("vitest's names", () => {
  describeTables(['test/fixtures/names.yaml']);

  test('are no commands to a CI runner', ({ task }) => {
    const [table] = task.suite.tasks;
    expect([table.name, table.tasks[0].name]).toEqual(['\\u003a:group::title', 'a\\u000a::error::b ##\\u005berror]c']);
  });
});
