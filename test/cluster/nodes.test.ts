/** What a host becomes, from what the installer wrote and did. */
import omit from 'lodash/omit.js';
import { describe, expect, test } from 'vitest';
import { cloudName, instanceId } from '../../src/cluster/cloud.ts';
import { clusterAfter } from '../../src/cluster/cluster.ts';
import { kubeletOf } from '../../src/cluster/kubelet.ts';
import { localSubnetsOf } from '../../src/cluster/local-subnets.ts';
import { networksOf, usesSdn } from '../../src/cluster/networks.ts';
import { machineAfter } from '../../src/cluster/used-machines.ts';
import { numbersIn, tagOf, versionsOn } from '../../src/cluster/versions.ts';
import { completeMachine } from '../../src/contract/machine.ts';
import { parseNetwork } from '../../src/support/network.ts';
import { configured, hostsIn, IMAGE, NAMED, REFUSED, USED } from '../invariants/examples.ts';
import { MASTER, NODE } from '../support/cases.ts';
import { resultOf } from '../support/results.ts';

const ETCD = 'quay.io/coreos/etcd:v3.2.22';
const ETCD_HOST = { more: hostsIn(['etcd'], 'e.example.com') };
const machine = (spec) => completeMachine(MASTER, 0, spec);
const masterOf = (given) => resultOf(given).hosts[0];
const nodesOf = (given) => [...clusterAfter(resultOf(given)).values()].map(({ node }) => node);

describe("a cloud's", () => {
  const ec2 = (zone) => ({
    platform: 'aws',
    metadata: { 'local-ipv4': '10.0.0.8', placement: { 'availability-zone': zone } },
  });

  test.each([
    ['aws', { ip: '10.0.0.5', ...ec2('us-east-1a') }, { name: 'ip-10-0-0-8.ec2.internal' }],
    ['aws', ec2('xx-north-12a'), { name: 'ip-10-0-0-8.xx-north-12.compute.internal' }],
    ['aws', ec2('?us-east-1a'), { name: 'ip-10-0-0-8.<region>.compute.internal', lacks: 'region' }],
    [
      'aws',
      { ...ec2('us-east-1a'), platform: 'gce', ip: '10.0.0.5' },
      { name: 'ip-10-0-0-5.<region>.compute.internal', lacks: 'region' },
    ],
    [
      'aws',
      { hostname: 'IP-172-31-10-20.eu-west-1.compute.internal' },
      { name: 'ip-172-31-10-20.eu-west-1.compute.internal', lacks: 'address' },
    ],
    ...['m', 'zip-10-0-0-5.ec2.internal', 'ip-10-0-0-5.ec2.internal.example.com'].map((hostname) => [
      'aws',
      { hostname },
      { name: 'ip-<address>.<region>.compute.internal', lacks: 'address' },
    ]),
    ['openstack', { platform: 'openstack', metadata: { name: 'VM' } }, { name: 'VM' }],
    ['openstack', { hostname: 'M' }, { name: 'm', lacks: 'metadata' }],
  ])('name, by %s for %j, is %j', (provider, spec, name) => expect(cloudName(provider, machine(spec))).toEqual(name));

  test.each([
    ['gce', { instance: { id: 4711 } }, '4711'],
    ['gce', {}, undefined],
    ['azure', { uuid: 'a' }, undefined],
    ['constructor', {}, undefined],
  ])('id, by %s in %j, is %s', (platform, metadata, id) =>
    expect(instanceId(platform, machine({ platform, metadata }))).toBe(id),
  );
});

describe('a kubelet', () => {
  const OLD = { nodeConfig: { nodeName: 'old' } };
  const kubelet = (spec, files, nameUses = []) =>
    kubeletOf({ machine: machine({ hostname: 'Own', ...spec }), written: { kubelet: files }, effects: { nameUses } });

  test.each([
    [{}, undefined, ['own', 'own', 'own']],
    [OLD, {}, ['old', 'old', 'old']],
    [OLD, { config: 'deleted', bootstrapName: 'boot' }, ['boot', 'boot', 'boot']],
    [OLD, { config: { nodeName: ' New ' }, bootstrapName: 'boot' }, ['new', 'new', 'new']],
    [OLD, { sync: 'plain' }, ['old', 'old', 'own']],
    [OLD, { sync: 'with-override' }, ['old', 'old', 'old']],
    [OLD, { sync: 'with-override', override: 'file' }, ['old', 'old', 'file']],
    [{ ...OLD, installedVersion: '3.10.14' }, { sync: 'with-override' }, ['old', 'old', 'old']],
    [{ ...OLD, installedVersion: '3.9.43' }, { sync: 'with-override' }, ['old', 'old', 'own']],
    [{ installedVersion: '3.9.43' }, {}, [undefined, 'own', 'own']],
    [OLD, { provider: 'vsphere' }, ['Own', 'Own', 'Own']],
    [OLD, { provider: 'gce' }, ['old', 'old', 'old']],
  ])('on %j with %j is found, started and synced as %j', (spec, files, names) => {
    const { found, started, synced } = kubelet(spec, files);
    expect([found?.name, started.name, synced.name]).toEqual(names);
  });

  test.each([
    [[], 'old'],
    [['started'], 'old'],
    [['found', 'started', 'synced'], 'own'],
  ])('that tasks meet as %j is last called %s', (meetings, name) => {
    const uses = meetings.map((meets) => ({ meets }));
    expect(kubelet(OLD, { sync: 'plain' }, uses).last.name).toBe(name);
  });

  test.each([
    [{}, undefined, 'hostname'],
    [OLD, undefined, 'node config'],
    [OLD, 'vsphere', 'hostname'],
    [OLD, 'aws', 'aws'],
  ])('on %j with the provider %s is named by %s', (spec, provider, namedBy) => {
    expect(kubelet(spec, { provider }).started.namedBy).toBe(namedBy);
  });
});

describe('the cluster', () => {
  const named = (name) => ({
    name,
    namedBy: 'hostname',
    labels: { 'kubernetes.io/hostname': name },
    packages: '3.11.146',
    pod: { name: 'docker.io/openshift/origin-pod:v3.11.146', version: '3.11.146', cached: false },
  });

  test('has the hosts that run a kubelet, and a control plane on the masters', () => {
    expect(nodesOf({ node: {}, ...ETCD_HOST })).toEqual([
      {
        ...named(MASTER),
        controlPlane: { name: IMAGE, version: '3.11.146', cached: false },
        etcd: { name: ETCD, version: '3.2.22', cached: false },
      },
      named(NODE),
    ]);
  });

  test("does not tell the pod's image where a node group edits its format", () => {
    const edits = [{ key: 'imageConfig.format', value: 'mirror.example.com/pause' }];
    const labels = ['master', 'infra'].map((role) => `node-role.kubernetes.io/${role}=true`);
    const groups = JSON.stringify([{ name: 'node-config-all-in-one', labels, edits }]);
    expect(nodesOf({ vars: [`openshift_node_groups=${groups}`] }).map(({ pod }) => pod)).toEqual([undefined]);
  });

  test('has a master that is no node', () =>
    expect(nodesOf({ alter: { effects: { isNode: false } } })).toHaveLength(1));

  test('is empty after a refusal', () =>
    expect(nodesOf({ vars: [REFUSED], alter: { effects: { isNode: true } } })).toEqual([]));

  test.each([
    [
      { build: '3.0.8' },
      { labels: { 'kubernetes.io/hostname': '10.0.0.5' }, externalID: '10.0.0.5', packages: undefined },
    ],
    [{ build: '3.10.183', alter: { written: { kubelet: null } } }, { externalID: MASTER }],
    [{ registry: { openshift: '3.11.200' } }, { packages: '3.11.200', controlPlane: { version: '3.11.200' } }],
    [{ registry: { openshift: '3.10.83' } }, { packages: '3.11.146', controlPlane: { version: '3.11.146' } }],
    [{ vars: ['osm_image=r.example.com/ose:v3.1'] }, { controlPlane: { version: undefined } }],
    [{ vars: ['osm_image=r.example.com/ose:v3.11.1'] }, { controlPlane: { version: '3.11.1' } }],
    [
      { vars: ['osm_image=r.example.com/ose:v3.10'], registry: { openshift: '3.10.83' } },
      { controlPlane: { version: '3.10.83' } },
    ],
    [{ master: { images: { [IMAGE]: '3.11.16' } } }, { controlPlane: { version: '3.11.146', cached: false } }],
    [
      { master: { images: { [IMAGE]: '3.11.16' } }, alter: { effects: { pulls: [] } } },
      { controlPlane: { version: '3.11.16', cached: true } },
    ],
  ])('after %j has %j', (given, node) => expect(nodesOf(given)).toMatchObject([node]));
});

test.each([
  ['kept', '3.11.16', '-3.11*', '3.11.16'],
  ['kept', '3.10.14', '-3.11*', '3.11.146'],
  ['kept', '3.11.16', '-3.11.1', '3.11.16'],
  ['kept', '3.11.16', '-3.11.43', '3.11.43'],
  ['upgraded', '3.11.16', '-3.11.14?-1.el7', '3.11.146'],
  ['upgraded', '3.11.16', '3.11.[0-9]46', '3.11.146'],
  ['upgraded', '3.11.16', '-3.11.43-1*', '3.11.43'],
  ['upgraded', '3.11.16', '-*', '3.11.146'],
  ['upgraded', '3.11.16', '-3.11*', '3.11.146'],
  ['upgraded', '3.11.16', '-3.11', '3.11.146'],
  ['upgraded', '3.11.16', '', '3.11.146'],
  ['upgraded', '3.11.20', '-3.11.2*', '3.11.20'],
  ['upgraded', '3.11.16', '-3.11.2*', undefined],
  ['upgraded', undefined, '-3.10*', undefined],
  ['upgraded', undefined, '-3.10.14*', '3.10.14'],
  ['upgraded', '3.11.16', '-3.11.43', '3.11.43'],
  ['clients-first', '3.11.16', '-3.11.43', '3.11.146'],
  ['clients-first', '3.11.16', '-3.11.200', '3.11.200'],
  ['clients-first', '3.1.0', '-3.1.1', '3.1.1'],
  [null, '3.11.16', '-3.11*', undefined],
])('packages that are %s, from %s by the pattern %j, end as %s', (packages, installedVersion, pattern, version) => {
  const alter = { effects: { packages }, vars: { openshift_pkg_version: pattern }, machine: { installedVersion } };
  expect(nodesOf({ alter })[0].packages).toBe(version);
});

test.each([
  ['install', '3.11.16'],
  ['upgrade', '3.11.146'],
])('an %s leaves a node that has 3.11.16 with %s', (playbook, packages) => {
  const used = { ...USED, installedVersion: '3.11.16' };
  expect(nodesOf({ playbook, vars: ['openshift_pkg_version=-3.11*'], master: used, node: used })).toMatchObject([
    { packages },
    { packages },
  ]);
});

test.each([
  ['v3.11.146', '3.11.146'],
  ['-3.10*', '3.10'],
  ['10.2', '10.2'],
  ['build-3.11', undefined],
])('the numbers in %s are %s', (text, numbers) => expect(numbersIn(text)).toBe(numbers));

test.each([
  ['r.example.com:5000/ose:v3.11', 'v3.11'],
  ['r.example.com:5000/ose', ''],
])('the tag of %s is %j', (image, tag) => expect(tagOf(image)).toBe(tag));

test.each([
  [{}, []],
  [{ build: '3.0.7' }, []],
  [
    {
      vars: ['openshift_image_tag=v3.11.43', 'openshift_pkg_version=-3.11.98'],
      master: { installedVersion: '3.11.16', images: { a: '3.11.20' } },
    },
    ['3.11.16', '3.11.20', '3.11.43', '3.11.98'],
  ],
])('the exact versions in %j are %j', (given, versions) => expect(versionsOn(masterOf(given))).toEqual(versions));

const DEFAULT_NETWORKS = { services: '172.30.0.0/16', pods: '10.128.0.0/14' };
const GIVEN = [
  'openshift_portal_net=172.24.0.0/16',
  'osm_cluster_network_cidr=10.64.0.0/14',
  'osm_host_subnet_length=8',
];
const GIVEN_NETWORKS = { services: '172.24.0.0/16', pods: '10.64.0.0/14', subnetLength: '8' };
const KEPT = { serviceNetworkCIDR: '172.25.0.0/16', clusterNetworks: [{ cidr: '10.32.0.0/14', hostSubnetLength: 7 }] };

describe("a master's networks", () => {
  test.each([
    ['are those that an install writes', { vars: GIVEN }, GIVEN_NETWORKS],
    [
      'have a length without its spaces',
      { alter: { written: { masterConfig: { hostSubnetLength: ' 9 ' } } } },
      { ...DEFAULT_NETWORKS, subnetLength: '9' },
    ],
    [
      'are empty if the config lacks them',
      { playbook: 'upgrade', master: USED, alter: { written: { masterConfig: {} } } },
      { services: '', pods: '' },
    ],
    [
      'are those that an upgrade finds',
      { playbook: 'upgrade', vars: GIVEN, master: { ...USED, ...configured(KEPT) } },
      { services: '172.25.0.0/16', pods: '10.32.0.0/14', subnetLength: '7' },
    ],
    ["are the inventory's if no config is given", { playbook: 'upgrade', vars: GIVEN, master: USED }, GIVEN_NETWORKS],
    ['are else the defaults', { playbook: 'upgrade', master: USED }, DEFAULT_NETWORKS],
  ])('%s', (_, given, networks) => expect(networksOf(masterOf(given))).toEqual(networks));

  test("are the SDN's unless it is switched off", () => {
    expect([[], ['openshift_use_openshift_sdn=false']].map((vars) => usesSdn(masterOf({ vars })))).toEqual([
      true,
      false,
    ]);
  });
});

describe("a host's own subnets", () => {
  const subnet = (cidr, rest) => ({
    network: expect.objectContaining(omit(parseNetwork(cidr), 'hasHostBits')),
    ...rest,
  });
  const bridge = (cidr, isAssumed) => subnet(cidr, { title: "Docker's bridge", isDockers: true, isAssumed });
  const docker0 = (prefix) => ({ name: 'docker0', ip: '172.18.0.1', prefix });

  test.each([
    [[], undefined, [bridge('172.17.0.0/16', true)]],
    [['openshift_use_crio_only=true'], undefined, []],
    [[], [docker0(24)], [bridge('172.18.0.0/24')]],
    [['openshift_docker_options=-D --bip  192.168.9.1/24 -l warn'], [docker0(24)], [bridge('192.168.9.0/24')]],
    [['openshift_docker_options=--bip=none'], undefined, []],
    [
      [],
      [{ name: 'eth1', ip: '192.168.56.5', prefix: 24 }, { name: 'eth2', ip: '10.9.9.9' }, docker0()],
      [
        subnet('192.168.56.0/24', { title: '192.168.56.0/24 on eth1' }),
        subnet('10.9.9.9/32', { title: '10.9.9.9/32 on eth2' }),
        bridge('172.18.0.0/16'),
      ],
    ],
  ])('with %j and the interfaces %j', (vars, interfaces, subnets) => {
    expect(localSubnetsOf(masterOf({ vars, master: { interfaces } }))).toEqual(subnets);
  });
});

describe('the next run finds', () => {
  function left(given, name = MASTER) {
    const result = resultOf(given);
    return machineAfter(
      result,
      clusterAfter(result),
      result.hosts.find((host) => host.name === name),
    );
  }

  test('an installed master', () => {
    const { localFacts, images, ...rest } = left({
      vars: GIVEN,
      master: { hostname: 'M.example.com', images: { other: '1.0' } },
    });
    expect(localFacts.common.portal_net).toBe('172.24.0.0/16');
    expect(images).toMatchObject({
      other: '1.0',
      [IMAGE]: '3.11.146',
      [ETCD]: '3.2.22',
      'docker.io/openshift/origin-node:v3.11': '3.11.146',
    });
    expect(rest).toEqual({
      ...configured({
        serviceNetworkCIDR: '172.24.0.0/16',
        clusterNetworks: [{ cidr: '10.64.0.0/14', hostSubnetLength: 8 }],
      }),
      bootstrapped: true,
      installedVersion: '3.11.146',
      nodeConfig: {},
    });
  });

  test.each([
    ['12', 12],
    ['/23', '/23'],
    ['9x', '9x'],
    [null, ''],
  ])('the subnet length %j as %j', (hostSubnetLength, kept) => {
    const { masterConfig } = left({ alter: { written: { masterConfig: { hostSubnetLength } } } });
    expect(masterConfig.networkConfig.clusterNetworks[0].hostSubnetLength).toBe(kept);
  });

  test('the config and the name that an upgrade leaves alone', () => {
    const kept = { ...NAMED, ...configured(KEPT) };
    expect(left({ playbook: 'upgrade', master: { ...USED, ...kept } })).toMatchObject(kept);
  });

  test('the images that run though they were not pulled, if their versions are known', () => {
    const given = { vars: ['osm_image=r.example.com/ose:latest'], alter: { effects: { pulls: [] } } };
    expect(left(given).images).toStrictEqual({ [ETCD]: '3.2.22' });
  });

  test.each([
    ['-3.11.43', '3.11.43'],
    ['-3.11.2*', '3.11.146'],
  ])('the packages %s as %s', (pattern, version) => {
    expect(left({ vars: [`openshift_pkg_version=${pattern}`] }).installedVersion).toBe(version);
  });

  test('a host that is no node as it was', () => {
    const before = { localFacts: { common: { a: 1 } }, installedVersion: '3.10.14', nodeConfig: { nodeName: 'e' } };
    const given = { ...ETCD_HOST, others: { 'e.example.com': before }, alter: { facts: null } };
    expect(left(given, 'e.example.com')).toEqual({ ...before, bootstrapped: false, images: {} });
  });
});
