/** Reads the inventories that a command line names. */
import type { Definition } from '../ansible/inventory/definition.ts';
import { parseExtraVars } from '../ansible/inventory/extra-vars.ts';
import type { Inventory } from '../ansible/inventory/inventory.ts';
import { type ReadOptions, readInventory } from '../ansible/inventory/read.ts';
import type { Build } from '../builds/build.ts';
import { VERSION_VARIABLES } from '../queries/chain.ts';
import { Page } from '../report/terminal.ts';
import { maskerOf, maskPlain } from '../secrets/mask.ts';
import { InputError } from '../support/errors.ts';
import { overridesOf } from './given-engine.ts';
import { givenFiles, ownConfig } from './given-files.ts';
import type { Arguments } from './options.ts';

const opened: Inventory[] = [];

/** For an error's message, which may quote a value from any vault that has been opened. */
export function maskOfInventories(message: string): string {
  const vaulted = opened.filter(({ allDefinitions }) => allDefinitions.some(({ decrypted }) => decrypted));
  return vaulted.reduce((text, inventory) => maskerOf({ inventory, env: process.env })(text), maskPlain(message));
}

export function warnOf({ warnings }: Inventory): void {
  const page = new Page(process.stderr);
  for (const { message } of warnings) page.text('warning: ', message, undefined, 'yellow');
  page.print();
}

export function givenExtraVars(args: Arguments): Definition[] {
  return parseExtraVars(args.all('extra-vars'), givenFiles(args));
}

function read(
  args: Arguments,
  paths: readonly string[],
  extraVars: readonly Definition[],
  build?: Build,
  config?: ReadOptions['config'],
): Inventory {
  const { ansible = build?.does.ansible } = overridesOf(args);
  const inventory = readInventory(paths, givenFiles(args), extraVars, { ansible, config: ownConfig() ?? config });
  opened.push(inventory);
  warnOf(inventory);
  return inventory;
}

export function inventoryOf(args: Arguments, build?: Build, config?: ReadOptions['config']): Inventory {
  if (!args.has('inventory')) throw new InputError('name an inventory with -i PATH.');
  return read(args, args.all('inventory'), givenExtraVars(args), build, config);
}

/** The extra vars hold on each hop, but for the versions, which are meant for the last. */
export function hopInventory(args: Arguments, path: string, build: Build): Inventory {
  const lasting = givenExtraVars(args).filter(({ name }) => !VERSION_VARIABLES.includes(name));
  return read(args, [path], lasting, build);
}
