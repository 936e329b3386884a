import * as z from 'zod/mini';
import type { Dict } from '../ansible/python/value.ts';
import type { Refusal } from '../contract/refusal.ts';
import { REASONS } from '../contract/refusal.ts';
import { PLAYBOOKS } from '../contract/setup.ts';
import { FINDING_IDS } from '../invariants/findings.ts';
import { ansibleSchema, onlySchema, registrySchema } from '../load/case.ts';
import { machineSchema, machinesSchema, mapping, texts } from '../load/machines/schema.ts';
import { strict } from '../support/validation.ts';
import type { Situation } from './situation.ts';

/** The table format. A later release opens every earlier one. */
export const FORMAT = 1;

export interface ExpectData {
  findings?: string[] | { not: string | string[] };
  failure?: Refusal['reason'] | { not: Refusal['reason'] };
  facts?: Dict;
  hosts?: Record<string, Dict>;
}

export type BuildsData = string | number | (string | number)[];

export interface StepData extends Situation {
  name?: string;
  build?: string | number;
  expect?: ExpectData;
}

export interface RowData extends Situation {
  name?: string;
  builds?: BuildsData;
  sample?: boolean;
  knownBug?: boolean;
  matrix?: { vars?: Record<string, unknown[]>; machine?: Record<string, unknown[]> };
  steps?: StepData[];
  expect?: ExpectData;
}

export interface TableData extends Omit<RowData, 'name'> {
  format?: number;
  title?: string;
  description?: string;
  link?: string | string[];
  rows: RowData[];
}

function about<Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniOptional<Schema> {
  const optional = z.optional(schema);
  z.globalRegistry.add(optional, { description });
  return optional;
}

const version = z.union([z.string(), z.number()], 'must be a build or a range of builds.');
const axes = z.optional(z.record(z.string(), z.array(z.unknown()).check(z.minLength(1, 'has no values.'))));

// A plugin's ids are known only when the table is read with it. An editor offers factsim's own.
const findingId = z.union([z.enum(FINDING_IDS), z.string()], "must be a finding's id.");
const reason = z.union([z.enum([...Object.keys(REASONS), 'task-failed']), z.string()]);

const filesSchema = texts.check(
  z.refine(
    (files) => !Object.keys(files).some((name) => /^\/|(?:^|\/)\.\.(?:\/|$)/.test(name)),
    "must have paths below the inventory's folder, as in certs/ca.crt.",
  ),
);

const hostChangesSchema = z.record(z.string(), strict({ groups: z.array(z.string()), like: z.optional(z.string()) }));

const situation = {
  playbook: about(z.enum(PLAYBOOKS), 'The playbook to run; install by default.'),
  only: about(onlySchema, 'Runs just the steps that resolve facts; by default the whole playbook.'),
  ansible: about(ansibleSchema, 'Whose rules read the inventory; by default the version that the build pins.'),
  inventory: about(z.string(), "An inventory's text, or its path from this file."),
  groups: about(z.record(z.string(), z.array(z.string())), 'The hosts of each group, in place of an inventory.'),
  hostChanges: about(
    hostChangesSchema,
    'Hosts to add or move: the groups that each is then in, and the host whose variables it gets.',
  ),
  files: about(filesSchema, 'The text of files beside the inventory, by relative path.'),
  vars: about(mapping, "Variables for every host, typed as Ansible types YAML. They beat the inventory's."),
  unset: about(z.array(z.string()), 'Names to take out of the vars above.'),
  hostVars: about(z.record(z.string(), mapping), 'Variables by host.'),
  extraVars: about(mapping, 'As -e.'),
  machine: about(machineSchema, 'One all-in-one host; with an inventory or machines, what all hosts share.'),
  machines: about(machinesSchema, 'What each host is.'),
  registry: about(registrySchema, 'The newest versions on offer.'),
  env: about(texts, "What lookup('env') sees."),
  expect: z.optional(
    strict({
      findings: about(
        z.union(
          [z.array(findingId), strict({ not: z.union([findingId, z.array(findingId)]) })],
          'must be a list of ids, or { not: [ids] }.',
        ),
        'Exactly these errors; warnings count only if named. Under not, findings that there must not be.',
      ),
      failure: about(
        z.union([reason, strict({ not: reason })], 'must be a reason, or { not: reason }.'),
        'The reason for which the installer refuses. Under not, one for which it must not.',
      ),
      facts: about(
        mapping,
        'Values by path on the first master: a value, or one of hasItem, contains, matches, absent, equals and not.',
      ),
      hosts: about(z.record(z.string(), mapping), 'The same, by host or group.'),
    }),
  ),
};

export const stepSchema = strict({
  name: z.optional(z.string()),
  build: about(version, "This step's build; the row's by default."),
  ...situation,
});

const row = {
  builds: about(
    z.union([version, z.array(version)], 'must be a build, a range or a list of them.'),
    'A build, a range such as 3.10.42 - 3.10.57, or a list of them.',
  ),
  sample: about(z.boolean(), 'Of neighbouring builds that behave alike, the model runs just the last.'),
  knownBug: about(z.boolean(), 'The row states the right behaviour, which its builds lack. It fails when that holds.'),
  matrix: about(strict({ vars: axes, machine: axes }), 'Lists of values. The row runs with every combination.'),
  steps: about(
    z.array(stepSchema).check(z.minLength(1, 'is empty.')),
    'Runs in order, each on the machines as the last one left them.',
  ),
  ...situation,
};

export const tableSchema = strict({
  format: about(
    z.int().check(z.maximum(FORMAT, 'is newer than this factsim knows; upgrade it.')),
    'The version of the table format.',
  ),
  title: z.optional(z.string()),
  description: z.optional(z.string()),
  link: about(
    z.union([z.string(), z.array(z.string())], 'must be an address or a list of them.'),
    'Where the bug was reported.',
  ),
  ...row,
  rows: z
    .array(strict({ name: z.optional(z.string()), ...row }))
    .check(z.minLength(1, 'is empty, so nothing would be tested.')),
}) as z.ZodMiniType<TableData>;

/** For editors. */
export function tableJsonSchema(): object {
  return { title: 'factsim scenario table', ...z.toJSONSchema(tableSchema, { target: 'draft-7', reused: 'ref' }) };
}
