import { Variables } from '../../../ansible/inventory/variables.ts';
import { asText } from '../../../ansible/python/text.ts';
import type { Value } from '../../../ansible/python/value.ts';
import { TemplateError } from '../../../ansible/templates/errors.ts';
import type { Setup } from '../../../contract/setup.ts';
import { maskerOf } from '../../../secrets/mask.ts';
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

/** Whether text from the inventory may stand in a drawn case, which is printed and saved. */
export function isOpen(setup: Setup, name: string, text: string): boolean {
  return text === '' || maskerOf(setup)(text, name) === text;
}

/** A variable as text for a drawn case to hold; empty if it is unknown or secret. */
export function openText(setup: Setup, host: string, name: string): string {
  const text = asText(knownValue(setup, host, name));
  return isOpen(setup, name, text) ? text : '';
}

export function listedUnder({ inventory }: Setup, group: string): readonly string[] {
  return inventory.groups.get(group) ?? [];
}

/** The host whose variables stand for the cluster's. */
export function firstHost(setup: Setup): string {
  return listedUnder(setup, 'masters')[0] ?? setup.inventory.hosts[0] ?? 'localhost';
}
