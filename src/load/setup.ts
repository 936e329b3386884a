import { parseExtraVars } from '../ansible/inventory/extra-vars.ts';
import { readInventory } from '../ansible/inventory/read.ts';
import type { Setup } from '../contract/setup.ts';
import { diskFiles } from './disk.ts';
import { requireKnownMachines } from './machines/known.ts';
import { readMachines } from './machines/read.ts';
import { withPasswords } from './vault.ts';

/** The files and options that the commands take. */
export interface SetupFiles extends Partial<Pick<Setup, 'playbook' | 'only' | 'ansible' | 'registry' | 'env'>> {
  /** As `-i`. */
  readonly inventory: string | readonly string[];
  /** As `--machines`. */
  readonly machines?: string | readonly string[];
  /** As `-e`. */
  readonly extraVars?: readonly string[];
  /** As `--vault-password-file`. */
  readonly vaultPasswordFile?: string | readonly string[];
}

export function readSetup({
  inventory,
  machines = [],
  extraVars = [],
  vaultPasswordFile = [],
  playbook = 'install',
  only,
  ansible,
  registry = {},
  env = {},
}: SetupFiles): Setup {
  const files = withPasswords([vaultPasswordFile].flat());
  const read = readInventory([inventory].flat(), files, parseExtraVars(extraVars, files), { ansible });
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
