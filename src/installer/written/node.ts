/** The config that a node starts with, and the one that its group then gives it. */
import mapValues from 'lodash/mapValues.js';
import memoize from 'lodash/memoize.js';
import once from 'lodash/once.js';
import { type Dict, isDict, type Value } from '../../ansible/python/value.ts';
import { rendered } from '../../ansible/templates/result.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import { COMPONENT, VERSION } from '../../contract/artefacts.ts';
import { NODE_CONFIG_PATHS, type NodeConfigKey, nodeConfigValue } from '../../contract/node-config.ts';
import { DEFAULT_DNS_DOMAIN, NAME_OVERRIDE } from '../../contract/openshift.ts';
import { defaultGroups } from '../refusals/nodes.ts';
import type { Host } from '../runtime/host.ts';
import { all, firstMaster, masters } from '../runtime/hosts.ts';
import type { Hosts, Step, Steps } from '../runtime/run.ts';
import { defaultImage, isEnterprise } from '../tasks/images.ts';
import { sortedNames } from './master.ts';
import { pluginOf } from './networks.ts';
import { writeNodeProxy } from './no-proxy.ts';
import { type Reading, readingsOf, walked } from './reading.ts';
import { unquoted } from './spliced.ts';
import { deliver, type Made, madeFrom, type Recipe, type Recipes, toEach, writeValues, writing } from './writing.ts';

/** No variable changes these, not even the cluster's DNS domain. */
const FIXED = {
  bindAddress: '0.0.0.0:10250',
  dnsIP: '0.0.0.0',
  dnsDomain: DEFAULT_DNS_DOMAIN,
  dnsBindAddress: '127.0.0.1:53',
};

function groupOf(read: Reading): string {
  const { does, run } = read.host;
  const kind = !does.checksNodeGroups && run.groups.isMaster(read.host) ? 'master' : 'compute';
  return read.text('openshift_node_group_name') ?? `node-config-${kind}`;
}

const fixed = (value: Value): Recipe => ({
  why: 'the same on every node, whatever the inventory says',
  make: () => value,
});

/** Undefined if it leaves the file unreadable. */
function pluginName(read: Reading): Value | undefined {
  return unquoted(read.text('openshift_node_group_network_plugin') ?? pluginOf(read));
}

/** A file that cannot be read has no values. */
function ifReadable(values: Made[]): Made[] {
  return values.some(({ key, value, read }) => key === 'networkPluginName' && value === undefined && !read.lacks)
    ? []
    : values;
}

const BOOTSTRAP: Recipes<'node'> = {
  ...Object.fromEntries(Object.entries(FIXED).map(([key, value]) => [key, fixed(value)])),
  nodeIP: fixed(null),
  nodeName: {
    why: `none, but for ${NAME_OVERRIDE} on Azure`,
    behaviour: 'azureNamesNode',
    make: (read) => (read.host.kubelet.bootstrapName ? read.text('l_kubelet_node_name') : null),
  },
  mtu: { why: 'written from node.sdn_mtu', make: (read) => read.factText('node', 'sdn_mtu') },
  networkPluginName: {
    why: 'os_sdn_network_plugin_name or its default',
    make: pluginName,
  },
};

const GROUP: Recipes<'node'> = { group: { why: 'openshift_node_group_name or its default', make: groupOf } };

export const NO_PROXY_YET: Recipes<'node'> = { noProxy: { why: 'none without an HTTP proxy', make: () => null } };

function writeBootstrapConfigs(select: Hosts): Step {
  const place = { at: 'roles/openshift_node_group/tasks/bootstrap.yml', task: 'create node config template' };
  return writing('write bootstrap config', place, select, (hosts) => {
    for (const host of hosts) {
      deliver(host, 'node', ifReadable(madeFrom(BOOTSTRAP, host)));
      writeValues(host, 'node', GROUP);
      if (!host.services.has('node', 'noProxy')) writeValues(host, 'node', NO_PROXY_YET);
    }
  });
}

/** It follows the preparation of those nodes. */
export function writeNodes(select: Hosts): Steps {
  return [writeBootstrapConfigs(select), writeNodeProxy(select)];
}

/** They precede the configuration of the masters, which adds the etcd hosts' addresses to `no_proxy`. */
export function writeMastersAsNodes(does: Behaviours): Steps {
  return [writeBootstrapConfigs(masters), does.mastersWriteNodeProxy && writeNodeProxy(masters)];
}

const GROUPS = 'openshift_node_groups';
const { bindAddress, ...DNS } = FIXED;

/** Undefined if there is no such group. The installer's own edit nothing that is a name, address or network. */
function editsOf(read: Reading, name: string): Value | undefined {
  const groups = read.variable(GROUPS);
  if (groups === undefined) return read.lacks || defaultGroups(read.host.does).includes(name) ? [] : undefined;
  const group = walked(groups)
    .filter(isDict)
    .findLast((candidate) => candidate.name === name);
  return group && rendered(group.edits ?? []);
}

/** Every group's config is made on the first master, and so from that host's facts. */
function groupValues(firstMaster: Host, name: string): Made[] {
  const recipe = (key: NodeConfigKey): Recipe => ({
    why: `the first master's node config, after the edits of the node group ${name}`,
    make: (read) => {
      const edits = editsOf(read, name);
      if (edits === undefined || pluginName(read) === undefined) return undefined;
      const networkConfig: Dict =
        key === 'mtu' || key === 'networkPluginName' ? { [key]: BOOTSTRAP[key]?.make(read) as Value } : {};
      return once(() => nodeConfigValue(key, { servingInfo: { bindAddress }, networkConfig, ...DNS }, edits));
    },
  });
  return madeFrom(
    mapValues(NODE_CONFIG_PATHS, (_, key) => recipe(key as NodeConfigKey)),
    firstMaster,
  );
}

function mappedGroups(read: Reading): Value[] {
  const { does, run } = read.host;
  if (!does.buildsUnusedNodeGroups) return readingsOf(run.groups.nodes).map(groupOf);
  const groups = read.variable(GROUPS);
  return groups === undefined
    ? defaultGroups(does)
    : walked(rendered(groups)).flatMap((group) => (isDict(group) ? (group.name ?? []) : []));
}

function imageFormat(read: Reading): string {
  const { does } = read.host;
  const given = read.text(does.renamedImageVariables ? 'openshift_facts_registry_url' : 'openshift_imageconfig_format');
  if (given !== undefined) return given;
  const pattern = read.text('oreg_url') ?? defaultImage(does, isEnterprise(read.host), COMPONENT, VERSION);
  return does.leavesImageVersionToNode
    ? pattern
    : pattern.split(VERSION).join(read.text('openshift_image_tag') ?? VERSION);
}

/** A node can join only once its group has one. */
export const writeConfigMaps = writing(
  'write config maps',
  { at: 'roles/openshift_node_group/tasks/create_config.yml', task: 'create node-config.yaml configmap' },
  firstMaster,
  toEach('configMaps', {
    nodeGroups: {
      why: `the groups of ${GROUPS} that this build makes, sorted`,
      behaviour: 'buildsUnusedNodeGroups',
      make: (read) => {
        const names = mappedGroups(read);
        return names.length > 0 ? sortedNames(names) : undefined;
      },
    },
    imageFormat: {
      why: "oreg_url or the default registry, before any node group's edits",
      behaviour: 'leavesImageVersionToNode',
      make: (read) =>
        (mappedGroups(read).length > 0 && pluginName(read) !== undefined && imageFormat(read)) || undefined,
    },
  }),
);

export const JOINING: Recipes<'node'> = {
  apiUrl: {
    why: "the first master's master.api_url, which the kubeconfig for joining is made with",
    make: (read) => read.factText('master', 'api_url'),
  },
};

/** What a new cluster hands to its nodes. An older one hands out what it was given then. */
export const writeNodeGroups = writing(
  'write node groups',
  { at: 'roles/openshift_node_group/tasks/create_config.yml', task: 'create node config template' },
  all,
  (hosts) => {
    const { firstMaster, masters, nodes = [] } = hosts[0]?.run.groups ?? {};
    if (!firstMaster || firstMaster !== masters?.[0]) return;
    const [api, valuesOf] = [madeFrom(JOINING, firstMaster), memoize((name: string) => groupValues(firstMaster, name))];
    const used = firstMaster.does.buildsUnusedNodeGroups ? undefined : new Set(readingsOf(nodes).map(groupOf));
    for (const read of readingsOf(hosts.filter(({ services }) => services.has('node', 'group')))) {
      const name = groupOf(read);
      deliver(read.host, 'node', api);
      if (used?.has(name) ?? true) deliver(read.host, 'nodeGroup', valuesOf(name));
    }
  },
);
