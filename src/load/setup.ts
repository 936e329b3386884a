import { parseExtraVars } from '../ansible/inventory/extra-vars.ts';
import { type ReadOptions, readInventory } from '../ansible/inventory/read.ts';
import type { Setup } from '../contract/setup.ts';
import { diskFiles } from './disk.ts';
import { requireKnownMachines } from './machines/known.ts';
import { readMachines } from './machines/read.ts';
import { type Passwords, passwordsIn, withPasswords } from './vault.ts';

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

/** What a command has found for itself, as data that its threads can be given. A pipe cannot be read twice. */
export interface Found extends Pick<ReadOptions, 'config'> {
  readonly passwords: Passwords;
  readonly usualPasswords: Passwords;
}

export function readSetup({
  inventory,
  machines = [],
  extraVars = [],
  vaultPasswordFile,
  found = { passwords: passwordsIn(vaultPasswordFile), usualPasswords: [] },
  playbook = 'install',
  only,
  ansible,
  registry = {},
  env = {},
}: SetupFiles & { readonly found?: Found }): Setup {
  const files = withPasswords(found.passwords, () => found.usualPasswords);
  const read = readInventory([inventory].flat(), files, parseExtraVars(extraVars, files), {
    ansible,
    config: found.config,
  });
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
