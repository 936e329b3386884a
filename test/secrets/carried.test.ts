import { expect, test } from 'vitest';
import { inventory, workspace } from '../support/cli.ts';

const ENCODED = Buffer.from('ZZword').toString('base64');

test('the command follows a secret that is an extra var, or in its environment', () => {
  const { run } = workspace({
    hosts: inventory(['a={{ db_password | b64encode }}', "b={{ lookup('env', 'API_TOKEN') | upper }}"]),
  });
  const { json } = run('inventory -i hosts -e db_password=ZZword', { env: { API_TOKEN: 'zzenv1' } });
  expect(json.hostvars['m.example.com']).toMatchObject({ a: '********', b: '********' });
});

test('a secret is followed into facts through a template that only a run can finish, and through JSON text', () => {
  const { run } = workspace({
    hosts: inventory([
      'db_password=ZZword',
      'openshift_master_session_name={{ db_password | b64encode }}-{{ openshift.common.hostname }}',
      `openshift_builddefaults_json='{"BuildDefaults":{"configuration":{"env":[{"name":"A","value":"{{ db_password }}"}]}}}'`,
    ]),
  });
  const leaks = (more) =>
    run(`resolve -i hosts --build 3.11.146${more}`).stdout.match(new RegExp(`ZZword|${ENCODED}`, 'g'));
  expect([new Set(leaks(' --show-secrets')).size, leaks('')]).toEqual([2, null]);
});

test("a dict with a secret for each host is followed to each host's own value", () => {
  const hosts = inventory(
    [
      "db_passwords={'m.example.com': 'ZZone1', 'a.example.com': 'ZZtwo2', 'b.example.com': 'ZZthree3'}",
      'label=at-{{ db_passwords[inventory_hostname] | b64encode }}',
    ],
    ['a.example.com', 'b.example.com'],
  );
  const { hostvars } = workspace({ hosts }).run('inventory -i hosts').json;
  expect(Object.values(hostvars).map(({ label }) => label)).toEqual(Array(3).fill('at-********'));
});
