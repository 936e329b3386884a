/** The plays of an upgrade that resolve no facts. */
import type { Behaviours } from '../../builds/behaviours.ts';
import { isSet } from '../refusals/conditions.ts';
import { GLUSTER_HEALTH_ROWS } from '../refusals/hosted/gluster.ts';
import {
  GLUSTER_AFTER_NODE,
  hook,
  LABELLED_NODES,
  masterIsUpgraded,
  NAMED_NODE_GROUPS,
  NAMED_ROUTERS,
  RESTART_MODE,
} from '../refusals/upgrade.ts';
import { everyMaster, firstMaster, masters, those } from '../runtime/hosts.ts';
import type { Hosts, Step, Steps } from '../runtime/run.ts';
import { nodesToUpgrade, UPGRADES } from '../steps/upgrade.ts';
import { writeRegistries } from '../written/registries.ts';
import { AVAILABILITY_PARTS, PROBLEM_DETECTOR_PARTS } from './add-ons.ts';
import { examples, manageIq, projectRequestTemplate } from './additional-config.ts';
import { masterFactsRole } from './certificates.ts';
import { adminConsoleRole, webConsoleRole } from './consoles.ts';
import { runtimeRegistryAuth } from './container-runtime.ts';
import { CONTROL_PLANE_UPGRADE_ROWS, STATIC_POD_UPGRADE_ROW } from './control-plane-role.ts';
import { etcdUpgrade } from './etcd.ts';
import { MONITORING_PARTS } from './monitoring.ts';
import { nodeRegistryAuth, nodeRoleUpgrade } from './node-role.ts';
import { excluder, manageNodes, NODE_GROUP_CONFIG_MAPS, tuned } from './nodes.ts';
import { part } from './part.ts';
import { SERVICE_CATALOG_UPGRADE_PARTS } from './service-catalog.ts';

const GLUSTER = 'roles/openshift_storage_glusterfs';
export const MASTER_PLAYS = 'playbooks/openshift-master/private';

export const lookForNodeGroups = part('roles/openshift_node_group', { hosts: firstMaster, rows: [NAMED_NODE_GROUPS] });

export const findLabelledNodes = part(UPGRADES, { hosts: firstMaster, rows: [LABELLED_NODES] });

export const checkGlusterHealth = part(GLUSTER, {
  hosts: firstMaster,
  when: ({ does }) => does.upgradeReadsGlusterSettings,
  reason: 'storage',
  rows: GLUSTER_HEALTH_ROWS,
});

export const checkRestartMode = part(MASTER_PLAYS, { hosts: masters, rows: [RESTART_MODE] });

export const checkMastersAreUpgraded = part(UPGRADES, {
  hosts: masters,
  rows: [{ file: 'pre/config.yml', task: 'fail', check: masterIsUpgraded }],
});

export function renewLogins(hosts: Hosts): Step {
  return runtimeRegistryAuth(those(hosts, isSet('oreg_auth_user')));
}

export function glusterAfterNode(hosts: Hosts): Step {
  return part(GLUSTER, { hosts, rows: [GLUSTER_AFTER_NODE] });
}

export function masterHooks(...stages: string[]): Step {
  const rows = stages.map((stage) => hook(`openshift_master_upgrade_${stage}`));
  return part(MASTER_PLAYS, { hosts: masters, file: 'upgrade.yml', rows });
}

export function nodeHooks(...stages: string[]): Step {
  const rows = stages.map((stage) => hook(`openshift_node_upgrade_${stage}`));
  return part(UPGRADES, { hosts: nodesToUpgrade, file: 'upgrade_nodes.yml', rows });
}

function upgradeNodeRole(does: Behaviours, hosts: Hosts): Steps {
  return [nodeRoleUpgrade(hosts), does.upgradeWritesRegistries && writeRegistries(hosts)];
}

export function controlPlaneUpgradeParts(does: Behaviours): Steps {
  const asNodes = [...upgradeNodeRole(does, everyMaster), glusterAfterNode(everyMaster)];
  return [
    // The builds that write the node groups do so to upgrade the masters as nodes next.
    ...(does.upgradeWritesNodeGroups ? [...NODE_GROUP_CONFIG_MAPS, ...asNodes] : []),
    etcdUpgrade,
    masterFactsRole(masters),
    masterHooks('pre_hook'),
    part('roles/openshift_control_plane', {
      hosts: masters,
      reason: 'master-settings',
      rows: CONTROL_PLANE_UPGRADE_ROWS,
    }),
    masterHooks('hook', 'post_hook'),
    manageNodes(masters),
    ...(does.upgradeWritesNodeGroups ? [] : asNodes),
  ];
}

/** It reads the masters' facts, and so follows the step that stores them. */
export const rewriteStaticPods = part('roles/openshift_control_plane', {
  hosts: masters,
  rows: [STATIC_POD_UPGRADE_ROW],
});

export const upgradeRouters = part('roles/openshift_hosted', { hosts: firstMaster, rows: [NAMED_ROUTERS] });

export function componentUpgradeParts(does: Behaviours): Steps {
  return [
    webConsoleRole,
    does.hasAdminConsole && adminConsoleRole,
    upgradeRouters,
    manageIq,
    projectRequestTemplate(true),
    examples,
    SERVICE_CATALOG_UPGRADE_PARTS,
    MONITORING_PARTS,
    AVAILABILITY_PARTS,
    does.upgradesProblemDetector && PROBLEM_DETECTOR_PARTS,
  ].flat();
}

export function nodeUpgradeParts(does: Behaviours): Steps {
  const hosts = nodesToUpgrade;
  return [
    nodeRegistryAuth(hosts),
    does.hasPreDrainHook && nodeHooks('pre_drain_hook'),
    nodeHooks('pre_hook'),
    ...upgradeNodeRole(does, hosts),
    nodeHooks('hook'),
    manageNodes(hosts),
    nodeHooks('post_hook'),
    glusterAfterNode(hosts),
    tuned(hosts),
    excluder(hosts),
  ];
}
