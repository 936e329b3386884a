import { describe, expect, test } from 'vitest';
import { extraVarsOf } from '../../../src/ansible/inventory/extra-vars.ts';
import { memoryFiles, readInventory } from '../../../src/ansible/inventory/read.ts';
import { Variables } from '../../../src/ansible/inventory/variables.ts';
import { WholeFloat } from '../../../src/ansible/python/value.ts';
import { toBool } from '../../../src/ansible/templates/bool.ts';
import { TemplateError, UnknownValueError } from '../../../src/ansible/templates/errors.ts';
import { rendered } from '../../../src/ansible/templates/result.ts';
import { evaluateX, withVariables } from '../inventory/support.ts';

test('extra vars beat facts, facts the inventory, and the inventory role defaults', () => {
  const hosts = withVariables('a=inventory\nb=inventory\nc=inventory\nx={{ [a, b, c, d] }}');
  const variables = new Variables(readInventory(['hosts'], memoryFiles({ hosts }), extraVarsOf({ a: 'extra' })), {
    fact: (_, name) => (name === 'a' || name === 'b' ? 'fact' : undefined),
    fallback: () => 'default',
  });
  const expected = ['extra', 'fact', 'inventory', 'default'];
  expect([...'abcd'].map((name) => variables.get('h', name))).toEqual(expected);
  expect(variables.get('h', 'x')).toEqual(expected);
});

test('a fact that changes is seen, and is not evaluated', () => {
  let fqdn = 'a.example.com';
  const inventory = readInventory(['hosts'], memoryFiles({ hosts: withVariables('x={{ ansible_fqdn }}') }));
  const variables = new Variables(inventory, { fact: (_, name) => (name === 'ansible_fqdn' ? fqdn : undefined) });
  expect(variables.get('h', 'x')).toBe('a.example.com');
  fqdn = '{{ b }}';
  expect(variables.get('h', 'x')).toBe('{{ b }}');
});

test("lookup('env') reports the names that are unset", () => {
  const unset: string[] = [];
  const context = { env: { A: 'a' }, onUnsetEnv: (name: string) => unset.push(name) };
  expect(evaluateX("x={{ lookup('env', 'A', 'constructor') }}", {}, context)).toBe('a,');
  expect(unset).toEqual(['constructor']);
});

test.each([
  ['hostvars.i.address', 'i.internal'],
  ["groups.other | map('extract', hostvars, 'address') | list", ['i.internal']],
  ["hostvars['i'].get('none', 'a') ~ (hostvars.i.none | default('b'))", 'ab'],
  ["['i' in hostvars, 'j' in hostvars, 'address' in hostvars.i]", [true, false, true]],
  ['hostvars.i.broken', '{{ missing }}'],
  ['hostvars.i.partly', ['i', '{{hostvars.i.address}}']],
  ['hostvars.localhost.inventory_hostname', 'localhost'],
])('%s', (expression, expected) => {
  const other = '[other]\ni address={{inventory_hostname}}.internal broken="{{ missing }}"';
  const partly = `partly="['{{inventory_hostname}}', '{{hostvars.i.address}}']"`;
  expect(evaluateX(`x={{ ${expression} }}\n${other} ${partly}`)).toEqual(expected);
});

describe('where Ansible would fail', () => {
  test('the error names the variable at fault and what it lacks', () => {
    const error = { variable: 'y', missing: 'z', location: { file: 'hosts', line: 5 } };
    expect(() => evaluateX('x={{ y }}\ny={{ z }}')).toThrow(expect.objectContaining(error));
  });

  test.each(['{{ x }}', '{{ 1 +', "{{ 'a' + 1 }}", '{{ [].constructor }}', "{{ ''.__proto__ }}"])('%s', (template) => {
    expect(() => evaluateX(`x=${template}`)).toThrow(TemplateError);
  });
});

describe('what cannot be known', () => {
  test.each([
    "lookup('pipe', 'date')",
    "lookup('url', 'https://example.com')",
    '9 | random',
    "'a' | password_hash",
    '[1] | permutations | list',
    "[1] | map('string')",
    'playbook_dir',
    "vars['x']",
    'hostvars',
    'groups.all.append(1)',
    '(1 == 1) + 1',
  ])('%s is refused with the way out', (expression) => {
    expect(() => evaluateX(`x={{ ${expression} }}`)).toThrow(UnknownValueError);
    expect(() => evaluateX(`x={{ ${expression} }}`)).toThrow(/^hosts:4: .* pass -e x=VALUE, /);
  });

  const vaulted = { 'group_vars/all': 'secret: !vault |\n  $ANSIBLE_VAULT;1.1;AES256\n  00\n' };
  const encrypted = { 'group_vars/all/vault.yml': '$ANSIBLE_VAULT;1.1;AES256\n00\n' };

  test('a vault is no obstacle until it is needed', () => {
    expect(evaluateX("x={{ secret if false else 'a' }}", vaulted)).toBe('a');
    expect(evaluateX('x={{ y }}\ny=a', encrypted)).toBe('a');
    expect(() => evaluateX('x={{ secret }}', vaulted)).toThrow('group_vars/all:1: the value of secret cannot be known');
    expect(() => evaluateX("x={{ y | default('a') }}", encrypted)).toThrow('y may be in group_vars/all/vault.yml');
  });
});

test.each([
  [null, ''],
  [undefined, ''],
  [443, '443'],
  [new WholeFloat(3), '3.0'],
  [false, false],
  ['True', true],
  ['true', 'true'],
  ['{"a": [null]}', { a: [null] }],
  ['[a]', '[a]'],
  [[1], [1]],
])('%j through a filter is rendered as %j', (value, expected) => {
  expect(rendered(value)).toEqual(expected);
});

test('the bool filter knows four words and one number', () => {
  expect(['YES', 'on', '1', 'True', 1, true, 'y', 2, null, [1]].filter(toBool)).toEqual([
    'YES',
    'on',
    '1',
    'True',
    1,
    true,
  ]);
});

test('a plus after a tag opens is an operator, as Jinja 2.10 has no such white space control', () => {
  expect(evaluateX('x=a{{+ 1 }}')).toBe('a1');
  expect(() => evaluateX('x=a{%+ if 1 %}b{% endif %}')).toThrow('Ansible cannot evaluate x');
});

test('a raw block may stay open only at the very end', () => {
  expect(evaluateX('x=a{% raw %}')).toBe('a');
  expect(() => evaluateX('x=a{% raw %}b')).toThrow('not closed');
});
