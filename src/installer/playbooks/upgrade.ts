import type { Behaviours } from '../../builds/behaviours.ts';
import { basePackages, healthChecks, repositoryParts } from '../parts/initialisation.ts';
import { nodeRegistryAuth } from '../parts/node-role.ts';
import { excluder } from '../parts/nodes.ts';
import {
  checkGlusterHealth,
  checkMastersAreUpgraded,
  checkRestartMode,
  componentUpgradeParts,
  controlPlaneUpgradeParts,
  findLabelledNodes,
  lookForNodeGroups,
  nodeUpgradeParts,
  renewLogins,
  rewriteStaticPods,
} from '../parts/upgrade.ts';
import { isSet } from '../refusals/conditions.ts';
import {
  all,
  cluster,
  controlPlane,
  controlPlaneAndNodes,
  etcdAndMasters,
  everyMaster,
  masters,
  nodes,
  those,
} from '../runtime/hosts.ts';
import type { Hosts, Step, Steps } from '../runtime/run.ts';
import { checkNodeNames } from '../steps/cluster-facts.ts';
import { sanityChecks } from '../steps/sanity.ts';
import { requireFirstMaster, requireTargetOnFirstMaster } from '../steps/scale-up.ts';
import {
  nodesToUpgrade,
  selectControlPlaneToCheck,
  selectNodesToUpgrade,
  setUpgradeTarget,
  upgradable,
  upgradeControlPlane,
  upgradeNodes,
  verifyCluster,
  verifyInstallations,
} from '../steps/upgrade.ts';
import { resolveVersion } from '../steps/version.ts';
import { rewriteEtcd } from '../written/etcd.ts';
import { writeMissingMasterEnv } from '../written/master.ts';
import { writeNodeProxy } from '../written/no-proxy.ts';
import { writeLogins } from '../written/registries.ts';
import { basicFacts, gatherFacts, initialise } from './initialise.ts';

/** The hosts that each part of an upgrade's half runs on. */
interface Half {
  readonly gathers: Hosts;
  readonly targets: Hosts;
  readonly getsRepositories: Hosts;
  readonly sharesVersion: Hosts;
  readonly mustBeInstalled: Hosts;
  readonly protectsInstalled: boolean;
  /** What it asks of the masters. */
  readonly checkMasters: Step | false;
}

function prepareUpgrade(does: Behaviours, half: Half): Steps {
  return [
    ...basicFacts(does, half.gathers),
    requireFirstMaster(half.gathers),
    basePackages(half.targets),
    ...(does.upgradeFactsAfterVersion ? [] : gatherFacts(does, half.gathers)),
    does.upgradeChecksNodeName !== 'no' && checkNodeNames(half.gathers),
    does.upgradeLooksForNodeGroups && lookForNodeGroups,
    setUpgradeTarget(half.targets),
    findLabelledNodes,
    selectNodesToUpgrade,
    ...repositoryParts(half.getsRepositories),
    excluder(half.mustBeInstalled),
    requireTargetOnFirstMaster(half.targets),
    resolveVersion(half.sharesVersion, half),
    ...(does.upgradeFactsAfterVersion ? gatherFacts(does, all) : []),
    healthChecks(half.getsRepositories),
    verifyCluster,
    checkGlusterHealth,
    half.checkMasters,
    verifyInstallations(half.mustBeInstalled),
    renewLogins(upgradable(half.mustBeInstalled)),
    writeLogins(those(upgradable(half.mustBeInstalled), isSet('oreg_auth_user'))),
  ];
}

export function controlPlaneUpgrade(does: Behaviours): Steps {
  if (does.playbooks !== 'both') return [];
  return [
    ...(does.upgradeStartsWithInit ? [...initialise(does, false), nodeRegistryAuth(nodes)] : []),
    ...prepareUpgrade(does, {
      gathers: does.upgradeStartsWithNodeFacts ? controlPlaneAndNodes : controlPlane,
      targets: controlPlane,
      getsRepositories: controlPlane,
      sharesVersion: etcdAndMasters,
      mustBeInstalled: masters,
      protectsInstalled: false,
      checkMasters: checkRestartMode,
    }),
    ...(does.upgradeRunsSanityChecks
      ? [selectControlPlaneToCheck, sanityChecks(controlPlane, { skippable: false })]
      : []),
    ...controlPlaneUpgradeParts(does),
    upgradeControlPlane,
    rewriteStaticPods,
    ...rewriteEtcd,
    does.upgradeWritesMasterEnv && writeMissingMasterEnv,
    writeNodeProxy(everyMaster),
    ...componentUpgradeParts(does),
  ];
}

function nodeHalf(does: Behaviours, checkMasters: Half['checkMasters']): Steps {
  if (does.playbooks !== 'both') return [];
  return [
    ...prepareUpgrade(does, {
      gathers: all,
      targets: all,
      getsRepositories: nodes,
      sharesVersion: cluster,
      mustBeInstalled: nodes,
      protectsInstalled: true,
      checkMasters,
    }),
    does.upgradeRunsSanityChecks && sanityChecks(all, { skippable: false }),
    ...nodeUpgradeParts(does),
    upgradeNodes,
    writeNodeProxy(nodesToUpgrade),
  ];
}

export function nodeUpgrade(does: Behaviours): Steps {
  return nodeHalf(does, checkMastersAreUpgraded);
}

/** What the masters have after the first half depends on the repositories, so the second cannot be bound to refuse it. */
export function upgrade(does: Behaviours): Steps {
  return [...controlPlaneUpgrade(does), ...nodeHalf(does, false)];
}
