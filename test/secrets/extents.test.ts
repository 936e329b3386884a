/** Exactly what is masked. Each example has its secrets «marked». */
import { describe, expect, test } from 'vitest';
import { finderOf } from '../../src/secrets/finder.ts';
import { MASK, maskPlain, withoutCredentials } from '../../src/secrets/mask.ts';
import { replaceSpans } from '../../src/secrets/spans.ts';

const unmarked = (text) => text.replace(/[«»]/g, '');
const mark = (secret) => `«${secret}»`;
const base64 = (text) => Buffer.from(text).toString('base64');

function masks(subject, examples) {
  describe(subject, () => {
    test.each(examples)('%j', (marked) => {
      expect(maskPlain(unmarked(marked))).toBe(marked.replace(/«.*?»/gs, MASK));
    });
  });
}

masks('after a name', [
  'password = """«ZZ " ZZ»""" next',
  "password = '«''ZZ ZZ''»' next",
  'git-creds=«ZZ» next',
  'password="«ZZ token=\'ZZ»" next',
  'credential=«ZZ» user=bob',
  'password  =  «ZZ ZZ»\nuser = bob',
  'password=  «ZZ» user',
  'password => «ZZ ZZ»\nuser => bob',
  'password=«ZZ»,user=bob',
  'password=«ZZ,ZZ;ZZ»;user.name=bob',
  '"password=«ZZ»" next',
  'password=«ZZ"ZZ\'!ZZ» next',
  'password=«[ZZ ZZ]ZZ» next',
  'password=«{SHA}ZZ» next',
  'password: «{SSHA}ZZ-ZZ»',
  'password: «[ZZ{SHA}]»ab',
  'password="«ZZ ZZ»" next',
  'password="«ZZ ZZ»',
  "password='' next",
  "password='«ZZ''ZZ»' next",
  'password="«ZZ\'\'»" next',
  'password="«ZZ»"\'\' next',
  "password=b'«ZZ ZZ»' next",
  'password=VALUE',
  'password=true).',
  'password=«VALUES»',
  'password=«MYVALUE»',
  'password=',
  'tls_key: /etc/tls.key  \nuser: bob',
  'run -password «ZZ» next',
  'run --password   «ZZ» next',
  'run --db.password-2 «ZZ» next',
  'run --password --force',
  'run --password  --force',
  'run --password = «ZZ ZZ»',
  'run --no-password=ab',
  'run --password=«ZZ» next',
  '["--password", "«ZZ»", "next"]',
  'a password is needed',
  'password:none-given',
]);

masks('in JSON or a Python literal', [
  '{"password"  :  "«ZZ»", "a": "b"}',
  '{"password": «12345», "a": "b"}',
  '{"password": «ZZ ZZ»}',
  '{"password": null}',
  '{"secrets": «["ZZ", ["ZZ]"], {"ZZ": \'}\'}]», "a": "b"}',
  '{"secrets": «{"a": "ZZ"}»}',
  '{"secrets": «["ZZ", "ZZ"»',
  '{\\"password\\": \\"«ZZ ZZ»\\", \\"a\\": \\"b\\"}',
  '{\\\\\\"password\\\\\\": \\\\\\"«ZZ ZZ»\\\\\\", \\\\\\"a\\\\\\": 1}',
  '{"password": "«token=ZZ ZZ»", "a": "b"}',
]);

masks('in YAML', [
  "password: '«''ZZ»'",
  `a:\n  password: «ZZ»\n  user: ${'b'.repeat(300)}`,
  'password:   «ZZ»',
  'password: «ZZ - ZZ»',
  'password: "«ZZ ZZ»"',
  'secrets: no such file',
  'secrets: cannot   be read',
  'password: «ZZ ZZ»\nuser: bob',
  'password: «ZZ,ZZ»\nuser: bob',
  'a: 1\npassword: «ZZ\n ZZ»\nuser: bob',
  'a:\n  password: «ZZ\n\n   ZZ»\n  user: bob',
  'a:\n  secrets:\n  «- ZZ\n  - ZZ»\n  user: bob',
  '- a:\n  password: «ZZ»\n  - b',
  'password:\nuser: bob',
  '{password: «ZZ ZZ», user: bob}',
  '{user: bob,   password: «ZZ ZZ»}',
  '{a: b}, c\npassword: «ZZ,ZZ»',
  'a: 1\\npassword: «ZZ»\\nuser: bob',
  'a:\\n  password: «ZZ ZZ»\\n  user: bob',
  '- a\\n- password: «ZZ ZZ»\\n- b',
  'password=«ZZ\\nZZ» next',
  'slack_configs:\n- api_url: «https://chat.example.com/ZZ»\n  channel: ops',
  'api_url: https://m.example.com\nurl: https://m.example.com',
]);

masks('beside a name', [
  'name: db\nname: DB_PASSWORD\nvalue: «ZZ»',
  'name: DB_PASSWORD\nvalue: «ZZ»',
  'name: DB_PASSWORD, value: «ZZ ZZ»',
  'name=DB_PASSWORD value=«ZZ»',
  'name: DB_USER\nvalue: bob',
  'name: DB_PASSWORD\nname: other\nvalue: b',
  'name: DB_PASSWORD\nvalue: «ZZ»\nvalue: b',
  'name: DB_PASSWORD\ndefault_value: b\nvalues: c',
  'name: (DB_PASSWORD)\nvalue: b',
  'name: ("DB_PASSWORD")\nvalue: b',
  'name: DB_PASSWORD\nvalue: false',
  'env:\n  - name: DB_PASSWORD\n  - value: b',
  '[{"name": "DB_PASSWORD"}, {"value": "b"}]',
  '{\\"name\\": \\"DB_PASSWORD\\", \\"value\\": \\"«ZZ»\\"}',
]);

masks('in a command', [
  'ls -a docs && ping -w 5 b',
  'sshpass  -v  -P assword:  -p  «ZZ» ssh b',
  'sshpass -Pprompt -p«ZZ» ssh b',
  'sshpass -p "«ZZ ZZ»" ssh b',
  "sshpass -p '«ZZ ZZ»' ssh b",
  'oc login -p=«ZZ» m.example.com',
  'docker login -u bob -p  «ZZ» r.example.com',
  'docker login r.example.com; ssh -p 22 b',
  'mysqldump -u root -p«ZZ» db',
  'ldapsearch -x -w «ZZ» uid',
  'openssl rsa -passout pass:«ZZ» -in a',
  'redis-cli -a «ZZ» ping',
  'curl --proxy-user «bob:ZZ» a.example.com',
  'htpasswd -c -b users admin «ZZ»',
  'htpasswd -c users admin',
  'echo -n «ZZ» | sudo passwd --stdin bob',
  'echo "«ZZ ZZ»"|docker login r.example.com',
  'stats auth   «admin:ZZ» next',
  'machine a.example.com login bob\n  password «ZZ» next',
]);

masks('in a header or in XML', [
  "-H 'X-Vendor-Api-Key:«ZZ ZZ»' next",
  "-H 'Cookie:«a=ZZ; b=ZZ»' next",
  'sent Authorization:   «Digest ZZ»',
  'sent Bearer «ZZZZ1ZZZZ.ZZ» next',
  'sent Basic «ZZZZZZZ=» next',
  `sent Bearer «${'Z'.repeat(20)}» next`,
  'Basic authentication',
  'Basic x509',
  '<db-password>«ZZ ZZ»</db-password>',
  '<token>«ZZ»</token>',
]);

masks('by its shape', [
  `${base64('{"region": "eu-west-12"}')} «${base64('{"password": "ZZZZ"}')}»`,
  '-----BEGIN PRIVATE KEY-----«\nZZ\n»-----END PRIVATE KEY-----\nnext',
  '-----BEGIN PGP PRIVATE KEY BLOCK-----«\nZZ»',
  'a «$2$ZZ» «$2b$05$Z./Z» «$6$ZZ» «$argon2id$ZZ» «$apr1$ZZ» «{SHA}ZZ=» «{SSHA512}ZZ» $3 next',
  'https://hooks.slack.com/«services/ZZ» next',
  'https://outlook.office.com/«ZZ» https://api.telegram.org/«ZZ» https://a.example.com/api/webhooks/«ZZ»',
  'https://a.example.com/hook/«ZZZZZZZZZZZZZZZZ» https://a.example.com/webhooks/«ZZZZZZZZZZZZZZZZ»',
  'https://a.example.com/hooks/list',
  'https://a.example.com/?key=«ZZ»&page=2&sig=«ZZ» next',
  `«AKIA${'Z1'.repeat(8)}» «ASIA${'Z'.repeat(16)}»`,
  `«ghp_${'Z'.repeat(20)}» «glpat-${'Z'.repeat(20)}» «xoxb-${'Z'.repeat(20)}» «sha256~${'Z'.repeat(20)}»`,
  `big-ghp_${'a'.repeat(20)} ghp_short`,
  '«eyJZZZZZZZZZ.eyJZZ.ZZ» next',
  `«${base64('{"auths": {"r.example.com": {}}}')}» next`,
  `«${base64('{"auth": "ZZZZZZZZZZ"}')}» next`,
  `«${base64('-----BEGIN RSA PRIVATE KEY-----\nZZ')}»`,
  base64('-----BEGIN CERTIFICATE-----\nMIIB'),
  `${base64('{"region": "eu-west-1"}')} auth`,
]);

masks('in a URL', [
  'UPSTREAM=«bob:ZZ»@p.example.com',
  'ose:latest@sha256:abc',
  'https://«bob@Z.Z/ZZ»@p.example.com',
  'https://«bob.smith@ZZ/ZZ»@p.example.com',
  'https://a.example.com:8443/bob@example.com/a:22',
  'ssh://git@git.example.com:22/repo',
  '«bob:ZZ»@p.example.com',
  'use «bob:ZZ»@p.example.com:3128 now',
  '(«bob:ZZ»@p.example.com)',
  'a.example.com,b.example.com:80,«bob:ZZ»@p.example.com',
  'via "«corp.bob:ZZ ZZ»@p.example.com"',
  'via proxy: «bob:ZZ ZZ»@p.example.com',
  '«bob:ZZ ZZ»@{{ proxy }}',
  '«bob:12ZZ ZZ»@p.example.com',
  'm.example.com:8443 is run by ops@example.com',
  'contact: the team at ops@example.com',
  'https://a.example.com is run by ops@example.com',
  'mailto:ops@example.com',
  'to email:ops@example.com or e-mail:ops@example.com',
  'to «myemail:ZZ»@p.example.com',
  'at 9:30@example.com or 10:30@example.com',
  'at «10:30ZZ»@p.example.com',
  'at «ZZ10:30»@p.example.com',
  'to «bob:Z"Z\'Z»@p.example.com',
  '["a:b","ops@example.com"]',
  "{'a:b':'ops@example.com'}",
  'ssh://git@git.example.com/repo git+ssh://git@git.example.com/repo',
  'ssh://«git:ZZ»@git.example.com/repo',
  'https://@a.example.com',
  'https://a.example.com/users/bob@example.com',
  'https://intranet/users/bob@example.com',
  'https://«ZZ@Z/ZZ»@a.example.com',
  'https://localhost:8443/users/bob@example.com',
  'https://[fd00::1]:8443/users/bob@example.com',
  'https://my-sso.example.com/a:b/bob@example.com',
  'https://a.example.com:8443/bob@example.com:22/a',
  'http://«bob.smith:123/ZZ»@p.example.com:3128',
  'http://«bob.smith:123/ZZ»@p.example.com:3128/',
  'http://«bob.smith:123»@p.example.com',
  'http://«bob:Z.Z/ZZ»@p.example.com',
  'http://«bob.smith:ZZ/ZZ»@p.example.com',
  'https://a.example.com/?next=https://«bob:ZZ»@b.example.com',
  'docker://«bob:ZZ»@r.example.com/ose@sha256:abc',
  'r.example.com/ose:latest@sha256:abc',
  'to «bob:ZZ»@a@sha1:abc',
]);

test.each([
  ['http://bob:Z /@Z@p.example.com:3128', 'http://p.example.com:3128'],
  ['socks5h://bob:ZZ@p.example.com', 'socks5h://p.example.com'],
  ['{{ scheme }}://bob:ZZ@p.example.com', '{{ scheme }}://p.example.com'],
  ['bob:ZZ://ZZ@p.example.com', 'p.example.com'],
  ['http://p.example.com', 'http://p.example.com'],
  ['http://@p.example.com', 'http://@p.example.com'],
])('%s without its credentials is %s', (url, bare) => expect(withoutCredentials(url)).toBe(bare));

test.each([
  [[], 'nothing'],
  [['ZZ1'], '«ZZ1»'],
  [['ZZ1'], 'a ZZ1 b'],
  [['ZZ12'], '«ZZ12»-a-«ZZ12»'],
  [['Z1Z1'], '«Z1Z1»Z1'],
  [['ZZ12'], '«ZZ12ZZ12»!'],
  [['ZZ12', 'ZZ12ab', 'ZZ12ac'], '«ZZ12ab» «ZZ12»ad «ZZ12ac» ZZ11 «ZZ12»aa'],
  [['YY12', 'AA12', 'ZZ12', 'MM12'], '«AA12» «MM12» «YY12» «ZZ12»'],
  [['ZZ12ab'], 'ZZ12aa ZZ12ac'],
  [['example'], 'm.example.com an example examples a=examples'],
  [['example'], '«example» a=«example», b="«example»" c=«example»'],
  [['8443'], 'm.example.com:8443 pin=«8443»'],
  [['123456', 'correcthorse', 'Word', 'word1', '1word'], 'a«123456»a«correcthorse»a«Word»a«word1»a«1word»a'],
])('the known secrets %j are found in %j', (secrets, marked) => {
  const text = unmarked(marked);
  expect(replaceSpans(text, finderOf(new Set(secrets))(text), mark)).toBe(marked);
});

test.each([
  ['3-4 0-1', '«a»bc«d»e'],
  ['0-2 2-3', '«abc»de'],
  ['0-4 1-2', '«abcd»e'],
  ['2-2', 'abcde'],
])('the spans %s are replaced as in %s', (written, marked) => {
  const spans = written.split(' ').map((span) => span.split('-').map(Number));
  expect(replaceSpans('abcde', spans, mark)).toBe(marked);
});
