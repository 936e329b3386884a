/** Adds hosts to an inventory that has been read, or moves them within it, as its user does around a scale-up. */
import { InputError, type Location } from '../../support/errors.ts';
import { memo } from '../../support/memo.ts';
import { didYouMean } from '../../support/suggest.ts';
import type { InventoryBuilder } from './builder.ts';
import type { Definition } from './definition.ts';
import { byPrecedence, type Host } from './groups.ts';
import type { Inventory } from './inventory.ts';

export interface HostChange {
  /** The host is then in just these. With none it is left out. */
  groups: string[];
  /** The host of the inventory whose variables it gets. One that is moved keeps its own. */
  like?: string;
}

const unchanged = memo((builder: InventoryBuilder): Inventory => builder.build());

/** What `model` has of its own, or from a group that `host` is not in. */
function lacking(host: Host, model: string, inventory: Inventory): Definition[] {
  const owner = `host ${host.name}`;
  const shared = new Set([owner, 'group all', ...byPrecedence(host.groups).map(({ name }) => `group ${name}`)]);
  return [...inventory.names(model)]
    .map((name) => inventory.definition(model, name) as Definition)
    .filter((definition) => !shared.has(definition.owner))
    .map((definition) => ({ ...definition, owner }));
}

/** Each group that is named becomes a child of `parent`. The builder itself stays as it is. */
export function withHostChanges(
  builder: InventoryBuilder,
  changes: Readonly<Record<string, HostChange>>,
  parent: string,
  locate: (host: string) => Location,
): InventoryBuilder {
  return builder.changed((copy, original) => {
    for (const [name, { groups, like }] of Object.entries(changes)) {
      const wanted = like ?? (groups.length === 0 ? name : undefined);
      if (wanted !== undefined && !original.hosts.has(wanted)) {
        const hint = didYouMean(wanted, original.hosts.keys());
        throw new InputError(`${wanted} is not a host of the inventory.${hint}`, locate(name));
      }
      copy.keepHostIn(name, groups);
      for (const group of groups) {
        const isBelow = byPrecedence([copy.addGroup(group)]).some((above) => above.name === parent);
        if (!isBelow && group !== 'all') copy.addChild(parent, group);
        copy.addHost(name, group, locate(name));
      }
      const [host, model] = [copy.hosts.get(name), like ?? name];
      if (host && original.hosts.has(model)) host.definitions.push(...lacking(host, model, unchanged(original)));
    }
  });
}
