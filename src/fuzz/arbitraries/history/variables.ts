import { Variables } from '../../../ansible/inventory/variables.ts';
import type { Value } from '../../../ansible/python/value.ts';
import { TemplateError } from '../../../ansible/templates/errors.ts';
import type { Setup } from '../../../contract/setup.ts';
import { InputError } from '../../../support/errors.ts';
import { memo } from '../../../support/memo.ts';

const variablesOf = memo(({ inventory, env }: Setup) => new Variables(inventory, { env }));

/** A host's variable, unless only a run could work it out. */
export function knownValue(setup: Setup, host: string, name: string): Value | undefined {
  try {
    return variablesOf(setup).get(host, name);
  } catch (error) {
    if (error instanceof InputError || error instanceof TemplateError) return undefined;
    throw error;
  }
}

export function membersOf({ inventory }: Setup, group: string): readonly string[] {
  return inventory.groups.get(group) ?? [];
}

/** The host whose variables stand for the cluster's. */
export function firstHost(setup: Setup): string {
  return membersOf(setup, 'masters')[0] ?? setup.inventory.hosts[0] ?? 'localhost';
}
