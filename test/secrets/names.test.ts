import { expect, test } from 'vitest';
import { isHarmlessUnder, isProxyName, isSecretName } from '../../src/secrets/names.ts';

const words = (text) => text.trim().split(/\s+/);

test.each(
  words(`
    password db_passwd password_of_bob passphrase key_pass_phrase passcode_old pass proxypass pass2
    pw db_pw db-pwd ldap_bindpw adminpwd dbpw rootpw pw1
    secret clientSecret api_token credential aws_credentials openshift_master_htpasswd_users dockercfg dockerconfigjson
    webhook webhookurl webhook_urls my_webhookurls
    ak rhsub_ak auth oreg_auth oregAuth Authorization git-creds cookie vpn_psk salt seed signature htpasswd
    api_key apikey tls.key access_keys access_key_id accesskeyid client-key-data activationcode activation_code
    userdata user-data vendor_data customData startup-script shutdown_script kube-env
    slack_url slack_api_url teams_url discordurl mattermost_url hook_url
    vault_anything VAULT_ANYTHING spring.datasource.password
    file_password name_token db_ip_password token_url_secret casino-password label_keys_secret
  `),
)('%s names a secret', (name) => expect(isSecretName(name)).toBe(true));

test.each(
  words(`
    hostname bypass compass passive pass_through upw pwx manage_htpasswd_x webhook_retries break author oauth
    key keyboard_layout api_key_count activation_code_count user_data_format kube-environment slack_url_count my_vault_addr
    password_file token_path secret_dir secretName secret_namespace token_max_seconds token_timeout token_ttl
    token_enable token_enabled token_method secret_mode secret_type password_length secret_size password-stdin
    secret_image secret_version token_server_ip token_host token-port secret_email secret_selector token_variable
    token_url tokenuri token_endpoint token-config show-secrets ask-pass no-password
    label_key labelkeys selector_key topologyKey taint-key public_key pubkey gpgkey sort_keys monkey hotkey
    token.example.com
  `),
)('%s names none', (name) => expect(isSecretName(name)).toBe(false));

test('a very long name is judged by its end', () => {
  const filler = 'x'.repeat(300);
  expect(
    [`${filler}_secret`, `secret_${filler}`, `${filler.slice(150)}_secret_${filler.slice(150)}`].map(isSecretName),
  ).toEqual([true, false, true]);
});

test.each([
  ['password', 'False', true],
  ['password', '', true],
  ['password', 'notes', false],
  ['password', 'piano', false],
  ['token', 'https://sso.example.com:8443/oauth/token', true],
  ['token', 'https://sso.example.com/token?ZZ', false],
  ['token', 'ZZ https://sso.example.com/token', false],
  ['secret', 'https://sso.example.com/token', false],
  ['tls_key', '/etc/pki/router', true],
  ['tls_key', '~/.ssh/id_rsa', true],
  ['tls_key', './router', true],
  ['tls_key', '../router', true],
  ['tls_key', '/data/my-certs/router.key', true],
  ['tls_key', '/ZZ/ZZ', false],
  ['tls_key', 'ZZ/etc/ZZ', false],
  ['tls_key', '/etc/ZZ+ZZ=', false],
  ['password', '/etc/ZZ', false],
  ['PWD', '/root/work', true],
  ['OLDPWD', '/root/work', true],
  ['DB_PWD', '/root/ZZ', false],
  ['PWD2', '/root/ZZ', false],
])('whether under %s the text %j is harmless: %s', (name, text, verdict) => {
  expect(isHarmlessUnder(name, text)).toBe(verdict);
});

test.each([
  ['https_proxy', true],
  ['httpProxy', true],
  ['proxy_url', true],
  ['proxyUrl', true],
  ['no_proxy', false],
  ['gitNoProxy', false],
  ['proxy_admin', false],
])('whether %s names a proxy: %s', (name, verdict) => expect(isProxyName(name)).toBe(verdict));
