import type { Value } from '../../ansible/python/value.ts';
import type { BehaviourName, Behaviours } from '../../builds/behaviours.ts';
import { sharedByReads } from '../../builds/shared-by-reads.ts';
import type { Section } from '../../contract/facts.ts';
import type { Place } from '../../contract/refusal.ts';
import { memo } from '../../support/memo.ts';
import { PROXY_KEYS } from '../facts/build-settings.ts';
import type { Role } from '../facts/store.ts';
import { ROLE_DEFAULTS } from './role-defaults.ts';

/** How one fact is fed. An unset variable is passed as blank, which erases what was stored. */
export interface Binding<Key extends string = string> {
  readonly key: Key;
  /** The first of them that is set gives the value. */
  readonly variables: readonly string[];
  /** A number stays one. Everywhere else a filter turns it into text. */
  readonly keepsNumbers?: true;
  /** Failing those, a variable that names a file on the control host. */
  readonly file?: string;
  /** Failing that too, the installer's default for the variable. */
  readonly fallback?: Value;
  /** Failing that, the play works a value out. */
  readonly isWorkedOut?: true;
  readonly behaviour?: BehaviourName;
}

export interface Call {
  readonly place: Place;
  readonly role: Role;
  readonly bindings: readonly Binding[];
}

/** The calls that the playbooks of a build make, by names of our own. */
export type Calls = { readonly common: Call } & Readonly<Record<string, Call>>;

export function bindEach<const Key extends string>(prefix: string, keys: readonly Key[]): Binding<Key>[] {
  return keys.map((key) => ({ key, variables: [prefix + key] }));
}

export function bind<const Key extends string>(key: Key, ...variables: string[]): Binding<Key> {
  return { key, variables };
}

export function certificateBinding<const Key extends string>(key: Key): Binding<Key> {
  return { key, variables: [`openshift_master_${key}`], file: `openshift_master_${key}_file` };
}

/** It feeds only facts that the catalogue has. */
type Known<R extends Role> = Binding<keyof Section<R> & string>;

export function call<R extends Role>(role: R, place: Place, ...bindings: (Known<R> | Known<R>[] | false)[]): Call {
  const taken = (bindings.flat() as (Binding | false)[]).filter((binding) => binding !== false);
  // One shape for all, which the engine reads several times faster.
  const complete = ({ key, variables, keepsNumbers, file, behaviour, fallback, isWorkedOut }: Binding): Binding => {
    return { key, variables, keepsNumbers, file, behaviour, fallback, isWorkedOut };
  };
  return { role, place, bindings: taken.map(complete) };
}

export function inRole(role: string, task: string, file = 'main'): Place {
  return { at: `roles/${role}/tasks/${file}.yml`, task };
}

export function inPlaybook(file: string, task = 'openshift_facts'): Place {
  return { at: `playbooks/${file}.yml`, task };
}

/** With the installer's default for its variable. */
export function defaulted<const Key extends string>(key: Key, variable: string): Binding<Key> {
  return { key, variables: [variable], fallback: ROLE_DEFAULTS.get(variable) };
}

const API_PORT: Known<'master'> = { ...defaulted('api_port', 'openshift_master_api_port'), keepsNumbers: true };
const CONTROLLERS_PORT = bind('controllers_port', 'openshift_master_controllers_port');
const PORTS = [
  API_PORT,
  ...bindEach('openshift_master_', ['api_use_ssl', 'console_use_ssl', 'console_path', 'console_port']),
];
const ENDPOINTS = [
  ...PORTS,
  ...bindEach('openshift_master_', ['cluster_hostname', 'cluster_public_hostname']),
  ...bindEach('openshift_master_', ['api_url', 'public_api_url', 'console_url', 'public_console_url']),
];

/** Which variables feed which facts, in each call that a build makes. */
export const callsOf = sharedByReads((does: Behaviours) => ({
  common: call(
    'common',
    inPlaybook('init/cluster_facts', 'Gather Cluster facts'),
    {
      key: 'hostname',
      variables: does.hostnameVariable === 'none' ? [] : [does.hostnameVariable],
      behaviour: 'hostnameVariable',
    },
    does.passesIp && { ...bind('ip', 'openshift_ip'), behaviour: 'passesIp' },
    bind('portal_net', 'openshift_portal_net', 'openshift_master_portal_net'),
    bindEach('openshift_', ['public_hostname', 'public_ip', ...PROXY_KEYS]),
    defaulted('generate_no_proxy_hosts', 'openshift_generate_no_proxy_hosts'),
    does.readsMetadata === 'if-configured' && bind('cloudprovider', 'openshift_cloudprovider_kind'),
  ),
  node: call(
    'node',
    inPlaybook(does.nodeFactsFirst ? 'init/basic_facts' : 'init/cluster_facts', 'Initialize openshift.node.sdn_mtu'),
    bind('sdn_mtu', 'openshift_node_sdn_mtu'),
  ),
  cloudProvider: call(
    'cloudprovider',
    inRole('openshift_cloud_provider', 'Set cloud provider facts'),
    bind('kind', 'openshift_cloudprovider_kind'),
  ),
  clusterHostname: call(
    'master',
    inRole('openshift_node', 'openshift_facts', 'configure-proxy-settings'),
    bind('cluster_hostname', 'openshift_master_cluster_hostname'),
  ),
  endpoints: call('master', inPlaybook('openshift-master/private/config'), ENDPOINTS, CONTROLLERS_PORT),
  upgradePorts: call(
    'master',
    inPlaybook('common/openshift-cluster/upgrades/pre/verify_cluster'),
    does.upgradeStoresPorts && [...PORTS, CONTROLLERS_PORT],
  ),
  master: call(
    'master',
    inRole('openshift_master_facts', 'Set master facts'),
    ENDPOINTS,
    bindEach('openshift_master_', [
      'logging_public_url',
      'logout_url',
      'bind_addr',
      'session_max_seconds',
      'session_name',
    ]),
    defaulted('admission_plugin_config', 'openshift_master_admission_plugin_config'),
    bindEach('openshift_master_', ['kube_admission_plugin_config', 'image_policy_config']),
    bindEach('osm_', ['api_server_args', 'controller_args', 'disabled_features']),
    certificateBinding('ldap_ca'),
    certificateBinding('openid_ca'),
    does.storesGithubCa && certificateBinding('github_ca'),
    does.perRoleRegistryUrls ? bind('registry_url', 'oreg_url_master', 'oreg_url') : bind('registry_url', 'oreg_url'),
    bind('registry_selector', 'openshift_registry_selector'),
    does.podNetworkFrom === 'facts' && [
      bind('sdn_cluster_network_cidr', 'osm_cluster_network_cidr'),
      bind('sdn_host_subnet_length', 'osm_host_subnet_length'),
    ],
    does.allowedRegistries !== 'unknown' &&
      bindEach('openshift_master_', ['image_policy_allowed_registries_for_import']),
    does.storesAuditConfig && bindEach('openshift_master_', ['audit_config']),
    does.storesAuditPolicyFile && bindEach('openshift_master_', ['audit_policyfile']),
  ),
  buildProxies: call(
    'builddefaults',
    inRole('openshift_builddefaults', 'Set builddefaults'),
    bindEach(
      'openshift_builddefaults_',
      PROXY_KEYS.flatMap((key) => [key, `git_${key}` as const]),
    ),
  ),
}));

/** By the name of the fact, as `role.key`. */
export const bindingsIn = memo((named: Calls): ReadonlyMap<string, Binding> => {
  const calls = Object.values(named);
  return new Map(calls.flatMap(({ role, bindings }) => bindings.map((binding) => [`${role}.${binding.key}`, binding])));
});
