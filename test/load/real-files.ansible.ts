/** Holds the readers to what this Ansible's own tools write. */
import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { inventory, workspace } from '../support/cli.ts';

function withTools(files: Record<string, string>) {
  const place = workspace(files);
  const tool = (name: string, line: string): string =>
    execFileSync(join(dirname(process.env.FACTSIM_ANSIBLE_PLAYBOOK), name), line.split(' '), {
      cwd: place.cwd,
      env: { ...process.env, HOME: place.cwd, LC_ALL: 'C.UTF-8' },
      encoding: 'utf8',
    });
  return { ...place, tool };
}

test('what ansible-vault encrypts and ansible-inventory lists is read as the plain inventory is', () => {
  const { tool, run, write } = withTools({
    'site/hosts': inventory(['tag=v{{ word }}', "labels={'a': [1, True]}"], ['n[1:2].example.com']),
    'site/group_vars/nodes.yml': 'sixteen_bytes: é\n',
    'site/group_vars/masters.yml': 'word: open\n',
    password: 'pässword\n',
  });
  const listed = (path: string) => run(`inventory -i ${path} --vault-password-file password --show-secrets`).json;
  const plain = listed('site/hosts');
  tool('ansible-vault', 'encrypt --vault-password-file password site/hosts site/group_vars/nodes.yml');
  write(
    'site/group_vars/masters.yml',
    tool('ansible-vault', 'encrypt_string --vault-id ours@password open --name word'),
  );
  write('saved', tool('ansible-inventory', '-i site/hosts --vault-password-file password --list'));
  expect(plain.hostvars['m.example.com']).toMatchObject({ tag: 'vopen', sixteen_bytes: 'é' });
  expect(listed('site/hosts')).toEqual(plain);
  expect(listed('saved')).toEqual(plain);
});
