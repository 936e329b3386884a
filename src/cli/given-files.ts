/** The inventory and the vault that a command line names, or leaves to Ansible's own settings. */
import { basename } from 'node:path';
import attempt from 'lodash/attempt.js';
import once from 'lodash/once.js';
import type { ReadOptions } from '../ansible/inventory/read.ts';
import { AnsibleSettings, listedIn } from '../load/ansible-config.ts';
import { diskFiles, type StreamingTree } from '../load/disk.ts';
import type { Found } from '../load/setup.ts';
import { type Passwords, passwordsIn, withPasswords } from '../load/vault.ts';
import { printNote } from '../report/terminal.ts';
import { formatLocation, InputError } from '../support/errors.ts';
import type { Arguments } from './options.ts';

const USUAL_INVENTORY = '/etc/ansible/hosts';

/** Set where those settings have named the inventory, and so hold in place of the installer's. */
let inForce: AnsibleSettings | undefined;

/** A customer's ansible.cfg may well name a password file that was not sent. */
function usualPasswords(): Passwords {
  const found = attempt(() => {
    const settings = inForce ?? new AnsibleSettings(process.env);
    const named = settings.get('vault_password_file');
    return named ? passwordsIn(settings.pathsIn(named)) : [];
  });
  return found instanceof Error ? [] : found;
}

/** Once, since a password may come through a pipe. */
const givenPasswords = once((args: Arguments): Passwords => passwordsIn(args.all('vault-password-file')));

export const givenFiles = once((args: Arguments): StreamingTree => withPasswords(givenPasswords(args), usualPasswords));

export function ownConfig(): ReadOptions['config'] {
  const endings = inForce?.get('inventory_ignore_extensions', 'ANSIBLE_INVENTORY_IGNORE');
  return endings && listedIn(endings);
}

export function foundBy(args: Arguments): Found {
  return { passwords: givenPasswords(args), usualPasswords: usualPasswords(), config: ownConfig() };
}

function isConfigFile(path: string): boolean {
  return /^\.?ansible.*\.cfg$/i.test(basename(path)) && /^\W?\[defaults\]/m.test(diskFiles.read(path));
}

/** Puts the inventory that Ansible would take in place of an `-i` that is missing, or that names an ansible.cfg. */
export function withInventory(args: Arguments, isNeeded: boolean): Arguments {
  const [first, second] = args.all('inventory');
  const file = first !== undefined && second === undefined && isConfigFile(first) ? first : undefined;
  if (first === undefined ? !isNeeded : !file) return args;
  const settings = new AnsibleSettings({ ...process.env, ...(file && { ANSIBLE_INVENTORY: undefined }) }, file);
  const named = settings.get('inventory');
  if (!named && file) throw new InputError('this names no inventory under [defaults].', { file });
  if (!named && !diskFiles.kind(USUAL_INVENTORY)) return args;
  const paths = named ? settings.pathsIn(named) : [USUAL_INVENTORY];
  const missing = paths.find((path) => !diskFiles.kind(path));
  if (missing) throw new InputError(`there is no inventory at ${missing}. Name one with -i PATH.`, named);
  const merging = settings.get('hash_behaviour');
  if (merging?.text === 'merge')
    throw new InputError(
      'merged dicts are not modelled. Save the output of `ansible-inventory --list`, and pass it with -i.',
      merging,
    );
  inForce = settings;
  printNote(
    `Taking the inventory ${paths.join(', ')}, ${named ? `which ${formatLocation(named)} names` : "Ansible's default"}.`,
  );
  return args.withValues({ inventory: paths });
}
