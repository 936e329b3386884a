import { describe, expect, test } from 'vitest';
import { MASTER, NODE, outcomeOf, PROVIDERS, verdictOf } from '../support/cases.ts';

const nodeOf = (given) => outcomeOf(given).cluster.nodes[MASTER];
const mismatch = (cause, severity = 'error') => [`${severity} node-name-mismatch ${cause}`];
const OVERRIDE = 'openshift_kubelet_name_override=alias.example.com';
const NAMED = { nodeConfig: { nodeName: 'alias.example.com' }, bootstrapped: true };

function ec2(zone, more = {}) {
  const metadata = { 'local-ipv4': '10.0.0.5', placement: { 'availability-zone': zone }, ...more };
  return { platform: 'aws', metadata: { ...metadata, network: { interfaces: { macs: {} } } } };
}

function nova(name) {
  const ec2_compat = { hostname: 'm', 'local-ipv4': '10.0.0.5', 'public-hostname': 'm', 'public-ipv4': '' };
  return { platform: 'openstack', metadata: { availability_zone: 'nova', name, uuid: 'd8e0', ec2_compat } };
}

describe('with the aws provider', () => {
  const vars = PROVIDERS.aws;

  test.each([
    ['us-east-1c', 'ip-10-0-0-5.ec2.internal'],
    ['eu-west-1a', 'ip-10-0-0-5.eu-west-1.compute.internal'],
    ['us-gov-west-1b', 'ip-10-0-0-5.us-gov-west-1.compute.internal'],
    ['us-west-2-lax-1a', 'ip-10-0-0-5.us-west-2.compute.internal'],
  ])('a node in %s is %s, whatever local-hostname is', (zone, name) => {
    const master = { hostname: name, ...ec2(zone, { 'local-hostname': 'ip-10-0-0-5.example.com' }) };
    expect(nodeOf({ vars, master }).name).toBe(name);
    expect(verdictOf({ vars, master })).toEqual([]);
  });

  test.each([
    [{ hostname: MASTER }, mismatch('cloud-names-node')],
    [{ hostname: 'ip-10-0-0-5' }, mismatch('cloud-names-node')],
    [{ hostname: 'ip-10-0-0-9.ec2.internal' }, mismatch('cloud-names-node')],
    [{ hostname: 'ip-10-0-0-5.ec2.internal', ...ec2('eu-west-1a') }, mismatch('cloud-names-node')],
    [{ hostname: 'ip-10-0-0-5.eu-west-1.compute.internal' }, []],
    [{ hostname: 'ip-10-0-0-9.ec2.internal', ip: undefined }, []],
    [{ hostname: undefined }, mismatch('cloud-names-node', 'warning')],
  ])('%j gives %j', (master, expected) => {
    expect(verdictOf({ vars, master, only: 'facts' })).toEqual(expected);
  });

  test('a plain node is held to its private DNS name too', () => {
    const { findings } = outcomeOf({ vars, master: { hostname: 'ip-10-0-0-5.ec2.internal' }, node: {} });
    expect(findings).toMatchObject([{ id: 'node-name-mismatch', hosts: [NODE] }]);
    expect(findings[0].message).toContain('approves the certificate requests of n.example.com');
  });

  test("the label is the host's own name, and on 3.10 the external ID is the instance's", () => {
    const master = ec2('us-east-1a', { 'instance-id': 'i-0abc' });
    expect(nodeOf({ vars, master, build: '3.10.183' })).toMatchObject({
      name: 'ip-10-0-0-5.ec2.internal',
      labels: { 'kubernetes.io/hostname': MASTER },
      externalID: 'i-0abc',
    });
  });
});

describe('capitals', () => {
  const master = { hostname: 'M.example.com' };
  const FATAL = ['error upper-case-hostname capitals'];

  test.each([
    ['no provider', { master }, []],
    ['vsphere', { vars: PROVIDERS.vsphere, master }, FATAL],
    ['vsphere, on a plain node', { vars: PROVIDERS.vsphere, node: { hostname: 'N.example.com' } }, FATAL],
    ["OpenStack, in the instance's name", { vars: PROVIDERS.openstack, master: nova('M.example.com') }, FATAL],
    ['OpenStack, in the hostname alone', { vars: PROVIDERS.openstack, master: { ...master, ...nova(MASTER) } }, []],
    ['OpenStack, with the name unknown', { vars: PROVIDERS.openstack, master }, []],
  ])('with %s', (_, given, expected) => {
    expect(verdictOf(given)).toEqual(expected);
  });

  test('in an override are approved as they stand, and so never match', () => {
    const vars = ['openshift_kubelet_name_override=M.example.com'];
    expect(verdictOf({ vars, master })).toEqual(mismatch('variable-names-pod'));
  });
});

test.each([
  [63, []],
  [64, ['error invalid-node-name label-too-long']],
])('a hostname of %i characters gives %j', (length, expected) => {
  expect(verdictOf({ master: { hostname: '.example.com'.padStart(length, 'a') } })).toEqual(expected);
});

test('the external ID is the hostname on 3.10, an instance id with a provider, and gone on 3.11', () => {
  const id = (given) => nodeOf(given).externalID;
  expect(id({ build: '3.10.183', master: { hostname: 'M.example.com' } })).toBe(MASTER);
  expect(id({ build: '3.10.183', vars: PROVIDERS.openstack, master: nova(MASTER) })).toBe('d8e0');
  expect(id({ build: '3.10.183', vars: PROVIDERS.vsphere })).toBeUndefined();
  expect(id({})).toBeUndefined();
});

test('vsphere goes by `hostname`, whatever the node config says', () => {
  expect(nodeOf({ vars: PROVIDERS.vsphere, master: NAMED })).toMatchObject({
    name: MASTER,
    labels: { 'kubernetes.io/hostname': 'alias.example.com' },
  });
});

describe('an install', () => {
  test.each([
    ['keeps a stored name that the override repeats', { vars: [OVERRIDE], master: NAMED }, []],
    ['misses a stored name without the override', { master: NAMED }, mismatch('config-names-node')],
    [
      'deletes a stored name on 3.10',
      { vars: [OVERRIDE], master: NAMED, build: '3.10.183' },
      mismatch('variable-names-pod'),
    ],
    ['then sees it come back', { master: NAMED, build: '3.10.183' }, mismatch('override-file-renames-node', 'warning')],
    ["approves a plain node's override in vain", { node: {}, nodeVars: OVERRIDE }, mismatch('variable-names-pod')],
    [
      'may find the name in a config that is not given',
      { vars: [OVERRIDE], master: { bootstrapped: true } },
      mismatch('variable-names-pod', 'warning'),
    ],
    [
      'goes by a stored raw_hostname',
      { master: { localFacts: { common: { raw_hostname: 'old' } } } },
      mismatch('stored-name'),
    ],
    ['goes by an extra var', { extraVars: { l_kubelet_node_name: 'other' } }, mismatch('variable-names-pod')],
  ])('%s', (_, given, expected) => {
    expect(verdictOf(given)).toEqual(expected);
  });
});

describe('an upgrade', () => {
  const ENTERPRISE = [
    'openshift_deployment_type=openshift-enterprise',
    'oreg_auth_user=demo',
    'oreg_auth_password=demo',
  ];
  const used = { installedVersion: '3.11.146', bootstrapped: true, nodeConfig: {} };
  const upgrade = ({ node, ...rest }) => ({ playbook: 'upgrade', master: used, node: { ...used, ...node }, ...rest });

  test('drains a name that no kubelet has', () => {
    const [finding] = outcomeOf(upgrade({ node: NAMED })).findings;
    expect(finding).toMatchObject({ severity: 'error', hosts: [NODE], cause: 'config-names-node' });
    expect(finding.message).toBe('the upgrade drains the node n.example.com, but it is called alias.example.com');
    expect(finding.remedy).toContain(OVERRIDE);
  });

  test.each([
    ['with the override that the node has', { node: NAMED, nodeVars: OVERRIDE }, []],
    ['with one that it lacks', { nodeVars: OVERRIDE }, mismatch('variable-names-pod')],
    [
      'with one, and no node config given',
      { node: { nodeConfig: undefined }, nodeVars: OVERRIDE },
      mismatch('variable-names-pod', 'warning'),
    ],
    [
      'from 3.9, with no file to keep the name',
      { node: { ...NAMED, installedVersion: '3.9.43' }, nodeVars: OVERRIDE, vars: ENTERPRISE },
      mismatch('sync-drops-name'),
    ],
  ])('%s', (_, given, expected) => {
    expect(verdictOf(upgrade(given))).toEqual(expected);
  });
});

test('a short hostname with only a reverse lookup to go by is a warning, and a qualified one is no finding', () => {
  const gathered = (hostname, ansible_fqdn) => ({ build: '3.10.50', master: { hostname, facts: { ansible_fqdn } } });
  expect(verdictOf(gathered('m', MASTER))).toEqual(mismatch('fqdn-names-pod', 'warning'));
  expect(verdictOf(gathered(MASTER, 'ip-10-0-0-5.ec2.internal'))).toEqual([]);
  expect(verdictOf({ build: '3.10.50', master: { hostname: 'm', fqdn: MASTER } })).toEqual(mismatch('fqdn-names-pod'));
});

test('a host that calls itself localhost is known to the installer by its reverse lookup', () => {
  const master = { hostname: 'localhost.localdomain', facts: { ansible_fqdn: MASTER } };
  expect(outcomeOf({ master }).hosts[MASTER].openshift.common.hostname).toBe(MASTER);
});
