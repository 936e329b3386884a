/** Tells INI from YAML as Ansible does: YAML first if the file's name allows it, and INI if that fails. */
import { extname } from 'node:path';
import { InputError } from '../../support/errors.ts';
import { LimitError } from '../../support/limits.ts';
import type { InventoryBuilder } from './builder.ts';
import { readIni } from './ini.ts';
import { OpaqueSourceError } from './opaque.ts';
import { readSavedListing } from './saved-listing.ts';
import { YAML_EXTENSIONS } from './vars-folders.ts';
import { isEncrypted } from './vault.ts';
import { readYamlInventory } from './yaml-inventory.ts';

const FIRST_STATEMENT = /^[ \t\ufeff]*([^\s#;].*)/m;
const YAML_OPENING = /^(?:---|[{%?&!]|[^[=#]*[^:[=#]:(?:\s|$))/;
const INI_SECTION = /^\[[^\]\s]+\]/m;
const INTERPRETER_LINE = /^#! *\//;
const COMPILED_PROGRAM = '\x7fELF';

/** Whether Ansible would go on to the next format or file after this error. */
export function isSyntaxError(error: unknown): error is InputError {
  return error instanceof InputError && !(error instanceof LimitError || error instanceof OpaqueSourceError);
}

/**
 * Where YAML is broken or misnamed, Ansible goes on to INI, and then fails or takes each key for a host.
 * So a file that is plainly meant as YAML is refused here, with the cause.
 */
function readsAsYaml(text: string, file: string, builder: InventoryBuilder): boolean {
  const opening = FIRST_STATEMENT.exec(text)?.[1] ?? '';
  if (opening.startsWith('[') || !(opening.startsWith('{') || /:(?:\s|$)/.test(text))) return false;
  const opensAsYaml = YAML_OPENING.test(opening);
  const hasSections = INI_SECTION.test(text);
  if (hasSections && !opensAsYaml) return false;
  const isMeant = opensAsYaml && !hasSections;
  try {
    if (YAML_EXTENSIONS.includes(extname(file))) return readYamlInventory(text, file, builder);
    const rule = 'Ansible reads YAML only from a file named *.yml, *.yaml, *.json or with no extension';
    throw new InputError(`this looks like YAML, but ${rule}, and would take it for INI; rename it`, { file, line: 1 });
  } catch (error) {
    if (isMeant || !isSyntaxError(error)) throw error;
    return false;
  }
}

/** `isNamed` says that it is given by itself. In a directory, Ansible would not read a script's saved output. */
export function readInventoryFile(text: string, file: string, builder: InventoryBuilder, isNamed: boolean): void {
  if (isEncrypted(text)) throw new OpaqueSourceError('vault', file);
  if (text.startsWith(COMPILED_PROGRAM)) throw new OpaqueSourceError('script', file);
  if (isNamed && readSavedListing(text, file, builder)) return;
  // Some inventories name an interpreter for an editor's sake. A short script reads as INI too, but has no sections.
  const mayBeScript = INTERPRETER_LINE.test(text);
  try {
    if (readsAsYaml(text, file, builder)) return;
    if (mayBeScript && !INI_SECTION.test(text)) throw new OpaqueSourceError('script', file);
    readIni(text, file, builder);
  } catch (error) {
    throw mayBeScript && isSyntaxError(error) ? new OpaqueSourceError('script', file) : error;
  }
}
