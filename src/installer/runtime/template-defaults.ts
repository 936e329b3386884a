/** The installer's role defaults, as an inventory's templates see them. A default exists only while its role is in play. */
import { Unknowable } from '../../ansible/python/errors.ts';
import { asText } from '../../ansible/python/text.ts';
import { own, type Value } from '../../ansible/python/value.ts';
import { DEFAULT_CLUSTER_NETWORK, DEFAULT_SUBNET_LENGTH } from '../../contract/openshift.ts';
import { DEFAULT_API_PORT } from '../facts/master.ts';
import { isEnterprise } from '../tasks/images.ts';
import type { Host } from './host.ts';

export type RoleName = string;

type Default = (host: Host) => Value | undefined;

function networkDefault(value: Default): Default {
  return (host) => (host.does.podNetworkFrom === 'facts' ? undefined : value(host));
}

const VALUES: Readonly<Record<string, Default>> = {
  openshift_master_api_port: () => DEFAULT_API_PORT,
  openshift_master_default_subdomain: () => 'router.default.svc.cluster.local',
  openshift_hosted_registry_namespace: () => 'default',
  openshift_client_binary: () => 'oc',
  openshift_service_type: (host) => (isEnterprise(host) ? 'atomic-openshift' : 'origin'),
  openshift_ca_host: ({ run }) => run.groups.firstMaster?.name,
  openshift_portal_net: networkDefault((host) => asText(host.vars.get('openshift_master_portal_net'))),
  openshift_cluster_network_cidr: networkDefault(
    (host) => host.vars.get('osm_cluster_network_cidr') ?? DEFAULT_CLUSTER_NETWORK,
  ),
  openshift_host_subnet_length: networkDefault(
    (host) => subnetLengthPrefix(host) + asText(host.vars.get('osm_host_subnet_length') ?? DEFAULT_SUBNET_LENGTH),
  ),
};

/** The default of some builds starts with a stray space. */
export function subnetLengthPrefix({ does }: Host): string {
  return does.podNetworkFrom === 'variables-with-space' ? ' ' : '';
}

function anyOf(patterns: string): RegExp {
  return new RegExp(`^(?:${patterns.trim().split(/\s+/).join('|')})$`);
}

/** The names that a role defines on some build, and whose values the model does not know. */
const NAMES: Readonly<Record<RoleName, RegExp>> = {
  openshift_facts: anyOf(`
    openshift_(hosted_etcd|hosted_registry(_glusterfs)?|logging(ops)?|metrics|prometheus\\w*)_storage_(nfs_\\w+|volume_\\w+|create_pvc?|access_modes|glusterfs_\\w+|hostpath_path)
    openshift_(facts|crio)_\\w+ openshift_use_(crio|crio_only|openshift_sdn) openshift_metrics_(deploy|duration|resolution)
    openshift_(cli_image|image_default|container_cli|node_groups|node_group_edits_crio|sdn_vxlan_port|service_type_dict)
    openshift_(master_manage_htpasswd|additional_registry_credentials|is_containerized|master_etcd_hosts|master_etcd_port)
    os_sdn_network_plugin_name osm_default_subdomain os[mn]_image osn_pod_image oreg_host system_images_registry(_dict)?
    first_master_client_binary l2?_(?!kubelet_node_name)\\w+`),
  etcd: anyOf('(r_)?etcd_\\w+'),
  openshift_node: anyOf(`
    openshift_node_(debug_level|iptables_sync_period|proxy_mode|env_vars|data_dir|config_dir|use_\\w+|dnsmasq_\\w+)
    openshift_(config_base|dns_ip|docker_service_name) oreg_auth_credentials_path`),
  openshift_control_plane: anyOf(`
    openshift_master_(debug_level|identity_providers|dns_port|config_dir|config_file|scheduler_conf|policy|oauth_\\w+)
    openshift_master_(\\w+_token_max_seconds|htpasswd_users|max_requests_inflight|session_secrets_file)
    osm_(project_request|mcs|uid)_\\w+ openshift_(imageconfig_format|docker_service_name) oreg_auth_credentials_path`),
};

/** Undefined if no role in play defines the name. Throws `Unknowable` if one may, with a value that is not modelled. */
export function templateDefault(host: Host, name: string): Value | undefined {
  const { roles = ['openshift_facts'] } = host.run.step;
  const known = roles.includes('openshift_facts') ? own(VALUES, name) : undefined;
  if (known) return known(host);
  const role = roles.find((candidate) => NAMES[candidate]?.test(name));
  if (role) throw new Unknowable(`${name} comes from the installer's role ${role}, and its value is not modelled`);
  return undefined;
}
