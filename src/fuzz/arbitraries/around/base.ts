/** A user's cluster as the part of a row that every draw shares. It names the inventory, and holds no secret. */
import { resolve } from 'node:path';
import isEqual from 'lodash/isEqual.js';
import type { InventoryBuilder } from '../../../ansible/inventory/builder.ts';
import { loadInventory } from '../../../ansible/inventory/read.ts';
import type { Build } from '../../../builds/build.ts';
import type { Setup } from '../../../contract/setup.ts';
import { diskFiles } from '../../../load/disk.ts';
import { readSetup, type SetupFiles } from '../../../load/setup.ts';
import { usualPlaybook } from '../../../queries/usual-runs.ts';
import { expectationsMetBy } from '../../../scenario/from-run.ts';
import { inputSections, neededMachines } from '../../../scenario/from-setup.ts';
import { inputsOf, wordsRead } from '../../../scenario/needed/variables.ts';
import { type Layer, plainLayer, type Situation, setupOf } from '../../../scenario/situation.ts';
import { simulate } from '../../../simulation/simulation.ts';
import { InputError } from '../../../support/errors.ts';

/** A cluster of the user's, as `readSetup` takes it. */
export type Base = Omit<SetupFiles, 'playbook'>;

/** By their absolute paths, each as it was when cases were last asked for around it. */
const inventories = new Map<string, InventoryBuilder>();

/** A drawn case or step as a table's layer. */
export function drawnLayer(data: Situation): Layer {
  const path = data.inventory;
  if (path === undefined) return plainLayer(data);
  return {
    ...plainLayer(data),
    readInventory: () => inventories.get(resolve(path)) ?? loadInventory([path], diskFiles),
  };
}

export interface UsersCluster {
  /** As the user has given it, and as the row has it. */
  readonly given: Setup;
  readonly setup: Setup;
  readonly row: Situation;
}

export function readBase(base: Base): UsersCluster {
  const [path, another] = [base.inventory].flat();
  if (path === undefined || another !== undefined || (!diskFiles.kind(path) && path.includes(',')))
    throw new InputError('a table names one inventory, and so does a drawn case. Put the files in one directory.');
  const given = readSetup(base);
  inventories.set(resolve(path), given.inventory.contents);
  const words = wordsRead(given.inventory);
  const inputs = new Map(inputsOf(given, words).map((input) => [input, input.choices.at(-1)]));
  const { only, ansible, registry } = given;
  const row = {
    inventory: path,
    only,
    ansible,
    ...inputSections(inputs),
    machines: neededMachines(given, words),
    registry,
  };
  return { given, setup: setupOf([drawnLayer(row)]), row };
}

/** A finding about the row must be one about the cluster. */
export function requireFaithful({ given, setup, row }: UsersCluster, build: Build): void {
  if (given.machines.size === 0 && !row.extraVars && !row.env) return;
  const playbook = usualPlaybook(given.inventory, build);
  const [real, drawn] = [given, setup].map((one) => expectationsMetBy(simulate({ ...one, playbook }, build)));
  if (isEqual(real?.failure, drawn?.failure) && isEqual(real?.findings, drawn?.findings)) return;
  throw new InputError(
    'no cases can be drawn around this cluster, as its verdict rests on something that they do not get, such as a secret, a stored document or unlisted metadata. Run factsim check with the same options, and fix what it finds.',
  );
}
