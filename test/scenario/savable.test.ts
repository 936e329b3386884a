import { expect, test } from 'vitest';
import { mayBeSaved } from '../../src/scenario/savable.ts';

test.each([
  ['findings', ['node-name-mismatch']],
  ['common.hostname', 'm.example.com'],
  ['common.http_proxy', 'http://proxy.example.com:3128'],
  ['localFacts.master.api_port', 8443],
  ['images.etcd', `registry.example.com/etcd@sha256:${'a'.repeat(64)}`],
  ['cluster.labels.kubernetes.io/hostname', 'm'],
  ['node', { nodename: 'm', sdn_mtu: '1450' }],
  ['master.audit_config', undefined],
])('%s may be saved as %j', (path, value) => expect(mayBeSaved(path, value)).toBe(true));

test.each([
  ['common.http_proxy', 'bob:a/b@proxy.example.com:3128'],
  ['master.logout_url', 'https://sso.example.com/out?token=abc'],
  ['builddefaults.config', { BuildDefaults: { configuration: { env: [{ name: 'A', value: 'b' }] } } }],
  ['provider.metadata.instance.attributes.startup-script', 'true'],
  ['master', { api_port: '8443', ldap_ca: 'text' }],
  ['master.something_new', 'x'],
])('%s may not be saved as %j', (path, value) => expect(mayBeSaved(path, value)).toBe(false));
