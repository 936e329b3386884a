/** The inputs of a table that `init` or `import` writes about an inventory. */
import { join } from 'node:path';
import type { Setup } from '../contract/setup.ts';
import type { Page } from '../report/terminal.ts';
import type { FirstTable } from '../scenario/from-setup.ts';
import { InputError } from '../support/errors.ts';
import type { Arguments } from './options.ts';

export function onlyInventory(args: Arguments): string {
  const [source, another] = args.all('inventory');
  if (source === undefined) throw new InputError('name an inventory with -i PATH.');
  if (another !== undefined) throw new InputError('a table names one inventory; put these in one directory.');
  return source;
}

export function pathsRead(args: Arguments, { inventory }: Setup): string[] {
  return [
    ...args.all('inventory'),
    ...inventory.folders.flatMap((folder) => [join(folder, 'group_vars'), join(folder, 'host_vars')]),
    ...args.all('vault-password-file'),
    ...args.all('machines').flatMap((given) => [given, given.replace(/^[^=/]+=/, '')]),
    ...args.all('extra-vars').flatMap((given) => (given.startsWith('@') ? [given.slice(1)] : [])),
  ];
}

/** What the table has in place of the command line and the environment. */
export function addInputNotes(page: Page, { table, simulation, replaced, omitted }: FirstTable): void {
  const note = (text: string, names: readonly string[]): void => {
    if (names.length > 0) page.text('', `${text}: ${names.join(', ')}`, 'yellow');
  };
  note('Values are replaced by placeholders in', replaced);
  note('Left out, as the table does not need them', omitted);
  note('A table has its own environment. Taken from this one', Object.keys(table.env ?? {}));
  note('Not set here, and so not under env', simulation.result.unknown.environment);
}

export function wroteTable(out: string, args: Arguments): string {
  const opening = args.all('vault-password-file').map((file) => ` --vault-password-file ${file}`);
  return `Wrote ${out}. Run it with: factsim test ${out}${opening.join('')}`;
}
