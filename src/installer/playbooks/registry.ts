import mapValues from 'lodash/mapValues.js';
import { UnknownValueError } from '../../ansible/templates/errors.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import { type Build, eras } from '../../builds/build.ts';
import { sharedByReads } from '../../builds/shared-by-reads.ts';
import { PLAYBOOKS, type Playbook, type Setup } from '../../contract/setup.ts';
import { InputError } from '../../support/errors.ts';
import type { FactsModule } from '../facts/module.ts';
import { refuseFailingReads } from '../reading/failing-reads.ts';
import { Run, type Step } from '../runtime/run.ts';
import type { Trace } from '../runtime/trace.ts';
import { nameNodes } from '../steps/node-naming.ts';
import { type Binding, bindingsIn } from '../tasks/bindings.ts';
import { FACTS_OF_SERVICES } from '../v3.9/facts/module.ts';
import { WITH_SERVICES } from '../v3.9/playbooks/line.ts';
import { FACTS_OF_STATIC_PODS } from './facts-module.ts';
import { install } from './install.ts';
import type { Line } from './line.ts';
import { prerequisites } from './prerequisites.ts';
import { scaleUpMasters, scaleUpNodes } from './scale-up.ts';
import { scaleUpEtcd } from './scale-up-etcd.ts';
import { controlPlaneUpgrade, nodeUpgrade, upgrade } from './upgrade.ts';

interface Entry {
  /** Upstream's file for a release line, from the root of a checkout. */
  readonly file: (line: string) => string;
  /** It is meant only for hosts that are installed already. */
  readonly needsInstallation: boolean;
  /** It is meant to upgrade the nodes that are no masters. */
  readonly upgradesNodes?: true;
  /** The prerequisites are run apart, before it. */
  readonly needsPrerequisites?: true;
}

function upgradeFile(name: string): Entry['file'] {
  return (line) => `playbooks/byo/openshift-cluster/upgrades/v${line.replace('.', '_')}/${name}.yml`;
}

function scaleUpFile(kind: string): Entry['file'] {
  return () => `playbooks/openshift-${kind}/scaleup.yml`;
}

export const REGISTRY: Readonly<Record<Playbook, Entry>> = {
  prerequisites: { file: () => 'playbooks/prerequisites.yml', needsInstallation: false },
  install: {
    file: () => 'playbooks/deploy_cluster.yml',
    needsInstallation: false,
    needsPrerequisites: true,
  },
  'scaleup-node': { file: scaleUpFile('node'), needsInstallation: false },
  'scaleup-master': { file: scaleUpFile('master'), needsInstallation: false },
  'scaleup-etcd': { file: scaleUpFile('etcd'), needsInstallation: false },
  upgrade: { file: upgradeFile('upgrade'), needsInstallation: true, upgradesNodes: true },
  'upgrade-control-plane': {
    file: upgradeFile('upgrade_control_plane'),
    needsInstallation: true,
  },
  'upgrade-nodes': { file: upgradeFile('upgrade_nodes'), needsInstallation: true, upgradesNodes: true },
};

const WITH_STATIC_PODS: Line = {
  prerequisites,
  install,
  'scaleup-node': scaleUpNodes,
  'scaleup-master': scaleUpMasters,
  'scaleup-etcd': scaleUpEtcd,
  upgrade,
  'upgrade-control-plane': controlPlaneUpgrade,
  'upgrade-nodes': nodeUpgrade,
};

const NARROW: Line = { install: () => [nameNodes] };

function lineFor(does: Behaviours): Line {
  if (does.playbooks === 'narrow') return NARROW;
  return does.controlPlane === 'services' ? WITH_SERVICES : WITH_STATIC_PODS;
}

export function factsModuleOf(does: Behaviours): FactsModule {
  return lineFor(does) === WITH_SERVICES ? FACTS_OF_SERVICES : FACTS_OF_STATIC_PODS;
}

/** How each fact, named as `role.key`, is fed on a build. */
export function bindingsOf(does: Behaviours): ReadonlyMap<string, Binding> {
  return bindingsIn(factsModuleOf(does).calls(does));
}

const STEPS = mapValues(REGISTRY, (_, playbook) =>
  sharedByReads((does) => {
    const whole = (lineFor(does)[playbook as Playbook]?.(does) ?? []).filter((step) => step !== false);
    return { whole, facts: whole.filter(({ isPastFacts }) => !isPastFacts) };
  }),
);

/** Empty on a build that lacks the playbook. */
export function stepsOf(playbook: Playbook, does: Behaviours, only?: Setup['only']): readonly Step[] {
  return STEPS[playbook](does)[only ?? 'whole'];
}

/** The names of the steps that some build takes. */
export function stepNames(): string[] {
  const steps = eras().flatMap(([build]) => PLAYBOOKS.flatMap((playbook) => stepsOf(playbook, (build as Build).does)));
  return [...new Set(steps.map(({ name }) => name))];
}

export function hasPlaybook(playbook: Playbook, { does, isOther }: Build): boolean {
  // What needs no model holds of any hosts that are yet to be set up.
  if (isOther) return playbook === 'install' || playbook.startsWith('scaleup');
  return stepsOf(playbook, does).length > 0;
}

export function runPlaybook(setup: Setup, build: Build, trace?: Trace): Run {
  if (!hasPlaybook(setup.playbook, build))
    throw new InputError(`no ${setup.playbook} playbook is modelled for build ${build.tag}.`);
  const run = new Run(setup, build, factsModuleOf(build.does), trace);
  if (build.isOther) return run;
  let unknown: UnknownValueError | undefined;
  try {
    for (const step of stepsOf(setup.playbook, build.does, setup.only)) {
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
