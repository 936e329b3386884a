import { PROVIDERS } from '../../support/cases.ts';
import { NO_ACCOUNT } from '../examples.ts';

export const providers = (...listed) => `openshift_master_identity_providers=${JSON.stringify(listed)}`;
export const audit = (more) =>
  `openshift_master_audit_config=${JSON.stringify({ enabled: true, auditFilePath: '/var/lib/origin/audit.log', ...more })}`;
export const certificates = (...listed) => `openshift_master_named_certificates=${JSON.stringify(listed)}`;
export const customCa = (count) => ({
  build: '3.11.141',
  vars: [
    "openshift_master_ca_certificate={'certfile': '{{ inventory_dir }}/ca.crt', 'keyfile': '{{ inventory_dir }}/ca.key'}",
  ],
  files: { 'ca.crt': '-----BEGIN CERTIFICATE-----\n'.repeat(count), 'ca.key': '' },
});
export const routerCertificate = (files) => `openshift_hosted_router_certificate=${JSON.stringify(files)}`;

export const LDAP = {
  name: 'corp',
  kind: 'LDAPPasswordIdentityProvider',
  login: 'true',
  url: 'ldap://ldap.example.com/dc=example,dc=com?uid',
  attributes: { id: ['dn'] },
};
export const SITE = { certfile: '/certs/site.crt', keyfile: '/certs/site.key' };
export const OTHER_SITE = { certfile: '/other/site.crt', keyfile: '/other/site.key', names: ['b.example.com'] };
export const PUBLIC_NAME = 'openshift_master_cluster_public_hostname=console.example.com';

export const openstackWith = (password) => [
  ...PROVIDERS.openstack,
  ...['auth_url', 'username', 'tenant_name'].map((name) => `openshift_cloudprovider_openstack_${name}=demo`),
  `openshift_cloudprovider_openstack_password=${password}`,
];
export const vsphereAs = (user) => PROVIDERS.vsphere.map((line) => line.replace('username=demo', `username=${user}`));

const POLICY = audit({ policyFile: '/etc/origin/master/policy.yaml' });
const QUOTED_MESSAGE = 'osm_project_request_message=Ask the "platform" team';
const FIRST_SITE = { ...SITE, names: ['a.example.com'] };

export const CONFIGS = {
  'missing-config-file': [
    ['provider-ca', { vars: [providers(LDAP)] }],
    ['provider-ca', { build: '3.10.35', vars: [providers({ ...LDAP, ca: 'corp.crt' })] }],
    ['audit-policy', { vars: [POLICY] }],
    ['audit-policy', { build: '3.11.98', vars: [POLICY] }],
    ['left-to-user', { vars: ['openshift_master_oauth_template=login.html'] }],
    ['path-for-content', { vars: [providers(LDAP), 'openshift_master_ldap_ca=/root/corp.crt'] }],
    [
      'cloud-config',
      { vars: ['openshift_cloudprovider_kind=openstack', 'openshift_cloudprovider_openstack_username=a'] },
    ],
  ],
  'garbled-cloud-config': [
    ['unescaped', { vars: openstackWith('a#b') }],
    ['unescaped', { vars: vsphereAs('CORP\\ops') }],
  ],
  'unmounted-path': [
    ['unreadable-file', { vars: ['openshift_master_oauth_template=/root/login.html'] }],
    ['audit-log', { vars: [audit({ auditFilePath: '/var/log/audit.log' })] }],
  ],
  'etcd-open': [['quotes-kept', { build: '3.9.22', vars: ['containerized=true'] }]],
  'invalid-master-config': [
    ['not-yaml', { vars: [QUOTED_MESSAGE] }],
    ['unexplained', { vars: [QUOTED_MESSAGE], alter: NO_ACCOUNT }],
    ['identity-provider', { vars: [providers({ ...LDAP, insecure: 'true', bindDN: 'cn=reader' })] }],
    [
      'htpasswd-without-file',
      { build: '3.10.0-0.30.0', vars: [providers({ name: 'users', kind: 'HTPasswdPasswordIdentityProvider' })] },
    ],
    ['audit', { vars: [audit({ enabled: 'true' })] }],
    ['options', { vars: ["osm_api_server_args={'max-requests-inflight': 400}"] }],
    ['admission', { vars: ["openshift_master_admission_plugin_config={'PodPreset': {'kind': 'Config'}}"] }],
    ['image-policy', { vars: ["openshift_master_image_policy_config={'disableScheduledImport': 'true'}"] }],
    ['value', { vars: ['openshift_master_default_subdomain=*.apps.example.com'] }],
    ['outside-network', { vars: ['openshift_master_ingress_ip_network_cidr=172.30.8.0/24'] }],
    ['certificate-name', { vars: [certificates({ ...SITE, names: ['Console.example.com'] })] }],
    ['shell-syntax', { vars: ['openshift_no_proxy=.example.com, .example.org'] }],
  ],
  'unusable-certificate': [
    ['same-file-name', { vars: [certificates(FIRST_SITE, OTHER_SITE)] }],
    ['same-file-name', { vars: [certificates(FIRST_SITE, { ...OTHER_SITE, keyfile: '/other/b.key' })] }],
    ['signer-not-bundled', { vars: [PUBLIC_NAME, certificates({ ...SITE, names: ['console.example.com'] })] }],
    ['incomplete', { vars: [routerCertificate(SITE)] }],
    ['chain-as-ca', customCa(2)],
    ['bundle-not-made', { build: '3.11.302', vars: [certificates({ ...SITE, cafile: '/certs/signer.crt' })] }],
    ['replaces-cluster-file', { vars: [routerCertificate({ ...SITE, cafile: '/certs/ca.crt' })] }],
  ],
};
