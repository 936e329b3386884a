import type { Inventory } from '../../ansible/inventory/inventory.ts';
import { bareSwitchesAmong } from './bare-switches.ts';
import { dependentsAmong } from './dependents.ts';
import { unreadIn } from './unread.ts';

/** The same for two builds of which the same can be said about an inventory's variables. */
export function variableTreatment(inventory: Inventory, tag: string): string {
  const { mentioned } = inventory;
  return JSON.stringify([
    unreadIn(inventory, tag).map(({ name, near }) => [name, near]),
    dependentsAmong(mentioned, tag).map(({ because }) => because),
    bareSwitchesAmong(mentioned, tag),
  ]);
}
