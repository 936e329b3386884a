/** The fixtures were written by ansible-vault 2.6.5. Every secret in them has the word canary. */
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readSetup, readTables, runRow, simulate } from '../../src/entry/index.ts';
import { CLI, workspace } from '../support/cli.ts';

const FIXTURES = 'test/fixtures/vault';
const OPEN = '--vault-password-file password';
const CASE = `-i hosts --build 3.11.146 ${OPEN}`;

function vaulted(files = {}) {
  const place = workspace();
  cpSync(FIXTURES, place.cwd, { recursive: true });
  for (const [name, text] of Object.entries(files)) place.write(name, text);
  return place;
}

function variablesOf({ cwd }, passwords = ['password'], inventory = 'hosts') {
  const setup = readSetup({
    inventory: `${cwd}/${inventory}`,
    vaultPasswordFile: passwords.map((name) => `${cwd}/${name}`),
  });
  return (name) => setup.inventory.definition('master.example.com', name);
}

test('whole files and single values are read, and the library gives them exactly', () => {
  const [inventory, vaultPasswordFile] = [`${FIXTURES}/hosts`, `${FIXTURES}/password`];
  const setup = readSetup({ inventory, vaultPasswordFile, extraVars: [`@${FIXTURES}/extra.vault`] });
  const { common, master } = simulate(setup, '3.11.146').outcome().hosts['master.example.com'].openshift;
  expect([common.portal_net, master.api_url]).toEqual(['10.128.0.0/16', 'https://api.canary-three.example.com:8443']);
  expect(variablesOf(vaulted(), ['password'], 'whole/hosts')('oreg_auth_password').value).toBe('Canary-Four');
});

test('a value with another vault id stays unknown until its password is given, and is then no template', () => {
  const place = vaulted();
  expect(variablesOf(place)('their_note').constant).toBe(false);
  expect(variablesOf(place, ['password', 'other-password'])('their_note')).toMatchObject({
    value: 'Canary-{{ six }}',
    constant: true,
  });
});

test('Windows line ends and blanks around the password make no difference', () => {
  const crlf = (name) => [name, readFileSync(`${FIXTURES}/${name}`, 'utf8').replaceAll('\n', '\r\n')];
  const files = Object.fromEntries(['group_vars/OSEv3/vault.yml', 'group_vars/OSEv3/values.yml'].map(crlf));
  const definition = variablesOf(vaulted({ ...files, password: ' correct horse \r\n\r\n' }));
  expect([definition('registry_word').value, definition('openshift_portal_net').value]).toEqual([
    'Canary-One',
    '10.128.0.0/16',
  ]);
});

test.each([
  [{ password: 'wrong' }, 'the password does not open this'],
  [{ password: '\ufeffcorrect horse' }, 'byte order mark'],
  [{ password: '\n' }, 'password: this holds no password'],
  [{ password: '#!/bin/sh\necho correct horse' }, 'password: this is a program, and none is run'],
  [{ 'group_vars/OSEv3/vault.yml': '$ANSIBLE_VAULT;1.1;AES256\n6162' }, 'vault.yml: this encrypted text is damaged'],
  [{ 'group_vars/OSEv3/vault.yml': '$ANSIBLE_VAULT;1.0;AES\n6162' }, 'no vault of version 1.1 or 1.2'],
])('%j is refused', (files, message) => {
  expect(() => variablesOf(vaulted(files))).toThrow(message);
});

describe('the commands', () => {
  test.each([
    `check ${CASE} --json`,
    `resolve ${CASE} -e @extra.vault`,
    `inventory ${CASE} --vault-password-file other-password`,
    `explain ${CASE} master.public_api_url`,
    `explain ${CASE} openshift_master_default_subdomain`,
    `diff ${CASE} -e @extra.vault`,
    `init ${CASE} -e @extra.vault --out t.yaml`,
    `inventory -i whole/hosts ${OPEN}`,
    `check -i whole/broken --build 3.11.146 ${OPEN}`,
  ])('%s shows no decrypted value', (line) => {
    const { stdout, stderr } = vaulted().run(line);
    expect(stdout + stderr).toMatch(/master\.example\.com|broken:2/);
    expect(stdout + stderr).not.toMatch(/canary|10\.128\.0\.0\/16/i);
  });

  test.each(['check --json', 'resolve', 'explain common.no_proxy', 'init --out t.yaml'])(
    '%s shows no part of a value that the installer takes apart',
    (line) => {
      const parts = readFileSync(`${FIXTURES}/parts.vault`, 'utf8');
      const { stdout } = vaulted({ 'group_vars/nodes.yml': parts }).run(`${line} ${CASE}`);
      expect(stdout).toContain('master.example.com');
      expect(stdout).not.toMatch(/canary|10\.77\./i);
    },
  );

  test("a value that reads like a report's key leaves that key", () => {
    const { json } = vaulted().run(`check ${CASE} -e @parts.vault --json`);
    expect(json.findings).toContainEqual(
      expect.objectContaining({ id: 'name-not-certified', message: expect.stringContaining('name ********') }),
    );
  });

  test("fuzz takes a password from a pipe, and from Ansible's own settings", () => {
    const { cwd, run } = vaulted();
    const line = 'fuzz -i hosts --build 3.11.146 --runs 5 --workers 2 --json';
    const command = `cat password | "${process.execPath}" "${CLI}" ${line} --vault-password-file /dev/stdin`;
    const piped = spawnSync('sh', ['-c', command], { cwd, encoding: 'utf8' });
    for (const { stdout } of [piped, run(line, { env: { ANSIBLE_VAULT_PASSWORD_FILE: 'password' } })])
      expect(JSON.parse(stdout)).toHaveProperty('findings');
  });

  test('masking leaves the verdict and the build, though the vault has the words error and 3.11', () => {
    const { status, json } = vaulted().run(`check ${CASE} --json`);
    expect([status, json.build, json.hosts]).toEqual([1, '3.11.146-1', 1]);
    expect(json.findings[0]).toMatchObject({ id: 'network-overlap', severity: 'error', line: 1 });
  });

  test('a table that init wrote runs with the password, and asks for it otherwise', () => {
    const { run, cwd } = vaulted();
    expect(run(`init ${CASE} --out t.yaml`).stderr).toContain(`factsim test t.yaml ${OPEN}`);
    expect(run('test t.yaml')).toMatchObject({ status: 2, stderr: expect.stringContaining('--vault-password-file') });
    expect(run(`test t.yaml ${OPEN}`).status).toBe(0);
    const [table] = readTables([`${cwd}/t.yaml`], { vaultPasswordFile: `${cwd}/password` });
    expect(runRow(table.rows[0]).failures).toEqual([]);
  });

  test("the password file of Ansible's own settings is taken, if it is there", () => {
    const config = (file) => ({ 'ansible.cfg': `[defaults]\nvault_password_file = ${file}\n` });
    expect(vaulted(config('password')).run('check -i hosts').status).toBe(1);
    expect(vaulted(config('/nowhere')).run('check -i hosts').stderr).toContain('pass its password');
    expect(vaulted().run('check -i hosts', { env: { ANSIBLE_VAULT_PASSWORD_FILE: 'password' } }).status).toBe(1);
  });
});
