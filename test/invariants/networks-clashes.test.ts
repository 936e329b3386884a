import { describe, expect, test } from 'vitest';
import { MASTER, NODE } from '../support/cases.ts';
import { findingsFor, resultOf } from '../support/results.ts';
import { EXPORTERS, NETWORKS, ON_443, routers } from './causes/networks.ts';
import { CLUSTER_NAME, hostsIn, MANUAL_PROXY, NET, nodes, PODS, PROXY, secondMaster } from './examples.ts';

/** No case is meant to be refused. */
function ownFindings(given) {
  expect(resultOf(given).refusals).toEqual([]);
  return findingsFor(given).filter(({ id }) => id in NETWORKS);
}

const verdict = (given) =>
  ownFindings(given)
    .map(({ severity, cause }) => `${severity} ${cause}`)
    .join(', ');

const balancer = (line) => `${hostsIn(['lb'], line)}[OSEv3:children]\nlb\n`;
const ELSEWHERE = `openshift_router_selector=kubernetes.io/hostname=${NODE}`;
const LB = 'lb.example.com';
const INFRA = 'infra.example.com';
const infra = (...names) =>
  hostsIn(['nodes'], ...names.map((name) => `${name} openshift_node_group_name=node-config-infra`));
const frontend = (bind) =>
  `openshift_loadbalancer_additional_frontends=[{"name": "a", "binds": ["${bind}"], "default_backend": "a"}]`;

describe('ports', () => {
  const onMaster = balancer(MASTER);
  const apart = [
    `openshift_loadbalancer_frontends=[{"name": "a", "binds": ["10.0.0.9:8443"], "default_backend": "a"}]`,
  ];
  const pods = (count) => `openshift_hosted_router_replicas=${count}`;
  const moved = [
    { key: 'spec.template.spec.containers[0].env', action: 'append', value: { name: 'ROUTER_SERVICE_HTTPS_PORT' } },
  ];

  test.each([
    ['a load balancer of its own', { more: balancer(LB) }, ''],
    ['one on the master', { more: onMaster }, 'error load-balancer'],
    ['one that only the fact steps see', { more: onMaster, only: 'facts' }, ''],
    ['one at another address, which the API has too', { more: onMaster, vars: apart }, 'error load-balancer'],
    [
      'one at an address that the API leaves',
      { more: onMaster, vars: [...apart, 'openshift_master_bind_addr=10.0.0.5'] },
      '',
    ],
    [
      'one that is the master under another name',
      { more: balancer(LB), others: { [LB]: { hostname: MASTER, ip: '10.0.0.5' } } },
      'error load-balancer',
    ],
    [
      'one that is reached as the master is',
      { more: balancer(`${LB} ansible_host=${MASTER}`), master: { hostname: undefined, ip: undefined } },
      'error load-balancer',
    ],
    [
      'one at another SSH port of that address',
      {
        more: balancer(`${LB} ansible_host=${MASTER} ansible_port=2200`),
        master: { hostname: undefined, ip: undefined },
      },
      '',
    ],
    ["one that is listed by the master's address", { more: balancer('10.0.0.5') }, 'error load-balancer'],
    ['one on an infra node, at the usual port', { more: infra(INFRA) + balancer(INFRA) }, ''],
    [
      'one there at 443, as the API on the other infra node',
      { more: infra(INFRA) + balancer(INFRA), vars: ON_443 },
      'error router, error router',
    ],
    [
      'one there that balances the routes',
      { more: infra(INFRA) + balancer(INFRA), vars: [frontend('*:80')] },
      'error router',
    ],
    ['the API at 443, with the router elsewhere', { node: {}, vars: [...ON_443, ELSEWHERE] }, ''],
    ['the API at 443, with no router', { vars: [...ON_443, 'openshift_hosted_manage_router=false'] }, ''],
    ['one router pod that has a free node too', { more: infra(INFRA), vars: [...ON_443, pods(1)] }, 'warning router'],
    ['two that have one', { more: infra(INFRA), vars: [...ON_443, pods(2)] }, 'error router'],
    ['a router that is told other ports', { vars: [...ON_443, routers({ name: 'router', edits: moved })] }, ''],
    ['two routers with a node each', { more: infra(INFRA), vars: [routers({ name: 'a' }, { name: 'b' })] }, ''],
    [
      'two that share only the stats port',
      { vars: [routers({ name: 'a' }, { name: 'b', ports: ['81:81'] })] },
      'error two-routers',
    ],
    ['two that share none', { vars: [routers({ name: 'a' }, { name: 'b', ports: ['81:81'], stats_port: 1937 })] }, ''],
    ['etcd with one port for both sides', { vars: ['etcd_peer_port=2379'] }, 'error two-services'],
    ['two exporters, once one has moved', { build: '3.11.0-0.21.0', vars: EXPORTERS }, ''],
    [
      'one exporter',
      { build: '3.11.0-0.20.0', vars: [...EXPORTERS, 'openshift_prometheus_node_exporter_install=false'] },
      '',
    ],
  ])('%s', (_, given, expected) => {
    expect(verdict(given)).toBe(expected);
  });
});

describe('addresses', () => {
  const guest = (ip) => ({
    ip: '10.0.2.15',
    interfaces: [
      { name: 'eth1', ip },
      { name: 'docker0', ip: '172.17.0.1' },
    ],
  });

  test.each([
    ['Vagrant guests', { master: guest('192.168.56.5'), node: guest('192.168.56.6') }, ''],
    ['those of which only the NAT is known', { master: { ip: '10.0.2.15' }, node: { ip: '10.0.2.15' } }, ''],
    [
      'those with one private address',
      { master: guest('192.168.56.5'), node: guest('192.168.56.5') },
      'error two-machines',
    ],
    [
      'hosts behind one forwarded address',
      { more: nodes('a ansible_host=127.0.0.1 ansible_port=2200', 'b ansible_host=127.0.0.1') },
      '',
    ],
  ])('%s', (_, given, expected) => {
    expect(verdict(given)).toBe(expected);
  });
});

describe('networks', () => {
  const resolvers = (...nameservers) => ({ facts: { ansible_dns: { nameservers } } });

  test.each([
    ['nodes that are told the cluster hostname', { build: '3.10.9', vars: [PROXY, CLUSTER_NAME], node: {} }, ''],
    ['masters with one service network', { vars: [CLUSTER_NAME, NET], ...secondMaster() }, ''],
    [
      'masters with two pod networks',
      { vars: [CLUSTER_NAME], ...secondMaster(`${PODS}=10.64.0.0/14`) },
      'error masters-differ',
    ],
    [
      "a running cluster's own interface",
      { master: { interfaces: [{ name: 'tun0', ip: '10.128.0.1', prefix: 23 }] } },
      '',
    ],
    ['a name server among the services', { master: resolvers('172.30.0.2') }, 'error covers-server'],
    ["the cluster's own name server", { master: resolvers('172.30.0.1', '10.0.0.2') }, ''],
    [
      'a proxy whose name leads there',
      { vars: [PROXY], master: { dns: { 'proxy.example.com': '10.130.0.9' } } },
      'error covers-server',
    ],
    [
      'a proxy with a port for each scheme',
      { vars: [PROXY, 'openshift_https_proxy=https://proxy.example.com:3129'] },
      '',
    ],
  ])('%s', (_, given, expected) => {
    expect(verdict(given)).toBe(expected);
  });

  test("only a master's subnet stops the run", () => {
    const near = { interfaces: [{ name: 'eth1', ip: '172.30.4.5', prefix: 24 }] };
    const stops = [{ master: near }, { node: near }].map((given) => ownFindings(given).map(({ stopsAt }) => stopsAt));
    expect(stops).toEqual([['approval'], [undefined]]);
  });

  test('no_proxy must cover the URL that the configs name', () => {
    const vars = [...MANUAL_PROXY, 'openshift_master_api_url=https://api.example.org:8443'];
    expect(ownFindings({ vars })).toMatchObject([{ message: expect.stringContaining('misses api.example.org,') }]);
    expect(ownFindings({ vars: [...vars, 'openshift_no_proxy=.example.org,10.0.0.5'] })).toEqual([]);
  });
});
