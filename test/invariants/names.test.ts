/** The near misses of the invariants on names, and that their remedies cure. */
import { describe, expect, test } from 'vitest';
import { clusterAfter } from '../../src/cluster/cluster.ts';
import { NAME_INVARIANTS } from '../../src/invariants/names/invariants.ts';
import { uncheckedOf } from '../../src/invariants/unchecked.ts';
import { MASTER, NODE, PROVIDERS } from '../support/cases.ts';
import { workspace } from '../support/cli.ts';
import { findingsFor, resultOf } from '../support/results.ts';
import { CLUSTER_NAME, hostsIn, OVERRIDE, onOpenstack, SECOND, secondMaster, USED } from './examples.ts';
import {
  API,
  answering,
  BALANCER,
  balanced,
  certified,
  etcdPair,
  ownEtcd,
  PRIVATE,
  PUBLIC_NAME,
  routed,
  SUBDOMAIN,
  searching,
  vagrant,
} from './name-examples.ts';

const IDS = [...NAME_INVARIANTS.map(({ id }) => id), 'setting-ignored'];
const told = (given) => {
  expect(resultOf(given).refusals).toEqual([]);
  return findingsFor(given).filter(({ id }) => IDS.includes(id));
};
const gist = (given) => told(given).map(({ severity, cause, stopsAt }) => [severity, cause, stopsAt].join(' ').trim());

const EVERY_ADDRESS = 'etcd_listen_client_urls=https://0.0.0.0:2379';
const ETH1 = { interfaces: [{ name: 'eth1', ip: PRIVATE }] };
const SPARE = { interfaces: [{ name: 'eth0', ip: '10.0.0.99' }] };
const adding = (dns) => ({
  playbook: 'scaleup-node',
  master: USED,
  more: `${hostsIn(['new_nodes'], `${SECOND} openshift_node_group_name=node-config-compute`)}[OSEv3:children]\nnew_nodes\n`,
  others: { [SECOND]: { hostname: SECOND, ip: '10.0.0.7', dns } },
});

test.each([
  ['the right records', answering({})],
  ['records in capitals, with a final dot', answering({ [`${MASTER.toUpperCase()}.`]: '10.0.0.5' })],
  ['an IPv6 record', answering({ [MASTER]: '2001:db8::5' })],
  ['a made-up address', { master: { ip: undefined, dns: { [MASTER]: '10.0.0.5' } } }],
  ['a name on loopback, where etcd listens too', { vars: [EVERY_ADDRESS], master: { dns: { [MASTER]: '127.0.0.1' } } }],
  ["a cloud's floating address", answering({ [MASTER]: '10.9.0.5' }, { platform: 'azure' })],
  [
    'a public address that is given',
    { vars: ['openshift_public_ip=10.9.0.5'], ...answering({ [MASTER]: '10.9.0.5' }) },
  ],
  ['an outside load balancer', { vars: [CLUSTER_NAME], ...answering({ [API]: '10.0.0.99' }) }],
  ['a cluster hostname on the master', { vars: [CLUSTER_NAME], ...answering({ [API]: '10.0.0.5' }) }],
  [
    "masters that all have the cluster's address",
    {
      vars: [CLUSTER_NAME],
      master: { ...SPARE, dns: { [API]: '10.0.0.99' } },
      more: secondMaster().more,
      others: { [SECOND]: { hostname: SECOND, ip: '10.0.0.7', ...SPARE, dns: { [API]: '10.0.0.99' } } },
    },
  ],
  ['a load balancer', { ...balanced(''), ...answering({ [BALANCER]: '10.0.0.7' }) }],
  ['etcd on a host of its own', { ...ownEtcd(''), master: { dns: { [SECOND]: '10.0.0.7' } } }],
  ['two members', etcdPair({})],
  ['an API that is bound to its address', { vars: ['openshift_master_bind_addr=10.0.0.5'], ...answering({}) }],
  ["a node's own name on loopback", { node: { dns: { [NODE]: '127.0.0.1' } } }],
  [
    'an API that calls kubelets by address',
    {
      vars: ["osm_api_server_args={'kubelet-preferred-address-types': ['InternalIP']}"],
      ...answering({ [NODE]: null }),
    },
  ],
  ['a wildcard beside the search domain', searching('10.0.0.6', 'example.net')],
  [
    'a wildcard below the search domain',
    answering({ '*.apps.example.com': '10.0.0.6' }, { searchDomains: ['example.com'] }),
  ],
  [
    'a wildcard above a search domain that exists',
    answering({ '*.example.com': '10.0.0.6', 'a.lab.example.com': '10.0.0.9' }, { searchDomains: ['lab.example.com'] }),
  ],
  [
    'a search domain that pods have no room for',
    answering({ '*.example.com': '10.0.0.6' }, { searchDomains: ['a.test', 'b.test', 'c.test', 'example.com'] }),
  ],
  [
    "routes in the hosts' domain, which is not searched",
    { vars: [`${SUBDOMAIN}=example.com`], master: { searchDomains: [] } },
  ],
  ['routes that lead to the router', routed('10.0.0.6')],
  ['routes that lead to an outside load balancer', routed('10.0.0.99')],
  ['a certificate for the public name', certified([API], [`${PUBLIC_NAME}=${API}`])],
  [
    'a wildcard certificate for other hosts',
    certified(['*.apps.example.com'], [`${PUBLIC_NAME}=api.apps.example.com`]),
  ],
  ['a certificate with its CA', certified([MASTER], [], { cafile: '{{ inventory_dir }}/site.crt' })],
  ['a URL with the cluster hostname', { vars: [CLUSTER_NAME, `openshift_master_api_url=https://${API}:8443`] }],
  ["etcd under the host's name", { vars: [`etcd_hostname=${MASTER}`] }],
  ['the fact steps alone', { ...answering({ [MASTER]: null }), only: 'facts' }],
  ['the prerequisites', { ...vagrant(), playbook: 'prerequisites' }],
  ['an upgrade', { playbook: 'upgrade', master: { ...USED, dns: { [MASTER]: null } } }],
  ['a new node that finds its master', adding({ [MASTER]: '10.0.0.5' })],
])('nothing is found in %s', (_, given) => {
  expect(gist(given)).toEqual([]);
});

test.each([
  ['a record that breaks three calls', answering({ [MASTER]: null }), ['error no-record control-plane']],
  ['a new node that does not find its master', adding({ [MASTER]: null }), ['error no-record approval']],
  ['a node without a record', { ...answering({ [NODE]: null }), build: '3.10.36' }, ['error no-record approval']],
  ['the same, where nothing calls it yet', { ...answering({ [NODE]: null }), build: '3.10.35' }, ['error no-record']],
  ['the same on the next line', { ...answering({ [NODE]: null }), build: '3.11.0-0.22.0' }, ['error no-record']],
  ['and one build later', { ...answering({ [NODE]: null }), build: '3.11.0-0.23.0' }, ['error no-record approval']],
  ['one of two members', { ...etcdPair({}), master: { dns: { [SECOND]: null } } }, ['warning no-record']],
  ['an interface that may not be given', answering({ [NODE]: '10.9.0.6' }), ['warning stray-address approval']],
  [
    'an interface that is not there',
    answering({ [NODE]: '10.9.0.6' }, { interfaces: [] }),
    ['error stray-address approval'],
  ],
  [
    'a wildcard without the catalogue',
    { ...searching('10.0.0.6'), vars: ['openshift_enable_service_catalog=false'] },
    ['warning captures-outside-names'],
  ],
  [
    'capitals on a plain node',
    { vars: PROVIDERS.vsphere, node: { hostname: 'N.example.com' } },
    ['error capitals approval'],
  ],
  ['a bad name on a master', { master: { hostname: 'm_1' } }, ['error not-a-dns-name control-plane']],
  ['a bad name on a plain node', { node: { hostname: 'n_1' } }, ['error not-a-dns-name approval']],
])('%s', (_, given, expected) => {
  expect(gist(given)).toEqual(expected);
});

describe('openshift_ip is judged by its effect', () => {
  const GIVEN = `openshift_ip=${PRIVATE}`;
  const withAddresses = (...vars) => ({ ...vagrant(), vars: [GIVEN, ...vars], nodeVars: 'openshift_ip=192.168.56.6' });

  test("the remedy names the build's own variable, and cures", () => {
    for (const [build, variable] of [
      ['3.11.115', 'openshift_ip'],
      ['3.11.116', 'etcd_ip'],
    ]) {
      const [{ remedy }] = told({ ...vagrant(), build });
      expect(remedy).toBe(`Set ${variable}=${PRIVATE} for ${MASTER}.`);
      const cured = told({
        ...vagrant(),
        build,
        vars: [`${variable}=${PRIVATE}`],
        nodeVars: `${variable}=192.168.56.6`,
      });
      expect(cured.filter(({ severity }) => severity === 'error')).toEqual([]);
    }
  });

  test('the harm is told once', () => {
    expect(gist(withAddresses())).toEqual(['error other-interface control-plane']);
  });

  test('a cluster with etcd_ip is not told to set it', () => {
    const given = withAddresses(`etcd_ip=${PRIVATE}`);
    expect(gist(given)).toEqual(['warning service-endpoint']);
    for (const only of [undefined, 'facts'])
      expect(JSON.stringify(findingsFor({ ...given, only }))).not.toContain('etcd_ip');
  });

  test.each([
    ['etcd listens elsewhere, and the name may lead there', [GIVEN], ETH1, 'error'],
    ['the name leads to the default address', [GIVEN], { ...ETH1, dns: { [MASTER]: '10.0.0.5' } }, 'warning'],
    ['etcd is placed apart', [GIVEN, `etcd_ip=${PRIVATE}`], ETH1, 'warning'],
    ['it is a floating address', ['openshift_ip=203.0.113.5'], {}, 'warning'],
  ])('%s', (_, vars, master, severity) => {
    expect(gist({ vars, master })).toEqual([`${severity} openshift-ip-unread`]);
  });
});

test('an ignored name is a warning where the real one is known to resolve', () => {
  const given = { build: '3.11.73', vars: ['openshift_hostname=alias.example.com'] };
  expect(gist(given)).toEqual(['error openshift-hostname-unread']);
  expect(gist({ ...given, master: { dns: { [MASTER]: '10.0.0.5' } } })).toEqual(['warning openshift-hostname-unread']);
});

test('a new host is not told to set the override that the prerequisites refuse', () => {
  const [{ remedy }] = told({ vars: [...PROVIDERS.openstack, OVERRIDE], master: onOpenstack('vm') });
  expect(remedy).toBe('Remove openshift_kubelet_name_override, and make `hostname` print vm.');
});

test.each([
  [answering({}), undefined],
  [{ node: {} }, [MASTER, NODE]],
  [{ ...answering({}), master: { dns: { [MASTER]: '10.0.0.5' } } }, [MASTER]],
  [answering({ '*.apps.example.com': '10.0.0.6' }), [MASTER, NODE]],
  [{ only: 'facts' }, undefined],
])('the hosts whose names are unchecked in %j are %j', (given, expected) => {
  const result = resultOf(given);
  expect(uncheckedOf(result, clusterAfter(result)).find(({ id }) => id === 'name-resolution')?.names).toEqual(expected);
});

test('a host that a table has put in no group may be the load balancer', () => {
  const { master, node } = answering({ [API]: '10.0.0.6' });
  const given = { machines: { [MASTER]: { ...master, ip: '10.0.0.5' }, [NODE]: { ...node, ip: '10.0.0.6' } } };
  const vars = { openshift_deployment_type: 'origin', openshift_master_cluster_hostname: API };
  const table = { title: 'a', builds: '3.11.146', vars, ...given, rows: [{ name: 'b', expect: { findings: [] } }] };
  expect(workspace({ 'table.yaml': JSON.stringify(table) }).run('test table.yaml').status).toBe(0);
});

test.each([
  ['on a spare address of a node', { [API]: '10.0.0.99', [NODE]: '10.0.0.6' }, 'no load balancer of your own'],
  ['under the only record that is given', { '*.example.com': '10.0.0.6' }, 'no record of its own'],
])('a cluster hostname %s is only a warning', (_, dns, assumption) => {
  const found = told({ vars: [CLUSTER_NAME], master: { dns }, node: SPARE }).find(
    ({ cause }) => cause === 'no-listener',
  );
  expect(found).toMatchObject({ severity: 'warning', message: expect.stringContaining(assumption) });
});
