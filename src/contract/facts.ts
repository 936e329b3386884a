/** The catalogue of facts. Their types, the paths that tables may name, and what may be saved all come from here. */
import type { Dict } from '../ansible/python/value.ts';
import { NODE_CONFIG_KEYS } from './node-config.ts';

/** What each kind of fact holds. An inventory can put another type anywhere; these are what the installer means. */
interface Holds {
  text: string;
  /** Text that is the content of a file. */
  content: string;
  /** Text that is a list with commas. */
  commaList: string;
  /** A port or a switch, which keeps the type that the inventory gave it. */
  scalar: string | number | boolean;
  list: readonly string[];
  secrets: readonly string[];
  /** A list of documents. */
  documents: readonly Dict[];
  document: Dict;
  /** A document that has only names and addresses in it. */
  addresses: Dict;
}

export type Kind = keyof Holds;

function of<const K extends Kind, const Key extends string>(kind: K, ...keys: Key[]): Record<Key, K> {
  return Object.fromEntries(keys.map((key) => [key, kind])) as Record<Key, K>;
}

/** The sections of a host's `openshift` variable. */
const OPENSHIFT = {
  common: {
    ...of('text', 'hostname', 'raw_hostname', 'public_hostname', 'ip', 'public_ip', 'portal_net', 'kube_svc_ip'),
    ...of('text', 'dns_domain', 'config_base', 'cloudprovider', 'http_proxy', 'https_proxy'),
    ...of('commaList', 'no_proxy', 'no_proxy_internal_hostnames', 'no_proxy_master_ips', 'no_proxy_etcd_host_ips'),
    ...of('scalar', 'generate_no_proxy_hosts'),
    ...of('list', 'all_hostnames', 'internal_hostnames'),
    // Only 3.9 has the rest.
    ...of('text', 'deployment_type', 'deployment_subtype', 'openshift_cli_image', 'rolling_restart_mode'),
    ...of('text', 'version', 'short_version', 'examples_content_version'),
    ...of('scalar', 'version_gte_3_6', 'version_gte_3_7', 'version_gte_3_8', 'version_gte_3_9', 'version_gte_3_10'),
  },
  master: {
    ...of('text', 'cluster_hostname', 'cluster_public_hostname', 'bind_addr', 'console_path', 'session_name'),
    ...of('text', 'api_url', 'public_api_url', 'console_url', 'public_console_url', 'logging_public_url', 'logout_url'),
    ...of('text', 'loopback_api_url', 'loopback_cluster_name', 'loopback_context_name', 'loopback_user'),
    ...of('text', 'portal_net', 'sdn_cluster_network_cidr', 'registry_url', 'registry_selector', 'audit_policyfile'),
    ...of('scalar', 'api_port', 'console_port', 'controllers_port', 'api_use_ssl', 'console_use_ssl', 'ha'),
    ...of('scalar', 'session_max_seconds', 'sdn_host_subnet_length'),
    ...of('content', 'ldap_ca', 'openid_ca', 'github_ca'),
    ...of('list', 'disabled_features', 'image_policy_allowed_registries_for_import'),
    ...of('documents', 'named_certificates'),
    ...of('document', 'admission_plugin_config', 'kube_admission_plugin_config', 'image_policy_config', 'audit_config'),
    ...of('document', 'api_server_args', 'controller_args'),
    // Only 3.9 has the rest.
    ...of('text', 'oauth_grant_method', 'pod_eviction_timeout', 'session_secrets_file'),
    ...of('scalar', 'master_count', 'embedded_kube', 'embedded_dns', 'dynamic_provisioning_enabled', 'etcd_port'),
    ...of('scalar', 'access_token_max_seconds', 'auth_token_max_seconds', 'max_requests_inflight', 'etcd_use_ssl'),
    ...of('scalar', 'manage_htpasswd', 'oauth_always_show_provider_selection'),
    ...of('content', 'request_header_ca'),
    ...of('list', 'custom_cors_origins', 'etcd_hosts', 'etcd_urls'),
    ...of('secrets', 'session_auth_secrets', 'session_encryption_secrets'),
    ...of('documents', 'identity_providers'),
    ...of('document', 'htpasswd_users', 'api_env_vars', 'controllers_env_vars', 'scheduler_args'),
  },
  node: { nodename: 'text', sdn_mtu: 'scalar', bootstrapped: 'scalar' },
  cloudprovider: { kind: 'text' },
  builddefaults: {
    ...of('text', 'http_proxy', 'https_proxy', 'git_http_proxy', 'git_https_proxy'),
    ...of('commaList', 'no_proxy', 'git_no_proxy'),
    config: 'document',
  },
  buildoverrides: { config: 'document' },
  provider: { name: 'text', zone: 'text', metadata: 'document', network: 'addresses' },
  current_config: { roles: 'list' },
} as const;

/** What a whole run writes for each service of a host. */
const SERVICES = {
  etcd: {
    ...of('text', 'name', 'clientCertAuth'),
    ...of('commaList', 'listenClientUrls', 'advertiseClientUrls', 'listenPeerUrls', 'advertisePeerUrls'),
    ...of('commaList', 'initialCluster'),
    ...of('list', 'certificateNames', 'peerCertificateNames'),
  },
  master: {
    ...of('text', 'ip', 'bindAddress', 'dnsBindAddress', 'apiUrl', 'publicApiUrl', 'subdomain', 'networkPluginName'),
    ...of('text', 'serviceNetwork', 'clusterNetwork', 'ingressNetwork', 'corsScheme', 'htpasswdFile'),
    ...of('list', 'etcdUrls', 'corsOrigins', 'externalNetworks', 'certificateNames', 'namedCertificateNames'),
    ...of('scalar', 'vxlanPort', 'malformed'),
    noProxy: 'commaList',
  },
  node: { ...of('text', ...NODE_CONFIG_KEYS, 'group', 'apiUrl'), noProxy: 'commaList', roles: 'list' },
  nodeGroup: of('text', ...NODE_CONFIG_KEYS),
  loadBalancer: { ...of('list', 'binds', 'servers', 'allBinds'), routes: 'addresses' },
  docker: { noProxy: 'commaList' },
  crio: { noProxy: 'commaList', ...of('scalar', 'isExported', 'isPackage') },
  logins: { tests: 'list' },
  registries: { blocked: 'list' },
  configMaps: { nodeGroups: 'list', imageFormat: 'text' },
} as const;

export type Service = keyof typeof SERVICES;
export const SERVICE_NAMES = Object.keys(SERVICES) as Service[];

/** A value is null where the file is written without it, and absent where that is not written or cannot be known. */
export type ServiceValues<Name extends Service> = {
  readonly [Key in keyof (typeof SERVICES)[Name]]?: Shaped<(typeof SERVICES)[Name][Key]> | null;
};

/** The rest of what is known of a host. */
const BESIDE = {
  vars: {
    ...of('text', 'openshift_release', 'openshift_version', 'openshift_image_tag', 'openshift_pkg_version'),
    l_kubelet_node_name: 'text',
    openshift_master_etcd_urls: 'list',
  },
  masterConfig: {
    ...of('text', 'masterIP', 'masterURL', 'masterPublicURL', 'serviceNetworkCIDR', 'servicesSubnet'),
    ...of('text', 'clusterNetworkCIDR', 'hostSubnetLength'),
  },
  nodeConfig: of('text', 'nodeName', 'nodeIP'),
  images: of('text', 'controlPlane', 'etcd'),
  awaitedPod: 'text',
  pulls: 'list',
  written: { ...SERVICES, files: 'document' },
  cluster: {
    ...of('text', 'name', 'namedBy', 'externalID', 'packages'),
    labels: { 'kubernetes.io/hostname': 'text' },
    controlPlane: { name: 'text', version: 'text', cached: 'scalar' },
    etcd: { name: 'text', version: 'text', cached: 'scalar' },
    pod: { name: 'text', version: 'text', cached: 'scalar' },
  },
} as const;

export const CATALOGUE = { ...OPENSHIFT, ...BESIDE, localFacts: OPENSHIFT, openshift: {} } as const;

type Shaped<Node> = Node extends Kind ? Holds[Node] : { readonly [Key in keyof Node]?: Shaped<Node[Key]> };

/** The facts of one section, each of which may be absent. */
export type Section<Name extends keyof typeof CATALOGUE> = Shaped<(typeof CATALOGUE)[Name]>;

/** Every build gives these. */
type Names = Readonly<Record<'hostname' | 'public_hostname' | 'ip' | 'public_ip', string>>;

export type Openshift = Shaped<Omit<typeof OPENSHIFT, 'common'>> & { readonly common: Section<'common'> & Names };

type OpenKind = 'list' | 'secrets' | 'documents' | 'document' | 'addresses';

type PathsIn<Node> = {
  [Key in keyof Node & string]:
    | Key
    | (Node[Key] extends OpenKind
        ? `${Key}.${string}`
        : Node[Key] extends Kind
          ? never
          : `${Key}.${PathsIn<Node[Key]>}`);
}[keyof Node & string];

export type ReportedVariable = keyof typeof BESIDE.vars;
export const REPORTED_VARIABLES = Object.keys(BESIDE.vars) as ReportedVariable[];

/** A path to a fact, in any of the forms that users may write. */
export type FactPath = PathsIn<typeof CATALOGUE> | `openshift.${PathsIn<typeof OPENSHIFT>}` | ReportedVariable;
