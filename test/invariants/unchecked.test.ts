import { expect, test } from 'vitest';
import { resolve } from '../../src/entry/library.ts';
import { MASTER, outcomeOf, PROVIDERS } from '../support/cases.ts';
import { inventory } from '../support/cli.ts';

const registry = { openshift: '3.11.146', etcd: '3.2.22' };
const uncheckedIds = (given) =>
  outcomeOf({ registry, ...given })
    .unchecked.map(({ id }) => id)
    .filter((id) => !['real-answers', 'prerequisites', 'name-resolution'].includes(id));

const INSTALLED = {
  dns: { [MASTER]: '10.0.0.5' },
  installedVersion: '3.11.146',
  masterConfig: { oauthConfig: { identityProviders: [] } },
  nodeConfig: {},
  images: {},
};

test('a case with all that can be given still says what the model leaves out', () => {
  expect(outcomeOf({ registry, master: { dns: { [MASTER]: '10.0.0.5' } } }).unchecked).toMatchObject([
    { id: 'prerequisites' },
    { id: 'real-answers', names: [] },
  ]);
  expect(uncheckedIds({ only: 'facts' })).toEqual(['later-steps']);
  expect(uncheckedIds({ master: INSTALLED, playbook: 'upgrade' })).toEqual([]);
});

test.each([
  ['installedVersion', 'installed-version'],
  ['masterConfig', 'master-config'],
  ['nodeConfig', 'node-config'],
  ['images', 'cached-images'],
])('an installed host without %s is %s, and that key is what to supply', (key, id) => {
  const [entry, ...others] = outcomeOf({ registry, master: { ...INSTALLED, [key]: undefined } }).unchecked;
  expect(entry).toMatchObject({ id, names: [MASTER], supply: expect.stringContaining(key) });
  expect(others).toHaveLength(2);
});

test.each([[{ localFacts: { common: {} } }], [{ bootstrapped: true }]])('%j is a sign of an installation', (master) => {
  expect(uncheckedIds({ master })).toEqual(['installed-version', 'master-config', 'node-config', 'cached-images']);
});

test('the fact file that the prerequisites leave is no such sign', () => {
  expect(uncheckedIds({ master: { localFacts: { common: {} }, bootstrapped: false } })).toEqual([]);
});

test('a plain node needs neither a master config nor images', () => {
  expect(uncheckedIds({ node: { installedVersion: '3.11.146' } })).toEqual(['node-config']);
});

test('an upgrade on gathered facts goes on without the installed version, and says so', () => {
  const { failure, unchecked } = outcomeOf({ playbook: 'upgrade', master: { facts: {} } });
  expect(failure).toBeUndefined();
  expect(unchecked.map(({ id }) => id)).toContain('installed-version');
  expect(outcomeOf({ playbook: 'upgrade' }).failure.reason).toBe('not-installed');
});

test.each([
  [{ registry: {} }, ['newest-openshift', 'newest-etcd']],
  [{ registry: { openshift: '3.10.83', etcd: '3.3.11' } }, ['newest-openshift', 'newest-etcd']],
  [{ vars: ['osm_etcd_image=registry.example.com/etcd:latest'] }, ['newest-etcd']],
  [{ master: { ip: undefined } }, ['address']],
  [{ master: { hostname: undefined } }, ['hostname']],
  [{ master: { hostname: undefined, ip: undefined } }, ['machine']],
  [{ master: { facts: {} } }, ['fqdn']],
  [{ master: { ip: undefined }, vars: ['openshift_ip=10.0.0.9'] }, ['address', 'dropped-address']],
  [{ vars: PROVIDERS.openstack, master: { platform: 'openstack' } }, ['metadata', 'cloud-name']],
  [{ vars: PROVIDERS.aws, master: { hostname: 'ip-10-0-0-5.ec2.internal' } }, ['cloud-name']],
  [{ vars: ["openshift_public_ip={{ lookup('env', 'IP') }}"] }, ['environment']],
  [{ vars: ["oreg_auth_password={{ lookup('pipe', 'pass x') }}"] }, ['unknown-values']],
  [{ vars: ['openshift_master_session_name=a # b'] }, ['inventory-warnings']],
  [{ vars: ['openshift_release=x'] }, ['after-refusal']],
  [{ build: '3.0.7' }, ['installer-checks']],
])('%j leaves %j', (given, expected) => {
  expect(uncheckedIds(given)).toEqual(expected);
});

test('facts of a host that the inventory lacks are listed, and of no host at all are refused', () => {
  const given = (machines) => ({ build: '3.11.146', inventory: inventory(), machines });
  const { unchecked } = resolve(given({ [MASTER]: {}, other: {} }));
  expect(unchecked).toContainEqual(expect.objectContaining({ id: 'stray-machines', names: ['other'] }));
  expect(() => resolve(given({ m: {} }))).toThrow('Did you mean m.example.com?');
});

test.each([
  ['openshift_master_ldap_ca_file=/root/ca.crt', 'openshift_master_ldap_ca_file'],
  ['openshift_master_openid_ca_file=missing.crt', 'openshift_master_openid_ca_file'],
  ["openshift_master_ldap_ca={{ lookup('file', '/root/ca.crt') }}", 'openshift_master_ldap_ca'],
  ["openshift_master_ca_certificate={'certfile': '/root/a', 'keyfile': '/root/b'}", 'openshift_master_ca_certificate'],
  [
    'openshift_master_session_auth_secrets=[\'{{ lookup("file", "/root/a") }}\']',
    'openshift_master_session_auth_secrets',
  ],
  ["openshift_deployment_type={{ lookup('file', '/root/type') }}", 'openshift_deployment_type'],
])('%s is unchecked, and the rest is checked', (line, variable) => {
  const { failure, findings, unchecked } = outcomeOf({ vars: [line, 'openshift_node_sdn_mtu=9000'] });
  expect(failure).toBeUndefined();
  expect(findings.map(({ id }) => id)).toEqual(['mtu-too-large']);
  expect(unchecked).toContainEqual(expect.objectContaining({ id: 'control-host-files', names: [variable] }));
});
