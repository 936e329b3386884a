import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { memoryFiles, readInventory } from '../../../src/ansible/inventory/read.ts';
import { diskFiles } from '../../../src/load/disk.ts';
import { InputError } from '../../../src/support/errors.ts';
import { evaluateX, read } from './support.ts';

const VAULT = '$ANSIBLE_VAULT;1.1;AES256\n6162\n';

const GOOD = '[nodes]\nh\n';

const beside = (name: string, text: string) =>
  readInventory(['inv'], memoryFiles({ 'inv/hosts': GOOD, [`inv/${name}`]: text }));

describe('among good sources', () => {
  test.each([
    ['ec2.py', '#!/usr/bin/env python\nimport json\n', 'script'],
    ['reads-as-ini', '#!/bin/sh\n./generate\n', 'script'],
    ['reads-as-yaml.py', '#!/usr/bin/python\nif True:\n  print(1)\n', 'script'],
    ['prints-ini', '#!/bin/sh\ncat <<END\n[nodes]\nn\nEND\n', 'script'],
    ['compiled', '\x7fELF\ufffd', 'script'],
    ['aws_ec2.yml', 'plugin: aws_ec2\n', 'plugin'],
  ])('%s is refused on reading', (name, text, cause) => {
    expect(() => beside(name, text)).toThrow(new RegExp(`^inv/${name}: .*${cause}.*in its place`));
  });

  test('an encrypted one needs its password', () => {
    expect(() => beside('secret', VAULT)).toThrow(/^inv\/secret: .*encrypted.*--vault-password-file/);
  });

  test.each([
    ['broken', '[nodes:vars]\nfoo\n', /^inv\/broken:2: .*key=value.*fix it/],
    ['broken.yml', 'a:\n\thosts:\n', /^inv\/broken.yml:2: .*tab.*fix it/],
    ['list.yml', 'masters: [m]\n', /^inv\/list.yml:1: Ansible skips the group masters/],
    ['vars.yml', 'openshift_release: v3.11\n', /skips the group openshift_release/],
    ['typo.yml', 'nodes:\n  hosts: {h: &a {}}\n  var: {x: 1}\n', /^inv\/typo.yml:3: Ansible skips var/],
  ])('%s is read as Ansible reads it, and stops a run', (name, text, message) => {
    const inventory = beside(name, text);
    expect(inventory.hosts).toEqual(['h']);
    expect(() => inventory.requireReadable(['h'])).toThrow(message);
  });

  test.each([
    ['highlighted', '#!/bin/bash\n[masters]\nh\n', []],
    ['shouting', '#!!! generated\nh\n', []],
    ['README.md', 'Not an inventory', ['inv/README.md']],
    ['more.ini', '[masters]\nh\n', ['inv/more.ini']],
    ['anchors.yml', 'common: &common {x: 1}\nnodes:\n  vars: *common\n', ['inv/anchors.yml']],
  ])('%s stops nothing', (name, text, warned) => {
    const inventory = beside(name, text);
    expect(() => inventory.requireReadable(['h'])).not.toThrow();
    expect(inventory.warnings.map(({ location }) => location?.file)).toEqual(warned);
  });

  test('a directory needs a file that Ansible reads, or else variables alone', () => {
    const run = (more: Record<string, string>) => () =>
      readInventory(['hosts', 'more'], memoryFiles({ hosts: GOOD, ...more })).requireReadable(['h']);
    expect(run({ 'more/hosts.cfg': GOOD })).toThrow('more: there is no inventory file here');
    expect(run({ 'more/hosts.ini': GOOD, 'more/group_vars/all': 'x: 1' })).toThrow('no inventory file');
    expect(run({ 'more/group_vars/all': 'x: 1' })).not.toThrow();
  });

  test('a file that may not be read is refused', () => {
    const files = memoryFiles({ 'inv/a': GOOD, 'inv/b': GOOD });
    const read = (file: string) => {
      if (file === 'inv/b') throw new InputError('denied', { file });
      return files.read(file);
    };
    expect(() => readInventory(['inv'], { ...files, read })).toThrow('inv/b: denied');
  });

  test.each(['more', 'group_vars', 'group_vars/nodes.yml', 'host_vars/h/vault.yml'])(
    'a link %s that leads nowhere is refused',
    (name) => {
      const folder = mkdtempSync(join(tmpdir(), 'factsim-'));
      onTestFinished(() => rmSync(folder, { recursive: true }));
      writeFileSync(join(folder, 'hosts'), GOOD);
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      symlinkSync(join(folder, 'gone'), join(folder, name));
      expect(() => readInventory([folder], diskFiles)).toThrow(`${name}: this is a link that leads nowhere`);
    },
  );
});

describe('an encrypted file of variables', () => {
  const hosts = '[OSEv3:children]\nnodes\n[nodes]\nh\n[databases]\ndb';

  test.each([
    'group_vars/all',
    'group_vars/OSEv3.yml',
    'group_vars/nodes/vault.yml',
    'host_vars/h.yaml',
    'host_vars/localhost',
  ])('stops a run that %s applies to', (file) => {
    expect(() => read(hosts, { [file]: VAULT }).requireReadable(['h'])).toThrow(`${file}: this is encrypted`);
  });

  test.each(['group_vars/databases', 'host_vars/db', 'group_vars/unused'])('stops no other run, as %s', (file) => {
    expect(() => read(hosts, { [file]: VAULT }).requireReadable(['h'])).not.toThrow();
  });
});

test.each([
  ["lookup('file', '/root/ca.crt')", true],
  ["lookup('file', 'key')", true],
  ['y', true],
  ["lookup('pipe', 'date')", false],
])('whether %s lacks only a file is told by type', (expression, isFileOutOfReach) => {
  const lines = `x={{ ${expression} }}\ny={{ lookup('file', 'gone') }}`;
  expect(() => evaluateX(lines, { key: VAULT })).toThrow(expect.objectContaining({ isFileOutOfReach }));
});
