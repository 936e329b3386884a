import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { memoryFiles, readInventory } from '../../../src/ansible/inventory/read.ts';
import { findBuild } from '../../../src/builds/build.ts';
import { readMachines } from '../../../src/load/machines/read.ts';
import { check } from '../../../src/queries/check.ts';
import { withAgreement } from '../../../src/queries/disagreements.ts';
import { onModel } from '../../../src/simulation/inquiry.ts';
import { simulate } from '../../../src/simulation/simulation.ts';
import { inventory } from '../../support/cli.ts';
import {
  factFile,
  IMAGE,
  MASTER,
  masterConfig,
  NODE,
  nodeConfig,
  nodeList,
  nodeObject,
  sosreport,
} from '../../support/real-cluster.ts';

const HOSTS = inventory([], [NODE]);

function setupOf(given, paths = Object.keys(given), hosts = HOSTS) {
  const texts = Object.entries(given).map(([path, data]) => [
    path,
    typeof data === 'string' ? data : JSON.stringify(data),
  ]);
  const files = memoryFiles({ ...Object.fromEntries(texts), hosts });
  const read = readInventory(['hosts'], files);
  return { inventory: read, machines: readMachines(paths, files, read), playbook: 'install', registry: {}, env: {} };
}

const machinesOf = (...given) => Object.fromEntries(setupOf(...given).machines);

function report(host = MASTER, changes = {}, root = host[0]) {
  const { files, links } = sosreport(host);
  const all = {
    ...files,
    'installed-rpms': files[links['installed-rpms']],
    'etc/resolv.conf': files['run/NetworkManager/resolv.conf'],
    ...changes,
  };
  return Object.fromEntries(
    Object.entries(all).flatMap(([path, text]) => (text === null ? [] : [[`sos/${root}/${path}`, text]])),
  );
}

describe('a sosreport', () => {
  const machine = (changes) => machinesOf(report(MASTER, changes), ['sos'])[MASTER];

  test('gives its machine', () => {
    expect(machine()).toMatchObject({
      hostname: MASTER,
      fqdn: MASTER,
      ip: '10.0.0.5',
      mtu: 1500,
      interfaces: [{ name: 'eth1', ip: '192.168.7.5', prefix: 24, mtu: 9000 }, { name: 'eth0' }, { name: 'docker0' }],
      platform: 'vsphere',
      searchDomains: ['cluster.local', 'example.com'],
      installedVersion: '3.11.0',
      bootstrapped: true,
      images: { [IMAGE]: '3.11.98', 'openshift/origin-control-plane:v3.11': '3.11.98' },
      localFacts: factFile(),
      masterConfig: masterConfig(),
      nodeConfig: nodeConfig(),
      facts: {
        ansible_kernel: '3.10.0-957.el7.x86_64',
        ansible_distribution: 'CentOS',
        ansible_default_ipv4: { interface: 'eth0' },
      },
    });
    expect(machine().dns).toEqual({ [MASTER]: '10.0.0.5', m: '10.0.0.5', [NODE]: '10.0.0.6' });
  });

  test('of an older sos has other files', () => {
    const older = {
      'sos_commands/host/hostname': null,
      'sos_commands/host/hostname_-f': null,
      'sos_commands/networking/ip_-d_address': null,
      'sos_commands/networking/ip_route_show_table_all': null,
      'sos_commands/general/hostname': 'm\r\n',
      'sos_commands/general/hostname_-f': 'hostname: Name or service not known\n',
      'sos_commands/networking/ip_-o_addr':
        '2: eth0    inet 10.0.2.15/24 scope global eth0\\ valid_lft forever\n3: eth1    inet 10.0.0.5/24 scope global eth1\n',
      'sos_commands/networking/ip_-s_link': '2: eth0: <UP> mtu 1400 qdisc mq\n',
      'sos_commands/networking/route_-n':
        'Destination Gateway Genmask Flags Metric Ref Use Iface\n0.0.0.0 10.0.2.2 0.0.0.0 UG 100 0 0 eth0\n',
    };
    expect(machine(older)).toMatchObject({
      hostname: 'm',
      fqdn: null,
      ip: '10.0.2.15',
      mtu: 1400,
      observed: { isInferred: true },
    });
  });

  test.each([
    ['10.0.0.5 m.lab.example.com m # own\n', 'm.lab.example.com'],
    ['127.0.0.1 localhost\n', MASTER],
  ])('without `hostname -f` and with the hosts file %j suggests a full name', (hosts, name) => {
    const short = { 'sos_commands/host/hostname': 'm', 'sos_commands/host/hostname_-f': null, 'etc/hosts': hosts };
    const { fqdn, facts } = machine(short);
    expect([fqdn, facts.ansible_fqdn]).toEqual([undefined, name]);
  });

  test('may have stars in place of a secret', () => {
    const config = 'kind: MasterConfig\noauthConfig:\n  secret: ********\n  list:\n  - ***\n';
    expect(machine({ 'etc/origin/master/master-config.yaml': config }).masterConfig.oauthConfig).toEqual({
      secret: '********',
      list: ['***'],
    });
  });

  test('leaves the images unknown if that of the control plane does not tell its version', () => {
    expect(
      machine({ 'sos_commands/docker/docker_inspect_0123456789ab': 'Error: no such object' }).images,
    ).toBeUndefined();
  });

  test("is matched by an address that the inventory gives, and not by one that it shares with another's", () => {
    const renamed = { 'sos_commands/host/hostname': 'vm7', 'sos_commands/host/hostname_-f': 'vm7' };
    const files = { ...report(MASTER), ...report(NODE, renamed) };
    expect(Object.keys(machinesOf(files, ['sos']))).toEqual([MASTER, 'vm7']);
    expect(machinesOf(files, ['sos'], inventory([], [`${NODE} ansible_host=192.168.7.6`]))[NODE].hostname).toBe('vm7');
    expect(machinesOf(files, [`${NODE}=sos/n`])[NODE].hostname).toBe('vm7');
  });

  test("of a master brings the cluster's nodes", () => {
    const nodes = {
      'sos_commands/kubernetes/kubectl_--config_.etc.origin.master.admin.kubeconfig_get_-o_json_nodes': JSON.stringify(
        nodeList(),
      ),
    };
    expect(machinesOf(report(MASTER, nodes), [`${MASTER}=sos`])[NODE].observed.address).toBe('10.0.0.6');
  });

  test('does not thin out gathered facts', () => {
    const facts = { ansible_nodename: MASTER, ansible_default_ipv4: { address: '10.0.0.5', gateway: '10.0.0.1' } };
    const { [MASTER]: both } = machinesOf({ [`facts/${MASTER}`]: facts, ...report() }, ['facts', 'sos']);
    expect(both.facts.ansible_default_ipv4.gateway).toBe('10.0.0.1');
  });
});

describe("a host's own file", () => {
  const config = stringify(nodeConfig());
  const owners = (key, ...given) =>
    Object.entries(machinesOf(...given)).flatMap(([host, machine]) =>
      machine[key] ? `${host}${machine.observed?.isInferred ? '?' : ''}` : [],
    );

  test.each([
    ['HOST=PATH', { 'node-config.yaml': config }, [`${NODE}=node-config.yaml`], NODE],
    ['its folder', { [`got/${NODE}/etc/origin/node/node-config.yaml`]: config }, ['got'], NODE],
    ['its name', { [`${NODE}-node-config.yaml`]: config }, undefined, NODE],
    ['a folder with the short name', { 'n/node-config.yaml': config }, undefined, `${NODE}?`],
    ['a repeated nodeName', { saved: `${config}nodeName: ${NODE}\nnodeName: ${NODE}\n` }, undefined, NODE],
    [
      "an address that a node's object has",
      { 'node-config.yaml': `${config}nodeIP: 10.0.0.6\n`, nodes: nodeList() },
      undefined,
      NODE,
    ],
  ])('is placed by %s', (_, files, paths, host) => {
    expect(owners('nodeConfig', files, paths)).toEqual([host]);
  });

  test('is taken for that of the only host that fits, or of each master, which is then listed', () => {
    expect(owners('masterConfig', { 'master-config.yaml': masterConfig() })).toEqual([`${MASTER}?`]);
    const two = HOSTS.replace('[masters]', `[masters]\n${NODE}`);
    expect(owners('masterConfig', { config: masterConfig() }, undefined, two)).toEqual([`${NODE}?`, `${MASTER}?`]);
    expect(owners('localFacts', { 'openshift.fact': factFile() }, undefined, inventory())).toEqual([`${MASTER}?`]);
  });

  test.each([
    [{ 'node-config.yaml': config }, undefined, `Name the host, as in --machines ${MASTER}=node-config.yaml`],
    [{ 'node-config.yaml': config }, ['n.example.org=node-config.yaml'], `Did you mean ${NODE}?`],
    [{ 'openshift.fact': '[1]' }, undefined, 'openshift.fact: this is not a fact file'],
    [{ 'master-config.yaml': 'cat: no such file' }, undefined, 'this is not a master config'],
    [{ nodes: nodeList() }, [`${NODE}=nodes`], 'describes several hosts'],
    [{ nodes: nodeList([{ kind: 'Pod' }]) }, undefined, 'holds no nodes'],
    [{ nodes: 'NAME   STATUS   ROLES\nm   Ready   master\n' }, undefined, 'Add `-o json`'],
    [{ result: { factsim_gather: 2 } }, undefined, "another version's playbook"],
  ])('bad input is refused with its cause (%#)', (files, paths, cause) => {
    expect(() => setupOf(files, paths)).toThrow(cause);
  });
});

describe('the model is held to the real cluster', () => {
  const reports = { ...report(MASTER), ...report(NODE) };
  function differences(files, { paths, hosts, build = '3.11.146', playbook = 'install' } = {}) {
    const run = simulate({ ...setupOf(files, paths, hosts), playbook }, findBuild(build));
    const { compared, disagreements } = withAgreement({ verdict: {} }, run);
    expect(compared).toBeGreaterThan(0);
    return disagreements.map(
      ({ host, about, model, real, assuming }) =>
        `${host[0]} ${about}: ${model} / ${real}${assuming ? `, if ${assuming}` : ''}`,
    );
  }
  const withNode = (changes) => ({ ...reports, nodes: nodeList([nodeObject(MASTER), nodeObject(NODE, changes)]) });
  const paths = ['sos', 'nodes'];

  test.each(['install', 'upgrade'])('a healthy one agrees in an %s', (playbook) => {
    expect(differences(withNode(), { paths, playbook })).toEqual([]);
    expect(
      differences({ nodes: stringify(nodeList(), { indentSeq: false }), config: masterConfig() }, { playbook }),
    ).toEqual([]);
  });

  test.each([
    [{ name: 'node7' }, [`n node name: ${NODE} / node7`]],
    [{ address: '192.168.7.6' }, ['n node address: 10.0.0.6 / 192.168.7.6']],
    [{ version: 'v1.10.0+b81c8f8' }, ['n release: 3.11 / 3.10']],
    [
      { roles: ['infra'] },
      [
        'n label node-role.kubernetes.io/compute: true / (none)',
        'n label node-role.kubernetes.io/infra: (none) / true',
      ],
    ],
    [
      { name: 'other', address: '10.0.0.99' },
      ['o membership: not in the inventory / registered', 'n membership: registered / not listed'],
    ],
  ])('a node with %j does not', (changes, expected) => {
    expect(differences(withNode(changes), { paths })).toEqual(expected);
  });

  test("a node's old object does not stand for it", () => {
    const nodes = nodeList([nodeObject(MASTER), nodeObject(NODE), nodeObject(NODE, { name: 'old' })]);
    expect(differences({ ...reports, nodes }, { paths })).toEqual(['o membership: not in the inventory / registered']);
  });

  test('what the model cannot know raises nothing', () => {
    const jumbo = { ...nodeConfig(), networkConfig: { mtu: 8951 } };
    expect(differences({ [`${NODE}/node-config.yaml`]: jumbo })).toEqual([]);
    const onCloud = { [MASTER]: { hostname: MASTER, ip: '10.0.0.5', platform: 'aws' } };
    expect(differences({ 'own.yaml': onCloud, config: masterConfig('ec2.example.com') }, { build: '3.9.40' })).toEqual(
      [],
    );
  });

  test("an upgrade starts from the nodes' release, whose labels may be others", () => {
    const nodes = nodeList([MASTER, NODE].map((host) => nodeObject(host, { version: 'v1.10.0', roles: [] })));
    const { result } = simulate({ ...setupOf({ nodes }), playbook: 'upgrade' }, findBuild('3.11.146'));
    expect(result.refusals).toEqual([]);
    expect(differences({ nodes }, { playbook: 'upgrade' })).toEqual([]);
    const older = nodeList([MASTER, NODE].map((host) => nodeObject(host, { version: 'v1.9.1' })));
    const refused = simulate({ ...setupOf({ nodes: older }), playbook: 'upgrade' }, findBuild('3.11.146'));
    expect(refused.failure?.reason).toBe('upgrade-version');
  });

  test('a node gives its address and rules out a short name', () => {
    const { unchecked, findings } = onModel(check([simulate(setupOf({ nodes: nodeList() }), findBuild('3.10.50'))]));
    expect(unchecked.filter(({ assumed }) => assumed)).toMatchObject([{ id: 'node-only', names: [MASTER, NODE] }]);
    expect(findings).toEqual([]);
  });

  test('a name that is only assumed says so', () => {
    expect(differences({ nodes: nodeList([nodeObject(MASTER), nodeObject(NODE, { name: 'n' })]) })).toEqual([
      `n node name: ${NODE} / n, if \`hostname\` prints ${NODE}`,
    ]);
  });

  test('an inventory that has drifted from the configs and the stored facts does not agree', () => {
    const hosts = inventory(
      ['openshift_master_api_port=443', 'os_sdn_network_plugin_name=redhat/openshift-ovs-multitenant'],
      [NODE],
    );
    expect(differences(reports, { paths: ['sos'], hosts })).toEqual(
      expect.arrayContaining([
        `m masterConfig.masterPublicURL: https://${MASTER}:443 / https://${MASTER}:8443`,
        'm localFacts.master.api_port: 443 / 8443',
        'n nodeConfig.networkPluginName: redhat/openshift-ovs-multitenant / redhat/openshift-ovs-subnet',
      ]),
    );
  });

  test("the installer's cache gives its facts, and on OpenStack the records behind them", () => {
    const ec2 = {
      hostname: 'm.novalocal',
      'local-ipv4': '10.0.0.5',
      'public-hostname': 'm.novalocal',
      'public-ipv4': '192.0.2.5',
    };
    const network = { hostname: 'm.novalocal', ip: '10.0.0.5', public_hostname: '192.0.2.5', public_ip: '192.0.2.5' };
    const cached = (mtu) => ({
      ansible_nodename: MASTER,
      ansible_product_name: 'OpenStack Compute',
      ansible_default_ipv4: { address: '10.0.0.5', mtu: 1500 },
      openshift: {
        common: network,
        node: { sdn_mtu: mtu },
        provider: { name: 'openstack', network, metadata: { availability_zone: 'nova', ec2_compat: ec2 } },
      },
    });
    const [hosts, build] = [inventory(), '3.9.40'];
    const found = (mtu) => differences({ [`facts/${MASTER}`]: cached(mtu) }, { paths: ['facts'], hosts, build });
    expect([found('1450'), found('1400')]).toEqual([[], ['m node.sdn_mtu: 1450 / 1400']]);
  });
});

test('a known override file decides whether a nodeName outlasts the sync', () => {
  const nameAfter = (nameOverride) => {
    const machine = {
      hostname: MASTER,
      installedVersion: '3.11.98',
      bootstrapped: true,
      nodeConfig: { nodeName: 'old' },
      nameOverride,
    };
    const setup = { ...setupOf({ 'own.yaml': { [MASTER]: machine } }, undefined, inventory()), playbook: 'upgrade' };
    return [...simulate(setup, findBuild('3.11.146')).cluster.values()][0].kubelet.synced.name;
  };
  expect([undefined, 'old', ''].map(nameAfter)).toEqual(['old', 'old', MASTER]);
});

test("a first install's cache shows what that run has stored, and the rest is still listed as unknown", () => {
  const openshift = {
    common: { hostname: MASTER, http_proxy: 'http://proxy.example.com' },
    node: { bootstrapped: true },
  };
  const cached = { ansible_nodename: MASTER, ansible_fqdn: MASTER, ansible_local: {}, openshift };
  const [{ machine }] = simulate(setupOf({ [MASTER]: cached }), findBuild('3.11.146')).result.hosts;
  expect(machine.localFacts).toEqual({
    common: { http_proxy: 'http://proxy.example.com' },
    node: { bootstrapped: true },
  });
  expect(machine).toMatchObject({ bootstrapped: true, assumed: { localFacts: true, bootstrapped: true } });
});
