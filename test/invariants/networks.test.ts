import { expect, test } from 'vitest';
import { NODE, outcomeOf, verdictOf } from '../support/cases.ts';
import { inventory, workspace } from '../support/cli.ts';
import { groupWithMtu } from './causes/networks.ts';

const PODS = 'osm_cluster_network_cidr';
const NO_SDN = ['openshift_use_openshift_sdn=false', 'os_sdn_network_plugin_name=cni'];
const overlap = (cause, severity = 'error') => [`${severity} network-overlap ${cause}`];

test.each([
  [[`${PODS}=10.128.0.0/24`], overlap('subnet-length')],
  [[`${PODS}=10.128.0.0/24`, ...NO_SDN], []],
  [[`${PODS}=10.128.0.0/24`, 'osm_host_subnet_length=7'], []],
  [[`${PODS}=10.128.0.0/24`, 'osm_host_subnet_length=8'], overlap('too-few-subnets', 'warning')],
  [['osm_host_subnet_length=1'], overlap('subnet-length')],
  [['osm_host_subnet_length=2'], []],
  [['osm_host_subnet_length=23'], overlap('subnet-length')],
  [['osm_host_subnet_length=/23'], overlap('subnet-length')],
  [[`${PODS}=172.16.0.0/14`], overlap('covers-docker-bridge', 'warning')],
  [['openshift_portal_net=172.17.8.0/24'], overlap('covers-docker-bridge', 'warning')],
  [[`${PODS}=172.16.0.0/14`, 'openshift_docker_options=--bip=192.168.9.1/24'], []],
  [['openshift_docker_options=--bip=172.30.9.1/24'], overlap('covers-docker-bridge')],
  [[`${PODS}=172.16.0.0/14`, 'openshift_use_crio_only=true'], []],
  [[`${PODS}=172.16.0.0/14`, ...NO_SDN], []],
  [['openshift_node_sdn_mtu=1500'], ['error mtu-too-large set-too-large']],
  [['openshift_node_sdn_mtu=1500', ...NO_SDN], []],
  [['openshift_http_proxy=proxy.example.com:3128'], ['warning malformed-proxy no-scheme']],
  [['openshift_http_proxy=bob:pw@proxy.example.com:3128'], ['warning malformed-proxy no-scheme']],
  [['openshift_http_proxy=http://proxy.example.com:3128/path'], []],
  [['openshift_http_proxy=http://bob:p/w@proxy.example.com:3128'], ['error malformed-proxy not-a-url']],
  [['openshift_http_proxy=htp://proxy.example.com:3128'], ['error malformed-proxy not-a-url']],
])('%j on two hosts gives %j', (vars, expected) => {
  expect(verdictOf({ vars, node: {} })).toEqual(expected);
});

test.each([
  [{ name: 'eth1', ip: '172.30.4.5', prefix: 24 }, [], overlap('covers-local-subnet')],
  [{ name: 'eth1', ip: '172.30.4.5', prefix: 24 }, NO_SDN, []],
  [{ name: 'eth0', ip: '10.0.0.6', prefix: 8 }, [], overlap('covers-local-subnet')],
  [{ name: 'eth0', ip: '10.0.0.6', prefix: 9 }, [], []],
  [{ name: 'docker0', ip: '172.30.0.1', prefix: 24 }, [], overlap('covers-docker-bridge')],
])('a node with the interface %j and %j gives %j', (given, vars, expected) => {
  expect(verdictOf({ vars, node: { interfaces: [given] } })).toEqual(expected);
});

test.each([
  ['3.10.50', '8950', []],
  ['3.10.183', '1450', []],
])('on %s, the SDN MTU of a node that is given a second interface is %s', (build, mtu, findings) => {
  const node = { interfaces: [{ name: 'eth1', ip: '192.168.0.6', mtu: 9000 }] };
  const outcome = outcomeOf({ build, node, nodeVars: 'openshift_ip={{ansible_eth1.ipv4.address}}' });
  expect([outcome.hosts[NODE].openshift.node.sdn_mtu, outcome.findings]).toEqual([mtu, findings]);
});

const FROM_MASTER = 'mtu-too-large from-first-master';

test.each([
  [{ master: { mtu: 9001 } }, [`error ${FROM_MASTER}`]],
  [{ master: { mtu: 9001 }, nodeVars: 'openshift_node_sdn_mtu=1450' }, [`error ${FROM_MASTER}`]],
  [{ master: { mtu: 9001 }, vars: ['openshift_node_sdn_mtu=1450'] }, []],
  [{ master: { mtu: 9001 }, vars: groupWithMtu(1450) }, []],
  [{ master: { hostname: undefined, ip: undefined }, node: { mtu: 1400 } }, [`warning ${FROM_MASTER}`]],
  [{ node: { mtu: 9001 } }, []],
  [{ nodeVars: 'openshift_node_sdn_mtu=8951' }, []],
  [{ vars: groupWithMtu(1451) }, ['error mtu-too-large edited-too-large']],
])("a node runs with the MTU of its group's config, so %j gives %j", (given, expected) => {
  expect(verdictOf({ node: {}, ...given })).toEqual(expected);
});

const MANUAL = ['openshift_http_proxy=http://proxy.example.com:3128', 'openshift_generate_no_proxy_hosts=False'];

test.each([
  ['.example.com', true],
  ['example.com', true],
  ['.EXAMPLE.com', true],
  ['m.example.com:8443, n.example.com:10250', true],
  ['*.example.com', false],
  ['*', false],
  ['ample.com', false],
])('whether no_proxy=%s covers the cluster: %s', (list, covers) => {
  const verdict = verdictOf({ vars: [...MANUAL, `openshift_no_proxy=${list}`], node: {}, only: 'facts' });
  expect(verdict).toEqual(covers ? [] : Array(2).fill('warning no-proxy-gap not-listed'));
});

test.each([
  ['10.0.0.0/24', []],
  ['10.0.1.0/24', ['warning no-proxy-gap not-listed']],
])("a network %s in no_proxy stands for the masters' addresses: %j", (network, expected) => {
  const vars = [...MANUAL, `openshift_no_proxy=.example.com,${network}`];
  expect(
    verdictOf({
      vars,
      build: '3.10.0-0.50.0',
      master: {},
      playbook: 'upgrade',
      only: 'facts',
      machines: { 'm.example.com': { hostname: 'm.example.com', ip: '10.0.0.5', installedVersion: '3.10.0' } },
    }),
  ).toEqual(expected);
});

test('a node with a list of its own is looked at apart', () => {
  const vars = [...MANUAL, 'openshift_no_proxy=.example.com,10.0.0.5'];
  const { findings } = outcomeOf({ vars, node: {}, nodeVars: 'openshift_no_proxy=other.example.com' });
  expect(findings).toMatchObject([{ id: 'no-proxy-gap', hosts: [NODE] }]);
});

test('nodes that each have a list of their own are told apart by whether it covers the API', () => {
  const lists = { a: 'x.example.org', b: 'm.example.com', c: 'y.example.org', d: '.example.com' };
  const nodes = Object.entries(lists).map(([name, list]) => `${name}.example.com openshift_no_proxy=${list}`);
  const hosts = inventory([...MANUAL, 'openshift_no_proxy=.example.com'], nodes);
  const { findings } = workspace({ hosts }).run('check -i hosts --build 3.11.146 --json').json;
  const gaps = findings.filter(({ id }) => id === 'no-proxy-gap');
  expect(gaps.flatMap(({ hosts }) => hosts)).toEqual(['a.example.com', 'c.example.com']);
});
