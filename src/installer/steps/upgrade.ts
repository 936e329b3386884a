import { validateInTurn } from '../refusals/validator.ts';
import { INSTALLED_VERSION_CHECKS, UPGRADE_TARGET_CHECKS } from '../refusals/versions.ts';
import { except } from '../runtime/groups.ts';
import type { Host } from '../runtime/host.ts';
import { problem } from '../runtime/refusal.ts';
import type { Hosts, Run, Step } from '../runtime/run.ts';
import { callsOf } from '../tasks/bindings.ts';
import { storeVariables } from '../tasks/call.ts';
import { prePullComponent, writeControlPlanePods, writeEtcdPod } from '../tasks/images.ts';
import { addressNode, startSyncing, writeNameOverride } from '../tasks/node-name.ts';
import { storeClusterHostname } from './nodes.ts';

function upgradable(hosts: readonly Host[], { groups, does }: Run): readonly Host[] {
  return does.upgradeSkipsEtcdNodes ? except(hosts, except(groups.etcd, groups.everyMaster)) : hosts;
}

export const selectNodesToUpgrade: Step = {
  name: 'select nodes to upgrade',
  perform: (run) => {
    const { nodes, etcd, all } = run.groups;
    const missing = nodes.length === 0 ? 'nodes' : etcd.length === 0 && run.does.upgradeRunsSanityChecks && 'etcd';
    if (!missing) return;
    const message = `the upgrade reads the ${missing} group, which has no hosts`;
    run.refuse(all[0] as Host, problem('undefined-variable', undefined, message, `List the ${missing} hosts.`));
  },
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

export function verifyUpgrade(select: Hosts): Step {
  return {
    name: 'verify upgrade',
    perform: (run) => {
      const { firstMaster, masters } = run.groups;
      validateInTurn(firstMaster ? [firstMaster] : [], UPGRADE_TARGET_CHECKS);
      for (const host of masters)
        storeVariables(host, callsOf(run.does).upgradePorts, { ha: masters.length > 1 }, 'by the number of masters');
      validateInTurn(upgradable(select(run), run), INSTALLED_VERSION_CHECKS);
    },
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
    for (const host of except(upgradable(run.groups.nodes, run), run.groups.masters)) upgradeNode(host);
  },
};
