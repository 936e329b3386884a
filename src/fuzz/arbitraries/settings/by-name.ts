/** Any variable that a build's tasks read or its sample inventory shows, with a valid value of the kind that its name tells. */

import memoize from 'lodash/memoize.js';
import partition from 'lodash/partition.js';
import type { Dict, Value } from '../../../ansible/python/value.ts';
import type { Build } from '../../../builds/build.ts';
import { defaultsOf } from '../../../builds/variables/defaults.ts';
import { isReadBy } from '../../../builds/variables/readers.ts';
import { namesRead } from '../../../builds/variables/reads.ts';
import type { Draft, Feature } from '../draft.ts';
import { dnsLabel } from '../name-styles.ts';
import { runsServices } from '../services.ts';
import { imageName, imagePrefix, releaseTag, siteName } from '../values.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);
const ofInstaller = (text: string): string[] => words(text).map((name) => `openshift_${name}`);

/** Those of the sample inventory, and of the product's manual, that may be on or off in any cluster. */
const SWITCHES = [
  ...ofInstaller(`install_examples examples_modify_imagestreams use_crio crio_enable_docker_gc docker_selinux_enabled
    repos_enable_testing enable_origin_repo enable_excluders enable_docker_excluder enable_openshift_excluder clock_enabled
    hostname_check ip_check use_manageiq hosted_manage_router hosted_manage_registry hosted_manage_registry_console
    hosted_router_extended_validation hosted_registry_pullthrough hosted_registry_acceptschema2 hosted_registry_enforcequota
    enable_service_catalog web_console_install console_install cluster_monitoring_operator_install metrics_server_install
    master_dynamic_provisioning_enabled master_overwrite_named_certificates master_saconfig_limitsecretreferences
    master_manage_htpasswd master_bootstrap_auto_approve generate_no_proxy_hosts enable_unsupported_configurations
    upgrade_pre_storage_migration_enabled upgrade_pre_storage_migration_fatal upgrade_post_storage_migration_enabled
    upgrade_post_storage_migration_fatal etcd_backup storageclass_default image_config_latest`),
  ...words('ansible_become docker_upgrade etcd_debug osm_use_cockpit os_firewall_use_firewalld os_firewall_enabled'),
];

const COUNTS = [
  ...ofInstaller(`master_external_ratelimit_qps master_external_ratelimit_burst master_loopback_ratelimit_qps
    master_loopback_ratelimit_burst master_access_token_max_seconds master_auth_token_max_seconds master_session_max_seconds
    master_max_requests_inflight ca_cert_expire_days node_cert_expire_days upgrade_nodes_drain_timeout`),
  'osm_mcs_labels_per_project',
];

const CIPHERS = ['TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256', 'TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384'];

/** The sample inventory's other variables whose name tells no kind. */
const LISTED: Readonly<Record<string, readonly Value[]>> = {
  debug_level: [0, 2, 4],
  docker_version: ['1.13.1'],
  etcd_cipher_suites: [CIPHERS.join(',')],
  etcd_log_package_levels: ['etcdserver=WARNING'],
  openshift_disable_check: ['memory_availability,disk_availability', ['docker_image_availability']],
  openshift_docker_options: ['--log-level=warn', '--log-driver=journald --signature-verification=false', ''],
  openshift_docker_log_options: ['max-size=50m', ['max-size=50m', 'max-file=3']],
  openshift_hosted_router_force_subdomain: ['${name}-${namespace}.apps.example.com'],
  openshift_master_cipher_suites: [CIPHERS],
  openshift_master_min_tls_version: ['VersionTLS12'],
  openshift_master_pod_eviction_timeout: ['5m', '90s'],
  openshift_node_cipher_suites: [CIPHERS],
  openshift_node_iptables_sync_period: ['5s'],
  openshift_node_min_tls_version: ['VersionTLS12'],
  openshift_storageclass_parameters: [{ type: 'gp2', encrypted: 'false' }],
  openshift_upgrade_nodes_serial: [2, '25%'],
  openshift_upgrade_control_plane_nodes_serial: [1, '50%'],
  osm_default_node_selector: ['', 'node-role.kubernetes.io/compute=true'],
  osm_mcs_allocator_range: ['s0:/2'],
  osm_project_request_message: ['', 'Ask the platform team'],
  osm_project_request_template: ['', 'default/project-request'],
  osm_uid_allocator_range: ['1000000000-1999999999/10000'],
  osn_storage_plugin_deps: [['ceph', 'glusterfs', 'iscsi'], []],
};

/** The sample inventory's variables that only a template or a default reads. */
const SHOWN =
  ofInstaller(`cockpit_deployer_image web_console_image console_image service_catalog_image metrics_cassandra_image
  metrics_heapster_image metrics_hawkular_metrics_image logging_elasticsearch_image logging_kibana_image logging_curator_image
  hosted_router_replicas hosted_registry_replicas cluster_monitoring_operator_prometheus_storage_capacity`);

/** These are the installer's own, have topics of their own, or need more than a value. */
const LEFT_OUT =
  /^(?!openshift_|osm_|etcd_|\w+_service_broker_)|_remove$|^openshift_(public_|master_cluster_)?(public_)?hostname$|^etcd_(hostname|is_)|etcd_image$|^openshift_(use|storage|cloudprovider|management|metering|node_group|master_is|manage_node)_|glusterfs|dnsmasq_install|system_container|etc_containers|_deployment$|techpreview|_remote$|_template$|_driver$|_mux_|_create_pv$/;

type Kind = (draft: Draft, name: string) => Value;

const aSwitch: Kind = ({ dice }) => dice.chance(0.5);
const aCount: Kind = ({ dice }) => dice.pick([30, 90, 365, 600, 3600]);

function infraSelector(draft: Draft): Dict {
  return runsServices(draft) ? { region: 'infra' } : { 'node-role.kubernetes.io/infra': 'true' };
}

const BY_ENDING: readonly (readonly [RegExp, Kind])[] = [
  [/_image$/, (draft, name) => imageName(draft, name.split('_').at(-2) as string)],
  [/_enabled$/, aSwitch],
  [/_image_prefix$/, imagePrefix],
  [/_image_version$/, releaseTag],
  [/_(hostname|routehost)$/, (draft) => siteName(draft)],
  [/(logging|prometheus|grafana)_namespace$/, ({ dice }) => dnsLabel(dice)],
  [/_(replicas|replica_count|cluster_size)$/, ({ dice }) => dice.weighted([3, 1], [1, 2], [1, 3])],
  [/_cpu_(limit|requests?)$/, ({ dice }) => dice.pick(['100m', '500m', '1500m'])],
  [/_memory_(limit|requests?)$/, ({ dice }) => dice.pick(['512Mi', '2Gi', '8G'])],
  [/_((volume|pvc)_size|capacity)$/, ({ dice }) => `${dice.int(1, 200)}Gi`],
  [/_(days|timeout|retries|delay|seconds)$/, aCount],
  [/_nodeselector$|(prometheus|grafana|operator)_node_selector$/, infraSelector],
  [/_(router|registry|infra)_selector$/, (draft) => Object.entries(infraSelector(draft)).flat().join('=')],
];

function kindOf(name: string, build: Build): Kind | undefined {
  const listed = LISTED[name];
  if (listed) return ({ dice }) => dice.pick(listed);
  if (SWITCHES.includes(name)) return aSwitch;
  if (COUNTS.includes(name)) return aCount;
  if (LEFT_OUT.test(name)) return undefined;
  if (defaultsOf(name, build).some(({ json }) => json === 'true' || json === 'false')) return aSwitch;
  return BY_ENDING.find(([ending]) => ending.test(name))?.[1];
}

/** What switches on the component that a variable belongs to. */
const COMPONENTS: Readonly<Record<string, (draft: Draft) => Dict>> = {
  logging: (draft) => ({
    openshift_logging_install_logging: true,
    openshift_logging_es_nodeselector: infraSelector(draft),
    openshift_logging_es_ops_nodeselector: infraSelector(draft),
  }),
  metrics: () => ({ openshift_metrics_install_metrics: true }),
  prometheus: (draft): Dict =>
    draft.build.does.refusesOldMonitoring ? {} : { openshift_hosted_prometheus_deploy: true },
};

export function switchedOn(draft: Draft, component: string): Dict | undefined {
  return COMPONENTS[component]?.(draft);
}

const familyOf = (name: string): string => name.split('_')[1] as string;

interface Known {
  readonly name: string;
  readonly kind: Kind;
}

/** The components' many variables go apart, so that they do not crowd out the others. */
function knownOn(build: Build): Known[][] {
  const names = new Set([...namesRead(build), ...SWITCHES, ...COUNTS, ...SHOWN, ...Object.keys(LISTED)]);
  const known = [...names]
    .map((name) => ({ name, kind: kindOf(name, build) }))
    .filter((one): one is Known => !!one.kind);
  return partition(known, ({ name }) => familyOf(name) in COMPONENTS);
}

/** The builds of a line share their tables. */
const knownOnLine = memoize(knownOn, ({ line }) => line);

export const anyVariable: Feature = (draft) => {
  const { dice, build, vars } = draft;
  const [ofComponents = [], others = []] = knownOnLine(build);
  const pool = dice.chance(0.2) ? ofComponents : others;
  // Inventories outlive builds, so a variable that this one does not read is drawn too, but seldom.
  const tries = dice.times(3, 3, () => dice.pick(pool));
  const { name, kind } = tries.find((known) => isReadBy(known.name, build.tag)) ?? (tries[0] as Known);
  Object.assign(vars, switchedOn(draft, familyOf(name)));
  vars[name] = kind(draft, name);
};
