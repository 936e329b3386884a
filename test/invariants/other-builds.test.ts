import { describe, expect, test } from 'vitest';
import { allBuilds, findBuild } from '../../src/builds/build.ts';
import { otherTags } from '../../src/builds/other-tags.ts';
import { selectBuilds } from '../../src/builds/range.ts';
import { resolve } from '../../src/entry/library.ts';
import { workspace } from '../support/cli.ts';

const [MASTER, NODE] = ['m.example.com', 'n.example.com'];
const INFRA = `openshift_node_labels="{'region': 'infra'}"`;
const HTPASSWD = "openshift_master_identity_providers=[{'name': 'a', 'kind': 'HTPasswdPasswordIdentityProvider'}]";

function hostsFile({ vars = [], onMaster = '', onNode = '', more = '' } = {}) {
  const groups = ['[OSEv3:children]', 'masters', 'nodes', '[masters]', MASTER, '[nodes]'];
  const nodes = [`${MASTER} ${onMaster}`, `${NODE} ${onNode}`];
  return [...groups, ...nodes, more, '[all:vars]', 'deployment_type=origin', ...vars, ''].join('\n');
}

function outcomeOn(build, { master = {}, node = {}, ...given } = {}) {
  const machines = {
    [MASTER]: { hostname: MASTER, ip: '10.0.0.5', ...master },
    [NODE]: { hostname: NODE, ip: '10.0.0.6', ...node },
  };
  return resolve({ build, inventory: hostsFile(given), machines });
}

const causesOn = (build, given) =>
  outcomeOn(build, given).findings.map(({ severity, id, cause }) => `${severity} ${id} ${cause}`);

describe('the other tags', () => {
  test('are all found, and are none of the modelled ones', () => {
    expect(otherTags().filter((tag) => findBuild(tag).tag !== tag || !findBuild(tag).isOther)).toEqual([]);
    expect(otherTags()).toHaveLength(1425);
  });

  test('are in no range', () => {
    expect([...allBuilds(), ...selectBuilds('all'), ...selectBuilds('3.0.x')].filter(({ isOther }) => isOther)).toEqual(
      [],
    );
    expect(() => selectBuilds('3.7.x')).toThrow('no known build');
  });

  test.each([
    ['openshift-ansible-3.6.173.0.140-1.git.0.0ccb19b.el7.noarch', '3.6.173.0.140-1'],
    ['openshift-ansible-3.7.0-0.126.4.git.0.3fc2b9b.el7', '3.7.0-0.126.4'],
    ['3.9.13', '3.9.13-1'],
  ])('%s names %s', (name, tag) => expect(findBuild(name).tag).toBe(tag));

  test.each([
    ['3.7.30', '3.7.28-1, 3.7.29-1, 3.7.31-1, 3.7.32-1'],
    ['3.6.173.0.42', '3.6.173.0.41-1, 3.6.173.0.43-1'],
    ['3.7', 'Its last build is 3.7.129-1'],
  ])('%s is refused with %s', (name, hint) => expect(() => findBuild(name)).toThrow(hint));
});

const IN_POD_NETWORK = 'error network-overlap host-inside-cluster-network';
const ON_LB = { more: `[lb]\n${MASTER}` };
const ON_443 = { vars: ['openshift_master_api_port=443'], onMaster: `${INFRA} openshift_schedulable=true` };
const SHORT = { master: { hostname: 'a', fqdn: 'a' }, node: { hostname: 'a', fqdn: 'a' } };
const ON_AWS = (name) => ({
  platform: 'aws',
  metadata: { 'local-hostname': name, placement: { 'availability-zone': 'a' }, network: { interfaces: { macs: {} } } },
});
const BAD_PROXY = { vars: ['openshift_http_proxy=http://a b'] };

test.each([
  ['a sound cluster', '3.7.129', {}, []],
  ['a host in the older pod network', '3.4.17', { node: { ip: '10.1.0.6' } }, [IN_POD_NETWORK]],
  ['the same once the default has moved', '3.4.18', { node: { ip: '10.1.0.6' } }, []],
  ['a host in the newer pod network', '3.4.18', { node: { ip: '10.128.0.6' } }, [IN_POD_NETWORK]],
  ['the same before it', '3.0.16', { node: { ip: '10.128.0.6' } }, []],
  ['an address from the inventory', '3.5.199', { onNode: 'openshift_ip=172.30.0.6' }, [IN_POD_NETWORK]],
  [
    'the network of an installed master',
    '3.7.129',
    { node: { ip: '10.128.0.6' }, master: { masterConfig: { networkConfig: { clusterNetworkCIDR: '10.1.0.0/16' } } } },
    [],
  ],
  [
    "a network over Docker's bridge",
    '3.6.173.0.140',
    { vars: ['openshift_portal_net=172.17.0.0/16'] },
    ['warning network-overlap covers-docker-bridge'],
  ],
  [
    'networks that cannot be known',
    '3.7.129',
    {
      vars: ['openshift_portal_net={{ a }}', 'osm_cluster_network_cidr={{ b }}', 'osm_host_subnet_length={{ c }}'],
      node: { ip: '172.30.0.6' },
    },
    [],
  ],
  ['a shared address', '3.3.149', { node: { ip: '10.0.0.5' } }, ['warning address-clash two-machines']],
  ['a load balancer on the master', '3.2.0', ON_LB, ['error port-clash load-balancer']],
  ['the same where one master gets none', '3.0.101', ON_LB, []],
  ['the API beside the router', '3.7.129', ON_443, ['error port-clash router']],
  ['the same on a master that takes no pods', '3.7.129', { ...ON_443, onMaster: INFRA }, []],
  [
    'the same with a router that is moved',
    '3.7.129',
    { ...ON_443, vars: [...ON_443.vars, 'openshift_hosted_router_selector=zone=a'] },
    [],
  ],
  [
    'one name for all',
    '3.7.129',
    { vars: ['openshift_hostname=a.example.com'] },
    ['error invalid-node-name duplicate'],
  ],
  ['an invalid name', '3.0.16', { onNode: 'openshift_hostname=n_1' }, ['error invalid-node-name not-a-dns-name']],
  ['a name that cannot be known', '3.7.129', { node: { hostname: MASTER }, onNode: 'openshift_hostname={{a}}' }, []],
  ['one short name for two', '3.5.3', SHORT, ['error invalid-node-name duplicate']],
  ['the same where addresses stand in for it', '3.5.2', SHORT, []],
  ['a cloned name that the cloud replaces', '3.7.129', { node: { hostname: MASTER, ...ON_AWS(NODE) } }, []],
  [
    'a node that does not resolve',
    '3.8.46',
    { master: { dns: { [NODE]: null } } },
    ['error kubelet-unreachable no-record'],
  ],
  [
    'a master that does not resolve',
    '3.9.13',
    { node: { dns: { [MASTER]: null } } },
    ['error api-unreachable no-record'],
  ],
  ['too large an MTU', '3.0.7', { onNode: 'openshift_node_sdn_mtu=1500' }, ['error mtu-too-large set-too-large']],
  ['a malformed proxy', '3.10.0-0.26.0', BAD_PROXY, ['error malformed-proxy not-a-url']],
  ['the same before proxies are read', '3.0.16', BAD_PROXY, ['warning dead-variable not-yet-read']],
  [
    'a plain password',
    '3.6.173.0.140',
    { vars: [HTPASSWD, "openshift_master_htpasswd_users={'a': 'b'}"] },
    ['warning unhashed-password plain-text'],
  ],
  ['a repeated key', '3.2.65', { vars: ['debug_level=2', 'debug_level=4'] }, ['warning repeated-key last-one-wins']],
  ['a misspelling', '3.7.129', { vars: ['openshift_hostnmae=a'] }, ['warning misspelt-variable near-name']],
  ['a variable that is read by its prefix', '3.5.199', { vars: ['openshift_hosted_registry_storage_host=a'] }, []],
  ['a variable that 3.10 has dropped', '3.7.129', { vars: ['openshift_master_cluster_method=native'] }, []],
  [
    'one that 3.4 has dropped',
    '3.7.129',
    { vars: ['openshift_node_config_file=a'] },
    ['warning dead-variable no-longer-read'],
  ],
])('%s on %s', (_, build, given, causes) => expect(causesOn(build, given)).toEqual(causes));

test('a finding names the variable that the build reads, and no place at which the run stops', () => {
  const [finding] = outcomeOn('3.0.16', { master: { ip: '172.30.0.5' } }).findings;
  expect(finding).toMatchObject({ variable: 'openshift_master_portal_net', mayStop: true });
  expect(finding.stopsAt).toBeUndefined();
});

test.each([
  ['3.4.173', 'openshift_node_config_file', 'the last that did is 3.4.9-1'],
  ['3.0.16', 'openshift_portal_net', 'the first that does is 3.0.82-1'],
  ['3.7.129', 'openshift_kubelet_name_override', 'the first that does is 3.10.54-1'],
])('on %s, %s has its nearest reader', (build, variable, words) => {
  expect(outcomeOn(build, { vars: [`${variable}=a`] }).findings[0].message).toContain(words);
});

test('there is no refusal and no fact', () => {
  const { unchecked, ...rest } = outcomeOn('3.7.129', { vars: ['openshift_release=junk', 'openshift_ip={{ a }}'] });
  expect(rest).toEqual({ hosts: {}, cluster: { nodes: {} }, findings: [] });
  expect(unchecked.map(({ id }) => id)).toEqual(['name-resolution', 'unknown-values', 'installer-checks']);
});

describe('the commands', () => {
  const TABLE = 'title: a\nbuilds: 3.7.23\nrows: [{ name: a, expect: { facts: { common.ip: { absent: true } } } }]\n';
  const run = (line) => workspace({ hosts: hostsFile(), 'table.yaml': TABLE }).run(line);

  test('check says that the build is not modelled', () => {
    const { status, json } = run('check -i hosts --build 3.7.23 --json');
    expect([status, json.isModelled]).toEqual([0, false]);
    expect(json.verdict.says).toContain('Build 3.7.23-1 is not modelled, so only the invariants that need no model');
  });

  test.each([
    'explain -i hosts --build 3.7.23 common.ip',
    'bisect -i hosts --between 3.7.23 3.10.50',
    'init -i hosts --build 3.7.23',
    'check -i hosts --build 3.7.23 --rerun',
    'check -i hosts --build 3.10.50 --from 3.7.23',
    'fuzz --builds 3.7.23',
    'test table.yaml',
  ])('%s is refused', (line) => {
    const { status, stdout, stderr } = run(line);
    expect([status, (stdout + stderr).replace(/\s+/g, ' ')]).toEqual([
      2,
      expect.stringContaining('3.7.23-1 is not modelled'),
    ]);
  });
});
