import { MASTER } from '../../support/cases.ts';
import { hostsIn, SECOND, upgrade } from '../examples.ts';

export const [AS_MASTER, AS_INFRA, AS_COMPUTE] = ['master', 'infra', 'compute'].map(
  (role) => `node-role.kubernetes.io/${role}=true`,
);

/** A line of [nodes]. For a host that is there already it adds to the first. */
export const inGroup = (host, group, own = '') =>
  hostsIn(['nodes'], `${host} openshift_node_group_name=node-config-${group} ${own}`);

/** The master's group with these edits and further labels, and a compute group with its own edits. */
export const ownGroups = (edits = '', labels = '', computeEdits = '') =>
  `openshift_node_groups=[{'name': 'node-config-all-in-one', 'labels': ['${AS_MASTER}', '${AS_INFRA}', '${AS_COMPUTE}', ${labels}], 'edits': [${edits}]}, ` +
  `{'name': 'node-config-compute', 'labels': ['${AS_COMPUTE}'], 'edits': [${computeEdits}]}]`;

export const flag = (name, value, more = '') => `{'key': 'kubeletArguments.${name}', 'value': ${value}, ${more}}`;

export const gluster = (group, hosts, role = 'compute') => hostsIn([group], hosts) + inGroup(hosts, role);

export const CRIO_ONLY = ['openshift_use_crio=true', 'openshift_use_crio_only=true'];
const ON_REGION = 'openshift_hosted_router_selector=region=infra';
const LABELS_BY_EDIT = ownGroups(flag('node-labels', "['region=infra']"));
const secondMasterIn = (more) => ({
  vars: ['openshift_master_cluster_hostname=api.example.com'],
  more: hostsIn(['masters'], SECOND) + more,
});

export const PLACEMENT = {
  'master-node-mismatch': [
    ['not-in-nodes', secondMasterIn('')],
    [
      'new-nodes-only',
      {
        more:
          hostsIn(['OSEv3:children'], 'new_nodes') +
          hostsIn(['new_nodes'], 'new.example.com openshift_node_group_name=node-config-infra'),
      },
    ],
    ['master-without-label', secondMasterIn(inGroup(SECOND, 'infra'))],
    ['label-without-master', { more: inGroup('n.example.com', 'master') }],
  ],
  'invalid-node-group': [
    ['wrong-type', { vars: [ownGroups(flag('max-pods', 50))] }],
    ['unknown-flag', { vars: [ownGroups(flag('max-pod', "['50']"))] }],
    ['flag-value', { vars: [ownGroups('', '', flag('image-gc-high-threshold', "['90%']"))], node: {} }],
    ['unknown-key', { vars: [ownGroups("{'key': 'max-pods', 'value': ['50']}")] }],
    ['malformed-edit', { vars: [ownGroups("{'kubeletArguments.max-pods': ['50']}")] }],
    ['malformed-label', { vars: [ownGroups('', "'region:infra'")] }],
    ['labels-in-edits', { vars: [LABELS_BY_EDIT] }],
  ],
  'runtime-mismatch': [
    ['crio-not-installed', { more: inGroup(MASTER, 'all-in-one-crio') }],
    ['crio-unused', { vars: ['openshift_use_crio=true'] }],
    ['crio-unused', { vars: CRIO_ONLY }],
    ['restarts-absent-crio', { ...upgrade, build: '3.11.0-0.10.0', vars: ['openshift_use_crio=false'] }],
    [
      'restarts-absent-docker',
      { ...upgrade, build: '3.11.92', vars: CRIO_ONLY, more: inGroup(MASTER, 'all-in-one-crio') },
    ],
  ],
  'missing-node-role': [
    ['no-infra-node', { more: inGroup(MASTER, 'master'), node: {} }],
    ['no-master-node', { more: inGroup(MASTER, 'infra'), node: {} }],
    [
      'unschedulable',
      { more: inGroup(MASTER, 'master') + inGroup('i.example.com', 'infra', 'openshift_schedulable=false') },
    ],
    ['no-such-label', { build: '3.11.43', vars: ['openshift_descheduler_install=true'] }],
  ],
  'selector-matches-no-node': [
    ['no-such-label', { vars: [ON_REGION] }],
    ['labels-ignored', { build: '3.10.47', vars: [ON_REGION, "openshift_node_labels={'region': 'infra'}"] }],
    ['labels-in-edits', { vars: [ON_REGION, LABELS_BY_EDIT] }],
    ['boolean-value', { vars: ["openshift_console_nodeselector={'node-role.kubernetes.io/infra': True}"] }],
    ['malformed', { vars: [`openshift_web_console_nodeselector=${AS_INFRA}`] }],
    [
      'project-selector',
      {
        vars: [`openshift_additional_projects={'default': {'default_node_selector': '${AS_COMPUTE}'}}`],
        more: inGroup(MASTER, 'master-infra'),
        node: {},
      },
    ],
  ],
  'too-few-nodes': [
    ['too-many-replicas', { vars: ['openshift_hosted_router_replicas=2'] }],
    ['unschedulable-counted', { more: inGroup('i.example.com', 'infra', 'openshift_schedulable=false') }],
    [
      'project-selector',
      {
        vars: ['openshift_storage_glusterfs_use_default_selector=true'],
        more: gluster('glusterfs', 'g[1:2].example.com') + gluster('glusterfs', 'g3.example.com', 'infra'),
      },
    ],
    [
      'shared-gluster-host',
      { more: gluster('glusterfs', 'g[1:3].example.com') + gluster('glusterfs_registry', 'g[3:5].example.com') },
    ],
  ],
  'no-node-for-applications': [
    ['no-compute-node', { more: inGroup(MASTER, 'master-infra') }],
    ['no-such-label', { vars: ['osm_default_node_selector=region=primary'] }],
  ],
};
