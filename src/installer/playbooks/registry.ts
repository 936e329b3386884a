import { UnknownValueError } from '../../ansible/templates/errors.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import { type Build, eras } from '../../builds/build.ts';
import type { Playbook, Setup } from '../../contract/setup.ts';
import { InputError } from '../../support/errors.ts';
import { memo } from '../../support/memo.ts';
import { refuseFailingReads } from '../reading/failing-reads.ts';
import type { Steps } from '../runtime/run.ts';
import { Run, type Step } from '../runtime/run.ts';
import type { Trace } from '../runtime/trace.ts';
import { install } from './install.ts';
import { prerequisites } from './prerequisites.ts';
import { scaleUpMasters, scaleUpNodes } from './scale-up.ts';
import { scaleUpEtcd } from './scale-up-etcd.ts';
import { controlPlaneUpgrade, nodeUpgrade, upgrade } from './upgrade.ts';

interface Entry {
  /** Upstream's file for a release line, from the root of a checkout. */
  readonly file: (line: string) => string;
  /** It is meant only for hosts that are installed already. */
  readonly needsInstallation: boolean;
  /** The prerequisites are run apart, before it. */
  readonly needsPrerequisites?: true;
  /** Empty on a build that lacks it. */
  readonly steps: (does: Behaviours) => readonly Step[];
}

function taken(steps: (does: Behaviours) => Steps): Entry['steps'] {
  return memo((does: Behaviours) => steps(does).filter((step) => step !== false));
}

function upgradeFile(name: string): Entry['file'] {
  return (line) => `playbooks/byo/openshift-cluster/upgrades/v${line.replace('.', '_')}/${name}.yml`;
}

function scaleUpFile(kind: string): Entry['file'] {
  return () => `playbooks/openshift-${kind}/scaleup.yml`;
}

export const REGISTRY: Readonly<Record<Playbook, Entry>> = {
  prerequisites: { file: () => 'playbooks/prerequisites.yml', needsInstallation: false, steps: taken(prerequisites) },
  install: {
    file: () => 'playbooks/deploy_cluster.yml',
    needsInstallation: false,
    needsPrerequisites: true,
    steps: taken(install),
  },
  'scaleup-node': { file: scaleUpFile('node'), needsInstallation: false, steps: taken(scaleUpNodes) },
  'scaleup-master': { file: scaleUpFile('master'), needsInstallation: false, steps: taken(scaleUpMasters) },
  'scaleup-etcd': { file: scaleUpFile('etcd'), needsInstallation: false, steps: taken(scaleUpEtcd) },
  upgrade: { file: upgradeFile('upgrade'), needsInstallation: true, steps: taken(upgrade) },
  'upgrade-control-plane': {
    file: upgradeFile('upgrade_control_plane'),
    needsInstallation: true,
    steps: taken(controlPlaneUpgrade),
  },
  'upgrade-nodes': { file: upgradeFile('upgrade_nodes'), needsInstallation: true, steps: taken(nodeUpgrade) },
};

/** The names of the steps that some build takes. */
export function stepNames(): string[] {
  const steps = eras().flatMap(([build]) =>
    Object.values(REGISTRY).flatMap(({ steps }) => steps((build as Build).does)),
  );
  return [...new Set(steps.map(({ name }) => name))];
}

export function hasPlaybook(playbook: Playbook, { does }: Build): boolean {
  return REGISTRY[playbook].steps(does).length > 0;
}

export function runPlaybook(setup: Setup, build: Build, trace?: Trace): Run {
  if (!hasPlaybook(setup.playbook, build))
    throw new InputError(`no ${setup.playbook} playbook is modelled for build ${build.tag}.`);
  const run = new Run(setup, build, trace);
  let unknown: UnknownValueError | undefined;
  try {
    for (const step of REGISTRY[setup.playbook].steps(build.does)) {
      if (step.isPastFacts && !run.isWhole) continue;
      run.step = step;
      trace?.steps.add(step.name);
      step.perform(run);
    }
  } catch (error) {
    if (!(error instanceof UnknownValueError)) throw error;
    unknown = error;
    run.areFactsSound = false;
  }
  refuseFailingReads(run, unknown !== undefined);
  // A run that is bound to stop can do without the value.
  if (unknown && run.refusals.isEmpty) throw unknown;
  return run;
}
