import type { Behaviours } from '../../../builds/behaviours.ts';
import { basePackages, repositoryParts } from '../../parts/initialisation.ts';
import { checkRestartMode } from '../../parts/upgrade.ts';
import { all, cluster, controlPlane, etcdAndMasters, masters, nodes, those } from '../../runtime/hosts.ts';
import type { Hosts, Step, Steps } from '../../runtime/run.ts';
import { requireFirstMaster } from '../../steps/scale-up.ts';
import { nodesToUpgrade, selectNodesToUpgrade, setUpgradeTarget, verifyCluster } from '../../steps/upgrade.ts';
import { masterFactsParts } from '../parts/masters.ts';
import {
  COMPONENT_UPGRADE_PARTS,
  checkMastersAreUpgraded,
  INTERMEDIATE_PARTS,
  labelNodes,
  MASTER_UPGRADE_PARTS,
  nodeRoleUpgrade,
  nodeUpgradeParts,
  readInstalledVersion,
  verifyMasters,
  verifyNodes,
} from '../parts/upgrade.ts';
import { isContainerized } from '../steps/basic-facts.ts';
import { clusterFacts } from '../steps/cluster-facts.ts';
import { masterFacts } from '../steps/masters.ts';
import { storeRestartMode, upgradeMasters, upgradeNodes } from '../steps/upgrade.ts';
import { resolveVersion } from '../steps/version.ts';
import { writeMasterServices } from '../written/master.ts';
import { writeNodeService } from '../written/node.ts';
import { basicFacts, furtherMastersAndNodes } from './initialise.ts';

const furtherMasters = those(masters, (host) => host !== host.run.groups.firstMaster);
const mastersAsNodes = those(masters, (host) => host.run.groups.isNode(host));

/** An upgrade runs no sanity checks. */
function initialiseUpgrade(hosts: Hosts): Steps {
  return [
    ...basicFacts(hosts),
    requireFirstMaster(hosts),
    basePackages(hosts),
    clusterFacts(hosts),
    readInstalledVersion,
    selectNodesToUpgrade,
  ];
}

function restartNodes(hosts: Hosts): Steps {
  return [upgradeNodes(hosts), writeNodeService(those(hosts, isContainerized))];
}

export function controlPlaneUpgrade(): Steps {
  return [
    ...initialiseUpgrade(controlPlane),
    ...repositoryParts(controlPlane),
    resolveVersion(etcdAndMasters, furtherMasters, { isUpgrade: true }),
    ...INTERMEDIATE_PARTS,
    verifyCluster,
    checkRestartMode,
    storeRestartMode,
    verifyMasters,
    labelNodes(masters),
    ...masterFactsParts(masters),
    masterFacts(masters),
    ...MASTER_UPGRADE_PARTS,
    upgradeMasters,
    writeMasterServices(masters),
    nodeRoleUpgrade(mastersAsNodes),
    ...restartNodes(mastersAsNodes),
    ...COMPONENT_UPGRADE_PARTS,
  ];
}

function nodeHalf(does: Behaviours, checks: readonly Step[]): Steps {
  return [
    ...initialiseUpgrade(all),
    setUpgradeTarget(all),
    ...repositoryParts(nodes),
    resolveVersion(cluster, furtherMastersAndNodes),
    verifyCluster,
    ...checks,
    ...nodeUpgradeParts(does),
    ...restartNodes(nodesToUpgrade),
  ];
}

export function nodeUpgrade(does: Behaviours): Steps {
  return nodeHalf(does, [checkMastersAreUpgraded, verifyNodes(nodes)]);
}

/** What the masters have after the first half depends on the repositories, so the second cannot be bound to refuse it. */
export function upgrade(does: Behaviours): Steps {
  return [...controlPlaneUpgrade(), ...nodeHalf(does, [verifyNodes(nodesToUpgrade)])];
}
