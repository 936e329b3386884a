import { describe, expect, test } from 'vitest';
import { InventoryBuilder } from '../../../src/ansible/inventory/builder.ts';
import { defineAll } from '../../../src/ansible/inventory/definition.ts';
import { extraVarsOf, parseExtraVars } from '../../../src/ansible/inventory/extra-vars.ts';
import { loadInventory, memoryFiles, readInventory } from '../../../src/ansible/inventory/read.ts';
import { YamlDocument } from '../../../src/ansible/python/yaml/document.ts';
import { parseYamlTree } from '../../../src/ansible/python/yaml/syntax.ts';
import { read, withVariables } from './support.ts';

describe('definitions', () => {
  const files = memoryFiles({
    hosts: '[nodes]\nh x=3\n[nodes:vars]\nx=3.10 # release\n',
    'group_vars/all.yml': '---\nx: 2.50\ny: 1\n',
    'group_vars/unused.yml': 'z: 1\n',
    'host_vars/localhost': 'x: local\n',
  });

  test('come weakest first, with their place and what was typed', () => {
    expect(readInventory(['hosts'], files, extraVarsOf({ x: 'last' })).definitions('h', 'x')).toMatchObject([
      { value: 3.1, typed: '3.10', owner: 'group nodes', file: 'hosts', line: 4 },
      { value: 2.5, typed: '2.50', owner: 'group all', file: 'group_vars/all.yml', line: 2 },
      { value: 3, owner: 'host h', line: 2 },
      { value: 'last', typed: undefined, owner: 'extra vars' },
    ]);
  });

  test('reach the implicit localhost from all and from its own file', () => {
    const inventory = readInventory(['hosts'], files);
    expect(['x', 'y'].map((name) => inventory.definition('localhost', name)?.value)).toEqual(['local', 1]);
    expect(inventory.hosts).toEqual(['h']);
  });

  test('are mentioned only if some host has them', () => {
    const inventory = readInventory(['hosts'], files);
    expect(['x', 'y', 'z'].map((name) => inventory.mentioned.has(name))).toEqual([true, true, false]);
  });

  test('can be overlaid without touching what was read', () => {
    const builder = loadInventory(['hosts'], files);
    const overlay = { group: (name: string) => defineAll({ y: name }, `group ${name}`, { file: 'table' }) };
    expect(builder.build([], overlay).definition('h', 'y')?.value).toBe('nodes');
    expect(builder.build().definition('h', 'y')?.value).toBe(1);
  });
});

test('an inventory can be built from data', () => {
  const builder = new InventoryBuilder();
  builder.addChild('OSEv3', 'nodes');
  builder.addHost('h', 'nodes', { file: 'table', line: 3 });
  builder.setGroupVariable('OSEv3', 'x', { a: [1] }, { file: 'table' });
  const inventory = builder.build();
  expect(inventory.groups.get('OSEv3')).toEqual(['h']);
  expect(inventory.definition('h', 'x')?.value).toEqual({ a: [1] });
  expect(inventory.locationOf('h').line).toBe(3);
});

test('later sources win, and each brings its own group_vars', () => {
  const files = memoryFiles({ 'a/hosts': 'h x=1 y=1', 'b/hosts': 'h x=2', 'b/group_vars/all': 'z: 3' });
  const inventory = readInventory(['a/hosts', 'b', 'i:22,j'], files);
  expect(['x', 'y', 'z'].map((name) => inventory.definition('h', name)?.value)).toEqual([2, 1, 3]);
  expect(inventory.hosts).toEqual(['h', 'i', 'j']);
});

test.each([
  ['a=3.10 b="x y" c={{ d | e }} f=', { a: '3.10', b: 'x y', c: '{{ d | e }}', f: '' }],
  ['a=x=y\\tz', { a: 'x=y\tz' }],
  ['{"a": 3.10, "b": [true]}', { a: 3.1, b: [true] }],
  ['{a: yes}', { a: true }],
  ['@more.yml', { a: 493 }],
])('-e %s', (argument, expected) => {
  const definitions = parseExtraVars([argument], memoryFiles({ 'more.yml': 'a: 0755' }));
  expect(Object.fromEntries(definitions.map(({ name, value }) => [name, value]))).toEqual(expected);
});

test.each([
  ['a=x y', 'not name=value'],
  ['a="x', 'not closed'],
  ['[1]', 'needs a YAML mapping'],
  ['@gone.yml', 'gone.yml: no such file'],
])('-e %s is refused', (argument, cause) => {
  expect(() => parseExtraVars([argument], memoryFiles({}))).toThrow(cause);
});

describe('a refusal names the place and the cause, and quotes no value', () => {
  test.each([
    ['[a]\nh password=x hunter2', /^hosts:2: word 3 .* not key=value/],
    ['[a]\nh password="hunter2', /^hosts:2: a quotation is not closed/],
    [withVariables('hunter2'), /^hosts:4: .* must be key=value/],
    ['[a:children]\nb', /^hosts:2: .* undefined group b/],
    ['\ufeff[a]\nh', /^hosts:1: .* byte order mark/],
    [withVariables('x=hunter2\ufffd'), /^hosts:4: .* not UTF-8/],
    ['a:\n\thosts:\n\t\th:', /^hosts:2: .* tab/],
    ['a:\n  hosts:\n', /^hosts:2: hosts of the group a is empty/],
    ['a:\n  vars:\n    x: {{ hunter2 }}', /^hosts:3: .* needs quotes/],
    ['a:\n  vars:\n    x: "a" hunter2', /^hosts:3: invalid YAML/],
    ['a:\n  vars:\n    x: |hunter2', /^hosts:3: invalid YAML/],
    ['a:\n  vars:\n    x: !hunter2', /^hosts:3: .* tag/],
    ['#!/bin/sh\necho hunter2', /^hosts: .* script/],
    ['$ANSIBLE_VAULT;1.1;AES256\n00', /^hosts: .* encrypted/],
  ])('%j', (text, message) => {
    expect(() => read(text)).toThrow(message);
    expect(() => read(text)).not.toThrow('hunter2');
  });

  test('for YAML under a name that Ansible reads as INI', () => {
    expect(() => readInventory(['a.txt'], memoryFiles({ 'a.txt': 'all:\n  hosts:\n    h:' }))).toThrow('rename it');
  });
});

test.each([
  ['\ufeff# note\n[a]\nh', 'byte order mark'],
  ['[a]\nh\u00a0x=1', 'no-break space'],
  ['[a]\nh\n[a:vars]\nx=text # note\ny="text" # note\nz=a#b', 'what follows as part of x'],
])('what Ansible misreads in %j is a warning', (text, warning) => {
  expect(read(text).warnings.map(String)).toEqual([expect.stringContaining(warning)]);
});

test('a YAML document knows the line and the source of each path', () => {
  const document = new YamlDocument('rows:\n  - a: 1\n  - b: 3.10\n    b: 3.20\n', 'table');
  expect(document.at(['rows', 1, 'b'])).toEqual({ line: 4, source: '3.20', object: 3.2 });
  expect(document.at(['rows', 0])?.line).toBe(2);
  expect(document.at(['rows', 2])).toBeUndefined();
  expect(document.duplicates).toEqual([{ key: 'b', line: 4, earlierLine: 3, hasOtherValue: true }]);
});

test.each([
  ['a: 1\nb:\u00a02\nc: 3', 'x.yaml:2: invalid YAML: this line has a no-break space'],
  ['```yaml\na: 1\n```', 'x.yaml:1: invalid YAML: this line is a Markdown fence'],
])('what pasting left in %j is named', (text, message) => {
  expect(() => parseYamlTree(text, 'x.yaml')).toThrow(message);
});
