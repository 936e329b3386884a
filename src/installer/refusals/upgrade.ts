/** What stops a whole upgrade in the tasks that only it runs. */
import { isAbsolute } from 'node:path';
import { asText } from '../../ansible/python/text.ts';
import type { Value } from '../../ansible/python/value.ts';
import type { Host } from '../runtime/host.ts';
import { problem } from '../runtime/refusal.ts';
import { type Condition, underAnsible } from './conditions.ts';
import { runsNativeGluster } from './hosted/gluster.ts';
import { managesRouter } from './hosted/router.ts';
import { eachTurn } from './loops.ts';
import type { Row } from './rows.ts';
import { among, filesOf, required, type Shape, withKeys } from './shapes.ts';
import type { Validator } from './validator.ts';
import { MASTERS_FIRST } from './versions.ts';

/** Any other path is looked for beside the playbook that includes it. */
const OUTSIDE_PLAYBOOKS: Shape = {
  wants: 'the absolute path of a file of tasks',
  reason: 'missing-file',
  fits: (path) => typeof path === 'string' && (isAbsolute(path) || /^(?:~|\.\.\/)/.test(path)),
};

export function hook(variable: string): Row {
  const rows = [OUTSIDE_PLAYBOOKS, filesOf(variable)].map((shape) => ({ variable, shape }));
  return { task: 'include_tasks', rows };
}

export const RESTART_MODE: Row = {
  file: 'validate_restart.yml',
  task: 'fail',
  reason: 'master-settings',
  variable: 'openshift_rolling_restart_mode',
  shape: among('services', 'system'),
};

const NODES_LABEL = 'openshift_upgrade_nodes_label';

/** The names are set with the cluster facts, which these builds gather only after this task. */
export const LABELLED_NODES: Row = {
  file: 'initialize_nodes_to_upgrade.yml',
  task: 'Map labelled nodes to inventory hosts',
  when: ({ does, vars }) => does.upgradeFactsAfterVersion && vars.has(NODES_LABEL),
  check: ({ run }) =>
    run.groups.nodes.some(({ vars }) => !vars.has('l_kubelet_node_name')) &&
    problem(
      'undefined-variable',
      NODES_LABEL,
      `this build looks for the nodes with ${NODES_LABEL} before it knows their names`,
      'Use a later build, or upgrade all nodes at once.',
    ),
};

export const NAMED_NODE_GROUPS: Row = {
  file: 'tasks/fetch_config.yml',
  task: 'fetch node configmap',
  reason: 'node-group',
  variable: 'openshift_node_groups',
  shape: eachTurn(withKeys('name')),
};

export const OWN_NODE_GROUP: Row = {
  file: 'tasks/upgrade/bootstrap_changes.yml',
  task: 'Update the sysconfig to group "{{ openshift_node_group_name }}"',
  reason: 'node-group',
  when: ({ does }) => does.upgradeMigratesConfigs && does.checksNodeGroups,
  variable: 'openshift_node_group_name',
  shape: required('the name of a node group, on each master too'),
};

const LISTED_ROUTERS = eachTurn(withKeys('name', 'namespace'));

export const NAMED_ROUTERS: Row = {
  file: 'tasks/upgrade_routers.yml',
  task: 'Update router image to current version',
  reason: 'hosted-settings',
  when: (host) => host.does.upgradesListedRouters && managesRouter(host),
  variable: 'openshift_hosted_routers',
  shape: { ...LISTED_ROUTERS, fits: (value, host) => value === '' || LISTED_ROUTERS.fits(value, host) },
};

export const NETWORK_CONFIG: Row = {
  file: 'tasks/upgrade.yml',
  task: 'Add new network config section to master conf',
  // Later versions take any key of what is undefined for undefined too.
  when: underAnsible('2.6', '2.7'),
  check: ({ does, machine: { masterConfig } }) =>
    does.upgradeMigratesConfigs &&
    masterConfig !== undefined &&
    masterConfig.networkConfig === undefined &&
    problem('master-config', undefined, 'the existing master config has no networkConfig', 'Restore that section.'),
};

/** The version is a pattern for the start of the installed one, in which a dot stands for anything. */
export const isUpgradedFrom =
  (versionOn: (host: Host) => Value | undefined): Validator =>
  (host) => {
    const { vars, machine } = host;
    const [installed, version] = [asText(versionOn(host)), vars.get('openshift_version')];
    if (version === undefined) return;
    if (typeof version !== 'string')
      return problem(
        'upgrade-version',
        'openshift_version',
        'openshift_version is not read as text',
        'Put it in quotes.',
      );
    const isGuessed = installed !== '' && machine.installedVersion === undefined;
    if (
      isGuessed ||
      [...version].every((character, at) => at < installed.length && ['.', installed[at]].includes(character))
    )
      return;
    const message = `a master has ${installed || 'no installation'}, but the nodes are to get ${version}`;
    return problem('upgrade-version', undefined, message, MASTERS_FIRST);
  };

export const masterIsUpgraded = isUpgradedFrom(({ vars }) => vars.get('openshift_current_version'));

const hasGlusterGroups: Validator = ({ name, run: { inventory, setup } }) => {
  if (setup.hasDefaultGroups) return;
  const members = inventory.groups.get('glusterfs');
  if (members && (inventory.groups.has('glusterfs_registry') || members.includes(name))) return;
  const message = "this build's upgrade reads the groups glusterfs and glusterfs_registry, and one is missing";
  return problem('missing-group', undefined, message, 'Add both groups, empty if need be, or use the next build.');
};

const isLaterGlusterNode: Condition = (host) =>
  host !== host.run.groups.firstMaster && host.run.groups.gluster().includes(host) && runsNativeGluster(host);

/** On each host that has just been upgraded as a node. */
export const GLUSTER_AFTER_NODE: Row = {
  file: 'tasks/check_cluster_health.yml',
  task: 'Check for cluster health of glusterfs',
  when: ({ does }) => does.glusterCheckNeeds !== 'nothing',
  rows: [
    { when: ({ does }) => does.glusterCheckNeeds === 'groups', check: hasGlusterGroups },
    {
      when: isLaterGlusterNode,
      reason: 'undefined-variable',
      variable: 'first_master_client_binary',
      shape: required('oc, since this build sets it on the first master alone'),
    },
  ],
};
