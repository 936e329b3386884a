/** The facts whose values may be written to a table. A table is made to be committed, so what is not listed stays out. */
import { isDict } from '../ansible/python/value.ts';
import { maskPlain } from '../secrets/mask.ts';

const PROXIES = 'http_proxy https_proxy no_proxy';

/** Names, addresses, networks, ports, URLs, versions and images. A listed key stands for all that lies below it. */
const SAVABLE: Readonly<Record<string, string>> = {
  common: `hostname public_hostname raw_hostname all_hostnames internal_hostnames ip public_ip kube_svc_ip portal_net
    dns_domain config_base cloudprovider ${PROXIES} generate_no_proxy_hosts no_proxy_internal_hostnames
    no_proxy_master_ips no_proxy_etcd_host_ips`,
  master: `cluster_hostname cluster_public_hostname bind_addr api_port console_port controllers_port console_path
    api_use_ssl console_use_ssl api_url public_api_url loopback_api_url console_url public_console_url logout_url
    logging_public_url loopback_cluster_name loopback_context_name loopback_user portal_net sdn_cluster_network_cidr
    sdn_host_subnet_length registry_url registry_selector image_policy_allowed_registries_for_import
    disabled_features audit_policyfile session_name session_max_seconds ha`,
  node: 'nodename sdn_mtu bootstrapped',
  builddefaults: `${PROXIES} git_http_proxy git_https_proxy git_no_proxy`,
  cloudprovider: 'kind',
  provider: 'name zone network',
  current_config: 'roles',
  vars: `openshift_release openshift_version openshift_image_tag openshift_pkg_version openshift_master_etcd_urls
    l_kubelet_node_name`,
  masterConfig:
    'masterIP masterURL masterPublicURL serviceNetworkCIDR servicesSubnet clusterNetworkCIDR hostSubnetLength',
  nodeConfig: 'nodeName nodeIP',
};

/** The verdicts, and the parts of an outcome that hold nothing but names, addresses and versions. */
const WHOLLY_SAVABLE = 'findings failure unchecked cluster written images pulls awaitedPod';

const PATHS = new Set([
  ...WHOLLY_SAVABLE.split(' '),
  ...Object.entries(SAVABLE).flatMap(([section, keys]) => keys.split(/\s+/).map((key) => `${section}.${key}`)),
]);

function isListed(path: string): boolean {
  const [section = '', key] = path.replace(/^(?:openshift|localFacts)\./, '').split('.');
  return PATHS.has(section) || PATHS.has(`${section}.${key}`);
}

/** In an address, an @ that no image digest follows ends a user's name or password. */
function hasCredentials(text: string): boolean {
  return /@(?!sha256:)/.test(text) || maskPlain(text) !== text;
}

/** Whether a fact's value may be written to a table. Only the run's own mask knows what a template took in. */
export function mayBeSaved(path: string, value: unknown): boolean {
  if (value === undefined || value === null || typeof value === 'boolean') return true;
  if (Array.isArray(value)) return value.every((item) => mayBeSaved(path, item));
  if (isDict(value)) return Object.entries(value).every(([key, item]) => mayBeSaved(`${path}.${key}`, item));
  return isListed(path) && !hasCredentials(String(value));
}
