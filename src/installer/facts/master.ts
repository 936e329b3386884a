import { copied } from '../../ansible/python/copied.ts';
import { str } from '../../ansible/python/text.ts';
import { type Dict, isDict, isTruthy, type Value } from '../../ansible/python/value.ts';
import { DEFAULT_CLUSTER_NETWORK, DEFAULT_PORTAL_NET, DEFAULT_SUBNET_LENGTH } from '../../contract/openshift.ts';
import { combined } from '../../support/combined.ts';
import type { Common } from './common.ts';
import type { Context } from './context.ts';
import { Crash, text } from './crash.ts';
import { merge, mergeValue } from './merge.ts';

export const DEFAULT_API_PORT = '8443';

export const MASTER_DEFAULTS: Dict = {
  api_use_ssl: true,
  api_port: DEFAULT_API_PORT,
  controllers_port: '8444',
  console_use_ssl: true,
  console_path: '/console',
  console_port: '8443',
  // Never follows common.portal_net.
  portal_net: DEFAULT_PORTAL_NET,
  bind_addr: '0.0.0.0',
  session_max_seconds: 3600,
  session_name: 'ssn',
};

/** The clouds that have a config file, each with what the controllers get beyond the API server. */
export type Clouds = ReadonlyMap<Value | undefined, Dict>;

const CLOUDS: Clouds = new Map<Value, Dict>([
  ['aws', { 'disable-attach-detach-reconcile-sync': ['true'] }],
  ['azure', {}],
  ['gce', {}],
  ['openstack', {}],
]);

/** Only the string 443, or 80 without SSL, counts as the scheme's own port. */
export function urlOf(useSsl: Value | undefined, host: string, port: Value | undefined, path = ''): string {
  const [scheme, implied] = isTruthy(useSsl) ? ['https', '443'] : ['http', '80'];
  const slash = path && !path.startsWith('/') ? '/' : '';
  return `${scheme}://${host}${port === implied ? '' : `:${str(port as Value)}`}${slash}${path}`;
}

/** A name that URLs are made of, and the fact that holds it. */
interface Name {
  readonly text: string;
  readonly fact: string;
}

/** The host's own name, the cluster's, and its public one. The last two fall back to the host's. */
function urlNames(stored: Dict, common: Common): Record<'own' | 'cluster' | 'outside', Name> {
  const name = (value: Value | undefined, fact: string): Name => ({ text: text(value, fact), fact });
  const own = name(common.hostname, 'common.hostname');
  const { cluster_hostname: cluster, cluster_public_hostname: outside } = stored;
  return {
    own,
    cluster: isTruthy(cluster) ? name(cluster, 'master.cluster_hostname') : own,
    outside: isTruthy(outside)
      ? name(outside, 'master.cluster_public_hostname')
      : name(common.public_hostname, 'common.public_hostname'),
  };
}

function consolePath({ console_path: path }: Dict): string {
  return text(path ?? '', 'master.console_path');
}

/** It cannot fail on a section that `deriveMaster` gave. */
export function withUrls(section: Dict, common: Common, { does, note }: Context): Dict {
  const master = combined(section);
  const { own, cluster, outside } = urlNames(master, common);
  const { api_port: apiPort = null } = master;
  const path = consolePath(master);
  const noted = (key: string, { fact }: Name, port: string): void =>
    note?.(`master.${key}`, { rule: 'master-urls', why: `made of ${fact} and ${port}`, inputs: [fact, port] });
  const api = (key: string, name: Name): string => {
    noted(key, name, 'master.api_port');
    return urlOf(master.api_use_ssl, name.text, apiPort);
  };
  const web = (key: string, name: Name): string => {
    noted(key, name, 'master.console_port');
    return urlOf(master.console_use_ssl, name.text, master.console_port, path);
  };
  const dashed = (key: string, name: Name): string => {
    noted(key, name, 'master.api_port');
    return `${name.text.replaceAll('.', '-')}:${str(apiPort).replaceAll('.', '-')}`;
  };
  const context = does.loopbackContextIsCluster ? cluster : own;
  const user = does.loopbackUserIsCluster ? cluster : own;
  master.api_url ??= api('api_url', cluster);
  master.public_api_url ??= api('public_api_url', outside);
  master.loopback_api_url ??= api('loopback_api_url', own);
  master.console_url ??= web('console_url', cluster);
  master.public_console_url ??= web('public_console_url', outside);
  master.loopback_cluster_name ??= dashed('loopback_cluster_name', context);
  master.loopback_context_name ??= `default/${dashed('loopback_context_name', context)}/system:openshift-master`;
  master.loopback_user ??= `system:openshift-master/${dashed('loopback_user', user)}`;
  return master;
}

function deriveClusterNetwork(master: Dict, { machine, note }: Context): void {
  const existing = isDict(machine.masterConfig?.networkConfig) ? machine.masterConfig.networkConfig : {};
  const derive = (key: string, found: Value | undefined, fallback: string): void => {
    if (master[key] !== undefined) return;
    master[key] = found ?? fallback;
    const why = found === undefined ? 'the default' : 'from the existing master config';
    note?.(`master.${key}`, { rule: 'cluster-network', why, behaviour: 'podNetworkFrom' });
  };
  derive('sdn_cluster_network_cidr', existing.clusterNetworkCIDR, DEFAULT_CLUSTER_NETWORK);
  derive('sdn_host_subnet_length', existing.hostSubnetLength, DEFAULT_SUBNET_LENGTH);
}

function deriveCloudArguments(master: Dict, clouds: Clouds, common: Common, context: Context): void {
  const kind = context.stored.cloudprovider?.kind as Value;
  if (!clouds.has(kind)) return;
  const file = `${text(common.config_base, 'common.config_base')}/cloudprovider/${kind}.conf`;
  const shared = { 'cloud-provider': [kind], 'cloud-config': [file] };
  const derive = (key: string, cloud: Dict): void => {
    const given = master[key];
    master[key] = given === undefined ? cloud : mergeValue(key, cloud, given, context);
    context.note?.(`master.${key}`, {
      rule: 'cloud-arguments',
      why:
        master[key] === given
          ? "the inventory's, which replace the cloud provider's"
          : "the cloud provider's, and the inventory's",
      inputs: ['cloudprovider.kind', `localFacts.master.${key}`],
      behaviour: key === 'api_server_args' ? 'replacesApiServerArgs' : undefined,
    });
  };
  derive('controller_args', combined(shared, copied(clouds.get(kind))));
  derive('api_server_args', shared);
}

function deriveAllowedRegistries(master: Dict, { does, note }: Context): void {
  const fact = 'master.image_policy_allowed_registries_for_import';
  const given = master.image_policy_allowed_registries_for_import;
  if (!isTruthy(given) || does.allowedRegistries === 'unknown') return;
  const policy = isTruthy(master.image_policy_config) ? master.image_policy_config : {};
  // Python walks text by its letters, and a dictionary by its keys.
  const names = typeof given === 'string' ? [...given] : isDict(given) ? Object.keys(given) : given;
  const wraps = does.allowedRegistries === 'wrapped';
  if ((wraps && !Array.isArray(names)) || !isDict(policy)) {
    throw new Crash(`${fact} is not a list, or the image policy not a dictionary`, 'List registry names.', fact);
  }
  const allowed = wraps ? (names as Value[]).map((name) => ({ domainName: text(name, fact) })) : (given as Value);
  master.image_policy_config = { ...policy, allowedRegistriesForImport: allowed };
  note?.('master.image_policy_config', {
    rule: 'allowed-registries',
    why: 'the image policy with the allowed registries',
    inputs: ['localFacts.master.image_policy_config', fact],
    behaviour: 'allowedRegistries',
  });
}

/** Whether all that `deriveMaster` reads of `common` is the same. */
export function namesAreAlike(a: Common, b: Common): boolean {
  return (
    a.hostname === b.hostname &&
    a.public_hostname === b.public_hostname &&
    a.dns_domain === b.dns_domain &&
    a.config_base === b.config_base
  );
}

/** All of the section but its URLs. */
export function deriveMaster(
  stored: Dict,
  common: Common,
  context: Context,
  defaults = MASTER_DEFAULTS,
  clouds = CLOUDS,
): Dict {
  const master = merge(defaults, stored, context);
  text(common.dns_domain, 'common.dns_domain');
  // The module makes every URL at every call, and so crashes on any part of one that is not text.
  urlNames(master, common);
  consolePath(master);
  if (context.does.podNetworkFrom === 'facts') deriveClusterNetwork(master, context);
  deriveCloudArguments(master, clouds, common, context);
  deriveAllowedRegistries(master, context);
  return master;
}
