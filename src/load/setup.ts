import { parseExtraVars } from '../ansible/inventory/extra-vars.ts';
import { readInventory } from '../ansible/inventory/read.ts';
import type { Setup } from '../contract/setup.ts';
import { diskFiles } from './disk.ts';
import { requireKnownMachines } from './machines/known.ts';
import { readMachines } from './machines/read.ts';

/** The files and options that the commands take. */
export interface SetupFiles extends Partial<Pick<Setup, 'playbook' | 'only' | 'ansible' | 'registry' | 'env'>> {
  /** As `-i`. */
  readonly inventory: string | readonly string[];
  /** As `--machines`. */
  readonly machines?: string | readonly string[];
  /** As `-e`. */
  readonly extraVars?: readonly string[];
}

export function readSetup({
  inventory,
  machines = [],
  extraVars = [],
  playbook = 'install',
  only,
  ansible,
  registry = {},
  env = {},
}: SetupFiles): Setup {
  const read = readInventory([inventory].flat(), diskFiles, parseExtraVars(extraVars, diskFiles), { ansible });
  const setup: Setup = {
    inventory: read,
    machines: readMachines([machines].flat(), diskFiles, read),
    playbook,
    only,
    ansible,
    registry,
    env,
  };
  requireKnownMachines(setup.machines, setup.inventory, [machines].flat().join(', '));
  return setup;
}
