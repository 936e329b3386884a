import type { Inventory } from '../inventory/inventory.ts';
import { memo } from '../memo.ts';

export const mentionedIn = memo(
  (inventory: Inventory) => new Set(inventory.hosts.flatMap((host) => [...inventory.names(host)])),
);
