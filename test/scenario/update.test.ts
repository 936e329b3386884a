import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoryFiles } from '../../src/ansible/inventory/files.ts';
import { updateFile } from '../../src/cli/update-file.ts';
import { diskFiles } from '../../src/load/disk.ts';
import { runRow } from '../../src/scenario/runner.ts';
import { parseTable } from '../../src/scenario/table.ts';
import { updatedTable } from '../../src/scenario/update.ts';
import { workspace } from '../support/cli.ts';

const HEAD = 'builds: 3.11.146\nvars: {openshift_deployment_type: origin}\nmachine: {ip: 10.0.0.5}\n';
const ALL = { isChosen: () => true, showSecrets: false };
const facts = (text) => `rows:\n- expect:\n    facts:\n${text.replace(/^/gm, '      ')}\n`;
const WRONG = HEAD + facts('common.ip: x');

function update(body, options = {}) {
  const { text, left } = updatedTable(HEAD + body, 't.yaml', memoryFiles({}), { ...ALL, ...options });
  return [text.slice(HEAD.length), left.map(({ obstacle }) => obstacle)];
}

test.each([
  ['common.ip: # why\n  equals: x # this', 'common.ip: # why\n  equals: 10.0.0.5 # this'],
  ['common.ip: |- # header\n  # text\n  x\n# after', 'common.ip: 10.0.0.5 # header\n# after'],
  ['? common.ip # key\n: x', '? common.ip # key\n: 10.0.0.5'],
  ['common.ip:   # note', 'common.ip: 10.0.0.5   # note'],
  ['common.ip: &ip !!str x # c', 'common.ip: &ip !!str 10.0.0.5 # c'],
  ['common.ip: !!int 1', 'common.ip: 10.0.0.5'],
  ['"common.ip": "x"', '"common.ip": "10.0.0.5"'],
  ['common.ip: {absent: true}', 'common.ip: 10.0.0.5'],
  ['common.http_proxy: {absent: false}', 'common.http_proxy: {absent: true}'],
  ['common.ip:\n  # one\n  - a # two\n  - b # three', 'common.ip: 10.0.0.5\n  # one\n  # two\n  # three'],
  ['common.ip: [a, # one\n  b] # two', 'common.ip: 10.0.0.5 # one\n  # two'],
])('rewrites %j', (before, after) => {
  expect(update(facts(before))).toEqual([facts(after), []]);
});

test('a table in JSON stays JSON', () => {
  const table = (expected) =>
    JSON.stringify({ builds: '3.11.146', vars: { openshift_deployment_type: 'origin' }, rows: [{ expect: expected }] });
  expect(updatedTable(table({ failure: 'storage' }), 't.json', memoryFiles({}), ALL).text).toBe(
    table({ findings: [] }),
  );
});

const TRUE_OF_B = '- {name: a}\n- {name: b, machine: {ip: 10.0.0.6}}\n';
test.each([
  ['alias', 'rows:\n- expect: &e {facts: {common.ip: 10.0.0.6}}\n- {machine: {ip: 10.0.0.6}, expect: *e}\n'],
  [
    'alias',
    'rows:\n- {machine: {ip: 10.0.0.6}, expect: {facts: &f {common.ip: 10.0.0.6}}}\n- expect: {facts: {<<: *f}}\n',
  ],
  ['alias', 'rows:\n- {vars: {a: &a x}, expect: {facts: {common.ip: *a}}}\n'],
  ['layout', facts('pulls: [&p x]')],
  ['layout', 'rows:\n- expect: {failure: storage, findings: []}\n'],
  ['disputed', `expect: {facts: {common.ip: 10.0.0.6}}\nrows:\n${TRUE_OF_B}`],
  ['disputed', `expect: {facts: {common.ip: 10.0.0.6}}\nrows:\n${TRUE_OF_B}`, { isChosen: ({ name }) => name === 'a' }],
  [
    'disputed',
    'expect: {failure: storage}\nrows:\n- {builds: 3.10.50, machine: {hostname: m, fqdn: m.example.com}}\n- {vars: {openshift_release: x}, expect: {failure: release-format}}\n',
  ],
  ['unrun', 'expect: {facts: {common.ip: x}}\nrows:\n- {}\n- {inventory: missing}\n'],
  ['pattern', facts('common.all_hostnames: {hasItem: x}')],
  ['refused', 'rows:\n- {vars: {openshift_release: x}, expect: {findings: []}}\n'],
  ['secret', 'rows:\n- {vars: {osm_api_server_args: {a: [ZZ01]}}, expect: {facts: {master.api_server_args: {}}}}\n'],
  ['secret', 'rows:\n- {vars: {openshift_http_proxy: "http://u:ZZ02@p"}, expect: {facts: {common.http_proxy: x}}}\n'],
])('leaves a table as it is, for the reason %s: %j', (obstacle, body, options = {}) => {
  expect(update(body, options)).toEqual([body, [obstacle]]);
});

test('rows that are left out or cannot be run stay as they are, and stop no other', () => {
  const rows = (ip) =>
    `rows:\n- {name: a, expect: {facts: {common.ip: ${ip}}}}\n- {name: b, expect: {facts: {common.ip: x}}}\n- {name: c, inventory: missing, expect: {findings: []}}\n`;
  expect(update(rows('x'), { isChosen: ({ name }) => name !== 'b' })).toEqual([rows('10.0.0.5'), []]);
});

test('whatever the layout, the rows then pass, and every comment and anchor is still there', () => {
  const value = fc.constantFrom(
    ...['x', "'x # no'", '"x\n  y"', '', '~', '&A x', '!!str 1', '&A\n  - x', '[]', '{absent: true}', '#C\n  x'],
    ...['| #C\n  x\n', '>+\n  x\n\n', '#C\n  #C\n  - a #C\n\n  - b', '[ #C\n  a, #C\n  ]', '\n  equals: #C\n    x'],
  );
  const entry = fc.tuple(value, fc.boolean(), fc.constantFrom('', '\n#C', '\n\n'));
  const paths = ['common.ip', 'node.sdn_mtu', 'common.all_hostnames', 'common.http_proxy', 'master.ha'];
  const marks = (text) => text.match(/#c\d+|&a\d+/g);
  const property = fc.property(fc.array(entry, { minLength: 1, maxLength: 5 }), fc.boolean(), (entries, isWindows) => {
    let count = 0;
    const lines = entries.map(
      ([text, isExplicit, after], at) => `${isExplicit ? `? ${paths[at]}\n` : paths[at]}: ${text}${after}`,
    );
    const body = (HEAD + facts(lines.join('\n'))).replace(/#C|&A/g, (mark) => `${mark.toLowerCase()}${count++}`);
    const before = isWindows ? `\ufeff${body.replaceAll('\n', '\r\n')}` : body;
    const { text, left } = updatedTable(before, 't.yaml', memoryFiles({}), ALL);
    expect([left, marks(text), /(?<!\r)\n/.test(text)]).toEqual([[], marks(before), !isWindows]);
    expect(parseTable(text, 't.yaml').rows.flatMap((row) => runRow(row).failures)).toEqual([]);
  });
  fc.assert(property, { numRuns: 300 });
});

test('says what it changed and what it left', () => {
  const { run } = workspace({ 't.yaml': HEAD + facts('common.ip: |\n  x\npulls: {contains: x}') });
  expect(run('test t.yaml --update').stderr).toBe(`Updated t.yaml
  changed t.yaml:7: common.ip to "10.0.0.5"
Left for you in t.yaml
  left t.yaml:8: pulls: only you can say what it should look for
`);
});

test('an edit that is made meanwhile is kept', () => {
  const { cwd, write, read } = workspace({ 't.yaml': WRONG });
  const isChosen = () => {
    write('t.yaml', `${WRONG}# New.\n`);
    return true;
  };
  expect(() => updateFile(join(cwd, 't.yaml'), diskFiles, { ...ALL, isChosen })).toThrow('changed while its rows ran');
  expect(read('t.yaml')).toBe(`${WRONG}# New.\n`);
});

test.each([
  ['t.yaml', 'read-only'],
  ['/dev/stdin', 'neither a file nor a folder'],
  ['portal-net', 'neither a file nor a folder'],
])('%s is not rewritten', (path, cause) => {
  const { cwd, run, read } = workspace({ 't.yaml': WRONG });
  chmodSync(join(cwd, 't.yaml'), 0o444);
  const { status, stderr } = run(`test ${path} --update`, { input: WRONG });
  expect([status, stderr, read('t.yaml')]).toEqual([2, expect.stringContaining(cause), WRONG]);
});
