import mapValues from 'lodash/mapValues.js';
import type { Inventory } from '../../ansible/inventory/inventory.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import type { Problem } from '../../contract/refusal.ts';
import { memoLast } from '../../support/memo.ts';
import { problem } from '../runtime/refusal.ts';
import type { Validator } from './validator.ts';

/** A removed variable, and what to do instead. */
type Removal = readonly [name: string, remedy: string];

function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

function replacedBy(successor: string, ...names: string[]): Removal[] {
  return names.map((name) => [name, `Use ${successor} instead.`]);
}

function imageParts(service: string, ...parts: string[]): Removal[] {
  return replacedBy(`openshift_${service}_image`, ...parts.map((part) => `openshift_${service}_${part}`));
}

const HOSTNAME: Removal = ['openshift_hostname', "Delete it, and make the machine's own hostname resolve in DNS."];
const NODE_IP: Removal = ['openshift_set_node_ip', 'Delete it.'];
const COCKPIT = imageParts('cockpit_deployer', 'prefix', 'basename', 'version');

const IMAGE_PARTS: Removal[] = [
  HOSTNAME,
  ...COCKPIT,
  ...words(`grafana_proxy descheduler logging_curator logging_elasticsearch logging_elasticsearch_proxy logging_fluentd
    logging_kibana logging_kibana_proxy logging_mux prometheus prometheus_proxy prometheus_alertbuffer
    prometheus_node_exporter`).flatMap((service) => imageParts(service, 'image_prefix', 'image_version')),
  ...replacedBy(
    "each component's own image variable",
    'openshift_metrics_image_prefix',
    'openshift_metrics_image_version',
  ),
  // The real list misspells two names, and so misses the variables that were meant.
  ...imageParts('logging', 'image_prefix', 'image_verion'),
  ...replacedBy('openshift_prometheus_alertmanager_image', 'openshift_prometheus_altermanager_image_prefix'),
  ...imageParts('prometheus_alertmanager', 'image_version'),
  ...imageParts('docker_gc', 'version'),
  ...imageParts('web_console', 'prefix', 'version', 'image_name'),
  ...['', '_registry'].flatMap((cluster) =>
    ['', '_block', '_s3', '_heketi'].flatMap((part) => imageParts(`storage_glusterfs${cluster}${part}`, 'version')),
  ),
];

function hosted(service: string, settings: string): Removal[] {
  const names = words(settings).map((setting) => `openshift_hosted_${service}_${setting}`);
  return replacedBy(`the matching openshift_${service}_* variable`, ...names);
}

const HOSTED_SERVICES: Removal[] = [
  HOSTNAME,
  ...COCKPIT,
  ['oreg_auth_credentials_replace', 'Delete it: credentials are always updated.'],
  ...replacedBy('oreg_url', 'oreg_url_master', 'oreg_url_node'),
  ...replacedBy('the labels of a group in openshift_node_groups', 'openshift_node_labels'),
  ...replacedBy('the edits of a group in openshift_node_groups', 'openshift_node_kubelet_args'),
  ...replacedBy('openshift_logging_kibana_ops_hostname', 'logging_ops_hostname'),
  ...replacedBy('openshift_logging_install_logging', 'openshift_hosted_logging_deploy'),
  ...replacedBy('openshift_metrics_install_metrics', 'openshift_hosted_metrics_deploy'),
  ...replacedBy('openshift_metrics_hawkular_hostname', 'openshift_hosted_metrics_public_url'),
  ...hosted(
    'logging',
    `hostname ops_hostname master_public_url enable_ops_cluster image_pull_secret deployer_prefix deployer_version
    storage_kind storage_host storage_labels storage_volume_size storage_access_modes journal_source journal_read_from_head
    elasticsearch_pvc_prefix elasticsearch_cluster_size elasticsearch_ops_cluster_size elasticsearch_instance_ram
    elasticsearch_ops_instance_ram elasticsearch_nodeselector elasticsearch_ops_nodeselector fluentd_nodeselector_label
    kibana_nodeselector kibana_ops_nodeselector curator_nodeselector curator_ops_nodeselector`,
  ),
  ...hosted('loggingops', 'storage_kind storage_host storage_labels storage_volume_size'),
  ...hosted(
    'metrics',
    `deployer_prefix deployer_version storage_kind storage_host storage_labels storage_volume_size storage_volume_name
    storage_access_modes storage_nfs_directory`,
  ),
];

function removed([name, remedy]: Removal): Problem {
  return problem('removed-variable', name, `${name} has been removed`, remedy);
}

/** Narrows a long list to the names that an inventory mentions, once for all its hosts. */
function mentionedAmong(removals: Removal[]): (inventory: Inventory) => Removal[] {
  const remedies = new Map(removals);
  return memoLast((inventory) =>
    [...inventory.mentioned].flatMap((name): Removal[] =>
      remedies.has(name) ? [[name, remedies.get(name) as string]] : [],
    ),
  );
}

const REMOVALS = { none: [], 'image-parts': IMAGE_PARTS, 'hosted-services': HOSTED_SERVICES };
const LISTS = mapValues(REMOVALS, mentionedAmong);

/** Whether a build has the variable on its list of removed ones. */
export function isRemoved(name: string, does: Behaviours): boolean {
  const isIt = ([removed]: Removal): boolean => removed === name;
  return REMOVALS[does.removedVariables].some(isIt) || (does.refusesSetNodeIp && isIt(NODE_IP));
}

export const noRemovedVariables: Validator = (host) => {
  const listed = LISTS[host.does.removedVariables](host.run.inventory);
  const found = (host.does.refusesSetNodeIp ? [...listed, NODE_IP] : listed).filter(([name]) =>
    host.vars.definition(name),
  );
  return found.length > 0 && found.map(removed);
};

const EXTENSIONS = [
  'openshift_master_extension_scripts',
  'openshift_master_extension_stylesheets',
  'openshift_master_extensions',
];

export const noConsoleExtensions: Validator = (host) => {
  const name = EXTENSIONS.find((candidate) => host.vars.has(candidate));
  return (
    name !== undefined &&
    removed([name, 'Use openshift_web_console_extension_script_urls and _stylesheet_urls instead.'])
  );
};

export const OLD_MONITORING: readonly string[] = [
  'openshift_hosted_prometheus_deploy',
  'openshift_hosted_grafana_deploy',
];

export const noOldMonitoring: Validator = (host) => {
  if (!host.does.refusesOldMonitoring) return;
  const name = OLD_MONITORING.find((flag) => host.vars.flag(flag));
  return name !== undefined && removed([name, 'Use openshift_cluster_monitoring_operator_install instead.']);
};
