/** The settings that few inventories have. Each has a value of its own, so that one cannot pass for another. */
import type { Dict } from '../../../ansible/python/value.ts';
import { type Feature, features, hostVariable, variable, variables } from '../draft.ts';

const url = (label: string): string => `https://${label.replaceAll('_', '-')}.example.com`;
const plugin = (name: string, configuration: Dict): Dict => ({ [name]: { configuration } });

function ports(port: string, more: Dict = {}): Dict {
  return { openshift_master_api_port: port, openshift_master_console_port: port, ...more };
}

function masterDetails(): Feature[][] {
  const urls = ['api_url', 'public_api_url', 'console_url', 'public_console_url', 'logging_public_url', 'logout_url'];
  const plain = { openshift_master_api_use_ssl: false, openshift_master_console_use_ssl: false };
  const policy = { maxImagesBulkImportedPerRepository: 3 };
  return [
    ...urls.map((key) => variable(`openshift_master_${key}`, url(key))),
    ...['ldap', 'openid', 'github'].map((kind) => variable(`openshift_master_${kind}_ca`, `the ${kind} certificate`)),
    ...['api', 'console', 'etcd'].map((part) => variable(`openshift_master_${part}_use_ssl`, false, false, true, 'no')),
    variables(ports('80', plain), ports('443', plain), ports('80'), ports('8080', plain)),
    variable('openshift_master_console_path', '/web', 'web'),
    variable('openshift_master_bind_addr', '127.0.0.1'),
    variable('openshift_master_session_max_seconds', 600),
    variable('openshift_master_session_name', 'visit'),
    variable('openshift_master_overwrite_named_certificates', true),
    variable('openshift_registry_selector', 'role=registry'),
    variable('openshift_cluster_network_cidr', '10.96.0.0/14'),
    variable('openshift_host_subnet_length', 8),
    variable('osm_disabled_features', ['Builder', 'WebConsole']),
    variable('osm_controller_args', { 'cloud-config': ['/etc/origin/master/cloud.conf'] }),
    variable('openshift_master_audit_config', { enabled: true, maximumRetainedFiles: 5 }, '{"enabled": true}'),
    variable(
      'openshift_master_admission_plugin_config',
      plugin('PodPresets', { disable: true }),
      '{"Limits": {"configuration": {"on": true}}}',
    ),
    variable(
      'openshift_master_kube_admission_plugin_config',
      plugin('PodPresets', { kind: 'Old' }),
      plugin('Quota', { cpu: 2 }),
    ),
    variable('openshift_master_image_policy_config', policy, {
      ...policy,
      allowedRegistriesForImport: [{ domainName: '*' }],
    }),
  ];
}

function buildDetails(): Feature[][] {
  const proxies = ['http_proxy', 'https_proxy', 'git_http_proxy', 'git_https_proxy'];
  const env = [
    { name: 'A', value: '' },
    { name: 'B', value: '' },
    { name: 'C', value: 'c' },
    { name: 'D', value: '' },
  ];
  return [
    ...proxies.map((key) => variable(`openshift_builddefaults_${key}`, url(key))),
    variable('openshift_builddefaults_git_no_proxy', 'code.example.com'),
    variables(
      {
        openshift_builddefaults_resources_requests_cpu: '100m',
        openshift_builddefaults_resources_limits_memory: '512Mi',
      },
      {
        openshift_builddefaults_resources_limits_cpu: '900m',
        openshift_builddefaults_resources_requests_memory: '256Mi',
      },
    ),
    ...['builddefaults', 'buildoverrides'].map((role) =>
      variables({
        [`openshift_${role}_image_labels`]: [{ name: 'from', value: role }],
        [`openshift_${role}_annotations`]: { note: role },
        [`openshift_${role}_nodeselectors`]: { zone: role },
      }),
    ),
    variables(
      { openshift_buildoverrides_tolerations: [{ key: 'builds' }] },
      { openshift_buildoverrides_force_pull: 'no' },
    ),
    [
      ...variable(
        'openshift_builddefaults_json',
        plugin('BuildDefaults', { env }),
        plugin('BuildDefaults', { kind: 'Own' }),
      ),
      ...variable('openshift_buildoverrides_json', plugin('BuildOverrides', { forcePull: true })),
    ],
  ];
}

/** Settings that a check lets pass, or that switch one off. */
function excuses(): Feature[][] {
  const dynamic = { openshift_metrics_storage_kind: 'dynamic' };
  return [
    variables(
      { ...dynamic, dynamic_volumes_check: false },
      { ...dynamic, openshift_master_dynamic_provisioning_enabled: true },
      {
        openshift_logging_storage_kind: 'nfs',
        openshift_logging_storage_host: 'nfs.example.com',
        openshift_enable_unsupported_configurations: true,
      },
    ),
    variables(
      { ansible_service_broker_remove: true, ansible_service_broker_install: false },
      { template_service_broker_remove: true, template_service_broker_install: false },
      { openshift_use_flannel: true, openshift_use_openshift_sdn: false },
      { openshift_skip_deprecation_check: true },
      { containerized: false },
    ),
    variables(
      {
        openshift_master_session_auth_secrets: ['a'.repeat(32)],
        openshift_master_session_encryption_secrets: ['b'.repeat(24)],
      },
      { skip_sanity_checks: true },
    ),
  ];
}

const oldDeploymentType: Feature = ({ vars }) => {
  vars.deployment_type = vars.openshift_deployment_type ?? 'origin';
  delete vars.openshift_deployment_type;
};

export function details(): Feature {
  const images = ['osn_image', 'osn_pod_image', 'openshift_facts_control_plane_image', 'openshift_facts_pod_image'];
  return features(
    ...masterDetails(),
    ...buildDetails(),
    ...excuses(),
    images.flatMap((name) => variable(name, `mirror.example.com/okd/${name}:custom`)),
    variable('r_etcd_default_version', '3.2.28'),
    [oldDeploymentType, ...variable('deployment_type', 'origin', 'openshift-enterprise')],
    hostVariable('etcd_client_port', ({ position }) => 4001 + position),
  );
}
