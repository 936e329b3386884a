import { describe, expect, test } from 'vitest';
import { outcomeOf, PROVIDERS } from '../support/cases.ts';
import {
  audit,
  CONFIGS,
  certificates,
  customCa,
  LDAP,
  OTHER_SITE,
  openstackWith,
  PUBLIC_NAME,
  providers,
  routerCertificate,
  SITE,
  vsphereAs,
} from './causes/configs.ts';
import { USED, upgrade } from './examples.ts';

/** Only of these invariants. No case is meant to be refused. */
function verdict(vars, more = {}) {
  const { findings, failure } = outcomeOf({ vars, ...more });
  const own = findings.filter(({ id }) => id in CONFIGS);
  return failure?.message ?? own.map(({ severity, cause }) => `${severity} ${cause}`).join(', ');
}

const CLIENT = { name: 'sso', login: 'true', client_id: 'okd', client_secret: 'made-up' };
const URLS = { authorize: 'https://sso.example.com/a', token: 'https://sso.example.com/t' };
const OPENID = { ...CLIENT, kind: 'OpenIDIdentityProvider', claims: { id: ['sub'] }, urls: URLS };
const GITHUB = { ...CLIENT, kind: 'GitHubIdentityProvider' };
const HEADER = { name: 'front', kind: 'RequestHeaderIdentityProvider', headers: ['X-Remote-User'] };
const BASIC = { name: 'basic', kind: 'BasicAuthPasswordIdentityProvider', url: 'https://auth.example.com' };
const PLAIN = { ...LDAP, insecure: 'true' };
const ca = (word) => `openshift_master_${word}_ca_file=/root/ca.pem`;

describe('files', () => {
  test.each([
    ['3.10.41', LDAP, [], ''],
    ['3.10.42', LDAP, [], 'error provider-ca'],
    ['3.10.41', { ...LDAP, ca: 'corp.crt' }, [ca('ldap')], ''],
    ['3.10.41', { ...LDAP, ca: '/root/corp.crt' }, [ca('ldap')], 'error unreadable-file'],
    ['3.10.42', { ...LDAP, ca: '/root/corp.crt' }, [ca('ldap')], ''],
    ['3.10.41', { ...LDAP, ca: 'ca-bundle.crt' }, [], ''],
    ['3.10.41', PLAIN, [], ''],
    ['3.10.42', PLAIN, [], 'error identity-provider'],
    ['3.10.51', PLAIN, [], 'error identity-provider'],
    ['3.10.52', PLAIN, [], ''],
    ['3.11.146', LDAP, ['openshift_master_ldap_ca=made-up certificate text'], ''],
    ['3.11.146', LDAP, ['openshift_master_ldap_ca='], 'error provider-ca'],
    ['3.11.146', LDAP, [ca('openid')], 'error provider-ca'],
    ['3.11.146', OPENID, [], 'error provider-ca'],
    ['3.11.146', OPENID, [ca('openid')], ''],
    ['3.11.146', HEADER, [], 'error provider-ca'],
    ['3.11.146', HEADER, [ca('request_header')], ''],
    ['3.11.146', GITHUB, [], ''],
    ['3.11.146', { ...GITHUB, hostname: 'git.example.com', ca: 'git.crt' }, [ca('github')], 'error provider-ca'],
    ['3.11.146', { ...GITHUB, hostname: 'git.example.com', ca: 'sso_github_ca.crt' }, [ca('github')], ''],
    ['3.11.146', { ...BASIC, ca: 'auth.crt' }, [], 'warning left-to-user'],
    ['3.11.146', { ...BASIC, ca: '/etc/ssl/certs/ca-bundle.crt' }, [], ''],
    ['3.10.61', { ...BASIC, ca: '/etc/pki/auth.crt' }, [], 'error unreadable-file'],
    ['3.10.62', { ...BASIC, ca: '/etc/pki/auth.crt' }, [], 'warning left-to-user'],
    ['3.11.29', { ...BASIC, ca: '/etc/pki/auth.crt' }, [], 'error unreadable-file'],
    ['3.11.30', { ...BASIC, ca: '/etc/pki/auth.crt' }, [], 'warning left-to-user'],
    ['3.11.146', { ...PLAIN, bind_dn: 'cn=a', bind_password: { file: '/root/pw' } }, [], 'error unreadable-file'],
  ])('on %s, the provider %j with %j gives "%s"', (build, provider, vars, expected) => {
    expect(verdict([providers(provider), ...vars], { build })).toBe(expected);
  });

  const [POLICY, COPY] = [
    { policyFile: '/etc/origin/master/p.yaml' },
    'openshift_master_audit_policyfile=/root/p.yaml',
  ];

  test.each([
    ['3.11.115', [audit(POLICY), COPY], 'error audit-policy'],
    ['3.11.116', [audit(POLICY), COPY], ''],
    ['3.11.116', [audit({ policyFile: 'p.yaml' }), COPY], 'error audit-policy'],
    ['3.11.116', [audit({ ...POLICY, enabled: false })], ''],
    ['3.11.116', [audit({ policyFile: '/var/lib/origin/p.yaml' })], 'warning audit-policy'],
    ['3.11.115', [audit({ policyConfiguration: { kind: 'Policy', rules: [{ level: 'Metadata' }] } })], ''],
    ['3.11.54', [audit({ auditFilePath: '/var/log/origin/audit.log' })], 'warning audit-log'],
    ['3.11.55', [audit({ auditFilePath: '/var/log/origin/audit.log' })], ''],
    ['3.11.55', [audit({ auditFilePath: '-' })], ''],
    ['3.10.29', [audit({})], 'error audit'],
    ['3.10.29', ["openshift_master_audit_config={'enabled': True}"], ''],
    ['3.10.30', [audit({})], ''],
  ])('on %s, %j gives "%s"', (build, vars, expected) => {
    expect(verdict(vars, { build })).toBe(expected);
  });

  test('a master that has been installed may have the file', () => {
    expect(verdict([providers(LDAP)], { master: USED })).toBe('warning provider-ca');
  });

  test.each([upgrade, { playbook: 'prerequisites' }, { only: 'facts' }])('%j writes no master config', (run) => {
    expect(verdict([providers(LDAP)], run)).toBe('');
  });

  test("OpenStack's config is written once it has every credential", () => {
    const set = (...names) => [
      'openshift_cloudprovider_kind=openstack',
      ...names.map((name) => `openshift_cloudprovider_openstack_${name}=demo`),
    ];
    const login = ['auth_url', 'username', 'password'];
    expect([verdict(set(...login)), verdict(set(...login, 'tenant_name'))]).toEqual(['error cloud-config', '']);
  });
});

describe('what the API accepts', () => {
  const at = (query) => ({ ...PLAIN, url: `ldap://ldap.example.com/dc=example?${query}` });
  const redirecting = { ...HEADER, challenge: 'true', challenge_url: 'https://front.example.com/?a' };
  const CAS = [ca('ldap'), ca('openid'), ca('request_header')];

  test.each([
    [[{ ...PLAIN, name: 'corp/ldap' }], [{ ...PLAIN, name: 'Corp LDAP' }]],
    [[{ name: 'a', kind: 'HTPasswdIdentityProvider' }], [{ name: 'a', kind: 'HTPasswdPasswordIdentityProvider' }]],
    [[{ ...PLAIN, ca: 'corp.crt' }], [{ ...PLAIN, ca: '' }]],
    [[{ ...PLAIN, url: 'ldaps://ldap.example.com' }], [{ ...LDAP, url: 'ldaps://ldap.example.com' }]],
    [[{ ...PLAIN, url: 'ldap.example.com' }], [at('')]],
    [[at('uid?(objectClass=user)')], [at('uid??(objectClass=user)')]],
    [[at('uid?sub?memberOf=cn=ops')], [at('uid?sub?(&(a=b)(memberOf=cn=ops))')]],
    [[{ ...PLAIN, bindDN: 'cn=a', bindPassword: '' }], [{ ...PLAIN, bindDN: '', bindPassword: '' }]],
    [[{ ...PLAIN, bindDN: 'cn=a', bindPassword: 1234 }], [{ ...PLAIN, bindDN: 'cn=a', bindPassword: '1234' }]],
    [[{ ...PLAIN, attributes: { name: ['cn'] } }], [PLAIN]],
    [
      [{ ...OPENID, urls: { ...URLS, token: 'http://sso.example.com' } }],
      [{ ...OPENID, urls: { ...URLS, user_info: '' } }],
    ],
    [[{ ...GITHUB, organizations: 'ops' }], [{ ...GITHUB, organizations: ['ops'] }]],
    [[{ ...GITHUB, organizations: ['ops'], teams: ['ops/a'] }], [{ ...GITHUB, organizations: [], teams: ['ops/a'] }]],
    [[{ ...GITHUB, teams: ['a'] }], [GITHUB]],
    [[{ ...GITHUB, client_secret: '' }], [{ ...GITHUB, client_secret: { env: 'SECRET' } }]],
    [[{ ...BASIC, url: 'auth.example.com' }], [BASIC]],
    [[{ ...HEADER, login: 'true' }], [{ ...HEADER, login: 'true', login_url: 'https://front.example.com' }]],
    [
      [redirecting, { ...PLAIN, challenge: 'true' }],
      [redirecting, PLAIN],
    ],
  ])('not the providers %j, but %j', (wrong, right) => {
    const verdicts = [wrong, right].map((listed) => verdict([providers(...listed), ...CAS]));
    expect(verdicts).toEqual(['error identity-provider', '']);
  });

  test.each([
    ['openshift_master_default_subdomain', 'Apps.example.com', 'apps.10.0.0.5.nip.io'],
    ['openshift_master_default_subdomain', 'apps.example.com # routes', 'apps'],
    ['osm_default_node_selector', "{'region': 'primary'}", 'region=primary, node-role.kubernetes.io/compute=true'],
    ['osm_default_node_selector', 'compute', ''],
    ['osm_project_request_template', 'request', 'default/request'],
    ['openshift_node_port_range', '30000:32767', '30000-32767'],
    ['osm_uid_allocator_range', '1000-1999', '1000-1999/10'],
    ['openshift_master_pod_eviction_timeout', '300', '2m30s'],
    ['openshift_master_min_tls_version', 'TLS1.2', 'VersionTLS12'],
    ['openshift_master_session_max_seconds', '1h', '3600 # an hour'],
    ['openshift_master_cipher_suites', "['ECDHE-RSA-AES128-GCM-SHA256']", "['TLS_RSA_WITH_AES_128_GCM_SHA256']"],
    ['openshift_master_public_api_url', 'm.example.com:8443', 'https://m.example.com:8443'],
    ['openshift_master_external_ip_network_cidrs', '192.0.2.0/24', "['192.0.2.0/24']"],
    ['openshift_master_external_ip_network_cidrs', "['192.0.2.1']", "['0.0.0.0/0', '!172.30.0.0/16']"],
    ['openshift_master_ingress_ip_network_cidr', '10.0.0.0/8', '172.29.0.0/16'],
    ['osm_controller_args', "{'node-monitor-period': '2s'}", "{'node-monitor-period': ['2s']}"],
    ['osm_api_server_args', "{'v': [2]}", "{'v': ['2']}"],
    ['osm_api_server_args', "{'--v': ['2']}", "{'v': ['2']}"],
    ['openshift_master_audit_config', '{"maximumRetainedFiles": "5"}', '{"maximumRetainedFiles": 5}'],
    ['openshift_master_admission_plugin_config', "{'A': {}}", "{'A': {'configuration': {'kind': 'B'}}}"],
    ['openshift_no_proxy', 'a.example.com;b.example.com', '.example.com,10.0.0.0/8'],
    ['openshift_no_proxy', 'a.example.com, b.example.com', "'a.example.com,b.example.com'"],
    ['openshift_http_proxy', 'http://bob:a&b@proxy.example.com', 'http://bob:a%26b!@proxy.example.com'],
  ])('%s not as %s, but as %s', (variable, wrong, right) => {
    expect(verdict([`${variable}=${wrong}`])).toMatch(/^error [\w-]+$/);
    expect(verdict([`${variable}=${right}`])).toBe('');
  });

  test.each([
    [['*.apps.example.com', '192.0.2.1'], ''],
    ['a.example.com', 'error certificate-name'],
    [[], 'error certificate-name'],
    [['a.example.com:8443'], 'error certificate-name'],
    [['a.example.com', 'a.example.com'], 'error certificate-name'],
    [undefined, ''],
  ])('a certificate with the names %j gives "%s"', (names, expected) => {
    expect(verdict([certificates({ ...SITE, names })])).toBe(expected);
  });

  test('beside a cloud provider, only an ingress network that switches them off', () => {
    const given = (cidr) => verdict([...PROVIDERS.openstack, `openshift_master_ingress_ip_network_cidr=${cidr}`]);
    expect([given('172.29.0.0/16'), given('0.0.0.0/32')]).toEqual(['error outside-network', '']);
  });

  test('a value from the environment gives no error while that is not set', () => {
    const vars = [providers({ ...PLAIN, bindDN: 'cn=a', bindPassword: "{{ lookup('env', 'PASSWORD') }}" })];
    expect([verdict(vars), verdict(vars, { env: { PASSWORD: 'made-up' } })]).toEqual(['warning identity-provider', '']);
  });
});

describe('certificates', () => {
  const SERVED = { ...SITE, names: ['console.example.com'] };
  const CHAIN = { ...SITE, cafile: '/certs/ca.crt' };

  test.each([
    [[certificates({ ...SITE, names: ['a.example.com'] }, { ...SITE, names: ['b.example.com'] })], ''],
    [[certificates({ ...SITE, names: ['a.example.com'] }, OTHER_SITE)], 'warning same-file-name'],
    [[PUBLIC_NAME, certificates({ ...SERVED, cafile: '/certs/ca.crt' })], ''],
    [[PUBLIC_NAME, certificates(SERVED), 'openshift_additional_ca=/certs/ca.crt'], ''],
    [[routerCertificate({ ...SITE, cafile: '/certs/router-ca.crt' })], ''],
    [[routerCertificate({ ...SITE, cafile: '/etc/origin/master/ca.crt' })], ''],
    [[routerCertificate(CHAIN), 'openshift_master_ca_certificate={"certfile": "/certs/ca.crt", "keyfile": "/k"}'], ''],
    [[routerCertificate(SITE), 'openshift_hosted_manage_router=false'], ''],
  ])('%j gives "%s"', (vars, expected) => {
    expect(verdict(vars)).toBe(expected);
  });
});

test.each([
  [openstackWith('a;b'), 'error unescaped'],
  [openstackWith(`'"a#b"'`), ''],
  [openstackWith('a$b!'), ''],
  [vsphereAs('CORP\\\\ops'), ''],
  [vsphereAs('ops#1@example.com'), ''],
])('the cloud credentials %j give "%s"', (vars, expected) => {
  expect(verdict(vars)).toBe(expected);
});

test("a custom CA's chain is a finding only where the run copies it for the controllers", () => {
  const found = ({ vars, ...given }) => verdict(vars, given);
  expect(found(customCa(2))).toBe('error chain-as-ca');
  expect(found(customCa(1))).toBe('');
  expect(found({ ...customCa(2), master: USED })).toBe('');
  expect(found({ ...customCa(2), build: '3.9.103' })).toBe('');
});

test.each([
  [true, ['containerized=true']],
  [false, ['containerized=false']],
  [false, ['containerized=true', 'openshift_use_etcd_system_container=true']],
  [true, ['containerized=true', 'openshift_use_system_containers=true', 'openshift_use_etcd_system_container=false']],
])('quoted switches open etcd: %s with %j', (isOpen, vars) => {
  const { findings, written } = outcomeOf({ build: '3.9.22', vars });
  expect(written['m.example.com'].etcd.clientCertAuth).toBe('"true"');
  expect(findings.some(({ id }) => id === 'etcd-open')).toBe(isOpen);
});
