import { expect, test } from 'vitest';
import { secretsIn } from '../../src/secrets/carried.ts';
import { MASK, maskPlain } from '../../src/secrets/mask.ts';
import { redactor } from '../../src/secrets/redact.ts';
import { tagsIn, textsIn, wordsInTemplates } from '../../src/secrets/references.ts';

/** In these examples ZZ is the secret, and all else is shown. */
test.each([
  { credential: 'ZZ', user: 'bob' },
  { password: null, token: true, secrets: [], credentials: {}, port: 8443 },
  { name: 'DB_PASSWORD', value: 'ZZ', note: 'a' },
  { Name: 'DB_PASSWORD', Value: 'ZZ' },
  { key: 'db_password', value: 'ZZ' },
  { name: 5, value: 'a' },
  { subject: 'master.htpasswd_users.admin', value: 'ZZ' },
  { subject: 'builddefaults.env.12.value', value: 'ZZ' },
  { subject: 'builddefaults.env.1.value_from', value: 'a' },
  { subject: 'common.ip', value: '10.0.0.5' },
  { name: 'token.example.com', value: 'a' },
  { metadata: { meta: 'ZZ', files: 'ZZ', zone: 'a', profiles: 'b', metal: 'c' }, files: 'a' },
  { node_labels: { token: 'a', more: { secret: 'token=b' } }, nodeSelector: 'token=a' },
  { labels: { owner: 'https://ZZ@a.example.com' }, labels_of: { token: 'ZZ' } },
  { webhook_configs: [{ url: 'ZZ', channel: 'ops' }], url: 'https://a.example.com' },
  { args: ['--password', 'ZZ', 'next', '-token', 'ZZ', '--secret', '--force'] },
  { args: ['password', 'a', '--password=false', 'b', '-a -token', 'c', 5, 'd'] },
  { args: ['sshpass', '-p', 'ZZ', 'ssh', '-p', '22', 'sshpass', '-f', 'file'] },
  { http_proxy: 'http://ZZ@p.example.com', https_proxy: 'ZZ@p.example.com', contact: 'ops@example.com' },
  { long: [`token=ZZ ${'a'.repeat(300)}`, `token=ZZ ${'a'.repeat(300)}`, `token=ZZ ${'b'.repeat(300)}`] },
])('%j', (data) => {
  expect(maskPlain(data)).toEqual(JSON.parse(JSON.stringify(data).replaceAll('ZZ', MASK)));
});

test.each([[1234], [['ZZ']], [{ user: 'bob', word: 'ZZ' }]])('%j is masked whole if it is a secret', (value) => {
  expect(maskPlain({ credentials: value })).toEqual({ credentials: '********' });
});

test('a path into a record of credentials is masked, whatever it ends in', () => {
  expect(maskPlain('bob', 'credentials.user')).toBe(MASK);
});

test('what is no plain data is passed through', () => {
  const data = { when: new Date(0), password: undefined };
  expect(maskPlain(data)).toStrictEqual(data);
});

test('a secret can keep its shape, and then says what it is for', () => {
  const redact = redactor({ replace: (secret) => '1'.repeat(secret.length), keepsShape: true });
  const purpose = { host: 'a', user: 'b', username: 'c' };
  expect(redact({ ...purpose, pin: 987, words: ['ZZ'], ghost: 'Z', hostile: 'Z' }, 'credentials')).toEqual({
    ...purpose,
    pin: 111,
    words: ['11'],
    ghost: '1',
    hostile: '1',
  });
});

test('the secrets of a value are listed', () => {
  expect(secretsIn({ password: 'Z1', url: 'http://b:Z2@a.example.com', user: 'b' }, 'db')).toEqual(['Z1', 'b:Z2']);
});

test('the texts of a value are listed at any depth', () => {
  expect(textsIn({ a: ['b', { c: 'd' }], e: 1, f: null })).toEqual(['b', 'd']);
});

test.each([
  ['plain', []],
  ['{# a comment #}', []],
  ['a {{ b }} c {{ d }}', ['{{ b }}', '{{ d }}']],
  ["{{ {'a': b}}} c", ["{{ {'a': b}}}"]],
  ['{% if a %}b{% endif %}', ['{% if a %}', '{% endif %}']],
  [
    ['{{ a\nb', '{% c'],
    ['{{ a\nb', '{% c'],
  ],
])('the tags of %j are %j', (value, tags) => expect(tagsIn(value)).toEqual(tags));

test('the words of a template are those inside its tags', () => {
  expect(wordsInTemplates('no {{ db.word | upper }} {{ }}')).toEqual(['db', 'word', 'upper']);
});
