import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inventory, workspace } from '../support/cli.ts';

const table = (rows, head = '') => `${head}inventory: hosts\nbuilds: 3.11.146\nrows: [${rows}]\n`;
const GOOD = table('{expect: {findings: []}}');
const GREEN = '<?xml version="1.0"?>\n<!-- earlier -->\n<testsuites tests="1" failures="0" errors="0"/>\n';
const RED = /^<\?xml.*\n<testsuites name="factsim" tests="1" failures="0" errors="1".*<error message=/s;
const project = (files = {}) => workspace({ hosts: inventory(), 't.yaml': GOOD, ...files });

describe('--junit', () => {
  test.each([
    ['pom.xml', '<?xml version="1.0"?>\n<!-- <testsuites> -->\n<project><testsuites/></project>\n'],
    ['suite.xml', '<testsuitesOfOurs/>'],
    ['notes.xml', 'text'],
    ['hosts', inventory()],
    ['empty.yaml', ''],
    ['group_vars/all', ''],
  ])('leaves %s alone', (name, text) => {
    const { run, read } = project({ [name]: text });
    const { status, stderr } = run(`test t.yaml --junit ${name}`);
    expect([status, stderr, read(name)]).toEqual([2, expect.stringContaining(`${name}: --junit names`), text]);
  });

  test('makes no file where a table was to be', () => {
    const { run, cwd } = project();
    expect([run('test tables --junit tables').status, existsSync(join(cwd, 'tables'))]).toEqual([2, false]);
  });

  test.each([[GREEN], [''], ['\ufeff<testsuite name="other"/>']])('replaces %j', (old) => {
    const { run, read } = project({ report: old });
    expect([run('test t.yaml --junit report').status, read('report')]).toEqual([0, expect.stringContaining('"row 1"')]);
  });

  test.each([
    'broken.yaml',
    'missing.yaml',
    't.yaml -t nothing',
    't.yaml --reporter fancy',
    't.yaml --nonsense',
    't.yaml -t',
    't.yaml --junit hosts',
    '--update',
  ])('leaves a red report after test %s', (line) => {
    const { run, read } = project({ 'r.xml': GREEN, 'broken.yaml': 'rows: [' });
    expect([run(`test ${line} --junit r.xml`).status, read('r.xml')]).toEqual([2, expect.stringMatching(RED)]);
  });

  test('tells rows of one name apart, and tables of one title', () => {
    const rows = ['a', 'a', 'a (2)'].map((name) => `{name: ${name}, expect: {findings: []}}`).join();
    const { run } = project({ 't.yaml': table(rows, 'title: T\n'), 'u.yaml': table(rows, 'title: T\n') });
    const cases = run('test t.yaml u.yaml --reporter junit').stdout.match(/name="[^"]*" classname="[^"]*"/g);
    expect([cases[0], new Set(cases).size]).toEqual(['name="a" classname="T"', 6]);
  });
});

test.each([
  ['junit', RED],
  ['json', /"error": "broken.yaml:1: /],
  ['github', /^::error file=broken.yaml,line=1,/],
])('--reporter %s reports a table that does not parse', (reporter, report) => {
  expect(project({ 'broken.yaml': 'rows: [' }).run(`test broken.yaml --reporter ${reporter}`).stdout).toMatch(report);
});

describe("users' text is no command to a CI runner", () => {
  const long = `${'word '.repeat(14)}::error::wrapped ${'x'.repeat(40)}`;
  const rows = ['::warning::name', '\u00a0 ::warning::name', 'a ##[error]name', long].map(
    (name) => `{name: "${name}", expect: {facts: {common.ip: "##[error]value", common.hostname: x}}}`,
  );
  const files = { '::error::.yaml': table(rows.join(), 'title: "##[group]title"\n') };

  test.each([
    'test ::error::.yaml',
    'test ::error::.yaml --reporter github',
    'test ::error::.yaml --reporter junit',
    'test ::error::.yaml --json',
    'check ::error::.yaml -t ##[error]',
    'test ##[error]missing',
  ])('in %s', (line) => {
    const { stdout, stderr } = project(files).run(line);
    const lines = (stdout + stderr).split('\n').map((text) => text.trim());
    const isOurs = (text) => /^::(error|notice) file=[^:]*::/.test(text);
    expect(stdout + stderr).toMatch(/##(\\u005b|&#91;)/);
    expect(lines.filter((text) => text.includes('##[') || (text.startsWith('::') && !isOurs(text)))).toEqual([]);
  });

  test('and JSON still holds it whole', () => {
    expect(project(files).run('test ::error::.yaml --json').json.tables[0].title).toBe('##[group]title');
  });
});
