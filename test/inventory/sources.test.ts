import { describe, expect, test } from 'vitest';
import { evaluateX, read } from './support.ts';

const VAULT = '$ANSIBLE_VAULT;1.1;AES256\n6162\n';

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
