import type { Inventory } from '../../ansible/inventory/inventory.ts';
import { memo } from '../../support/memo.ts';
import { defaultsOf } from './defaults.ts';
import { readsOf } from './reads.ts';
import { isWithin } from './spans.ts';
import { namedInTemplates, wordsIn } from './unread.ts';

/** The variables that have a template for some host. */
export const templatedIn = memo((inventory: Inventory): ReadonlySet<string> => {
  const templates = inventory.allDefinitions.filter(({ constant }) => !constant);
  return new Set(templates.map(({ name }) => name));
});

const spansThatMatter = memo((inventory: Inventory): string[] => {
  const named = new Set(namedInTemplates(inventory));
  for (const name of named) for (const { json } of defaultsOf(name)) for (const word of wordsIn(json)) named.add(word);
  const rows = [
    ...[...templatedIn(inventory)].flatMap((name) => [...readsOf(name), ...readsOf(name, '~')]),
    ...[...named].flatMap((name) => [...defaultsOf(name), ...readsOf(name, '=')]),
  ];
  return [...new Set(rows.map(({ builds }) => builds))];
});

/** The same for two builds that read an inventory's templates alike, and give them the same defaults. Blank if it has none. */
export function templateTreatment(inventory: Inventory, tag: string): string {
  return spansThatMatter(inventory)
    .map((spans) => Number(isWithin(spans, tag)))
    .join('');
}
