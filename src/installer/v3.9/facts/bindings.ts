import type { Behaviours } from '../../../builds/behaviours.ts';
import { sharedByReads } from '../../../builds/shared-by-reads.ts';
import { PROXY_KEYS } from '../../facts/build-settings.ts';
import {
  type Binding,
  bind,
  bindEach,
  call,
  certificateBinding,
  defaulted,
  inPlaybook,
  inRole,
  callsOf as sharedCallsOf,
} from '../../tasks/bindings.ts';
import { SECRET_KEYS } from './session-secrets.ts';

const MASTER = 'openshift_master_';
const MASTERS_PLAYBOOK = inPlaybook('openshift-master/private/config');

function workedOut<Key extends string>(binding: Binding<Key>): Binding<Key> {
  return { ...binding, isWorkedOut: true };
}

const MASTER_COUNT = workedOut(bind('master_count', 'openshift_master_count'));
const SERVICE_NETWORK = bind('portal_net', 'openshift_portal_net', 'openshift_master_portal_net');

const ENDPOINTS = [
  ...bindEach(MASTER, ['api_port', 'api_use_ssl', 'console_port', 'console_use_ssl', 'console_path']),
  ...bindEach(MASTER, ['cluster_hostname', 'cluster_public_hostname']),
  ...bindEach(MASTER, ['api_url', 'public_api_url', 'console_url', 'public_console_url']),
  MASTER_COUNT,
];

/** Which variables feed which facts, in each call that a build makes. */
export const callsOf = sharedByReads((does: Behaviours) => ({
  node: sharedCallsOf(does).node,
  cloudProvider: sharedCallsOf(does).cloudProvider,
  buildProxies: sharedCallsOf(does).buildProxies,
  common: call(
    'common',
    inPlaybook('init/cluster_facts', 'Gather Cluster facts'),
    bindEach('openshift_', ['deployment_type', 'deployment_subtype']).map(workedOut),
    bindEach('openshift_', ['hostname', 'ip', 'public_hostname', 'public_ip', ...PROXY_KEYS]),
    SERVICE_NETWORK,
    defaulted('generate_no_proxy_hosts', 'openshift_generate_no_proxy_hosts'),
    does.storesCliImage && {
      ...workedOut(bind('openshift_cli_image', 'openshift_cli_image', 'osm_image')),
      behaviour: 'storesCliImage',
    },
  ),
  endpoints: call('master', MASTERS_PLAYBOOK, ENDPOINTS, bindEach(MASTER, ['controllers_port'])),
  masterCount: call('master', inPlaybook('openshift-master/private/scaleup'), MASTER_COUNT),
  serviceNetwork: call('common', inPlaybook('openshift-master/private/set_network_facts'), SERVICE_NETWORK),
  restartMode: call('common', inPlaybook('openshift-master/private/validate_restart'), {
    ...bind('rolling_restart_mode', 'openshift_rolling_restart_mode'),
    fallback: 'services',
  }),
  secrets: call('master', MASTERS_PLAYBOOK, bindEach(MASTER, SECRET_KEYS)),
  master: call(
    'master',
    inRole('openshift_master_facts', 'Set master facts'),
    ENDPOINTS,
    bindEach(MASTER, ['logging_public_url', 'logout_url', 'bind_addr', 'embedded_kube', 'embedded_dns']),
    bindEach(MASTER, ['session_max_seconds', 'session_name']),
    bindEach(MASTER, ['session_secrets_file', ...SECRET_KEYS]).map(workedOut),
    bindEach(MASTER, ['access_token_max_seconds', 'auth_token_max_seconds', 'identity_providers']),
    workedOut(bind('htpasswd_users', `${MASTER}htpasswd_users`)),
    bindEach(MASTER, ['oauth_grant_method', 'oauth_always_show_provider_selection']),
    { ...bind('manage_htpasswd', `${MASTER}manage_htpasswd`), fallback: true },
    (['ldap_ca', 'openid_ca', 'request_header_ca'] as const).map(certificateBinding),
    bind('registry_url', 'oreg_url_master', 'oreg_url'),
    bind('registry_selector', 'openshift_registry_selector'),
    bind('sdn_cluster_network_cidr', 'osm_cluster_network_cidr'),
    bind('sdn_host_subnet_length', 'osm_host_subnet_length'),
    bindEach('osm_', ['custom_cors_origins', 'api_server_args', 'controller_args', 'disabled_features']),
    defaulted('admission_plugin_config', `${MASTER}admission_plugin_config`),
    bindEach(MASTER, ['kube_admission_plugin_config', 'image_policy_config', 'audit_config', 'scheduler_args']),
    bindEach(MASTER, ['pod_eviction_timeout', 'dynamic_provisioning_enabled', 'max_requests_inflight']),
    bindEach(MASTER, ['api_env_vars', 'controllers_env_vars']),
    does.storesEtcdHosts && bindEach(MASTER, ['etcd_hosts', 'etcd_use_ssl', 'etcd_urls']).map(workedOut),
  ),
}));
