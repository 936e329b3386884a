/** The roles of nodes, cloud providers, etcd and the load balancer. */
import type { Dict, Value } from '../../../ansible/python/value.ts';
import type { Platform } from '../../../contract/machine.ts';
import { providerVariables } from '../../../installer/refusals/provider.ts';
import { type Draft, type Feature, fileBeside, hostIn, type Subject, variable, variables } from '../draft.ts';
import { machineIn } from '../machines.ts';
import { orOnServices } from '../services.ts';

const PORT = { service: 'web', port: '8080/tcp' };
const EDIT = { key: 'kubeletArguments.max-pods', value: ['40'] };
const ROTATION = { name: 'syslog', path: '/var/log/messages', options: ['daily'], scripts: { postrotate: 'true' } };
const FRONTEND = { name: 'apps', mode: 'tcp', binds: ['*:443'], default_backend: 'apps' };
const SERVER = { name: 'infra', address: '10.0.0.9:443', opts: 'check' };
const BACKEND = { name: 'apps', mode: 'tcp', balance: 'source', servers: [SERVER] };
const ABSENT = '{{ inventory_dir }}/absent.conf';
const DNSMASQ_CONFIG = 'openshift_node_dnsmasq_additional_config_file';

const PODS = { 'max-pods': ['40'] };
const KUBELET_SETTINGS = [
  ...variable('openshift_node_kubelet_args', PODS, [PODS], JSON.stringify(PODS), 'max-pods=40', ''),
  ...variable('openshift_node_labels', "{'region': 'infra'}", '{"region": "infra", "ssd": true}'),
];

/** The usual groups, of which the masters' or a spare one is changed. */
function nodeGroups(master: Dict, spare: Dict = {}): Value {
  const group = (role: string): Dict => ({
    name: `node-config-${role}`,
    labels: [`node-role.kubernetes.io/${role}=true`],
  });
  const usual = ['infra', 'compute', 'master-infra', 'all-in-one'].map(group);
  return [{ ...group('master'), ...master }, ...usual, { ...group('spare'), ...spare }];
}

function provider(kind: string, more: (draft: Draft) => Dict = () => ({})): Feature {
  return (draft) => {
    for (const name of providerVariables(kind, draft.build.does)) draft.vars[name] = 'demo';
    Object.assign(draft.vars, { openshift_cloudprovider_kind: kind }, more(draft));
  };
}

function onCloud(platform: Platform, more: Dict = {}): Feature {
  return (draft) => {
    provider(platform, () => more)(draft);
    for (const host of draft.hosts)
      Object.assign(host.machine, machineIn(host, draft.names, { ...draft.hardware, platform, metadata: 'usual' }));
  };
}

function balanced(frontends: Value, backends: Value): Feature {
  return (draft) => {
    hostIn(draft, 'lb', 'lb');
    draft.vars.openshift_loadbalancer_additional_frontends = frontends;
    draft.vars.openshift_loadbalancer_additional_backends = backends;
  };
}

export const NODE_DRAWS: Subject = {
  settings: [
    variables(
      { openshift_node_open_ports: [PORT] },
      { openshift_node_port_range: '30000-32767' },
      { openshift_node_env_vars: { GOMAXPROCS: '4' } },
      { openshift_node_dnsmasq_except_interfaces: ['lo', 'eth1'] },
      { osn_storage_plugin_deps: ['ceph'] },
      { logrotate_scripts: [ROTATION] },
      { openshift_node_groups: nodeGroups({ edits: [EDIT] }) },
      { osm_etcd_image: 'registry.example.com/rhel7/etcd:3.2.22' },
    ),
    [...variable(DNSMASQ_CONFIG, (draft) => fileBeside(draft, 'dnsmasq.conf')), balanced([FRONTEND], [BACKEND])],
  ],
  mistakes: [
    variable(
      'openshift_node_open_ports',
      [{ port: '8080/tcp' }],
      [{ service: 'web', port: 8080 }],
      [{ service: 'web', port: '8080' }],
      [{ service: 'web' }],
      [{ service: 'web', cond: false }],
      ['8080/tcp'],
      '8080/tcp',
      PORT,
    ),
    [
      ...variable('openshift_node_env_vars', 'GOMAXPROCS=4', ['GOMAXPROCS=4'], [{ GOMAXPROCS: '4' }], ''),
      ...variable('openshift_node_labels', 'region=infra', ['region=infra'], { region: 'infra' }),
      ...variable('openshift_node_dnsmasq_except_interfaces', 'lo', false),
      ...variable('openshift_node_cipher_suites', 'TLS_RSA_WITH_AES_128_CBC_SHA', false),
      ...variable('osn_storage_plugin_deps', 'ceph', '', false),
      ...variable('openshift_node_image_prep_packages', 'tmux', ['tmux']),
    ],
    variable('logrotate_scripts', ROTATION, [{ name: 'syslog' }], [{ ...ROTATION, scripts: ['true'] }], 'syslog'),
    orOnServices(
      variable(
        'openshift_node_groups',
        nodeGroups({ edits: EDIT }),
        nodeGroups({ edits: 'max-pods=40' }),
        nodeGroups({}, { edits: EDIT }),
        nodeGroups({}, { labels: [{ region: 'spare' }] }),
        nodeGroups({}, { labels: 'region=spare' }),
        nodeGroups({}, { labels: [] }),
        nodeGroups({}, { name: ['spare'] }),
      ),
      KUBELET_SETTINGS,
    ),
    [
      ...variable(DNSMASQ_CONFIG, ABSENT),
      ...variable('openshift_cloudprovider_aws_ca_bundle', ABSENT, (draft) => fileBeside(draft, 'aws-ca.crt')),
      provider('openstack', () => ({ openshift_cloudprovider_openstack_conf_file: ABSENT })),
      provider('openstack', (draft) => ({ openshift_cloudprovider_openstack_conf_file: fileBeside(draft, 'os.conf') })),
    ],
    [
      ...['aws', 'azure', 'gce', 'openstack', 'vsphere', 'AWS', 'gcp', 'none', ''].map((kind) => provider(kind)),
      onCloud('aws'),
      onCloud('gce'),
      onCloud('gce', { openshift_gcp_project: 'demo' }),
      onCloud('gce', { openshift_gcp_project: 'demo', openshift_gcp_prefix: 'demo-' }),
    ],
    [
      ...orOnServices(
        variable('osm_etcd_image', 'registry.example.com/rhel7/etcd', 'registry.example.com:5000/rhel7/etcd', ''),
        variable('etcd_version', 3.2, '3.2.15'),
      ),
      ...variable('etcd_image', 'registry.example.com/rhel7/etcd', 'registry.example.com/rhel7/etcd:3.2.22'),
      ...variable('r_etcd_os_firewall_allow', [{ service: 'etcd', port: 2379 }], [PORT]),
    ],
    [
      balanced(FRONTEND, [BACKEND]),
      balanced('', []),
      balanced([{ name: 'apps', binds: ['*:443'] }], [BACKEND]),
      balanced([{ ...FRONTEND, binds: '*:443' }], [BACKEND]),
      balanced([{ ...FRONTEND, binds: 443 }], [BACKEND]),
      balanced([FRONTEND], [{ name: 'apps', servers: [SERVER] }]),
      balanced([FRONTEND], [{ ...BACKEND, servers: [{ name: 'infra', address: '10.0.0.9:443' }] }]),
      balanced([FRONTEND], [{ ...BACKEND, servers: ['10.0.0.9:443'] }]),
    ],
  ],
};
