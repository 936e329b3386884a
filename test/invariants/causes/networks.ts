import { MASTER } from '../../support/cases.ts';
import { CLUSTER_NAME, hostsIn, MANUAL_PROXY, NO_ACCOUNT, nodes, PODS, PROXY, secondMaster } from '../examples.ts';
import { BALANCER } from './components.ts';

export const ON_443 = ['openshift_master_api_port=443', 'openshift_master_console_port=443'];
export const EXPORTERS = ['openshift_hosted_prometheus_deploy=true', 'openshift_monitoring_deploy=true'];

/** Each on the infra nodes, with one pod and the usual ports unless it says otherwise. */
export function routers(...listed) {
  const usual = { namespace: 'default', serviceaccount: 'router', certificate: {}, edits: [], replicas: 1 };
  const placed = { selector: 'node-role.kubernetes.io/infra=true', ports: ['80:80', '443:443'], stats_port: 1936 };
  return `openshift_hosted_routers=${JSON.stringify(listed.map((router) => ({ ...usual, ...placed, ...router })))}`;
}

export const balancedOn = (port) => ({
  vars: ['api', 'console'].map((part) => `openshift_master_${part}_port=${port}`),
  more: BALANCER,
});

export function groupWithMtu(mtu) {
  const groups = ['master-infra', 'compute', 'all-in-one'].map((kind) => ({
    name: `node-config-${kind}`,
    labels: kind
      .replace('all-in-one', 'master-infra-compute')
      .split('-')
      .map((role) => `node-role.kubernetes.io/${role}=true`),
    edits: [{ key: 'networkConfig.mtu', value: mtu }],
  }));
  return [`openshift_node_groups=${JSON.stringify(groups)}`];
}

export const NETWORKS = {
  'network-overlap': [
    ['not-a-network', { vars: [`${PODS}=10.128.0.0`] }],
    ['services-overlap-pods', { vars: ['openshift_portal_net=10.130.0.0/16'] }],
    ['host-inside-cluster-network', { master: { ip: '172.30.0.9' } }],
    ['subnet-length', { vars: [`${PODS}=10.128.0.0/24`] }],
    ['too-few-subnets', { vars: [`${PODS}=10.128.0.0/23`], node: {} }],
    ['too-few-subnets', { vars: ['osm_host_subnet_length=17'], more: nodes('n[1:2].example.com') }],
    ['covers-local-subnet', { master: { interfaces: [{ name: 'eth1', ip: '10.0.0.5', prefix: 8 }] } }],
    ['covers-docker-bridge', { vars: [`${PODS}=172.16.0.0/14`] }],
    ['covers-local-subnet', { node: { interfaces: [{ name: 'eth1', ip: '172.30.4.5', prefix: 24 }] } }],
    ['covers-server', { vars: ['openshift_http_proxy=http://10.129.0.8:3128'] }],
  ],
  'network-mismatch': [
    ['masters-differ', { vars: [CLUSTER_NAME], ...secondMaster('openshift_portal_net=172.24.0.0/16') }],
  ],
  'port-denied': [['unlabelled', balancedOn(8449)]],
  'port-clash': [
    ['load-balancer', { more: hostsIn(['lb'], MASTER) }],
    ['two-services', { vars: ['openshift_master_api_port=8444', 'openshift_master_console_port=8444'] }],
    ['two-services', { vars: ['openshift_master_dns_port=53'] }],
    ['router', { vars: ON_443 }],
    ['two-routers', { vars: [routers({ name: 'router' }, { name: 'shard' })] }],
    ['two-exporters', { build: '3.11.0-0.20.0', vars: EXPORTERS }],
  ],
  'address-clash': [
    ['two-machines', { node: { ip: '10.0.0.5' } }],
    ['one-machine', { more: nodes('a.example.com ansible_host=192.0.2.7', 'b.example.com ansible_host=192.0.2.7') }],
  ],
  'mtu-too-large': [
    ['set-too-large', { vars: ['openshift_node_sdn_mtu=1500'] }],
    ['not-detected', { build: '3.10.83', vars: ['openshift_ip=192.168.0.5'], master: { mtu: 1400 } }],
    ['from-first-master', { master: { mtu: 9001 }, node: { mtu: 1500 } }],
    ['edited-too-large', { vars: groupWithMtu(8951) }],
    ['unexplained', { alter: { machine: { mtu: 1400 }, ...NO_ACCOUNT } }],
  ],
  'malformed-proxy': [
    ['not-a-url', { vars: ['openshift_https_proxy=htp://proxy.example.com'] }],
    ['no-scheme', { vars: ['openshift_http_proxy=proxy.example.com:3128'] }],
    ['backslash', { vars: ['openshift_http_proxy=http://CORP\\bob:made-up@proxy.example.com'] }],
    ['two-schemes', { vars: [PROXY, 'openshift_https_proxy=https://proxy.example.com:3128'] }],
  ],
  'nodes-call-proxy': [['not-listed', { build: '3.10.8', vars: [PROXY, CLUSTER_NAME], node: {} }]],
  'no-proxy-gap': [
    ['not-listed', { vars: MANUAL_PROXY, more: nodes('n[1:4].example.com') }],
    ['not-listed', { vars: [...MANUAL_PROXY, 'openshift_no_proxy=*.example.com'], node: {} }],
  ],
};
