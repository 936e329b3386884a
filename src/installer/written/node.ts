/** The config that a node starts with, and the one that its group then gives it. */
import memoize from 'lodash/memoize.js';
import once from 'lodash/once.js';
import { type Dict, isDict, type Value } from '../../ansible/python/value.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import { NODE_CONFIG_KEYS, nodeConfigValues } from '../../contract/node-config.ts';
import { DEFAULT_DNS_DOMAIN, NAME_OVERRIDE } from '../../contract/openshift.ts';
import type { Host } from '../runtime/host.ts';
import { all, masters } from '../runtime/hosts.ts';
import type { Hosts, Step, Steps } from '../runtime/run.ts';
import { pluginOf } from './networks.ts';
import { writeNodeProxy } from './no-proxy.ts';
import { Reading, walked } from './reading.ts';
import { deliver, type Made, madeFrom, type Recipe, type Recipes, writeValues, writing } from './writing.ts';

/** No variable changes these, not even the cluster's DNS domain. */
const FIXED = {
  bindAddress: '0.0.0.0:10250',
  dnsIP: '0.0.0.0',
  dnsDomain: DEFAULT_DNS_DOMAIN,
  dnsBindAddress: '127.0.0.1:53',
};

const mtuOf = (read: Reading): string => read.factText('node', 'sdn_mtu');
const groupPluginOf = (read: Reading): string => read.text('openshift_node_group_network_plugin') ?? pluginOf(read);

function groupOf(read: Reading): string {
  const { does, run } = read.host;
  const kind = !does.checksNodeGroups && run.groups.isMaster(read.host) ? 'master' : 'compute';
  return read.text('openshift_node_group_name') ?? `node-config-${kind}`;
}

const fixed = (value: Value): Recipe => ({
  why: 'the same on every node, whatever the inventory says',
  make: () => value,
});

const BOOTSTRAP: Recipes<'node'> = {
  ...Object.fromEntries(Object.entries(FIXED).map(([key, value]) => [key, fixed(value)])),
  nodeIP: fixed(null),
  nodeName: {
    why: `none, but for ${NAME_OVERRIDE} on Azure`,
    behaviour: 'azureNamesNode',
    make: (read) => (read.host.kubelet.bootstrapName ? read.text('l_kubelet_node_name') : null),
  },
  mtu: { why: 'written from node.sdn_mtu', make: mtuOf },
  networkPluginName: { why: 'os_sdn_network_plugin_name or its default', make: (read) => groupPluginOf(read) || null },
  group: { why: 'openshift_node_group_name or its default', make: groupOf },
};

const NO_PROXY_YET: Recipes<'node'> = { noProxy: { why: 'none without an HTTP proxy', make: () => null } };

function writeBootstrapConfigs(select: Hosts): Step {
  const place = { at: 'roles/openshift_node_group/tasks/bootstrap.yml', task: 'create node config template' };
  return writing('write bootstrap config', place, select, (hosts) => {
    for (const host of hosts) {
      writeValues(host, 'node', BOOTSTRAP);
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

/** Every group's config is made on the first master, and so from that host's facts. */
function groupValues(firstMaster: Host, name: string): Made[] {
  const recipe = (key: (typeof NODE_CONFIG_KEYS)[number]): Recipe => ({
    why: `the first master's node config, after the edits of the node group ${name}`,
    make: (read) => {
      const { bindAddress, ...dns } = FIXED;
      const networkConfig: Dict =
        key === 'mtu'
          ? { mtu: mtuOf(read) }
          : key === 'networkPluginName'
            ? { networkPluginName: groupPluginOf(read) }
            : {};
      const groups = walked(read.variable('openshift_node_groups')).filter(isDict);
      const edits = groups.findLast((group) => group.name === name)?.edits;
      return once(() => nodeConfigValues({ ...dns, servingInfo: { bindAddress }, networkConfig }, edits)[key]);
    },
  });
  return madeFrom(Object.fromEntries(NODE_CONFIG_KEYS.map((key) => [key, recipe(key)])), firstMaster);
}

const API: Recipes<'node'> = {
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
    const { firstMaster, masters } = hosts[0]?.run.groups ?? {};
    if (!firstMaster || firstMaster !== masters?.[0]) return;
    const [api, valuesOf] = [madeFrom(API, firstMaster), memoize((name: string) => groupValues(firstMaster, name))];
    for (const host of hosts) {
      if (!host.facts || !host.services.has('node', 'group')) continue;
      deliver(host, 'node', api);
      deliver(host, 'nodeGroup', valuesOf(groupOf(new Reading(host, host.facts))));
    }
  },
);
