/** Parts of cases that several tests need. */
import { MASTER } from '../support/cases.ts';

export const OVERRIDE = 'openshift_kubelet_name_override=alias.example.com';
export const NAMED = { nodeConfig: { nodeName: 'alias.example.com' }, bootstrapped: true };
export const USED = { installedVersion: '3.11.146', bootstrapped: true, nodeConfig: {} };
export const PROXY = 'openshift_http_proxy=http://proxy.example.com:3128';
export const MANUAL_PROXY = [PROXY, 'openshift_generate_no_proxy_hosts=False'];
export const ENTERPRISE = [
  'openshift_deployment_type=openshift-enterprise',
  'oreg_auth_user=demo',
  'oreg_auth_password=demo',
];
export const REFUSED = 'openshift_release=x';
export const IMAGE = 'docker.io/openshift/origin-control-plane:v3.11';
export const SECOND = 'm2.example.com';

/** Hosts beside the first master, by their lines of the inventory. */
export const hostsIn = (groups, ...lines) => groups.map((group) => `[${group}]\n${lines.join('\n')}\n`).join('');

export const nodes = (...lines) =>
  hostsIn(['nodes'], ...lines.map((line) => `${line} openshift_node_group_name=node-config-compute`));

export const secondMaster = (own = '') => ({
  more: hostsIn(['masters'], `${SECOND} ${own}`) + nodes(SECOND),
  others: { [SECOND]: { hostname: SECOND, ip: '10.0.0.7' } },
});
export const CLUSTER_NAME = 'openshift_master_cluster_hostname=api.example.com';

export const configured = (networkConfig) => ({
  masterConfig: { networkConfig, oauthConfig: { identityProviders: [] } },
});

export const onOpenstack = (name, hostname = MASTER) => ({
  platform: 'openstack',
  dns: { [hostname]: '10.0.0.5' },
  metadata: {
    name,
    availability_zone: 'nova',
    ec2_compat: { hostname, 'local-ipv4': '10.0.0.5', 'public-hostname': hostname, 'public-ipv4': '' },
  },
});

export const ON_GCE = {
  platform: 'gce',
  metadata: {
    project: { attributes: {} },
    instance: {
      id: '4711',
      hostname: MASTER,
      zone: 'zones/us-east1-b',
      networkInterfaces: [
        { ip: '10.0.0.5', network: 'default', accessConfigs: [{ externalIp: '' }], forwardedIps: [] },
      ],
    },
  },
};

export const NO_ACCOUNT = { account: null };
export const SHORT = { hostname: 'm', fqdn: MASTER };
export const FROM_3_9 = { ...SHORT, installedVersion: '3.9.43', nodeConfig: { nodeName: MASTER } };
export const NET = 'openshift_portal_net=172.24.0.0/16';
export const PODS = 'osm_cluster_network_cidr';
export const ETCD = { etcd: '3.2.26' };
export const upgrade = { playbook: 'upgrade', master: USED };
