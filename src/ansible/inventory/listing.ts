import { InputError } from '../../support/errors.ts';
import { LimitError } from '../../support/limits.ts';
import { type Dict, put, type Value } from '../python/value.ts';
import { TemplateError } from '../templates/errors.ts';
import type { Inventory } from './inventory.ts';
import { isMagic } from './magic.ts';
import { type Context, Variables } from './variables.ts';

export interface Listing {
  readonly groups: Record<string, string[]>;
  readonly hostvars: Record<string, Dict>;
}

/** Sorted groups and evaluated variables. A value that cannot be evaluated stays as typed; one over a limit is refused. */
export function listInventory(inventory: Inventory, env: Context['env'] = {}, hosts = inventory.hosts): Listing {
  const variables = new Variables(inventory, { env });
  const evaluated = (host: string, name: string): Value | undefined => {
    try {
      return variables.get(host, name);
    } catch (error) {
      if (error instanceof LimitError || !(error instanceof TemplateError || error instanceof InputError)) throw error;
      return inventory.definition(host, name)?.value;
    }
  };
  const listing: Listing = { groups: {}, hostvars: {} };
  for (const [name, members] of inventory.groups) put(listing.groups, name, members.toSorted());
  for (const host of hosts) {
    const values: Dict = {};
    for (const name of inventory.names(host)) if (!isMagic(name)) put(values, name, evaluated(host, name) ?? null);
    put(listing.hostvars, host, values);
  }
  return listing;
}
