import { expect, test } from 'vitest';
import { maskPlain } from '../../src/secrets.ts';

test.each([
  ['http://bob:ZZ@p/w#r?ZZ@proxy.example.com:3128', 'http://********@proxy.example.com:3128'],
  ['https://bob:ZZ/ZZ@repo.example.com/x', 'https://********@repo.example.com/x'],
  ['http://bob:123/ZZ@proxy.example.com:3128', 'http://********@proxy.example.com:3128'],
  ['https://bob:ZZ ZZ@repo.example.com', 'https://********@repo.example.com'],
  ['https://ZZ@git.example.com/a.git', 'https://********@git.example.com/a.git'],
  ['a.example.com:5000,bob:ZZ@b.example.com', 'a.example.com:5000,********@b.example.com'],
  ['env A=bob:ZZ/ZZ@p.example.com:1 run', 'env A=********@p.example.com:1 run'],
  ['stored https_proxy=bob:ZZ ZZ@p.example.com; so', 'stored https_proxy=********@p.example.com; so'],
  [
    '{"a":"http://b:ZZ/@c.example.com","to":"d@example.com"}',
    '{"a":"http://********@c.example.com","to":"d@example.com"}',
  ],
  [
    '[{"name":"A_TOKEN","value":"ZZ"},{"name":"B","value":"c"}]',
    '[{"name":"A_TOKEN","value":"********"},{"name":"B","value":"c"}]',
  ],
  [
    "[{u'value': u'c', u'name': u'B'}, {u'value': u'Z}Z', u'name': u'PASSWORD'}]",
    "[{u'value': u'c', u'name': u'B'}, {u'value': u'********', u'name': u'PASSWORD'}]",
  ],
  [
    '- value: ZZ ZZ\n  name: DB_PASS\n- value: c\n  name: B',
    '- value: ********\n  name: DB_PASS\n- value: c\n  name: B',
  ],
  ['[{name: DB_PASS, value: ZZ}, {name: B, value: c}]', '[{name: DB_PASS, value: ********}, {name: B, value: c}]'],
  ['{"clientSecret":"ZZ \\" ZZ","a":"b"}', '{"clientSecret":"********","a":"b"}'],
  ['a:\n  password: |\n    ZZ\n    ZZ\n  user: b', 'a:\n  password: ********\n  user: b'],
  ['-o ProxyCommand="sshpass -p ZZ ssh -p 22 b"', '-o ProxyCommand="sshpass -p ******** ssh -p 22 b"'],
  ['register --username bob --password ZZ --force', 'register --username bob --password ******** --force'],
  ['https://a.example.com/?token=ZZ&page=2', 'https://a.example.com/?token=********&page=2'],
])('%j is shown as %j', (text, shown) => expect(maskPlain(text)).toBe(shown));

test.each([
  'bob@example.com:ZZ@proxy.example.com:3128',
  'http://bob:ZZ"ZZ\'ZZ@proxy.example.com',
  'http://CORP/bob:ZZ@proxy.example.com',
  '{"data": "{\\"password\\": \\"ZZ ZZ\\"}"}',
  '{"secrets": ["ZZ", "ZZ]ZZ"]}',
  'global:\n  smtp_auth_password: ZZ ZZ\n  slack_api_url: https://chat.example.com/ZZ',
  'global:\\n  smtp_auth_password: ZZ\\n  opsgenie_api_key: ZZ',
  "receivers:\n- pagerduty_configs:\n  - service_key: 'ZZ''ZZ'\n    routing_key: ZZ",
  'receivers:\n- webhook_configs:\n  - url: https://alerts.example.com/ZZ',
  'secrets:\n- ZZ\n- ZZ\n',
  '[Global]\npassword = ZZ ZZ\n',
  'password: ZZ',
  'https://hooks.slack.com/services/T0/B0/ZZ',
  'sshpass -pZZ ssh b',
  "sshpass -p 'ZZ ZZ' ssh b",
  'docker login -u bob -p ZZ registry.example.com',
  'register --activationkey=ZZ,ZZ --org 1',
  'mysql -u root -pZZ',
  'curl -s -u bob:ZZ https://example.com',
  'htpasswd -cb /etc/origin/master/htpasswd admin ZZ',
  'echo root:ZZ | chpasswd',
  'java -Dhttp.proxyPassword=ZZ',
  '["--token", "ZZ"]',
  'curl -H "Authorization: Basic ZZ" https://example.com',
  '-----BEGIN RSA PRIVATE KEY-----\nZZ\n-----END RSA PRIVATE KEY-----',
  'admin:$apr1$ZZ$ZZ\nbob:{SHA}ZZ=\neve:$2y$05$ZZ',
  '{"auths": {"registry.example.com": {"auth": "ZZ"}}}',
  '<server><password>ZZ</password></server>',
  { rhsub_activationkey: 'ZZ', oreg_auth: 'ZZ', routingKey: 'ZZ', 'tls.key': 'ZZ', aws_secret_key: '/ZZ/ZZ' },
  { env: [{ value: 'ZZ', name: 'NEXUS_PASSWORD' }], args: ['--password', 'ZZ'] },
  { slack_configs: [{ api_url: 'https://chat.example.com/ZZ' }] },
  { https_proxy: 'bob:1,ZZ ://ZZ@proxy.example.com' },
  { metadata: { 'user-data': 'ZZ', instance: { attributes: { anything: 'ZZ' } } } },
  { 'https://bob:ZZ@example.com': 1 },
])('%j gives nothing away', (data) => expect(JSON.stringify(maskPlain(data))).not.toContain('ZZ'));

test('a path is read for what lies above its value', () => {
  const paths = ['master.htpasswd_users.admin', 'provider.metadata.project.attributes.a', 'builddefaults.env.0.value'];
  expect(paths.map((path) => maskPlain('ZZ', path))).toEqual(paths.map(() => '********'));
});

test.each([
  `registry.example.com:5000/ose:v3.11@sha256:${'a'.repeat(64)}`,
  `docker://registry.example.com:5000/ose@sha256:${'a'.repeat(64)}`,
  'Ops <ops@example.com>, mailto:dev@example.com',
  'a@example.com,b@example.com',
  'git@git.example.com:team/repo.git ssh://git@git.example.com/repo',
  '-J bob@a.example.com:22,bob@b.example.com:22 -p 22',
  'https://sso.example.com:8443/logout?user=bob@example.com',
  'secrets-hosts: no such file or directory',
  'pass -e oreg_auth_password=VALUE, or set openshift_master_manage_htpasswd=true.',
  '-----BEGIN CERTIFICATE-----\nMIIB\n-----END CERTIFICATE-----',
  { oreg_auth_user: 'bob', openshift_master_access_token_max_seconds: 86400, limit_secret_references: 'false' },
  { openshift_console_key: '/root/console.key', ansible_ssh_private_key_file: 'id', secretName: 'router-certs' },
  { osm_default_node_selector: 'secret-zone=a', openshift_node_labels: { 'token-tier': 'b' } },
  { tolerations: [{ key: 'dedicated', value: 'infra' }], dns: { 'token.example.com': '10.0.0.1' } },
  { api_url: 'https://m.example.com:8443', oauth_proxy: 'registry.example.com/proxy@sha256:abc' },
])('%j is left as it is', (data) => expect(maskPlain(data)).toEqual(data));
