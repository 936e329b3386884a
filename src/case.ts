import * as z from 'zod/mini';
import { type Build, findBuild } from './builds/build.ts';
import { extraVarsOf } from './inventory/extra-vars.ts';
import { memoryFiles, readInventory } from './inventory/read.ts';
import type { MachineSpec } from './machines/machine.ts';
import { machinesSchema, mapping, texts } from './machines/schema.ts';
import type { Dict } from './python/value.ts';
import { PLAYBOOKS, type Playbook, type Registry, type Setup } from './setup.ts';
import { type Outcome, simulate } from './simulate.ts';
import { combined } from './support/combined.ts';
import { checkNesting } from './support/limits.ts';
import { strict, validated } from './support/validation.ts';

/** A whole question as JSON. Other keys are ignored. */
export interface Case {
  build: string;
  playbook?: Playbook;
  /** The inventory's text, INI or YAML. */
  inventory: string;
  /** Files beside it, by relative path. */
  files?: Record<string, string>;
  extraVars?: Dict;
  env?: Record<string, string>;
  machines?: Record<string, MachineSpec>;
  registry?: Registry;
}

export const registrySchema = z.partial(strict({ openshift: z.string(), etcd: z.string() }));

const caseSchema = z.compile(
  z.object({
    build: z.string(),
    playbook: z.optional(z.enum(PLAYBOOKS)),
    inventory: z.string(),
    files: z.optional(texts),
    extraVars: z.optional(mapping),
    env: z.optional(texts),
    machines: z.optional(machinesSchema),
    registry: z.optional(registrySchema),
  }),
) as z.ZodMiniType<Case>;

/** Validates and parses a case, once for any number of builds. */
export function loadCase(data: Case): { setup: Setup; build: Build } {
  const { build, inventory, files, extraVars, machines = {}, ...rest } = validated(caseSchema, data, 'a case');
  checkNesting([machines, extraVars]);
  const setup: Setup = {
    inventory: readInventory(
      ['hosts'],
      memoryFiles(combined(files, { hosts: inventory })),
      extraVars && extraVarsOf(extraVars),
    ),
    machines: new Map(Object.entries(machines)),
    playbook: rest.playbook ?? 'install',
    registry: rest.registry ?? {},
    env: rest.env ?? {},
  };
  return { setup, build: findBuild(build) };
}

/** From a case to its outcome in one step. */
export function resolve(data: Case): Outcome {
  const { setup, build } = loadCase(data);
  return simulate(setup, build).outcome();
}
