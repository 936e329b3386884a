import remove from 'lodash/remove.js';
import type { Dict, Value } from '../../../ansible/python/value.ts';
import { type Feature, fileBeside, hostIn, type Subject, variable, variables } from '../draft.ts';
import { orOnServices } from '../services.ts';
import { CERTIFICATES_DRAWS, MISSING_FILE } from './certificates.ts';
import { PROVIDERS_DRAWS } from './identity-providers.ts';

const AUDIT = 'openshift_master_audit_config';
const PORTS = 'openshift_master_open_ports';
const AUTOSCALER = 'openshift_cluster_autoscaler';
const TEMPLATE = 'openshift_project_request_template';
const SHAPES: Value[] = ['', null, 5, false, 'text', ['text'], [5], { key: 'text' }];
const rule = { service: 'exporter', port: '9100/tcp' };
const policy = { enabled: true, policyFile: '/etc/origin/master/audit.yaml' };
const login = { host: 'registry.example.com', password: 'demo' };
const secrets = (size: number): string[] => ['s'.repeat(size)];

function given(set: Dict, features: Feature[]): Feature[] {
  return features.map((feature) => (draft) => {
    Object.assign(draft.vars, set);
    feature(draft);
  });
}

function misshapen(...names: string[]): Feature[] {
  return names.flatMap((name) => variable(name, ...SHAPES));
}

const WRONG_PORTS = [
  ...misshapen(PORTS),
  ...variable(PORTS, rule, JSON.stringify([rule]), [[rule]], [{ port: '9100/tcp' }], [{ service: 'exporter' }]),
  ...variable(PORTS, [{ ...rule, port: 9100 }], [{ ...rule, port: '9100' }], [{ cond: false }], [{ cond: 'false' }]),
];

const autoscaler = { [`${AUTOSCALER}_deploy`]: true };
const awsKeys = { [`${AUTOSCALER}_aws_key`]: 'demo', [`${AUTOSCALER}_aws_secret_key`]: 'demo' };
const workingAutoscaler = { ...autoscaler, ...awsKeys, openshift_clusterid: 'example' };

const secondMaster: Feature = (draft) => {
  hostIn(draft, 'master2', 'masters', 'nodes');
  draft.vars.openshift_master_cluster_hostname ??= 'api.example.com';
};

const withoutEtcd: Feature = ({ groups, hosts }) => {
  delete groups.etcd;
  remove(hosts, ({ label }) => !Object.values(groups).some((labels) => labels.includes(label)));
};

const externalEtcd: Feature = (draft) => {
  if (draft.hosts.length > 1) return;
  withoutEtcd(draft);
  hostIn(draft, 'etcd', 'etcd');
};

const ON_SERVICES = [
  ...misshapen('openshift_master_api_env_vars', 'oreg_url_master'),
  ...given({ openshift_install_examples: false }, variable('oreg_url', false, ['registry.example.com'], 5)),
  ...variable('openshift_master_bootstrap_enabled', true, 'false'),
];

const SETTINGS = [
  [
    ...variable('openshift_master_oauth_grant_method', 'auto', 'prompt', 'deny'),
    ...variable('openshift_master_oauth_templates', { login: '/etc/origin/master/login.html' }),
    ...variable('osm_custom_cors_origins', ['console.example.com']),
    ...variable('openshift_master_cipher_suites', ['TLS_RSA_WITH_AES_128_GCM_SHA256']),
    ...variable('openshift_master_external_ip_network_cidrs', [], ['192.0.2.0/24']),
    ...variable('openshift_master_scheduler_predicates', [{ name: 'NoDiskConflict' }]),
    ...variable('openshift_master_image_policy_config', { maxImagesBulkImportedPerRepository: 3 }),
    ...variable(PORTS, [rule]),
  ],
  [
    ...variable(AUDIT, { enabled: true, auditFilePath: '/var/log/origin/audit.log' }, '{"enabled": true}'),
    ...given(
      { [AUDIT]: policy },
      variable('openshift_master_audit_policyfile', (draft) => fileBeside(draft, 'audit.yaml')),
    ),
    ...variables(
      { openshift_master_session_auth_secrets: secrets(32), openshift_master_session_encryption_secrets: secrets(16) },
      { [`${TEMPLATE}_manage`]: true, [`${TEMPLATE}_edits`]: [{ key: 'objects[0].metadata.labels.a', value: 'b' }] },
      { openshift_install_examples: false, openshift_use_manageiq: false, osm_use_cockpit: false },
      { openshift_master_bootstrap_auto_approve: true },
      workingAutoscaler,
    ),
    secondMaster,
    externalEtcd,
  ],
];

const MISTAKES = [
  [...variable('openshift_master_oauth_grant_method', 'always', 'Auto', '', null, ['auto']), withoutEtcd],
  [
    ...WRONG_PORTS,
    ...given({ os_firewall_use_firewalld: true }, WRONG_PORTS),
    ...given({ os_firewall_enabled: false }, WRONG_PORTS),
  ],
  misshapen(
    'osm_custom_cors_origins',
    ...['cipher_suites', 'external_ip_network_cidrs', 'image_policy_config'].map((name) => `openshift_master_${name}`),
  ),
  misshapen(
    ...['oauth_templates', 'oauth_template', 'scheduler_predicates', 'scheduler_args', 'admission_plugin_config']
      .concat('session_auth_secrets', 'console_path', 'cluster_public_hostname', 'audit_config')
      .map((name) => `openshift_master_${name}`),
    ...['osm_api_server_args', 'osm_controller_args', 'osm_disabled_features', 'openshift_encryption_config'],
    ...['openshift_builddefaults_json', 'openshift_buildoverrides_json', 'openshift_builddefaults_nodeselectors'],
  ),
  [
    ...['auditFilePath', 'policyFile'].flatMap((key) =>
      given(
        { openshift_master_audit_policyfile: MISSING_FILE },
        variable(AUDIT, ...[true, null, '/etc/origin/master/audit', '/etc/audit'].map((path) => ({ [key]: path }))),
      ),
    ),
    ...variable('openshift_cloudprovider_aws_ca_bundle', MISSING_FILE),
    ...variable('openshift_ca_host', 'ca.example.com', ({ hosts }) => hosts.at(-1)?.name ?? ''),
  ],
  [
    ...variable('openshift_release', '3.11', '3.12', '4.0', '3.9'),
    ...['openshift_metrics_install_metrics', 'openshift_hosted_metrics_deploy'].flatMap((name) =>
      given({ [name]: true }, variables({ openshift_master_default_subdomain: '' }, { osm_default_subdomain: '' })),
    ),
    ...['openshift_metrics_hawkular_hostname', 'openshift_hosted_metrics_public_url'].flatMap((name) =>
      variable(name, null, ['metrics.example.com']),
    ),
  ],
  [
    ...variable(`${TEMPLATE}_manage`, 'enabled', 'true', 'false', 'TRUE', '1', '', null),
    ...given({ [`${TEMPLATE}_manage`]: true }, misshapen(`${TEMPLATE}_edits`)),
    ...variable('openshift_additional_registry_credentials', [login], [{ ...login, user: 'reader' }]),
    ...variable('osm_cockpit_plugins', false, null, 5, 'cockpit-kubernetes'),
  ],
  orOnServices(
    [
      ...given(autoscaler, variables({}, awsKeys, { [`${AUTOSCALER}_aws_key`]: 'demo' })),
      ...given(
        autoscaler,
        variables({ [`${AUTOSCALER}_cloud_provider`]: 'gce' }, { ...awsKeys, [`${AUTOSCALER}_state`]: 'absent' }),
      ),
      ...given(workingAutoscaler, misshapen(`${AUTOSCALER}_node_groups`, `${AUTOSCALER}_env_vars`)),
      ...given(
        workingAutoscaler,
        variable(`${AUTOSCALER}_node_groups`, [{ min: 1, max: 2, name: 'a' }], [{ name: 'a' }]),
      ),
    ],
    ON_SERVICES,
  ),
];

export const MASTERS_DRAWS: Subject = {
  settings: [...PROVIDERS_DRAWS.settings, ...CERTIFICATES_DRAWS.settings, ...SETTINGS],
  mistakes: [...PROVIDERS_DRAWS.mistakes, ...CERTIFICATES_DRAWS.mistakes, ...MISTAKES],
};
