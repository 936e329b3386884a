import { MANUAL_PROXY, NO_ACCOUNT, nodes, PODS } from '../examples.ts';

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
  'no-proxy-gap': [
    ['not-listed', { vars: MANUAL_PROXY, more: nodes('n[1:4].example.com') }],
    ['not-listed', { vars: [...MANUAL_PROXY, 'openshift_no_proxy=*.example.com'], node: {} }],
  ],
};
