import type fc from 'fast-check';
import { providerVariables } from '../../installer/refusals/provider.ts';
import { type Draft, type Feature, features, hostVariable, variable, variables } from './draft.ts';
import { addressOf } from './machines.ts';

const PROXY = 'http://proxy.example.com:3128';
const PATTERN = '${component}:${version}';

function extraVariable(name: string, choice: (draft: Draft) => string): Feature {
  return (draft) => {
    draft.extraVars[name] = choice(draft);
  };
}

export function networks(): fc.Arbitrary<Feature> {
  return features(
    [
      ...variable(
        'openshift_portal_net',
        '172.24.0.0/14',
        '172.31.0.0/16',
        '10.96.0.0/12',
        '10.0.0.0/8',
        '172.30.0.5/16',
      ),
      extraVariable('openshift_portal_net', () => '172.25.0.0/16'),
    ],
    [
      ...variable('openshift_master_portal_net', '172.29.0.0/16'),
      ...hostVariable('openshift_portal_net', ({ position }) => `172.${20 + position}.0.0/16`),
    ],
    variable('osm_cluster_network_cidr', '172.20.0.0/14', '10.132.0.0/14', '172.28.0.0/14', '10.0.0.0/14'),
    variable('osm_host_subnet_length', 8, 10),
    variable('openshift_node_sdn_mtu', 1350, 8951),
    hostVariable(
      'openshift_ip',
      (host) => addressOf(host, '192.168.50'),
      ({ machine }) => machine.ip ?? '',
    ),
    hostVariable('openshift_public_ip', (host) => addressOf(host, '198.51.100')),
  );
}

export function names(): fc.Arbitrary<Feature> {
  const own = (name: string): Feature[] =>
    hostVariable(
      name,
      ({ label }) => `${label}.alt.example.com`,
      ({ machine }) => machine.hostname ?? '',
    );
  return features(
    own('openshift_hostname'),
    own('openshift_kubelet_name_override'),
    hostVariable(
      'openshift_public_hostname',
      ({ label }) => `${label}.public.example.com`,
      ({ label }) => `${label}-{{ openshift_release | default('new') }}.example.com`,
    ),
    variable('openshift_master_cluster_hostname', 'api.example.com'),
    variable('openshift_master_cluster_public_hostname', 'console.example.com', "{{ 'www.' ~ inventory_hostname }}"),
  );
}

export function proxies(): fc.Arbitrary<Feature> {
  return features(
    variable('openshift_http_proxy', PROXY, PROXY, PROXY, 'proxy.example.com:3128'),
    variables(
      { openshift_https_proxy: PROXY, openshift_master_cluster_hostname: 'api.example.com' },
      { openshift_https_proxy: 'http://secure.example.com:3129' },
    ),
    variable('openshift_no_proxy', '.example.com', '10.0.0.0/8,git.example.com', ['a.example.com', 'b.example.com']),
    [
      ...variables({ openshift_http_proxy: PROXY, openshift_generate_no_proxy_hosts: false }),
      ...variable('openshift_generate_no_proxy_hosts', 'yes', 'off'),
    ],
    variables({ openshift_builddefaults_http_proxy: PROXY }, { openshift_builddefaults_no_proxy: 'git.example.com' }),
  );
}

export function versions(): fc.Arbitrary<Feature> {
  const line = ({ build }: Draft): string => build.line;
  const exact = ({ build }: Draft): string => `${build.line}.14`;
  const pinned: Feature = (draft) =>
    Object.assign(draft.vars, { openshift_image_tag: `v${exact(draft)}`, openshift_pkg_version: `-${exact(draft)}` });
  return features(
    variable(
      'openshift_release',
      line,
      (draft) => `v${line(draft)}`,
      (draft) => Number(line(draft)),
      exact,
      '3.10',
    ),
    [
      pinned,
      ...variable(
        'openshift_image_tag',
        (draft) => `v${line(draft)}`,
        (draft) => `v${exact(draft)}`,
      ),
      extraVariable('openshift_image_tag', ({ build }) => `v${build.version}`),
    ],
    [
      ...variable(
        'openshift_pkg_version',
        (draft) => `-${line(draft)}*`,
        (draft) => `-${exact(draft)}`,
      ),
      ...variable('openshift_version', exact),
      ...variables({ openshift_protect_installed_version: false }),
    ],
  );
}

export function images(): fc.Arbitrary<Feature> {
  const registries = ['mirror.example.com/okd', 'mirror.example.com/team/okd', 'mirror.example.com', 'mirror:5000/okd'];
  const image = (name: string): string => `mirror.example.com/okd/${name}`;
  return features(
    variable('oreg_url', null, ...registries.map((registry) => `${registry}/origin-${PATTERN}`)),
    variables({ oreg_url_master: image(`master-${PATTERN}`) }, { osm_image: image('control-plane:custom') }),
    variables(
      { osm_etcd_image: image('etcd:3.2.22') },
      { etcd_image: image('etcd:3.3.11') },
      { r_etcd_upgrade_version: '3.2.26' },
    ),
  );
}

export function masterSettings(): fc.Arbitrary<Feature> {
  const ports = (port: number | string): Record<string, number | string> => ({
    openshift_master_api_port: port,
    openshift_master_console_port: port,
  });
  return features(
    variables(ports(443), ports('443'), { openshift_master_api_port: 9443 }, { openshift_master_api_use_ssl: false }),
    variables(
      { openshift_master_controllers_port: 9444 },
      { etcd_client_port: 4001 },
      { openshift_master_console_path: '/ui' },
    ),
    variables(
      { osm_api_server_args: { 'max-requests-inflight': ['400'] } },
      { osm_controller_args: { 'node-monitor-period': ['2s'] } },
    ),
    variables({
      openshift_master_audit_config: { enabled: true },
      openshift_master_audit_policyfile: 'policy.yaml',
      openshift_master_github_ca: 'a certificate',
    }),
    variable('openshift_master_image_policy_allowed_registries_for_import', ['docker.io', '*.example.com']),
    variables(
      { openshift_buildoverrides_force_pull: true },
      { openshift_builddefaults_nodeselectors: { region: 'builds' } },
    ),
    variables({ openshift_node_bootstrap: false }, { openshift_set_node_ip: true }),
    variable('openshift_node_group_name', 'node-config-all-in-one', 'node-config-master-crio'),
  );
}

/** Configures the provider of the cloud that the hosts are on, with the variables that it needs. */
export const cloudProvider: Feature = ({ hardware: { platform }, vars, build }) => {
  if (platform === 'none') return;
  vars.openshift_cloudprovider_kind = platform;
  for (const name of providerVariables(platform, build.does)) vars[name] = 'demo';
};
