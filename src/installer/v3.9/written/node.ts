/** node-config.yaml, which the installer writes for each node, and the environment of the node's service. */

import { dictOf } from '../../../ansible/python/loose-data.ts';
import { asText } from '../../../ansible/python/text.ts';
import type { Value } from '../../../ansible/python/value.ts';
import { toBool } from '../../../ansible/templates/bool.ts';
import { rendered } from '../../../ansible/templates/result.ts';
import { type NodeConfigKey, nodeConfigValue } from '../../../contract/node-config.ts';
import { INVENTORY_LABELS, roleLabel } from '../../../contract/placement.ts';
import { all } from '../../runtime/hosts.ts';
import type { Hosts, Step, Steps } from '../../runtime/run.ts';
import { sortedNames } from '../../written/master.ts';
import { pluginOf } from '../../written/networks.ts';
import { exempted } from '../../written/no-proxy.ts';
import { JOINING, NO_PROXY_YET } from '../../written/node.ts';
import { type Reading, readingsOf, walked } from '../../written/reading.ts';
import { inQuotes, unquoted } from '../../written/spliced.ts';
import { deliver, madeFrom, type Recipes, toEach, writeValues, writing } from '../../written/writing.ts';

/** As YAML reads what the template puts in. Undefined if that leaves the file unreadable. */
function spliced(text: string): Value | undefined {
  const value = unquoted(text);
  return value === undefined ? undefined : asText(value) || null;
}

function argument(read: Reading, key: NodeConfigKey): string | null {
  return nodeConfigValue(key, { kubeletArguments: rendered(read.variable('openshift_node_kubelet_args') ?? null) });
}

function isOn(read: Reading, plugin: string, fallback = false): boolean {
  return toBool(read.variable(`openshift_node_use_${plugin}`) ?? read.variable(`openshift_use_${plugin}`) ?? fallback);
}

function pluginName(read: Reading): Value | undefined {
  const name = read.text('openshift_node_sdn_network_plugin_name') ?? pluginOf(read);
  const isNamed = isOn(read, 'openshift_sdn', true) || ['nuage', 'contiv', 'kuryr'].some((other) => isOn(read, other));
  return isNamed || name === 'cni' ? spliced(name) : null;
}

const CONFIG: Recipes<'node'> = {
  nodeName: {
    why: "node.nodename, unless the kubelet's arguments have hostname-override",
    make: (read) => argument(read, 'nodeName') ?? spliced(read.factText('node', 'nodename')),
  },
  nodeIP: {
    why: "common.ip if openshift_set_node_ip is on, unless the kubelet's arguments have node-ip",
    make: (read) =>
      argument(read, 'nodeIP') ??
      (toBool(read.variable('openshift_set_node_ip') ?? false) ? spliced(read.factText('common', 'ip')) : null),
  },
  bindAddress: { why: 'the same on every node', make: () => '0.0.0.0:10250' },
  dnsIP: {
    why: 'openshift_dns_ip, or else the address of the default route, whatever common.ip is',
    make: (read) => spliced(read.text('openshift_dns_ip') ?? read.host.machine.ip),
  },
  dnsDomain: { why: 'written from common.dns_domain', make: (read) => spliced(read.factText('common', 'dns_domain')) },
  dnsBindAddress: {
    why: 'the same on every node that has no version before 3.6',
    make: (read) => (read.fact('common', 'version_gte_3_6') ? '127.0.0.1:53' : null),
  },
  mtu: { why: 'written from node.sdn_mtu', make: (read) => spliced(read.factText('node', 'sdn_mtu')) },
  networkPluginName: {
    why: 'os_sdn_network_plugin_name or its default, unless every plugin that needs it is off',
    make: pluginName,
  },
};

/** The variables that have no key of their own among the written values. */
const UNQUOTED = [
  'oreg_url',
  'oreg_url_node',
  'openshift_image_config_latest',
  ...['min_tls_version', 'proxy_mode', 'local_quota_per_fsgroup'].map((name) => `openshift_node_${name}`),
];

function isSpoiled(read: Reading): boolean {
  const values = [
    ...UNQUOTED.map((name) => read.variable(name)),
    ...walked(read.variable('openshift_node_cipher_suites')),
  ];
  return (
    values.some((value) => value !== undefined && unquoted(asText(value)) === undefined) ||
    inQuotes(read.text('openshift_node_iptables_sync_period') ?? '') === undefined
  );
}

const NO_PROXY: Recipes<'node'> = {
  noProxy: {
    why: "common.no_proxy as it stands, with the service network and the first master's pod network",
    make: (read) => {
      if (!read.factText('common', 'http_proxy')) return undefined;
      const pods = asText(read.host.run.groups.firstMaster?.facts?.master?.sdn_cluster_network_cidr);
      return exempted(read, `,${read.factText('common', 'portal_net')},${pods}`);
    },
  },
};

/** An upgrade writes it anew where the node runs in a container. */
export function writeNodeService(select: Hosts): Step {
  const at = 'roles/openshift_node/tasks/config/configure-proxy-settings.yml';
  return writing(
    'write node proxy settings',
    { at, task: 'Configure Proxy Settings' },
    select,
    toEach('node', NO_PROXY),
  );
}

function isTakenForAllInOne({ does, run: { groups } }: Reading['host']): boolean {
  if (does.loneNodeComputes === 'never' || groups.masters.length > 1 || groups.nodes.length > 1) return false;
  return does.loneNodeComputes === 'always' || groups.newMasters.length === 0;
}

/** The cluster has a say in the roles of any node but a master's. */
const ROLES: Recipes<'node'> = {
  roles: {
    why: `those among ${INVENTORY_LABELS} and the masters' own labels, and compute for a master that is taken to be alone`,
    behaviour: 'loneNodeComputes',
    make: (read) => {
      const { host } = read;
      const prefix = roleLabel('');
      const rolesIn = (labels: Value | undefined): string[] =>
        Object.keys(dictOf(rendered(labels))).flatMap((key) =>
          key.startsWith(prefix) ? key.slice(prefix.length) : [],
        );
      const own = host.run.groups.masters.includes(host) ? read.variable('openshift_master_node_labels') : {};
      const roles = [...rolesIn(read.variable(INVENTORY_LABELS)), ...(own === undefined ? ['master'] : rolesIn(own))];
      if (!roles.includes('master')) return undefined;
      return sortedNames(isTakenForAllInOne(host) ? [...roles, 'compute'] : roles);
    },
  },
};

/** A file that cannot be read has no values. */
function writeConfig(read: Reading): void {
  const { host } = read;
  const values = madeFrom(CONFIG, host);
  if (values.every((made) => made.value !== undefined || made.read.lacks) && !isSpoiled(read))
    deliver(host, 'node', values);
  writeValues(host, 'node', ROLES);
  if (!host.services.has('node', 'noProxy')) writeValues(host, 'node', NO_PROXY_YET);
  const nodeName = argument(read, 'nodeName');
  if (nodeName) host.kubelet.config = { nodeName };
}

/** They follow the configuration of those nodes. */
export function writeNodes(select: Hosts): Steps {
  const place = { at: 'roles/openshift_node/tasks/config.yml', task: 'Create the Node config' };
  return [
    writeNodeService(select),
    writing('write node config', place, select, (hosts) => readingsOf(hosts).forEach(writeConfig)),
  ];
}

/** Only an install tells, since it makes the certificates of the cluster with that URL. */
export const writeKubeconfigs = writing(
  'write node kubeconfigs',
  { at: 'roles/openshift_node_certificates/tasks/main.yml', task: 'Generate the node client config' },
  all,
  (hosts) => {
    const { firstMaster, masters, nodes = [] } = hosts[0]?.run.groups ?? {};
    if (!firstMaster || firstMaster !== masters?.[0]) return;
    const api = madeFrom(JOINING, firstMaster);
    for (const host of nodes) deliver(host, 'node', api);
  },
);
