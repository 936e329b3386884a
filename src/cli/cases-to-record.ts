import { text } from 'node:stream/consumers';
import * as z from 'zod/mini';
import { extraVarsOf } from '../ansible/inventory/extra-vars.ts';
import { memoryFiles, readInventory } from '../ansible/inventory/read.ts';
import { parseJson } from '../ansible/python/json.ts';
import { type Dict, isDict } from '../ansible/python/value.ts';
import { completeMachine } from '../contract/machine.ts';
import { PLAYBOOKS } from '../contract/setup.ts';
import { seriesOf } from '../engines/checkout/ansible.ts';
import { inventoryText } from '../engines/checkout/inventory.ts';
import type { CheckoutCase } from '../engines/checkout/run.ts';
import { registrySchema } from '../load/case.ts';
import { readText } from '../load/disk.ts';
import { requireKnownMachines } from '../load/machines/known.ts';
import { machinesSchema, mapping, texts } from '../load/machines/schema.ts';
import { InputError, type Location } from '../support/errors.ts';
import { validated } from '../support/validation.ts';

const caseSchema = z.partial(
  z.strictObject({
    name: z.string(),
    build: z.string(),
    playbook: z.enum(PLAYBOOKS),
    only: z.literal('facts'),
    ansible: z.string(),
    inventory: z.string(),
    files: texts,
    extraVars: mapping,
    env: texts,
    machines: machinesSchema,
    registry: registrySchema,
    expect: z.unknown(),
  }),
);

export interface Entry {
  readonly at: Location;
  /** As it was given, with the build that it runs on. */
  readonly data: Dict & { build: string };
  readonly given: CheckoutCase;
}

function entryOf(line: string, at: Location, defaults: Dict, ansibleVersion: string): Entry {
  const written = parseJson(line);
  if (!isDict(written)) throw new InputError('this line is not a JSON object. Give one case a line.');
  const data = { ...written, ...defaults, ...written };
  const {
    build,
    playbook = 'install',
    only,
    ansible,
    inventory,
    files,
    machines = {},
    env,
    registry,
  } = validated(caseSchema, data, 'a case');
  if (inventory === undefined) throw new InputError('a case needs its inventory.');
  if (build === undefined) throw new InputError('no spec file states a build, so the case or --build must.');
  if (ansible && !ansibleVersion.startsWith(`${ansible}.`))
    throw new InputError(`the case is for Ansible ${ansible}, and this is ${ansibleVersion}. Pass --ansible-playbook.`);
  const parsed = readInventory(['hosts'], memoryFiles({ ...files, hosts: inventory })).under(seriesOf(ansibleVersion));
  const specs = new Map(Object.entries(machines));
  requireKnownMachines(specs, parsed, 'machines');
  const given = {
    playbook,
    only,
    env,
    registry,
    inventory: inventoryText(inventory, files),
    extraVars: extraVarsOf((written.extraVars ?? {}) as Dict),
    machines: Object.fromEntries(
      parsed.hosts.map((host, place) => [host, completeMachine(host, place, specs.get(host))]),
    ),
  };
  return { at, data: { ...data, build: build.includes('-') ? build : `${build}-1` }, given };
}

/** Every case is checked before the first one runs. */
export async function readEntries(files: readonly string[], defaults: Dict, ansibleVersion: string): Promise<Entry[]> {
  if (files.length === 0 && process.stdin.isTTY) throw new InputError('name a file of cases, or pipe them in.');
  const inputs =
    files.length > 0
      ? files.map((file) => ({ file, all: readText(file) }))
      : [{ file: 'stdin', all: await text(process.stdin) }];
  const entries = inputs.flatMap(({ file, all }) =>
    all.split('\n').flatMap((line, index) => {
      const at = { file, line: index + 1 };
      try {
        return line.trim() ? entryOf(line.trim(), at, defaults, ansibleVersion) : [];
      } catch (error) {
        throw error instanceof InputError ? new InputError(error.message, at) : error;
      }
    }),
  );
  if (entries.length === 0) throw new InputError('there is no case in the input. Give one JSON case a line.');
  return entries;
}
