import type { Behaviours } from '../../builds/behaviours.ts';
import { all, cluster, controlPlane, controlPlaneAndNodes, etcdAndMasters, masters, nodes } from '../runtime/hosts.ts';
import type { Hosts, Steps } from '../runtime/run.ts';
import { checkNodeNames, clusterFacts } from '../steps/cluster-facts.ts';
import { sanityChecks } from '../steps/sanity.ts';
import {
  selectNodesToUpgrade,
  setUpgradeTarget,
  upgradeControlPlane,
  upgradeNodes,
  verifyUpgrade,
} from '../steps/upgrade.ts';
import { resolveVersion } from '../steps/version.ts';
import { basicFacts, initialise } from './initialise.ts';

/** The hosts that each part of an upgrade's half runs on. */
interface Half {
  readonly gathers: Hosts;
  readonly targets: Hosts;
  readonly sharesVersion: Hosts;
  readonly mustBeInstalled: Hosts;
  readonly protectsInstalled: boolean;
}

function prepareUpgrade(does: Behaviours, half: Half): Steps {
  return [
    ...basicFacts(does, half.gathers),
    !does.upgradeFactsAfterVersion && clusterFacts(half.gathers),
    does.upgradeChecksNodeName !== 'no' && checkNodeNames(half.gathers),
    setUpgradeTarget(half.targets),
    selectNodesToUpgrade,
    resolveVersion(half.sharesVersion, half),
    does.upgradeFactsAfterVersion && clusterFacts(all),
    verifyUpgrade(half.mustBeInstalled),
    does.upgradeRunsSanityChecks && sanityChecks(half.targets, { skippable: false }),
  ];
}

export function controlPlaneUpgrade(does: Behaviours): Steps {
  if (does.playbooks !== 'both') return [];
  return [
    ...(does.upgradeStartsWithInit ? initialise(does, false) : []),
    ...prepareUpgrade(does, {
      gathers: does.upgradeStartsWithNodeFacts ? controlPlaneAndNodes : controlPlane,
      targets: controlPlane,
      sharesVersion: etcdAndMasters,
      mustBeInstalled: masters,
      protectsInstalled: false,
    }),
    upgradeControlPlane,
  ];
}

export function nodeUpgrade(does: Behaviours): Steps {
  if (does.playbooks !== 'both') return [];
  return [
    ...prepareUpgrade(does, {
      gathers: all,
      targets: all,
      sharesVersion: cluster,
      mustBeInstalled: nodes,
      protectsInstalled: true,
    }),
    upgradeNodes,
  ];
}

export function upgrade(does: Behaviours): Steps {
  return [...controlPlaneUpgrade(does), ...nodeUpgrade(does)];
}
