import { listInventory } from '../../ansible/inventory/listing.ts';
import { Page, printJson } from '../../report/terminal.ts';
import { InputError } from '../../support/errors.ts';
import { didYouMean } from '../../support/suggest.ts';
import type { ExitCode } from '../commands.ts';
import { inventoryOf, maskFor } from '../given-case.ts';
import type { Arguments } from '../options.ts';

export function run(args: Arguments): ExitCode {
  args.expectAtMost(0);
  const [inventory, host, { env }] = [inventoryOf(args), args.get('host'), process];
  if (host !== undefined && !inventory.has(host))
    throw new InputError(`the inventory has no host ${host}.${didYouMean(host, inventory.hosts)}`);
  const hosts = host === undefined ? inventory.hosts : [host];
  inventory.requireDecrypted(hosts);
  // This shows what Ansible makes of the sources, and Ansible goes on without what is broken.
  const page = new Page(process.stderr);
  for (const { message } of inventory.unread) page.text('warning: ', message, undefined, 'yellow');
  page.print();
  printJson(maskFor(args, { inventory, env })(listInventory(inventory, env, hosts)));
  return 0;
}
