import { expect, test } from 'vitest';
import { inventory, workspace } from '../support/cli.ts';

const ENCODED = Buffer.from('ZZword').toString('base64');
const listed = (vars, more = '', env = {}) =>
  workspace({ hosts: inventory(vars), 'files/token.txt': 'ZZfile' }).run(`inventory -i hosts${more}`, { env }).json
    .hostvars['m.example.com'];

test.each([
  [['a={{ db_password }}', 'shown=x-{{ a }}'], 'x-********'],
  [['shown={{ db_password | b64encode }}'], '********'],
  [['shown={{ db_password | hash("sha1") }} on {{ inventory_hostname }}'], '******** on m.example.com'],
  [['shown={{ hostvars[inventory_hostname].db_password[:3] | lower }}!'], '********'],
  [['url=http://bob:ZZ@p.example.com', 'shown={{ url | b64encode }}'], '********'],
  [["shown={{ lookup('env', 'API_TOKEN') | upper }}"], '********'],
  [["shown={{ lookup('file', 'token.txt') }}"], '********'],
  [['shown=ZZother', 'ldap_password={{ shown | b64encode }}'], '********'],
  [['shown=ZZother', 'url=http://bob:{{ shown }}@p.example.com'], '********'],
  [["shown={'a': 'ZZother', 'b': 'c'}", 'ldap_password={{ shown.a }}'], { a: '********', b: 'c' }],
  [["db={'host': 'db.example.com', 'password': 'ZZ'}", 'shown={{ db.host }}'], 'db.example.com'],
  [["shown={{ 'secured' if db_password else 'open' }}"], 'secured'],
  [["shown={{ lookup('env', 'NET') }}"], '10.0.0.0/8'],
  [['weak_password=example', 'a=x-{{ weak_password }}', 'shown=m.example.com'], 'm.example.com'],
])('with %j the value is shown as %j', (vars, shown) => {
  expect(listed(['db_password=ZZword', ...vars], '', { API_TOKEN: 'zzenv1', NET: '10.0.0.0/8' }).shown).toEqual(shown);
});

test('a secret that is an extra var is followed too', () => {
  expect(listed(['shown={{ db_password | b64encode }}'], ' -e db_password=ZZword').shown).toBe('********');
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
