/** The part of a result that comes from the case, whichever engine runs it. */

import type { Definition } from '../ansible/inventory/definition.ts';
import type { Variables } from '../ansible/inventory/variables.ts';
import type { Value } from '../ansible/python/value.ts';
import { TemplateError } from '../ansible/templates/errors.ts';
import type { Behaviours } from '../builds/behaviours.ts';
import { type Build, isModelled } from '../builds/build.ts';
import { checkpointIn, checkpointTask } from '../builds/checkpoint-tasks.ts';
import { componentRules } from '../builds/components.ts';
import { approvalCallsKubelets } from '../builds/kubelet-probe.ts';
import { layoutOf } from '../builds/layout.ts';
import { sharedByReads } from '../builds/shared-by-reads.ts';
import type { Feeder, Given, Setting } from '../contract/result.ts';
import { isMeantToBeInstalled, type Setup } from '../contract/setup.ts';
import { artefactsOf } from '../installer/images/artefacts.ts';
import { planOf } from '../installer/placement/plan.ts';
import { bindingsOf, REGISTRY } from '../installer/playbooks/registry.ts';
import { InputError } from '../support/errors.ts';
import { routerPlan } from './outline/router.ts';
import { reviewOf } from './review.ts';

const feedersOf = sharedByReads((does: Behaviours): ReadonlyMap<string, Feeder> => {
  const bindings = [...bindingsOf(does)];
  return new Map(
    bindings.map(([fact, { variables, file, fallback, isWorkedOut }]) => [
      fact,
      { variables, file, hasDefault: isWorkedOut ?? fallback !== undefined },
    ]),
  );
});

export function givenOf(setup: Setup, build: Build): Given {
  const { does, tag } = build;
  const { inventory, machines, registry, playbook } = setup;
  return {
    isModelled: isModelled(build),
    groups: inventory.groups,
    variables: inventory.mentioned,
    review: reviewOf(setup, build),
    feeders: feedersOf(does),
    checkpointFor: (checkpoint) => checkpointIn(checkpoint, tag),
    taskAt: (checkpoint) => checkpointTask(checkpoint, tag),
    planFor: (firstMaster, hosts) =>
      isModelled(build) ? planOf(setup, build, firstMaster, hosts) : routerPlan(setup, build, hosts),
    callsKubelets: () => approvalCallsKubelets(tag),
    layout: () => layoutOf(build),
    components: () => componentRules(tag),
    artefacts: artefactsOf(setup, build),
    hasDefaultGroups: setup.hasDefaultGroups ?? false,
    ansible: setup.ansible,
    registry,
    isInstalled: REGISTRY[playbook].needsInstallation,
    upgradesNodes: REGISTRY[playbook].upgradesNodes ?? false,
    needsPrerequisites: REGISTRY[playbook].needsPrerequisites ?? false,
    expectsInstalled: (host) => isMeantToBeInstalled(setup, host),
    strayMachines: [...machines.keys()].filter((name) => !inventory.has(name)),
    warnings: inventory.warnings.map(({ message }) => message),
  };
}

/** Undefined if it fails or cannot be known: the run itself may never have needed it. */
export function quietly(variables: Variables, host: string, name: string): Value | undefined {
  try {
    return variables.get(host, name);
  } catch (error) {
    if (error instanceof TemplateError || error instanceof InputError) return undefined;
    throw error;
  }
}

export function settingOf(
  { value, constant, typed, file, line }: Definition,
  evaluate: () => Value | undefined,
): Setting {
  return { value: constant ? value : evaluate(), source: value, isTemplate: !constant, typed, file, line };
}
