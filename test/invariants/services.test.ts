/** The invariants on 3.9, whose masters are services and whose nodes have no groups. */
import { expect, test } from 'vitest';
import { clusterAfter } from '../../src/cluster/cluster.ts';
import { machineAfter } from '../../src/cluster/used-machines.ts';
import { findingsOf } from '../../src/invariants/findings.ts';
import { loadCase } from '../../src/load/case.ts';
import { simulate } from '../../src/simulation/simulation.ts';
import { PROVIDERS } from '../support/cases.ts';
import { onOpenstack } from './examples.ts';

const [MASTER, INFRA, NODE] = ['m', 'i', 'n'].map((label) => `${label}.example.com`);
const labelled = (labels) => `openshift_node_labels="${labels}"`;
const REGION = labelled("{'region': 'infra'}");

/** A healthy cluster of a master, an infra node and a plain node, but for what is given. */
function resultOn39({
  build = '3.9.103',
  vars = [],
  nodes = [MASTER, `${INFRA} ${REGION}`, NODE],
  etcd = MASTER,
  machines = {},
}) {
  const groups = { masters: [MASTER], etcd: [etcd], nodes };
  const inventory = [
    ['[OSEv3:children]', ...Object.keys(groups), '[OSEv3:vars]', 'openshift_deployment_type=origin', ...vars],
    ...Object.entries(groups).map(([group, hosts]) => [`[${group}]`, ...hosts]),
  ].flat();
  const names = [
    ...new Set(
      Object.values(groups)
        .flat()
        .map((line) => line.split(' ')[0]),
    ),
  ];
  const described = names.map((name, at) => [
    name,
    { hostname: name, fqdn: name, ip: `10.0.0.${5 + at}`, ...machines[name] },
  ]);
  const loaded = loadCase({ build, inventory: inventory.join('\n'), machines: Object.fromEntries(described) });
  return simulate(loaded.setup, loaded.build).result;
}

function findingsOn39(given) {
  const result = resultOn39(given);
  expect(result.refusals).toEqual([]);
  return findingsOf(result, clusterAfter(result));
}

/** Each finding as its cause, with a mark for a warning, and where the run stops. */
const gist = ({ severity, cause, stopsAt }) =>
  severity === 'warning' ? `${cause}?` : `${cause} at ${stopsAt ?? 'end'}`;

const set = (...vars) => ({ vars });
const onNode = (line, more) => ({ nodes: [MASTER, `${INFRA} ${REGION}`, `${NODE} ${line}`], ...more });
const ALONE = { nodes: [`${MASTER} ${REGION}`] };
const CONTAINERS = ['containerized=true', 'openshift_image_tag=v3.9.0'];
const PROXY = 'openshift_http_proxy=http://proxy.example.com:3128';
const htpasswd = (path) =>
  `openshift_master_identity_providers=[{'name': 'local', 'login': True, 'challenge': True, 'kind': 'HTPasswdPasswordIdentityProvider', 'filename': '${path}'}]`;
const MIRROR = 'oreg_url=mirror.example.com/openshift/origin-${component}:${version}';
const ON_OPENSTACK = { ...ALONE, vars: PROVIDERS.openstack, machines: { [MASTER]: onOpenstack('instance-1') } };

test.each([
  ['a healthy cluster', {}, []],
  ['one in containers', set(...CONTAINERS), []],
  ["a release, whose version is the repository's", set('openshift_release=3.9'), []],
  ['a proxy, with etcd on a host of its own', { vars: [PROXY], etcd: 'e.example.com' }, []],
  [
    'a proxy with a sign that a shell would trip on',
    set('openshift_http_proxy=http://u:a&b@proxy.example.com:3128'),
    [],
  ],
  ['another name and no record of it', onNode('openshift_hostname=other.example.com'), []],

  ['a lone node before it gets the compute role', { build: '3.9.22', ...ALONE }, ['no-compute-node?']],
  ['a lone node that gets it', { build: '3.9.23', ...ALONE }, []],
  ['the Ansible broker without a selector', { build: '3.9.14' }, []],
  ["the Ansible broker under its project's selector", { build: '3.9.27' }, ['project-selector?']],
  ['the Ansible broker in a project without one', { build: '3.9.28' }, []],
  [
    'the infra role, which is no region',
    { nodes: [MASTER, `${NODE} ${labelled("{'node-role.kubernetes.io/infra': 'true'}")}`] },
    ['no-infra-node at hosted'],
  ],
  [
    "a region among the kubelet's arguments",
    { nodes: [MASTER, NODE, `${INFRA} openshift_node_kubelet_args="{'node-labels': ['region=infra']}"`] },
    [],
  ],
  [
    'another selector for infra nodes',
    {
      ...set('openshift_hosted_infra_selector=zone=a'),
      nodes: [MASTER, NODE, `${INFRA} ${labelled("{'zone': 'a'}")}`],
    },
    [],
  ],
  [
    'a template broker without a node',
    set("template_service_broker_selector={'zone': 'a'}"),
    ['no-such-label at node-selection'],
  ],
  ['CRI-O without its label', set('openshift_use_crio=true'), ['no-such-label at node-selection']],
  ['CRI-O without the collector', set('openshift_use_crio=true', 'openshift_crio_enable_docker_gc=false'), []],
  [
    'a master that is no node',
    { nodes: [`${INFRA} ${REGION}`, NODE] },
    ['not-in-nodes at web-console', 'no-master-node at web-console'],
  ],
  [
    'the master label on a plain node',
    { nodes: [MASTER, `${INFRA} ${labelled("{'region': 'infra', 'node-role.kubernetes.io/master': 'true'}")}`, NODE] },
    ['label-without-master?'],
  ],

  ['a name that is no DNS name', onNode('openshift_hostname=n_1.example.com'), ['not-a-dns-name at registration']],
  [
    "a name among the kubelet's arguments",
    onNode(`openshift_node_kubelet_args="{'hostname-override': ['k.example.com']}"`),
    ['config-names-node at registration'],
  ],
  ["the cloud's name", ON_OPENSTACK, ['cloud-names-node at registration']],
  [
    "the cloud's name in openshift_hostname",
    { ...ON_OPENSTACK, nodes: [`${MASTER} ${REGION} openshift_hostname=instance-1`] },
    [],
  ],
  [
    'an API that the master cannot find',
    {
      ...set('openshift_master_cluster_hostname=api.example.com'),
      machines: { [MASTER]: { dns: { 'api.example.com': null } } },
    },
    ['no-record at api'],
  ],
  [
    'an API that a node cannot find',
    { machines: { [NODE]: { dns: { [MASTER]: null } } } },
    ['no-record at node-service'],
  ],
  ['etcd_ip', set('etcd_ip=10.0.0.9'), ['role-variable-wins?']],
  [
    'etcd on a foreign address',
    { ...set('etcd_listen_client_urls=https://192.0.2.1:2379'), machines: { [MASTER]: { interfaces: [] } } },
    ['foreign-address at etcd'],
  ],
  [
    "the controllers on the API's port",
    set('openshift_master_controllers_port=8443'),
    ['two-services at node-service'],
  ],

  ['a config that is no YAML', set('openshift_master_session_name=a: b'), ['not-yaml at master-service']],
  ['users in any folder of a service', set(htpasswd('/opt/users')), []],
  [
    'users that a container cannot see',
    set(htpasswd('/opt/users'), ...CONTAINERS),
    ['unreadable-file at master-service'],
  ],
  ['users that it can', set(htpasswd('/etc/origin/users'), ...CONTAINERS), []],

  [
    'a version that origin never had',
    set('containerized=true', 'openshift_image_tag=v3.9.27'),
    ['origin-has-one-version?'],
  ],
  [
    "a tag in the master's image",
    set(...CONTAINERS, 'osm_image=openshift/origin:v3.9'),
    ['not-a-name at health-checks'],
  ],
  ["a prefix with the repository's version", set('openshift_web_console_prefix=docker.io/openshift/origin-'), []],
  ["an add-on's tag without its v", set('openshift_web_console_version=3.9'), ['tag-without-v at web-console']],
  ['the latest images', set('containerized=true', 'openshift_image_tag=latest'), ['no-version?']],
  ["a tag in the master's image where nothing runs it", set('osm_image=openshift/origin:v3.9'), []],
  [
    'a mirror, which no add-on follows',
    set(MIRROR, 'openshift_enable_service_catalog=false', 'openshift_hosted_manage_registry_console=false'),
    ['mirror-ignored?'],
  ],
  [
    'a blocked registry beside a searched one',
    set(
      'openshift_docker_blocked_registries=all',
      'openshift_docker_additional_registries=mirror.example.com',
      'openshift_enable_service_catalog=false',
      'openshift_web_console_install=false',
    ),
    [],
  ],
])('%s', (_, given, expected) => expect(findingsOn39(given).map(gist)).toEqual(expected));

test.each([
  [
    { nodes: [MASTER, NODE] },
    "Add {'region': 'infra'} to the openshift_node_labels",
    'roles/openshift_hosted/tasks/wait_for_pod.yml',
  ],
  [
    set('openshift_use_crio=true'),
    'openshift_crio_docker_gc_node_selector',
    'roles/openshift_master/tasks/ensure_nodes_matching_selector.yml',
  ],
  [set('openshift_image_tag=v3.9.27'), 'remove openshift_image_tag', 'roles/openshift_web_console/tasks/install.yml'],
  [
    { ...ALONE, ...set('openshift_pkg_version=-3.9.27') },
    'remove openshift_pkg_version',
    'roles/openshift_excluder/tasks/install.yml',
  ],
  [ON_OPENSTACK, 'Set openshift_hostname=instance-1 ', 'roles/openshift_manage_node/tasks/main.yml'],
  [
    set(...CONTAINERS, 'osn_image=openshift/node:v3.9'),
    'with no tag',
    'playbooks/openshift-checks/private/install.yml',
  ],
])('the remedy and the task are those of 3.9: %#', (given, remedy, at) => {
  expect(findingsOn39(given)[0]).toMatchObject({ remedy: expect.stringContaining(remedy), at });
});

test('an install leaves a node with its name in its config, and not bootstrapped', () => {
  const result = resultOn39(ALONE);
  const machine = machineAfter(result, clusterAfter(result), result.hosts[0]);
  expect([machine.nodeConfig, Boolean(machine.bootstrapped)]).toEqual([{ nodeName: MASTER }, false]);
});
