/** Tells INI from YAML as Ansible does: YAML first if the file's name allows it, and INI if that fails. */
import { extname } from 'node:path';
import { InputError } from '../errors.ts';
import { LimitError } from '../limits.ts';
import type { InventoryBuilder } from './builder.ts';
import { readIni } from './ini.ts';
import { isEncrypted, YAML_EXTENSIONS } from './vars-folders.ts';
import { readYamlInventory } from './yaml-inventory.ts';

const FIRST_STATEMENT = /^[ \t\ufeff]*([^\s#;].*)/m;
/** Only these can open a YAML mapping, so an INI file is seldom put to the YAML parser. */
const YAML_OPENING = /^(?:---|[{%?&!]|[^[=#]*[^:[=#]:(?:\s|$))/;

/** Whether Ansible would go on to the next format or file after this error. */
export function isSyntaxError(error: unknown): error is InputError {
  return error instanceof InputError && !(error instanceof LimitError);
}

export function readInventoryFile(text: string, file: string, builder: InventoryBuilder): void {
  if (isEncrypted(text)) throw new InputError('this is encrypted; pass the output of `ansible-vault view`', { file });
  const opening = FIRST_STATEMENT.exec(text)?.[1] ?? '';
  if (YAML_OPENING.test(opening)) {
    // Where YAML is broken or misnamed, Ansible tries INI, and then fails or takes each key for a host.
    if (!YAML_EXTENSIONS.includes(extname(file))) {
      const rule = 'Ansible reads YAML only from a file named *.yml, *.yaml, *.json or with no extension';
      throw new InputError(`this looks like YAML, but ${rule}, and would take it for INI; rename it`, {
        file,
        line: 1,
      });
    }
    if (readYamlInventory(text, file, builder) || opening.startsWith('---')) return;
  }
  try {
    readIni(text, file, builder);
  } catch (error) {
    if (!isSyntaxError(error) || !text.startsWith('#!')) throw error;
    throw new InputError('this is an inventory script, and none is run; save `ansible-inventory --list --yaml`', {
      file,
    });
  }
}
