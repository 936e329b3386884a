/** How a call takes a cluster: by its files, or as a setup. */
import once from 'lodash/once.js';
import * as z from 'zod/mini';
import { Inventory } from '../ansible/inventory/inventory.ts';
import type { Plugin } from '../contract/plugin.ts';
import { PLAYBOOKS, type Setup } from '../contract/setup.ts';
import { ansibleSchema, onlySchema, registrySchema } from '../load/case.ts';
import { strict, validated } from '../support/validation.ts';

const text = z.string();
const paths = z.union([text, z.array(text)], 'must be a path or a list of paths.');

const envSchema = z.custom((env) => typeof env === 'object' && env !== null, 'of a setup must be a mapping.');

const FILES = {
  inventory: paths,
  machines: z.optional(paths),
  vaultPasswordFile: z.optional(paths),
  extraVars: z.optional(z.array(text)),
  only: z.optional(onlySchema),
  ansible: z.optional(ansibleSchema),
  registry: z.optional(registrySchema),
  env: z.optional(envSchema),
};

export const baseSchema = strict(FILES);

export const setupFilesSchema = strict({ ...FILES, playbook: z.optional(z.enum(PLAYBOOKS)) });

const SETUP = 'must be what readSetup or loadCase gives.';
const setupSchema = once(() =>
  z.compile(
    z.object(
      {
        inventory: z.instanceof(Inventory, { error: `of a setup ${SETUP}` }),
        machines: z.instanceof(Map, { error: 'of a setup must be a Map.' }),
        playbook: z.enum(PLAYBOOKS),
        only: z.optional(onlySchema),
        ansible: z.optional(ansibleSchema),
        registry: registrySchema,
        env: envSchema,
      },
      SETUP,
    ),
  ),
);

export function setupOf(setup: Setup, plugins?: readonly Plugin[]): Setup {
  validated(setupSchema(), setup, 'the setup');
  return plugins ? { ...setup, plugins } : setup;
}
