/** How a call takes a cluster's files. */
import * as z from 'zod/mini';
import { PLAYBOOKS } from '../contract/setup.ts';
import { ansibleSchema, onlySchema, registrySchema } from '../load/case.ts';
import { strict } from '../support/validation.ts';

const text = z.string();
const paths = z.union([text, z.array(text)], 'must be a path or a list of paths.');

export const envSchema = z.custom((env) => typeof env === 'object' && env !== null, 'of a setup must be a mapping.');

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
