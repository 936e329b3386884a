import { UnknownValueError } from '../../ansible/templates/errors.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import { type Build, eras } from '../../builds/build.ts';
import { PLAYBOOKS, type Playbook, type Setup } from '../../contract/setup.ts';
import { InputError } from '../../support/errors.ts';
import { memo } from '../../support/memo.ts';
import { union } from '../runtime/groups.ts';
import { type Hosts, Run, type Step } from '../runtime/run.ts';
import type { Trace } from '../runtime/trace.ts';
import { checkNodeNames, clusterFacts, nodeFacts } from '../steps/cluster-facts.ts';
import { connect } from '../steps/connect.ts';
import { readExistingConfig } from '../steps/existing-config.ts';
import { installEtcd, masterCertificates, masterFacts, startControlPlane } from '../steps/masters.ts';
import { nameNodes } from '../steps/node-naming.ts';
import { deleteFactFile, joinNodes, prepareNodes } from '../steps/nodes.ts';
import { checkGroups, sanitize } from '../steps/sanitize.ts';
import { sanityChecks } from '../steps/sanity.ts';
import {
  selectNodesToUpgrade,
  setUpgradeTarget,
  upgradeControlPlane,
  upgradeNodes,
  verifyUpgrade,
} from '../steps/upgrade.ts';
import { resolveVersion } from '../steps/version.ts';

const all: Hosts = ({ groups }) => groups.all;
const masters: Hosts = ({ groups }) => groups.masters;
const nodes: Hosts = ({ groups }) => groups.nodes;
const etcdAndMasters: Hosts = ({ groups }) => union(groups.etcd, groups.masters);
const cluster: Hosts = ({ groups }) => union(groups.etcd, groups.nodes, groups.masters);
const controlPlane: Hosts = ({ groups }) => union(groups.etcd, groups.masters, groups.lb);
const controlPlaneAndNodes: Hosts = (run) => union(controlPlane(run), run.groups.nodes);

/** Steps in order; `false` stands for one that the build does not take. */
type Steps = (Step | false)[];

function basicFacts(does: Behaviours, hosts: Hosts): Steps {
  return [checkGroups, connect(hosts), sanitize(hosts), does.nodeFactsFirst && nodeFacts(hosts), readExistingConfig];
}

function initialise(does: Behaviours, protectsInstalled: boolean): Steps {
  const [facts, version] = [clusterFacts(all), resolveVersion(cluster, { protectsInstalled })];
  return [
    ...basicFacts(does, all),
    ...(does.versionBeforeFacts ? [version, facts] : [facts, version]),
    sanityChecks(all, { skippable: true }),
  ];
}

function install(does: Behaviours): Steps {
  return [
    ...initialise(does, true),
    prepareNodes,
    does.deletesFactFile && deleteFactFile,
    installEtcd,
    masterCertificates,
    masterFacts,
    startControlPlane,
    joinNodes,
  ];
}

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

function upgrade(does: Behaviours): Steps {
  const gathers = does.upgradeStartsWithNodeFacts ? controlPlaneAndNodes : controlPlane;
  return [
    ...(does.upgradeStartsWithInit ? initialise(does, false) : []),
    ...prepareUpgrade(does, {
      gathers,
      targets: controlPlane,
      sharesVersion: etcdAndMasters,
      mustBeInstalled: masters,
      protectsInstalled: false,
    }),
    upgradeControlPlane,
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

const STEPS = {
  install: memo((does: Behaviours) => (does.playbooks === 'narrow' ? [nameNodes] : install(does))),
  upgrade: memo(upgrade),
};

/** The names of the steps that some build takes. */
export function stepNames(): string[] {
  const steps = eras().flatMap(([build]) => PLAYBOOKS.flatMap((playbook) => STEPS[playbook]((build as Build).does)));
  return [...new Set(steps.flatMap((step) => (step ? step.name : [])))];
}

export function hasPlaybook(playbook: Playbook, { does }: Build): boolean {
  return playbook === 'install' || does.playbooks === 'both';
}

/** Runs a build's playbook on a setup. */
export function runPlaybook(setup: Setup, build: Build, trace?: Trace): Run {
  if (!hasPlaybook(setup.playbook, build))
    throw new InputError(`no upgrade playbook is modelled for build ${build.tag}.`);
  const run = new Run(setup, build, trace);
  try {
    for (const step of STEPS[setup.playbook](build.does)) {
      if (!step) continue;
      run.step = step;
      trace?.steps.add(step.name);
      step.perform(run);
    }
  } catch (error) {
    // The real run has stopped by now, and so never needs the value.
    if (!(error instanceof UnknownValueError && run.refusals.list.length > 0)) throw error;
  }
  return run;
}
