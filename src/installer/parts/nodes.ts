/** The plays that prepare nodes and join them to the cluster. */
import { isDict, type Value } from '../../ansible/python/value.ts';
import { rendered } from '../../ansible/templates/result.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import { eachTurn } from '../refusals/loops.ts';
import type { Row } from '../refusals/rows.ts';
import { isIterable } from '../refusals/shapes.ts';
import type { Host } from '../runtime/host.ts';
import { firstMaster } from '../runtime/hosts.ts';
import type { Hosts, Step, Steps } from '../runtime/run.ts';
import { deleteFactFile, joinNodes, nodesToBootstrap, nodesToPrepare, prepareNodes } from '../steps/nodes.ts';
import { writeConfigMaps } from '../written/node.ts';
import { cloudProviderRole } from './cloud-provider.ts';
import { nodeNetworkParts } from './network-plugins.ts';
import { nodeBootstrap, nodeRole } from './node-role.ts';
import { part } from './part.ts';

export function excluder(hosts: Hosts): Step {
  return part('roles/openshift_excluder', { hosts });
}

export function tuned(hosts: Hosts): Step {
  return part('roles/tuned', { hosts });
}

export function manageNodes(hosts: Hosts): Step {
  return part('roles/openshift_manage_node', { hosts });
}

const LOG_ROTATION: Row = {
  file: 'tasks/main.yml',
  task: 'nickhammond.logrotate | Setup logrotate.d scripts',
  reason: 'host-settings',
  variable: 'logrotate_scripts',
  shape: eachTurn({
    wants: 'a dictionary with name and path, in which options is a list and scripts a dictionary',
    fits: (entry) => {
      if (!isDict(entry)) return false;
      const { name, path, options = [], scripts = {} } = entry;
      return name !== undefined && path !== undefined && isIterable(options) && isDict(scripts);
    },
  }),
};

export function logRotation(hosts: Hosts): Step {
  return part('roles/nickhammond.logrotate', { hosts, rows: [LOG_ROTATION] });
}

function getsConfigMap(name: Value | undefined, { does, run }: Host): boolean {
  return (
    does.buildsUnusedNodeGroups || run.groups.nodes.some(({ vars }) => vars.peek('openshift_node_group_name') === name)
  );
}

const GROUP_EDITS: Row = {
  file: 'tasks/create_config.yml',
  task: 'specialize the generated configs for {{ l_openshift_node_group_name }}',
  reason: 'node-group',
  when: ({ does }) => does.checksNodeGroups,
  variable: 'openshift_node_groups',
  shape: {
    ...eachTurn({
      wants: 'a group',
      fits: (group, host) =>
        !isDict(group) ||
        group.edits === undefined ||
        Array.isArray(rendered(group.edits)) ||
        !getsConfigMap(group.name, host),
    }),
    fault: 'has a group whose edits are not a list',
  },
  remedy: "Write them as in 'edits': [{'key': 'kubeletArguments.max-pods', 'value': ['40']}].",
};

export const NODE_GROUP_CONFIG_MAPS: Steps = [
  part('roles/openshift_node_group', { hosts: firstMaster, rows: [GROUP_EDITS] }),
  writeConfigMaps,
];

/** openshift-node/private/bootstrap.yml */
export function bootstrapNodes(does: Behaviours): Steps {
  const hosts = nodesToPrepare;
  return [
    excluder(hosts),
    prepareNodes,
    cloudProviderRole(hosts),
    nodeRole(hosts),
    tuned(hosts),
    logRotation(hosts),
    nodeBootstrap(hosts),
    part('roles/openshift_node_group', { hosts }),
    does.deletesFactFile && deleteFactFile,
  ];
}

/** openshift-node/private/join.yml */
export function joinCluster(does: Behaviours): Steps {
  return [joinNodes, manageNodes(nodesToBootstrap), ...nodeNetworkParts(does)];
}
