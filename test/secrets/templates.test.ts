import { expect, test } from 'vitest';
import { listInventory } from '../../src/ansible/inventory/listing.ts';
import { loadCase } from '../../src/load/case.ts';
import { maskerOf } from '../../src/secrets/mask.ts';
import { MASTER, NODE } from '../support/cases.ts';
import { inventory } from '../support/cli.ts';

const BESIDE = {
  build: '3.11.146',
  env: { API_TOKEN: 'zzenv1', NET: '10.0.0.0/8', UPSTREAM: 'http://bob:ZZ@p.example.com' },
  files: { 'files/token.txt': 'ZZfile', 'files/motd.txt': 'Welcome1' },
};

function setupOf(vars, { nodes, ...rest } = {}) {
  return loadCase({ ...BESIDE, inventory: inventory(['db_password=ZZword', ...vars], nodes), ...rest }).setup;
}

function listed(vars, more) {
  const setup = setupOf(vars, more);
  return maskerOf(setup)(listInventory(setup.inventory, setup.env, setup.inventory.hosts)).hostvars;
}

test.each([
  [['a={{ db_password }}', 'shown=x-{{ a }}'], 'x-********'],
  [['a={{ db_password | b64encode }}', 'b={{ a | upper }}', 'shown={{ b | b64encode }}'], '********'],
  [['shown={{ db_password | b64encode }}'], '********'],
  [['shown={{ db_password | hash("sha1") }} on {{ inventory_hostname }}'], '******** on m.example.com'],
  [['shown={{ hostvars[inventory_hostname].db_password[:3] | lower }}!'], '********'],
  [["shown={{ 'id-' ~ db_password }}"], '********'],
  [['shown={% if true %}{{ db_password | b64encode }}{% endif %} ok'], '******** ok'],
  [['shown={% set a = db_password %}{{ a | b64encode }}'], '********'],
  [
    ["shown=['a', '{{ db_password | b64encode }}', {'b': '{{ db_password }}', 'c': 1}]"],
    ['a', '********', { b: '********', c: 1 }],
  ],
  [['url=http://bob:ZZ@p.example.com', 'shown={{ url | b64encode }}'], '********'],
  [['url=http://bob:ZZ@p.example.com', 'shown={{ url }}/a'], 'http://********@p.example.com/a'],
  [["shown={{ lookup('env', 'API_TOKEN') | upper }}"], '********'],
  [["shown={{ lookup('file', 'token.txt') }}"], '********'],
  [["shown={{ lookup('file', 'motd.txt') }}"], 'Welcome1'],
  [['pin_password=987654', 'shown={{ pin_password }}'], '********'],
  [['pin_password=999', 'shown=a{{ pin_password }}'], '********'],
  [['odd_password=!?!?', 'shown=a{{ odd_password }}'], 'a********'],
  [['odd_password=zZ9z', 'shown=a{{ odd_password | regex_replace("[^a-zA-Z0-9]", "") }}'], 'a********'],
  [['weak_password=example', 'shown=x-{{ weak_password }}'], '********'],
  [['shown=ZZother', 'ldap_password={{ shown | b64encode }}'], '********'],
  [['shown=ZZother', 'ldap_password={{shown}}'], '********'],
  [['shown=ZZother', 'a={{  shown  }}', 'ldap_password={{ a }}'], '********'],
  [['shown=ZZother', 'url=http://bob:{{ shown }}@p.example.com'], '********'],
  [['shown=bob', 'url=http://{{ shown }}:ZZ@p.example.com'], 'bob'],
  [['shown=prod', 'ldap_password=ZZ-{{ shown }}'], 'prod'],
  [["shown={'a': 'ZZother', 'b': 'c'}", 'ldap_password={{ shown.a }}'], { a: '********', b: 'c' }],
  [
    ["shown=['ZZother', 'c']", 'ldap_password={{shown[0]}}'],
    ['********', 'c'],
  ],
  [["db={'host': 'db.example.com', 'password': 'ZZ'}", 'shown={{ db.host }}'], 'db.example.com'],
  [["shown={{ 'secured' if db_password else 'open' }}"], 'secured'],
  [["shown={{ '' if db_password == 'ZZword' else 'a' }}"], ''],
  [["shown={{ lookup('env', 'NET') }}"], '10.0.0.0/8'],
  [['weak_password=example', 'a=x-{{ weak_password }}', 'shown=m.example.com'], 'm.example.com'],
  [['shown=ZZword'], 'ZZword'],
  [["shown={{ lookup('env', 'UPSTREAM') | b64encode }}"], '********'],
  [["shown={{ query('env', 'UPSTREAM') | first | b64encode }}"], '********'],
  [["shown={{ inventory_hostname }}:{{ lookup('file', 'token.txt') }}"], '********'],
  [["shown=[\"{{ lookup('file', 'token.txt') }}\"]"], ['********']],
  [['shown=prod', 'ldap_password={{ shown }}-ZZ'], 'prod'],
  [["shown={'a': 'ZZother'}", "db={'password': '{{ shown.a }}', 'token': 'ZZ'}"], { a: '********' }],
  [["credentials={'host': 'db.example.com', 'word': 'ZZ'}", 'shown={{ credentials.host }}'], 'db.example.com'],
  [["credentials={'host': 'db.example.com', 'word': 'ZZ'}", 'shown={{ credentials.word | b64encode }}'], '********'],
  [["shown={{ 'long' if db_password | length == 6 else 'other' }}"], 'long'],
  [['odd_password=zZ9aA0', "shown={{ 'plain' if odd_password is match('^[a-zA-Z0-9]+$') else 'odd' }}"], 'plain'],
  [['odd_password=!?!?', "shown={{ 'secured' if odd_password else 'open' }}"], 'secured'],
  [["shown={{ {'port': 8443, 'word': db_password | b64encode} }}"], { port: 8443, word: '********' }],
  [["shown={{ {'port': 8443, 'secured': db_password | length > 0} }}"], { port: 8443, secured: true }],
])('with %j the value is shown as %j', (vars, shown) => expect(listed(vars)[MASTER].shown).toEqual(shown));

test.each([
  [{ db_password: 'ZZextra' }, '{{ db_password | b64encode }}'],
  [{ db: { password: 'ZZextra' } }, '{{ db.password | b64encode }}'],
])('a secret in the extra vars %j is followed too', (extraVars, template) => {
  expect(listed([`shown=${template}`], { extraVars })[MASTER].shown).toBe('********');
});

test.each([
  ['its own secret', '{{ db_password | b64encode }}', 'db_password=ZZnode'],
  ['its own name', '{{ (db_password ~ inventory_hostname) | b64encode }}', ''],
  ['its own groups', "{{ (db_password ~ group_names | join('')) | b64encode }}", ''],
  ['its own value of another variable', '{{ (db_password ~ a) | b64encode }}', 'b=2'],
])('a template is followed on a host that has %s', (_, template, own) => {
  const hosts = listed([`shown=${template}`, 'a={{ b }}', 'b=1'], { nodes: [`${NODE} ${own}`] });
  expect([hosts[MASTER].shown, hosts[NODE].shown]).toEqual(['********', '********']);
});

test.each([
  ['a template that only a run can finish', 'a={{ db_password | b64encode }}-{{ openshift.common.ip }}', 'Wlp3b3Jk'],
  ['a tag that only a run can finish', 'a={{ db_password ~ openshift.common.ip }}', 'ZZword'],
  ['JSON text', `quoted_password=Z"Z\\Z\na={{ quoted_password }}`, 'Z\\"Z\\\\Z'],
  ["the host's environment", 'a={{ ansible_env.API_TOKEN | upper }}', 'ZZFACT1'],
  ["a URL in the host's environment", 'a={{ ansible_env.UPSTREAM | b64encode }}', 'YjpaWkBw'],
  ['a gathered fact', 'a={{ ansible_join_token | upper }}', 'ZZFACT2'],
  ["the host's own facts", 'a={{ ansible_local.db | to_json | b64encode }}', 'eyJ0b2tlbiI6ICJaWiJ9'],
])('a secret is followed through %s', (_, line, carried) => {
  const facts = {
    ansible_join_token: 'zzfact2',
    ansible_env: { API_TOKEN: 'zzfact1', UPSTREAM: 'b:ZZ@p' },
    ansible_local: { db: { token: 'ZZ' } },
  };
  const mask = maskerOf(setupOf([line], { machines: { [MASTER]: { facts } } }));
  expect(mask(`id-${carried}-10.0.0.5`)).toBe('id-********-10.0.0.5');
});

test('a number that a template carries is masked as a number too', () => {
  const mask = maskerOf(setupOf(['pin_password=987654', 'a={{ pin_password }}']));
  expect(mask([987654, 8443])).toEqual(['********', 8443]);
});

test('what lies beside a secret in an extra var is shown', () => {
  const extraVars = { db: { host: 'db.example.com', password: 'ZZextra' } };
  expect(listed(['shown={{ db.host }}'], { extraVars })[MASTER].shown).toBe('db.example.com');
});

test("a host's name is no secret, even if it is taken for a password", () => {
  const data = { inventory_hostname: MASTER };
  expect(maskerOf(setupOf(['ldap_password={{ inventory_hostname }}']))(data)).toEqual(data);
});

test('a secret is followed where no machine is described', () => {
  const { machines, ...rest } = setupOf(["a={{ (db_password ~ ansible_domain | default('')) | b64encode }}"]);
  for (const sources of [rest, { ...rest, machines }]) expect(maskerOf(sources)('id-Wlp3b3Jk')).toBe('id-********');
});

test('a host or a group may have a name that sounds like a secret', () => {
  const setup = setupOf([], { inventory: '[tokens]\nsecret1\n' });
  const data = { tokens: ['secret1'], secret1: { ip: '10.0.0.5' } };
  expect(maskerOf(setup)({ ...data, secret2: 'ZZ' })).toEqual({ ...data, secret2: '********' });
});
