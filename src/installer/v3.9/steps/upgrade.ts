import type { Host } from '../../runtime/host.ts';
import { masters } from '../../runtime/hosts.ts';
import type { Hosts, Step } from '../../runtime/run.ts';
import { onEach } from '../../steps/masters.ts';
import { storeVariables } from '../../tasks/call.ts';
import { addressNode } from '../../tasks/node-name.ts';
import { callsOf } from '../facts/bindings.ts';
import { isContainerized } from './basic-facts.ts';
import { pullNodeImage, pullOpenvswitchImage } from './images.ts';

export const storeRestartMode = onEach('restart mode', masters, (host) =>
  storeVariables(host, callsOf(host.does).restartMode),
);

function upgradePackages(host: Host): void {
  if (!isContainerized(host)) host.effects.packages = 'upgraded';
}

/** The master config is edited rather than written anew, so the networks stay as they are. */
export const upgradeMasters = onEach('upgrade control plane', masters, upgradePackages);

/** The fact steps see only the pull that an install makes too. */
function pullUpgradedImages(host: Host): void {
  const { run } = host;
  run.place = { at: 'roles/openshift_node/tasks/upgrade/containerized_upgrade_pull.yml', task: 'Pre-pull node image' };
  if (run.isWhole) pullNodeImage(host, 'node');
  pullOpenvswitchImage(host);
}

/** The node config is kept, and the kubelet's name with it. Masters are drained like any node. */
export function upgradeNodes(select: Hosts): Step {
  return {
    name: 'upgrade nodes',
    roles: ['openshift_facts', 'openshift_node'],
    perform: (run) => {
      for (const host of select(run)) {
        addressNode(host, 'drain', 'found');
        if (isContainerized(host)) pullUpgradedImages(host);
        upgradePackages(host);
        host.effects.isNode = true;
      }
    },
  };
}
