import { expect, test } from 'vitest';
import { inventory, workspace } from '../support/cli.ts';

const FILES = {
  hosts: inventory([
    'oreg_auth_user=reader',
    'oreg_auth_password=hunter2a',
    'openshift_cloudprovider_aws_access_key=hunter2b',
    'proxy_token=hunter2c',
    'openshift_http_proxy=http://user:{{ proxy_token }}@proxy.example.com:3128',
    'openshift_https_proxy=user:hunter2d/#@proxy.example.com',
    "openshift_master_identity_providers=[{'name': 'ldap', 'kind': 'LDAPPasswordIdentityProvider', 'url': 'ldap://ldap.example.com', 'attributes': {'id': ['dn']}, 'bindPassword': 'hunter2e'}]",
    'as_text=[{"challenge": true, "clientSecret": "hunter2f"}]',
    'openshift_master_session_name=sid-{{ oreg_auth_password }}',
    "openshift_master_htpasswd_users={'admin': 'hunter2g'}",
    "from_environment={{ lookup('env', 'API_TOKEN') }}",
  ]),
  't.yaml':
    'inventory: hosts\nrows:\n- builds: 3.11.146\n  expect: {facts: {common.http_proxy: x, common.https_proxy: x, master.session_name: x}}\n',
};
const CASE = '-i hosts --build 3.11.146';
const env = { API_TOKEN: 'hunter2h' };

test.each([
  'inventory -i hosts',
  `resolve ${CASE}`,
  `explain ${CASE} common.http_proxy`,
  `explain ${CASE} master.session_name --json`,
  `explain ${CASE} builddefaults.config`,
  'bisect -i hosts --fact common.https_proxy',
  'bisect -i hosts --between 3.10.0-0.47.0 3.10.0-0.48.0',
  'check -i hosts --build 3.10.0-0.47.0',
  'test t.yaml',
  'test t.yaml --reporter junit',
  'test t.yaml --json',
])('%s shows secrets only if asked', (line) => {
  const { run } = workspace(FILES);
  const { stdout, stderr } = run(line, { env });
  expect(stdout + stderr).not.toContain('hunter2');
  expect(stdout).toContain('********');
  expect(run(`${line} --show-secrets`, { env }).stdout).toContain('hunter2');
});

test('no secret is written into a table', () => {
  const { run, read } = workspace(FILES);
  run('test t.yaml --update');
  expect(run(`init ${CASE} --out new.yaml`).status).toBe(0);
  expect(read('t.yaml') + read('new.yaml')).not.toMatch(/hunter2|\*\*\*/);
});

test('neither the name of a matrix row nor a part that is looked for gives a secret away', () => {
  const { run } = workspace({
    ...FILES,
    'm.yaml': `inventory: hosts
rows:
- builds: 3.11.146
  matrix: {vars: {openshift_http_proxy: ['u:hunter2@p.example.com'], ldap_bindpw: [hunter2], rhsub_ak: [hunter2], x: [y]}}
  expect: {facts: {common.http_proxy: {contains: hunter22}, common.https_proxy: 'user:hunter2d/#@proxy.example.com'}}`,
  });
  const { stdout } = run('test m.yaml');
  expect(stdout).toContain('[openshift_http_proxy no. 1, ldap_bindpw no. 1, rhsub_ak no. 1, x=y]');
  expect(stdout + run('check m.yaml').stdout).not.toContain('hunter2');
});

test('init puts placeholders of the same shape for secret extra vars, and its table passes', () => {
  const { run, read } = workspace({ hosts: inventory() });
  const { stderr } = run(`init ${CASE} --out t.yaml -e {"openshift_master_htpasswd_users":{"admin":"hunter2"}}`);
  expect(stderr).toContain('placeholders in: openshift_master_htpasswd_users');
  expect(read('t.yaml')).toMatch(/admin: "\*+".*findings: \[\]/s);
  expect(run('test t.yaml').status).toBe(0);
});

test('a password that is a common word leaves other values whole', () => {
  const { json } = workspace({ hosts: inventory(['oreg_auth_password=example'], ['token.example.com']) }).run(
    `resolve ${CASE}`,
  );
  expect(json.hosts['token.example.com'].openshift.common.hostname).toBe('token.example.com');
});
