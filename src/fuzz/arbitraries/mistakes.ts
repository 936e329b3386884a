import type { Value } from '../../ansible/python/value.ts';
import { providerVariables } from '../../installer/refusals/provider.ts';
import { GLUSTER_IMAGES } from '../../installer/refusals/storage.ts';
import { type Feature, features, hostVariable, variable, variables } from './draft.ts';
import { addressOf } from './machines.ts';

const HTPASSWD = { name: 'local', kind: 'HTPasswdPasswordIdentityProvider', filename: '/etc/origin/htpasswd' };

const UNTAGGED = Object.fromEntries(GLUSTER_IMAGES.map((name) => [name, 'gluster/untagged']));

const bareAzure: Feature = ({ vars, build }) => {
  vars.openshift_cloudprovider_kind = 'azure';
  for (const name of providerVariables('azure', { ...build.does, azureNeedsNetworkSettings: false }))
    vars[name] = 'demo';
};

const embeddedEtcd: Feature = ({ groups, hosts, vars }) => {
  if (hosts.length === 1) delete groups.etcd;
  vars.openshift_node_bootstrap = false;
};

function withoutPassword(replacement?: string): Feature {
  return ({ vars }) => {
    delete vars.oreg_auth_password;
    vars.openshift_deployment_type = 'openshift-enterprise';
    if (replacement) vars[replacement] = 'demo';
  };
}

function each(names: readonly string[], value: Value): Feature[] {
  return names.flatMap((name) => variable(name, value));
}

function named(prefix: string, rests: string, suffix = ''): string[] {
  return rests.split(/\s+/).map((rest) => prefix + rest + suffix);
}

const HOLD_JSON = [
  ...named('openshift_', 'builddefaults_json buildoverrides_json additional_projects hosted_routers node_open_ports'),
  ...named('openshift_master_', 'open_ports oauth_templates audit_config identity_providers htpasswd_users'),
  ...['openshift_crio_docker_gc_node_selector', 'container_runtime_extra_storage'],
];

const REMOVED = [
  ...named('openshift_master_extension_', 'scripts stylesheets'),
  ...named('openshift_cockpit_deployer_', 'prefix basename version'),
  ...named('openshift_', 'logging metrics service_catalog', '_image_prefix'),
  ...named('openshift_hosted_', 'logging_hostname logging_deploy metrics_deploy metrics_public_url'),
  ...named('oreg_', 'url_node auth_credentials_replace'),
  ...named('openshift_', 'node_kubelet_args hostname set_node_ip'),
];

const STORAGE_KINDS = named(
  'openshift_',
  'logging loggingops metrics hosted_logging hosted_loggingops prometheus_alertbuffer prometheus_alertmanager',
  '_storage_kind',
);

/** What people get wrong. Some builds refuse each of these, and others let it pass. */
export function mistakes(): Feature {
  return features(
    variable('openshift_release', '3', '3.10.14.1', '3.8', '3.10', ({ build }) => `${build.line}.14`),
    variable(
      'openshift_image_tag',
      'latest',
      'v3.9.1',
      ({ build }) => `release-${build.line}`,
      ({ build }) => `${build.line}.14`,
    ),
    variable('openshift_pkg_version', '', '-3.9.1', ({ build }) => `${build.line}.14`),
    variable('openshift_deployment_type', 'enterprise'),
    hostVariable('openshift_release', ({ isMaster }) => (isMaster ? '3.9' : 'stable')),
    variables({ openshift_deployment_type: 'openshift-enterprise', openshift_release: '3.8' }),
    [withoutPassword(), withoutPassword('oreg_password')],
    [bareAzure, ...variable('openshift_cloudprovider_kind', 'aws', 'gce', 'vsphere')],
    variables(
      { openshift_portal_net: '172.30.0.0' },
      { openshift_portal_net: '172.30.0.5/16' },
      { openshift_portal_net: '172.30.0.5/16', openshift_https_proxy: 'http://proxy.example.com:3128' },
      { openshift_no_proxy: '.example.com', openshift_generate_no_proxy_hosts: 'maybe' },
    ),
    variable('openshift_public_hostname', `${'a'.repeat(60)}.example.com`, '{{ missing }}.example.com', '{{ 1 / 0 }}'),
    variables(
      { openshift_node_labels: { region: 'infra' } },
      { openshift_web_console_version: 'v3.9' },
      { openshift_master_extensions: [] },
      { openshift_hosted_prometheus_deploy: true },
    ),
    variables({ openshift_use_flannel: true }, { openshift_use_nsx: true }),
    variables({ openshift_use_dnsmasq: false }, { ansible_service_broker_remove: true }),
    variables({ openshift_schedulable: false }, { openshift_master_console_port: 8443 }),
    variables(
      ...['hosted_registry', 'prometheus', 'hosted_metrics'].map((service) => ({
        [`openshift_${service}_storage_kind`]: 'nfs',
      })),
    ),
    variables({ openshift_metrics_storage_kind: 'dynamic' }, UNTAGGED),
    variables(
      { openshift_master_identity_providers: [HTPASSWD] },
      { openshift_master_identity_providers: [HTPASSWD], openshift_master_manage_htpasswd: false },
    ),
    variables(
      { openshift_master_session_auth_secrets: ['short'] },
      { openshift_master_ca_certificate: { certfile: 'ca.crt' } },
    ),
    variables(
      { openshift_additional_repos: '[{id: broken' },
      {
        openshift_master_image_policy_allowed_registries_for_import: ['docker.io'],
        openshift_docker_insecure_registries: 'mirror.example.com',
      },
    ),
    [embeddedEtcd],
    variable('oreg_url', null, null, ''),
    hostVariable('openshift_ip', (host) => addressOf(host, '192.168.7')),
    hostVariable('openshift_kubelet_name_override', ({ name }) => name),
    each(HOLD_JSON, '[{broken'),
    each(REMOVED, 'demo'),
    each(STORAGE_KINDS, 'nfs'),
    each(named('openshift_use_', 'calico contiv kuryr nuage'), true),
    variables(
      { openshift_node_dnsmasq_install_network_manager_hook: false },
      { template_service_broker_remove: true },
      { openshift_hosted_grafana_deploy: true },
      {
        openshift_hosted_registry_storage_kind: 'glusterfs',
        openshift_hosted_registry_storage_glusterfs_ips: ['10.0.9.1'],
      },
    ),
    variables(
      {
        openshift_master_session_auth_secrets: ['a'.repeat(31)],
        openshift_master_session_encryption_secrets: ['b'.repeat(16)],
      },
      {
        openshift_master_session_auth_secrets: ['a'.repeat(32)],
        openshift_master_session_encryption_secrets: ['b'.repeat(17)],
      },
      { openshift_master_ca_certificate: { keyfile: 'ca.key' } },
    ),
    variables(
      { openshift_node_group_name: 'node-config-typo' },
      { openshift_node_group_name: 'node-config-typo', skip_sanity_checks: true },
      { openshift_node_group_name: 'node-config-all-in-one' },
      { openshift_node_group_name: 'node-config-master-crio' },
      { openshift_node_groups: [{ name: 'node-config-master', labels: [] }] },
    ),
  );
}
