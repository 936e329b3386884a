import memoize from 'lodash/memoize.js';
import once from 'lodash/once.js';
import * as z from 'zod/mini';
import { extraVarsOf } from '../ansible/inventory/extra-vars.ts';
import { memoryFiles, readInventory } from '../ansible/inventory/read.ts';
import { type Dict, isDict, own } from '../ansible/python/value.ts';
import { ANSIBLE_VERSIONS, type AnsibleVersion } from '../ansible/versions.ts';
import { type Build, findBuild } from '../builds/build.ts';
import type { MachineSpec } from '../contract/machine.ts';
import { PLAYBOOKS, type Playbook, type Registry, type Setup } from '../contract/setup.ts';
import { combined } from '../support/combined.ts';
import { InputError } from '../support/errors.ts';
import { checkNesting } from '../support/limits.ts';
import { editDistance } from '../support/suggest.ts';
import { strict, validated } from '../support/validation.ts';
import { requireKnownMachines } from './machines/known.ts';
import { machinesSchema, mapping, texts } from './machines/schema.ts';

/** A whole question as JSON. Other keys are ignored, unless they look like a slip for one of these. */
export interface Case {
  build: string;
  playbook?: Playbook;
  /** Runs just the steps that resolve facts. */
  only?: 'facts';
  /** Whose rules read the inventory. By default the version that the build pins. */
  ansible?: AnsibleVersion;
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

export const onlySchema = z.enum(['facts']);

export const ansibleSchema = z.enum(ANSIBLE_VERSIONS, 'must be "2.6", "2.7", "2.8" or "2.9", in quotes.');

const CASE_KEYS = {
  build: z.string(),
  playbook: z.optional(z.enum(PLAYBOOKS)),
  only: z.optional(onlySchema),
  ansible: z.optional(ansibleSchema),
  inventory: z.string(),
  files: z.optional(texts),
  extraVars: z.optional(mapping),
  env: z.optional(texts),
  machines: z.optional(machinesSchema),
  registry: z.optional(registrySchema),
};

const caseSchema = once(() => z.compile(z.object(CASE_KEYS)) as z.ZodMiniType<Case>);

/** A table's keys, and other words for a case's, which would change the answer if they were read. */
const MEANT: Readonly<Record<string, string>> = {
  vars: 'extraVars',
  hostvars: 'files',
  groupvars: 'files',
  groups: 'inventory',
  environment: 'env',
  facts: 'machines',
  from: 'machines',
  steps: 'machines',
};

const slipFor = memoize((key: string): string | undefined => {
  const plain = key.toLowerCase().replace(/[-_ ]/g, '');
  const isNear = (known: string): boolean => editDistance(plain, known.toLowerCase()) <= (known.length > 6 ? 2 : 1);
  return own(MEANT, plain) ?? Object.keys(CASE_KEYS).find(isNear);
});

function refuseSlips(data: Case): void {
  for (const key in data) {
    const meant = !Object.hasOwn(CASE_KEYS, key) && slipFor(key);
    if (meant) throw new InputError(`a case has no key ${key}, so it would be ignored. Use ${meant}.`);
  }
}

/** Validates and parses a case, once for any number of builds. */
export function loadCase(data: Case): { setup: Setup; build: Build } {
  if (isDict(data)) refuseSlips(data);
  const { build, inventory, files, extraVars, machines = {}, ...rest } = validated(caseSchema(), data, 'a case');
  checkNesting([machines, extraVars]);
  const found = findBuild(build);
  const setup: Setup = {
    inventory: readInventory(
      ['hosts'],
      memoryFiles(combined(files, { hosts: inventory })),
      extraVars && extraVarsOf(extraVars),
      { ansible: rest.ansible ?? found.does.ansible },
    ),
    machines: new Map(Object.entries(machines)),
    playbook: rest.playbook ?? 'install',
    only: rest.only,
    ansible: rest.ansible,
    registry: rest.registry ?? {},
    env: rest.env ?? {},
  };
  requireKnownMachines(setup.machines, setup.inventory, 'machines');
  return { setup, build: found };
}

/** A case for a checkout needs no build, and the checkout's overrides any that it has. */
export function loadCaseFor({ tag }: Build, data: Omit<Case, 'build'>): ReturnType<typeof loadCase> {
  return loadCase((isDict(data) ? { ...data, build: tag } : data) as Case);
}
