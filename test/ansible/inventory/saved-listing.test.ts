import { expect, test } from 'vitest';
import { listInventory } from '../../../src/ansible/inventory/listing.ts';
import { memoryFiles, readInventory } from '../../../src/ansible/inventory/read.ts';

const SCRIPT = {
  OSEv3: { children: ['masters', 'nodes'], vars: { release: '3.10', tag: 'v{{ release }}' } },
  masters: ['m2', 'm1'],
  nodes: { hosts: ['m1', 'n'] },
  ungrouped: {},
  _meta: { hostvars: { n: { release: 3.11, raw: { __ansible_unsafe: '{{ x }}' } }, stray: { a: 1 } } },
};

const read = (data, name = 'list.json', text = JSON.stringify(data, null, 2)) =>
  readInventory([name], memoryFiles({ [name]: text }));

test.each([
  ['list.json', (text) => text],
  ['output.txt', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`],
])("a script's output is read as %s", (name, saved) => {
  const inventory = read(SCRIPT, name, saved(JSON.stringify(SCRIPT, null, 2)));
  expect(inventory.groups.get('masters')).toEqual(['m2', 'm1']);
  expect(listInventory(inventory).hostvars).toEqual({
    m1: { release: '3.10', tag: 'v3.10' },
    m2: { release: '3.10', tag: 'v3.10' },
    n: { release: 3.11, tag: 'v3.11', raw: '{{ x }}' },
  });
  expect(inventory.definition('m1', 'tag')).toMatchObject({ file: name, line: 9 });
});

test('a vaulted value stays unknown', () => {
  const data = { g: ['h'], _meta: { hostvars: { h: { x: { __ansible_vault: '$ANSIBLE_VAULT;1.1;AES256\n00' } } } } };
  expect(read(data).definition('h', 'x').constant).toBe(false);
});

test('without _meta, it says that host variables may be missing', () => {
  expect(read({ g: ['h'] }).warnings[0].message).toContain('has no _meta');
});

test.each([
  [{ g: { hosts: 'h' }, _meta: {} }, 'list.json:2: the hosts of g must be a list of names'],
  [{ g: { hosts: ['h'], vars: [] } }, 'the vars of g must be a mapping'],
  [{ g: ['h'], _meta: { hostvars: { h: 1 } } }, 'the variables of h must be a mapping'],
])('%j is refused', (data, message) => {
  expect(() => read(data)).toThrow(message);
});

test.each([(text) => `[WARNING]: x\n${text}`, (text) => text.slice(0, -9)])('one that is spoilt says so', (spoil) => {
  expect(() => read(SCRIPT, 'list.json', spoil(JSON.stringify(SCRIPT, null, 2)))).toThrow('cut short, edited or mixed');
});

test('in a directory it is refused, as Ansible would not read it there', () => {
  expect(() => readInventory(['d'], memoryFiles({ 'd/list.json': JSON.stringify(SCRIPT) }))).toThrow('list.json');
});
