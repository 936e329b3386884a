/** All that a user is told, with an example of each cause and each gap. Read the snapshots whenever they change. */
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { clusterAfter } from '../../src/cluster/cluster.ts';
import { INVARIANTS } from '../../src/invariants/findings.ts';
import { GAPS } from '../../src/invariants/gaps.ts';
import { uncheckedOf } from '../../src/invariants/unchecked.ts';
import { MASTER, PROVIDERS } from '../support/cases.ts';
import { findingsFor, resultOf, using } from '../support/results.ts';
import {
  CLUSTER_NAME,
  configured,
  ENTERPRISE,
  hostsIn,
  IMAGE,
  MANUAL_PROXY,
  NAMED,
  nodes,
  ON_GCE,
  OVERRIDE,
  onOpenstack,
  REFUSED,
  secondMaster,
  USED,
} from './examples.ts';

const pinned = (data, name) =>
  expect(stringify(data, { lineWidth: 0, aliasDuplicateObjects: false, sortMapEntries: true })).toMatchFileSnapshot(
    resolve(`test/invariants/wording/${name}.yaml`),
  );

const NO_ACCOUNT = { account: null };
const SHORT = { hostname: 'm', fqdn: MASTER };
const FROM_3_9 = { ...SHORT, installedVersion: '3.9.43', nodeConfig: { nodeName: MASTER } };
const NET = 'openshift_portal_net=172.24.0.0/16';
const PODS = 'osm_cluster_network_cidr';
const ETCD = { etcd: '3.2.26' };
const upgrade = { playbook: 'upgrade', master: USED };

/** By finding, the examples of its causes. */
const EXAMPLES = {
  'node-name-mismatch': [
    ['fqdn-names-pod', { build: '3.10.50', master: SHORT }],
    ['fqdn-names-pod', { build: '3.10.50', master: { hostname: 'm', facts: { ansible_fqdn: MASTER } } }],
    ['metadata-names-pod', { build: '3.11.0-0.12.0', master: onOpenstack('vm', 'vm.example.com') }],
    ['metadata-names-pod', { build: '3.10.50', vars: PROVIDERS.vsphere, master: onOpenstack('vm', 'vm.example.com') }],
    ['gce-shortens-name', { build: '3.10.50', vars: ['openshift_cloudprovider_kind=gce'], master: ON_GCE }],
    ['variable-names-pod', { vars: [OVERRIDE], build: '3.10.183', master: { fqdn: null } }],
    ['variable-names-pod', { node: { hostname: undefined }, nodeVars: OVERRIDE }],
    ['variable-names-pod', { vars: [OVERRIDE], master: { bootstrapped: true } }],
    ['variable-names-pod', { vars: [...PROVIDERS.openstack, OVERRIDE], master: onOpenstack('vm') }],
    ['stored-name', { master: { localFacts: { common: { raw_hostname: 'old' } } } }],
    ['config-names-node', { ...upgrade, node: { ...USED, ...NAMED } }],
    ['cloud-names-node', { vars: PROVIDERS.aws, master: { hostname: undefined, fqdn: 'a.example.com' } }],
    ['cloud-names-node', { vars: PROVIDERS.openstack, master: onOpenstack('vm') }],
    [
      'cloud-names-node',
      { build: '3.11.0-0.12.0', vars: PROVIDERS.openstack, master: onOpenstack('vm', 'vm.example.com') },
    ],
    ['override-file-renames-node', { build: '3.10.183', master: NAMED }],
    ['sync-drops-name', { build: '3.10.50', playbook: 'upgrade', master: FROM_3_9 }],
    [
      'sync-drops-name',
      { playbook: 'upgrade', master: FROM_3_9, vars: [...ENTERPRISE, `openshift_kubelet_name_override=${MASTER}`] },
    ],
    ['unexplained', { alter: using('manage', 'started', 'other') }],
    ['unexplained', { alter: using('await', 'started', 'other', { from: 'hostname' }) }],
  ],
  'setting-ignored': [
    ['fact-file-deleted', { build: '3.10.0-0.47.0', vars: [NET] }],
    ['fact-file-deleted', { build: '3.10.0-0.47.0', vars: ['openshift_http_proxy=http://proxy.example.com'] }],
    [
      'existing-config-wins',
      {
        vars: [`${PODS}=10.64.0.0/14`],
        master: configured({
          serviceNetworkCIDR: '172.30.0.0/16',
          clusterNetworks: [{ cidr: '10.128.0.0/14', hostSubnetLength: 9 }],
        }),
      },
    ],
    ['first-master-wins', { vars: [CLUSTER_NAME, NET], ...secondMaster('openshift_portal_net=172.25.0.0/16') }],
    ['openshift-hostname-unread', { build: '3.11.73', vars: ['openshift_hostname=alias.example.com'] }],
    ['openshift-ip-unread', { vars: ['openshift_ip=10.0.0.9'] }],
    [
      'unexplained',
      { vars: [NET], alter: { written: { masterConfig: { serviceNetworkCIDR: '172.30.0.0/16' } }, ...NO_ACCOUNT } },
    ],
  ],
  'stale-image': [
    [
      'cached-tag-not-pulled',
      {
        build: '3.11.43',
        playbook: 'upgrade',
        master: { installedVersion: '3.11.16', images: { [IMAGE]: '3.11.16' } },
      },
    ],
  ],
  'outdated-etcd': [
    ['pinned-by-installer', { registry: ETCD }],
    ['pinned-by-inventory', { registry: ETCD, vars: ['osm_etcd_image=registry.example.com:5000/etcd:3.2.15'] }],
    ['unexplained', { registry: ETCD, alter: NO_ACCOUNT }],
  ],
  'node-labelled-by-ip': [
    ['node-ip-overrides-name', { build: '3.0.8' }],
    ['node-ip-overrides-name', { build: '3.0.16', vars: ['openshift_set_node_ip=true'], master: { ip: undefined } }],
    ['unexplained', { build: '3.0.8', alter: NO_ACCOUNT }],
  ],
  'release-misread': [['read-as-float', { build: '3.10.50', vars: ['openshift_release=3.10'] }]],
  'network-overlap': [
    ['not-a-network', { vars: [`${PODS}=10.128.0.0`] }],
    ['services-overlap-pods', { vars: ['openshift_portal_net=10.130.0.0/16'] }],
    ['host-inside-cluster-network', { master: { ip: '172.30.0.9' } }],
    ['subnet-length', { vars: [`${PODS}=10.128.0.0/24`] }],
    ['too-few-subnets', { vars: [`${PODS}=10.128.0.0/23`], node: {} }],
    ['too-few-subnets', { vars: ['osm_host_subnet_length=17'], more: nodes('n[1:2].example.com') }],
    ['covers-local-subnet', { master: { interfaces: [{ name: 'eth1', ip: '10.0.0.5', prefix: 8 }] } }],
    ['covers-docker-bridge', { vars: [`${PODS}=172.16.0.0/14`] }],
  ],
  'invalid-node-name': [
    ['label-too-long', { vars: PROVIDERS.openstack, master: { hostname: 'a'.repeat(64), ...onOpenstack(MASTER) } }],
    ['not-a-dns-name', { master: { hostname: 'm_1' } }],
    ['not-a-dns-name', { vars: PROVIDERS.openstack, master: onOpenstack('my master') }],
    ['localhost', { node: { hostname: 'localhost' } }],
    ['duplicate', { node: { hostname: MASTER } }],
  ],
  'mtu-too-large': [
    ['set-too-large', { vars: ['openshift_node_sdn_mtu=1500'] }],
    ['not-detected', { build: '3.10.83', vars: ['openshift_ip=192.168.0.5'], master: { mtu: 1400 } }],
    ['unexplained', { alter: { machine: { mtu: 1400 }, ...NO_ACCOUNT } }],
  ],
  'malformed-proxy': [
    ['not-a-url', { vars: ['openshift_https_proxy=htp://proxy.example.com'] }],
    ['no-scheme', { vars: ['openshift_http_proxy=proxy.example.com:3128'] }],
  ],
  'version-skew': [
    ['downgrade', { ...upgrade, build: '3.10.50' }],
    ['other-line', { build: '3.10.29', vars: ['openshift_release="3.9"'] }],
    [
      'release-is-substring',
      { vars: ['openshift_release=3.11.1', 'openshift_image_tag=v3.11.14', 'openshift_pkg_version=-3.11.14'] },
    ],
    [
      'clients-pull-newest',
      { playbook: 'upgrade', vars: ['openshift_pkg_version=-3.11.135'], master: { installedVersion: '3.11.43' } },
    ],
    ['images-unlike-packages', { vars: ['openshift_image_tag=v3.11.98'] }],
  ],
  'no-proxy-gap': [
    ['not-listed', { vars: MANUAL_PROXY, more: nodes('n[1:4].example.com') }],
    ['not-listed', { vars: [...MANUAL_PROXY, 'openshift_no_proxy=*.example.com'], node: {} }],
  ],
  'url-mismatch': [['console-set-apart', { vars: ['openshift_master_api_port=443'] }]],
  'stale-fact': [
    ['never-erased', { master: { localFacts: { cloudprovider: { kind: 'aws' } } } }],
    [
      'never-erased',
      {
        vars: ["osm_controller_args={'b': ['2']}"],
        master: { localFacts: { master: { controller_args: { a: ['1'], b: ['1'] } } } },
      },
    ],
  ],
  'upper-case-hostname': [
    ['capitals', { vars: PROVIDERS.vsphere, master: { hostname: 'M.example.com' } }],
    ['capitals', { vars: PROVIDERS.openstack, master: { hostname: undefined, ...onOpenstack('M.example.com') } }],
  ],
};

test.each(INVARIANTS.map(({ id, severity, claim }) => [id, { severity, claim }]))('%s', async (id, invariant) => {
  const findings = EXAMPLES[id].map(([, given]) => findingsFor(given).find((finding) => finding.id === id));
  expect(findings.map((finding) => finding?.cause)).toEqual(EXAMPLES[id].map(([cause]) => cause));
  await pinned({ ...invariant, findings }, id);
});

const GATHERED = { module_setup: true, ansible_fqdn: MASTER, ansible_user_id: 'bob' };
const LOOKUPS = [
  "openshift_public_ip={{ lookup('env', 'IP') }}",
  "oreg_auth_password={{ lookup('pipe', 'pass registry') }}",
  'openshift_master_ldap_ca_file=/root/ca.crt',
];

/** Between them they leave every gap. */
const INCOMPLETE = [
  { master: { hostname: undefined, ip: undefined }, others: { 'other.example.com': {} } },
  { master: { ip: undefined, facts: GATHERED }, vars: ['openshift_ip=10.0.0.9'] },
  { master: { hostname: undefined, platform: 'openstack' }, vars: PROVIDERS.openstack },
  { master: { facts: GATHERED, localFacts: { node: { bootstrapped: true } } } },
  { vars: [...LOOKUPS, 'openshift_master_session_name=a # b'] },
  { vars: [REFUSED] },
  { build: '3.0.7' },
  { only: 'facts' },
  { more: hostsIn(['new_nodes', 'new_etcd'], 'new.example.com openshift_node_group_name=node-config-compute') },
];

test('unchecked', async () => {
  const found = INCOMPLETE.map(resultOf).flatMap((result) => uncheckedOf(result, clusterAfter(result)));
  const examples = GAPS.map(({ id }) => found.find((gap) => gap.id === id) ?? id);
  expect(examples.filter((example) => typeof example === 'string')).toEqual([]);
  await pinned(examples, 'unchecked');
});
