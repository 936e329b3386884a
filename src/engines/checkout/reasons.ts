/** Names the reason of a failure by the code that failed, since a message can be reworded. */
import { own, type Value } from '../../ansible/python/value.ts';
import type { Refusal } from '../../contract/refusal.ts';
import type { RawFailure } from './protocol.ts';

export type FailureReason = Refusal['reason'];

/** The files and functions of the installer's plugins. */
const BY_CODE: Readonly<Record<string, FailureReason>> = {
  check_openshift_deployment_type: 'deployment-type',
  get_container_openshift_version: 'deployment-type',
  check_whitelisted_registries: 'registry-allow-list',
  check_python_version: 'host-settings',
  check_image_tag_format: 'image-tag-format',
  check_pkg_version_format: 'pkg-version-format',
  check_release_format: 'release-format',
  no_origin_image_version: 'unsupported-release',
  check_supported_ocp_version: 'unsupported-release',
  'openshift_master_facts_default_predicates.py': 'unsupported-release',
  'openshift_master_facts_default_priorities.py': 'unsupported-release',
  network_plugin_check: 'network-plugins',
  check_hostname_vars: 'hostname-length',
  check_session_auth_secrets: 'session-secrets',
  validate_local_facts: 'session-secrets',
  check_unsupported_nfs_configs: 'storage',
  check_contains_version: 'storage',
  check_htpasswd_provider: 'htpasswd-file',
  validate_json_format_vars: 'invalid-json',
  check_for_oreg_password: 'registry-credentials',
  check_for_removed_vars: 'removed-variable',
};

const BY_ACTION: Readonly<Record<string, FailureReason>> = {
  node_group_checks: 'node-group',
  master_check_paths_in_config: 'master-config',
};

/** A task that checks something, by its file and the variables in its conditions. The first that fits counts. */
const BY_CHECK: readonly (readonly [file: RegExp, variables: RegExp, reason: FailureReason])[] = [
  [/verify_upgrade_targets/, /openshift_upgrade_(min|target)/, 'upgrade-version'],
  [/verify_upgrade_targets/, /openshift_current_version|common\.version/, 'not-installed'],
  [/verify_cluster/, /openshift_upgrade_target/, 'upgrade-version'],
  [/openshift_version/, /openshift_image_tag/, 'image-tag-release'],
  [/openshift_version/, /openshift_pkg_version/, 'pkg-version-release'],
  [/openshift_version/, /l_rpm_version/, 'pkg-version-release'],
  [/openshift_version/, /available_versions/, 'version-unavailable'],
  [/init\/cluster_facts/, /nodeName|node_name|nodename/, 'node-name-changed'],
  [/init\/sanity_checks/, /ca_certificate/, 'ca-certificate'],
  [/init\/sanity_checks/, /ansible_selinux/, 'host-settings'],
  [/init\/base_packages/, /kernel/, 'host-settings'],
  [/init\/validate_cert_params/, /named_certificates/, 'named-certificate'],
  [/evaluate_groups/, /g_nfs_hosts/, 'storage'],
  [/evaluate_groups/, /g_etcd_hosts/, 'missing-group'],
  [/sanitize/, /openshift_release/, 'release-format'],
  [/sanitize/, /service_broker_remove/, 'broker-conflict'],
  [/sanitize/, /openshift_master_console_port/, 'console-port'],
  [/sanitize/, /schedulable/, 'unschedulable-master'],
  [/sanitize/, /openshift_master_cluster_hostname/, 'cluster-hostname'],
  [/sanitize/, /dnsmasq|networkmanager_hook/, 'dnsmasq'],
  [/sanitize/, /storage_kind|dynamic_provisioning|glusterfs/, 'storage'],
  [/sanitize/, /openshift_cloudprovider/, 'provider-settings'],
  [/sanitize/, /extension|prometheus|grafana/, 'removed-variable'],
];

/** `deploymentType` is that of the host on which it failed. */
export function reasonOf(failure: RawFailure, deploymentType: Value | undefined): FailureReason {
  const { action = '', path, conditions = '', through = [], undefined: missing, raised, crashed } = failure;
  // The sanity checks evaluate each variable that they look at, and pass its error on as their own.
  if (action === 'sanity_checks' && missing && missing !== deploymentType) return 'undefined-variable';
  const known = through.map((name) => own(BY_CODE, name)).find(Boolean) ?? own(BY_ACTION, action);
  if (known) return known;
  if (crashed) return action === 'openshift_facts' ? 'facts-module-crash' : 'deployment-type';
  // The installer looks its defaults up by the type, and so trips over an unknown one before it checks it.
  if (missing !== undefined && missing === deploymentType) return 'deployment-type';
  // A missing index is a malformed value, and no missing variable.
  if (missing !== undefined && !/^\d+$/.test(missing)) return 'undefined-variable';
  const check = BY_CHECK.find(([file, variables]) => file.test(path ?? '') && variables.test(conditions));
  if (check && ['fail', 'assert'].includes(action)) return check[2];
  if (raised) return 'template-error';
  return action === 'slurp' ? 'not-installed' : 'task-failed';
}
