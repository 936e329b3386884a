import type { Dict, Value } from '../../../ansible/python/value.ts';
import { type Feature, hostIn, hostVariable, oneAfterAnother, type Subject, variable, variables } from '../draft.ts';
import { addressOf } from '../machines.ts';
import { orOnServices } from '../services.ts';

const PROXY = 'http://proxy.example.com:3128';
const SECOND_SUBNET = '192.168.56';
const CLUSTER_NAME = 'openshift_master_cluster_hostname';

function joining(label: string, ...groups: string[]): Feature {
  return (draft) => void hostIn(draft, label, ...groups);
}

const secondInterfaces: Feature = ({ hosts }) => {
  for (const host of hosts) host.machine.interfaces = [{ name: 'eth1', ip: addressOf(host, SECOND_SUBNET), mtu: 9000 }];
};

function balancing(...sets: Dict[]): Feature[] {
  return variables(...sets).map((set) => oneAfterAnother(joining('lb', 'lb'), set));
}

function frontend(...binds: string[]): Value {
  return [{ name: 'apps', mode: 'tcp', binds, default_backend: 'apps' }];
}

const BACKEND = [
  { name: 'apps', balance: 'source', servers: [{ name: 'infra', address: '10.0.0.50:443', opts: 'check' }] },
];

/** Only the load balancer is told, since the plugin's own roles want much more. */
const balancesNuage: Feature = (draft) => {
  Object.assign(hostIn(draft, 'lb', 'lb').vars, {
    openshift_use_openshift_sdn: false,
    openshift_use_nuage: true,
    nuage_mon_rest_server_port: 9443,
    nuage_openshift_monitor_rest_server_port: 9444,
  });
};

/** Groups for the names that drawn nodes have, each with those edits. */
function editedGroups(...edits: Dict[]): Value {
  const role = (name: string): string => `node-role.kubernetes.io/${name}=true`;
  return ['master', 'infra', 'compute'].map((name) => ({ name: `node-config-${name}`, labels: [role(name)], edits }));
}

/** Where the installer writes each node's config, these stand in for the settings that only later lines read. */
const KUBELET_ARGUMENTS = [
  ...hostVariable('openshift_node_kubelet_args', (host) => ({
    'hostname-override': [`${host.label}.internal.example.com`],
    'node-ip': [addressOf(host, SECOND_SUBNET)],
  })),
  ...variables({ openshift_dns_ip: '10.0.0.53', openshift_node_sdn_network_plugin_name: 'cni' }),
];

const NODE_ADDRESSES = [
  oneAfterAnother(
    secondInterfaces,
    ...hostVariable('openshift_ip', (host) => addressOf(host, SECOND_SUBNET)),
    ...variable('openshift_set_node_ip', true),
  ),
  ...variables({ openshift_set_node_ip: 'yes', openshift_master_embedded_kube: false }),
];

const SYSTEM_DOCKER = variables({ openshift_no_proxy: '.example.org', openshift_docker_use_system_container: true });

const SPOILED_FILES = [
  ...variable('openshift_node_local_quota_per_fsgroup', '512Mi: 1'),
  ...variable('openshift_master_oauth_grant_method', 'prompt: always'),
];

export const WRITTEN_DRAWS: Subject = {
  settings: [
    [
      joining('etcd', 'etcd'),
      joining('lb', 'lb'),
      oneAfterAnother(
        joining('second', 'masters', 'nodes', 'etcd'),
        joining('lb', 'lb'),
        ...variable(CLUSTER_NAME, 'api.example.com'),
      ),
    ],
    [
      ...hostVariable('etcd_ip', (host) => addressOf(host, SECOND_SUBNET)),
      ...hostVariable('etcd_hostname', ({ label }) => label),
      oneAfterAnother(secondInterfaces, ...hostVariable('etcd_ip', () => '{{ ansible_eth1.ipv4.address }}')),
      oneAfterAnother(
        secondInterfaces,
        ...hostVariable('openshift_public_ip', (host) => addressOf(host, SECOND_SUBNET)),
      ),
    ],
    variables(
      { etcd_client_port: 4001, etcd_peer_port: '7001' },
      { etcd_url_scheme: 'http', etcd_peer_url_scheme: 'http', openshift_master_etcd_use_ssl: false },
      { etcd_listen_client_urls: 'https://0.0.0.0:2379', etcd_listen_peer_urls: 'https://0.0.0.0:2380' },
      { etcd_advertise_client_urls: 'https://{{ inventory_hostname }}:2379' },
      { etcd_initial_advertise_peer_urls: 'https://{{ inventory_hostname }}:2380' },
      { etcd_listen_client_urls: 'https://{{ etcd_ip }}:{{ etcd_client_port }},https://127.0.0.1:2379' },
      { etcd_initial_cluster: 'only=https://etcd.example.com:2380' },
      ...[true, 'false'].map((value) => ({ etcd_is_thirdparty: value })),
    ),
    variables(
      { openshift_master_api_port: 443, openshift_master_console_port: 443 },
      { openshift_master_bind_addr: '10.0.0.5', openshift_master_dns_port: 53 },
      { openshift_master_embedded_dns: false },
      { [CLUSTER_NAME]: 'api.example.com', openshift_master_cluster_public_hostname: 'console.example.com' },
      { osm_custom_cors_origins: ['my-app.example.com', 'localhost'] },
      { openshift_master_default_subdomain: 'apps.example.com' },
      { osm_default_subdomain: 'old.example.com' },
    ),
    [
      ...variables(
        { os_sdn_network_plugin_name: 'redhat/openshift-ovs-multitenant' },
        ...[false, 'false'].map((value) => ({ openshift_use_openshift_sdn: value })),
        { openshift_use_openshift_sdn: false, os_sdn_network_plugin_name: 'cni' },
        {
          openshift_master_external_ip_network_cidrs: ['192.0.2.0/24'],
          openshift_master_ingress_ip_network_cidr: '198.51.100.0/24',
        },
      ),
      ...orOnServices(variable('openshift_sdn_vxlan_port', 4889, '4789'), NODE_ADDRESSES),
      ...variables({ osm_cluster_network_cidr: '10.64.0.0/14', openshift_portal_net: '172.24.0.0/16' }),
      ...orOnServices(variable('openshift_cluster_network_cidr', '10.96.0.0/14'), SYSTEM_DOCKER),
    ],
    [
      ...variable('openshift_node_sdn_mtu', 1300),
      ...hostVariable('openshift_node_sdn_mtu', ({ position }) => 1400 - position),
      ...orOnServices(
        variable(
          'openshift_node_groups',
          editedGroups({ key: 'networkConfig.mtu', value: 8950 }, { key: 'dnsIP', value: '10.0.0.53' }),
          editedGroups({ key: 'kubeletArguments.node-ip', value: ['10.0.0.99'] }),
        ),
        KUBELET_ARGUMENTS,
      ),
    ],
    balancing(
      ...[frontend('*:443'), frontend('10.0.0.80:443 ssl', '*:8443')].map((frontends) => ({
        openshift_loadbalancer_additional_frontends: frontends,
        openshift_loadbalancer_additional_backends: BACKEND,
      })),
      { openshift_loadbalancer_frontends: frontend('*:80'), openshift_loadbalancer_backends: BACKEND },
    ),
    variables(
      { openshift_http_proxy: PROXY },
      { openshift_https_proxy: PROXY },
      { openshift_no_proxy: '.example.org' },
      { openshift_http_proxy: PROXY, openshift_https_proxy: PROXY, openshift_no_proxy: '.example.org,192.0.2.1' },
      { openshift_http_proxy: PROXY, openshift_generate_no_proxy_hosts: false },
      { openshift_http_proxy: PROXY, openshift_use_crio: true },
      { openshift_http_proxy: PROXY, openshift_use_crio: true, openshift_use_crio_only: true },
      { docker_http_proxy: PROXY, docker_no_proxy: 'registry.example.com' },
    ),
  ],
  mistakes: [
    [
      ...variable('osm_project_request_message', 'Ask the "platform" team', 'See C:\\docs', "Ask the team's lead: now"),
      ...variable('openshift_master_default_subdomain', '"apps.example.com"', '*.apps.example.com'),
      ...variable('openshift_master_session_name', 'ssn: 2', 'ssn 2'),
      ...variable('os_sdn_network_plugin_name', '', '*multitenant'),
      ...variable('openshift_master_bind_addr', '[::]'),
    ],
    [
      ...variable('openshift_master_external_ip_network_cidrs', '192.0.2.0/24', [], ''),
      ...variable('openshift_master_cipher_suites', 'TLS_A,TLS_B', 'TLS_A'),
      ...variable('osm_custom_cors_origins', 'app.example.com'),
    ],
    ['osm_api_server_args', 'osm_controller_args'].flatMap((name) =>
      variable(name, 'verbose', ['verbose'], {}, { v: ['2'] }),
    ),
    [...orOnServices(variable('etcd_ip', '', '10.0.0.5,10.0.0.6'), SPOILED_FILES), balancesNuage],
  ],
};
