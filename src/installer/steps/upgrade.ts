import type { Place } from '../../contract/refusal.ts';
import { checkRows } from '../refusals/rows.ts';
import { validateInTurn } from '../refusals/validator.ts';
import { INSTALLED_VERSION_ROWS, UPGRADE_TARGET_CHECKS } from '../refusals/versions.ts';
import { except } from '../runtime/groups.ts';
import type { Host } from '../runtime/host.ts';
import { nodes } from '../runtime/hosts.ts';
import { problem } from '../runtime/refusal.ts';
import type { Hosts, Run, Step } from '../runtime/run.ts';
import { callsOf } from '../tasks/bindings.ts';
import { storeVariables } from '../tasks/call.ts';
import { prePullComponent, writeControlPlanePods, writeEtcdPod } from '../tasks/images.ts';
import { addressNode, startSyncing, writeNameOverride } from '../tasks/node-name.ts';
import { restartRuntimes } from '../tasks/runtimes.ts';
import { storeClusterHostname } from './nodes.ts';

export const UPGRADES = 'playbooks/common/openshift-cluster/upgrades';

export function upgradable(select: Hosts): Hosts {
  return (run) => {
    const { groups, does } = run;
    return does.upgradeSkipsEtcdNodes ? except(select(run), except(groups.etcd, groups.everyMaster)) : select(run);
  };
}

export const nodesToUpgrade: Hosts = (run) => except(upgradable(nodes)(run), run.groups.masters);

function needGroup(run: Run, group: 'nodes' | 'etcd', place: Place): void {
  run.place = place;
  if (run.groups[group].length > 0) return;
  const message = `the upgrade reads the ${group} group, which has no hosts`;
  run.refuse(run.groups.all[0] as Host, problem('undefined-variable', undefined, message, `List the ${group} hosts.`));
}

export const selectNodesToUpgrade: Step = {
  name: 'select nodes to upgrade',
  perform: (run) => {
    const place = { at: `${UPGRADES}/initialize_nodes_to_upgrade.yml`, task: 'Evaluate oo_nodes_to_upgrade' };
    needGroup(run, 'nodes', place);
    if (run.does.upgradeReadsEtcdGroup) needGroup(run, 'etcd', place);
  },
};

export const selectControlPlaneToCheck: Step = {
  name: 'sanity checks',
  perform: (run) =>
    needGroup(run, 'etcd', { at: 'playbooks/init/sanity_checks.yml', task: 'Run variable sanity checks' }),
};

export function setUpgradeTarget(select: Hosts): Step {
  return {
    name: 'set upgrade target',
    perform: (run) => {
      for (const host of select(run)) {
        host.account.forcedRelease = !run.does.upgradeStartsWithInit;
        host.vars.assign('openshift_release', run.build.line, { why: "forced to the upgrade's release line" });
      }
    },
  };
}

export const verifyCluster: Step = {
  name: 'verify upgrade',
  perform: (run) => {
    const { firstMaster, masters } = run.groups;
    run.place = { at: `${UPGRADES}/pre/verify_cluster.yml`, task: 'fail' };
    validateInTurn(firstMaster ? [firstMaster] : [], UPGRADE_TARGET_CHECKS);
    for (const host of masters)
      storeVariables(host, callsOf(run.does).upgradePorts, { ha: masters.length > 1 }, 'by the number of masters');
  },
};

export function verifyInstallations(select: Hosts): Step {
  const place = { folder: UPGRADES, file: 'pre/verify_upgrade_targets.yml' };
  return {
    name: 'verify upgrade',
    perform: (run) => checkRows(INSTALLED_VERSION_ROWS, upgradable(select)(run), place),
  };
}

/** A master is not drained, but its node object is edited by name all the same. */
function upgradeNode(host: Host): void {
  addressNode(host, host.run.groups.isMaster(host) ? 'manage' : 'drain', 'found');
  writeNameOverride(host);
  startSyncing(host);
  if (host.does.upgradePullsNodeImage) prePullComponent(host, 'node');
  if (host.does.upgradePullsPodImage) prePullComponent(host, 'pod');
  storeClusterHostname(host);
  if (host.run.isWhole) restartRuntimes(host);
  addressNode(host, 'approve', 'synced');
  host.effects.packages = 'upgraded';
  host.effects.isNode = true;
}

/** The master config is edited rather than written anew, so the networks stay as they are. */
export const upgradeControlPlane: Step = {
  name: 'upgrade control plane',
  roles: ['openshift_facts', 'openshift_node', 'etcd', 'openshift_control_plane'],
  perform: ({ groups, does }) => {
    for (const host of groups.everyMaster) {
      upgradeNode(host);
      if (does.upgradeWritesEtcdPod && groups.etcd.includes(host)) writeEtcdPod(host);
    }
    for (const host of groups.masters) {
      if (does.upgradesClientsFirst) host.effects.packages = 'clients-first';
      storeVariables(host, callsOf(does).master);
      if (does.upgradePullsControlPlane) prePullComponent(host, 'control-plane');
      writeControlPlanePods(host);
    }
  },
};

export const upgradeNodes: Step = {
  name: 'upgrade nodes',
  roles: ['openshift_facts', 'openshift_node'],
  perform: (run) => {
    for (const host of nodesToUpgrade(run)) upgradeNode(host);
  },
};
