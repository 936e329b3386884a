import { isDict } from '../../ansible/python/value.ts';
import { rendered } from '../../ansible/templates/result.ts';
import { not, on, truthy } from '../refusals/conditions.ts';
import { openPorts } from '../refusals/firewall.ts';
import { selinuxIsOn } from '../refusals/machines.ts';
import type { Row } from '../refusals/rows.ts';
import { entriesOf, filesOf, ITERABLE, LIST, MAPPING, required } from '../refusals/shapes.ts';
import { OWN_NODE_GROUP } from '../refusals/upgrade.ts';
import type { Validator } from '../refusals/validator.ts';
import { problem } from '../runtime/refusal.ts';
import type { Hosts, Step } from '../runtime/run.ts';
import { registryLogins, WRITTEN_REGISTRIES } from './container-runtime.ts';
import { part } from './part.ts';

const FOLDER = 'roles/openshift_node';
const DNSMASQ_CONFIG = 'openshift_node_dnsmasq_additional_config_file';
const AWS_CA_BUNDLE = 'openshift_cloudprovider_aws_ca_bundle';
const OPEN_PORTS = 'openshift_node_open_ports';
const USES_CALICO = on('openshift_use_calico');

const LOGINS = registryLogins(
  'Create credentials for registry auth',
  'Create credentials for any additional registries',
);

export const DNSMASQ: readonly Row[] = [
  { task: 'Install dnsmasq configuration', variable: 'openshift_node_dnsmasq_except_interfaces', shape: ITERABLE },
  { task: 'Deploy additional dnsmasq.conf', variable: DNSMASQ_CONFIG, shape: filesOf(DNSMASQ_CONFIG) },
];

/** The loop's list is put together even where the firewall is off, or its kind is not known. */
export const PORT_LIST: Row = {
  file: 'tasks/firewall.yml',
  task: 'Add iptables allow rules',
  variable: OPEN_PORTS,
  shape: LIST,
};

export const NODE_ENVIRONMENT: Row = {
  task: 'Configure Node Environment Variables',
  variable: 'openshift_node_env_vars',
  shape: { ...MAPPING, fits: (variables) => entriesOf(variables) !== undefined },
};

/** Nodes are prepared first, so a new master has no facts of its own yet. */
const podNetworkIsKnown: Validator = ({ does, facts, run }) =>
  does.podNetworkFrom === 'facts' &&
  Boolean(facts?.common.http_proxy) &&
  !run.groups.firstMaster?.facts?.master &&
  problem(
    'undefined-variable',
    'openshift_http_proxy',
    "with an HTTP proxy, this build reads the pods' network from the first master's facts before it has set them",
    'Use a later build.',
  );

const CONFIG: readonly Row[] = [
  { file: 'tasks/config/configure-proxy-settings.yml', task: 'Configure Proxy Settings', check: podNetworkIsKnown },
  {
    task: 'file',
    when: ({ does }) => does.readsNodeLabels,
    variable: 'openshift_node_labels',
    shape: { ...MAPPING, fits: (labels) => isDict(rendered(labels)) },
  },
  {
    task: 'Create the Node config',
    when: ({ does }) => does.writesFullNodeConfig !== 'no',
    rows: [
      { variable: 'openshift_node_cipher_suites', shape: ITERABLE },
      {
        when: (host) => host.does.writesFullNodeConfig === 'with-network' && USES_CALICO(host),
        reason: 'network-plugins',
        variable: 'osm_cluster_network_cidr',
        shape: required("the pods' network, such as 10.128.0.0/14: for Calico, this build has no default"),
      },
    ],
  },
  NODE_ENVIRONMENT,
  {
    file: 'tasks/aws.yml',
    task: 'Copy aws_ca_bundle',
    when: (host) => host.does.copiesAwsCaBundle && not(truthy('openshift_node_use_instance_profiles'))(host),
    variable: AWS_CA_BUNDLE,
    shape: filesOf(AWS_CA_BUNDLE),
  },
];

const ROWS: readonly Row[] = [
  { file: 'tasks/main.yml', task: 'fail', when: ({ does }) => !does.checksSelinuxEarly, check: selinuxIsOn },
  { file: 'tasks/dnsmasq.yml', rows: DNSMASQ },
  PORT_LIST,
  openPorts(OPEN_PORTS),
  LOGINS,
  { file: 'tasks/config.yml', rows: CONFIG },
  {
    file: 'tasks/glusterfs.yml',
    task: 'Install GlusterFS storage plugin dependencies',
    variable: 'osn_storage_plugin_deps',
    shape: ITERABLE,
  },
];

const PACKAGES: Row = {
  file: 'tasks/install_rpms.yml',
  task: 'install needed rpm(s)',
  variable: 'openshift_node_image_prep_packages',
  shape: LIST,
};

export function nodeRole(hosts: Hosts): Step {
  return part(FOLDER, { hosts, reason: 'host-settings', rows: ROWS });
}

export function nodeBootstrap(hosts: Hosts): Step {
  return part(FOLDER, { hosts, reason: 'host-settings', rows: [PACKAGES] });
}

export function nodeRegistryAuth(hosts: Hosts): Step {
  return part(FOLDER, { hosts, rows: [LOGINS] });
}

const UPGRADE: readonly Row[] = [
  LOGINS,
  {
    ...WRITTEN_REGISTRIES,
    file: 'roles/container_runtime/tasks/update_registries.yml',
    when: ({ does }) => does.upgradeWritesRegistries,
  },
  OWN_NODE_GROUP,
  { file: 'tasks/dnsmasq.yml', rows: DNSMASQ },
  { ...PORT_LIST, when: ({ does }) => does.upgradeOpensNodePorts },
];

export function nodeRoleUpgrade(hosts: Hosts): Step {
  return part(FOLDER, { hosts, reason: 'host-settings', rows: UPGRADE });
}
