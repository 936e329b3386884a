import { listInventory } from '../../ansible/inventory/listing.ts';
import { OLDEST_ANSIBLE } from '../../ansible/versions.ts';
import { findBuild } from '../../builds/build.ts';
import { Page, printJson } from '../../report/terminal.ts';
import { namesFromVault } from '../../secrets/decrypted.ts';
import { MASK } from '../../secrets/mask.ts';
import { InputError } from '../../support/errors.ts';
import { didYouMean } from '../../support/suggest.ts';
import type { ExitCode } from '../commands.ts';
import { overridesOf } from '../given-engine.ts';
import { inventoryOf } from '../given-inventory.ts';
import { maskFor } from '../given-masks.ts';
import type { Arguments } from '../options.ts';

export function run(args: Arguments): ExitCode {
  args.expectAtMost(0);
  const [build] = args
    .all('build')
    .slice(-1)
    .map((name) => findBuild(name));
  const { ansible = build?.does.ansible ?? OLDEST_ANSIBLE } = overridesOf(args);
  // Without a build there is no installer, and so none of its ansible.cfg.
  const inventory = inventoryOf(args, build, build ? 'installer' : 'none').under(ansible);
  const [host, { env }] = [args.get('host'), process];
  if (host !== undefined && !inventory.has(host))
    throw new InputError(`the inventory has no host ${host}.${didYouMean(host, inventory.hosts)}`);
  const hosts = host === undefined ? inventory.hosts : [host];
  inventory.requireDecrypted(hosts);
  // This shows what Ansible makes of the sources, and Ansible goes on without what is broken.
  const page = new Page(process.stderr);
  for (const { message } of inventory.unread) page.text('warning: ', message, undefined, 'yellow');
  page.print();
  const listing = maskFor(args, { inventory, env })(listInventory(inventory, env, hosts));
  const hidden = args.has('show-secrets') ? [] : namesFromVault(inventory);
  for (const name of hidden)
    for (const values of Object.values(listing.hostvars)) if (Object.hasOwn(values, name)) values[name] = MASK;
  printJson(listing);
  return 0;
}
