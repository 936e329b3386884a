import memoize from 'lodash/memoize.js';
import type { Inventory } from '../../ansible/inventory/inventory.ts';
import { memo } from '../../support/memo.ts';
import { lineOf } from '../released.ts';
import { defaultsOf } from './defaults.ts';
import { readsOf } from './reads.ts';
import { isWithin } from './spans.ts';
import type { Tagged } from './tables.ts';
import { namedInTemplates, wordsIn } from './unread.ts';

/** The variables that have a template for some host. */
export const templatedIn = memo((inventory: Inventory): ReadonlySet<string> => {
  const templates = inventory.allDefinitions.filter(({ constant }) => !constant);
  return new Set(templates.map(({ name }) => name));
});

function spansThatMatter(inventory: Inventory, build: Tagged): string[] {
  const named = new Set(namedInTemplates(inventory));
  for (const name of named)
    for (const { json } of defaultsOf(name, build)) for (const word of wordsIn(json)) named.add(word);
  const rows = [
    ...[...templatedIn(inventory)].flatMap((name) => [...readsOf(name, build), ...readsOf(name, build, '~')]),
    ...[...named].flatMap((name) => [...defaultsOf(name, build), ...readsOf(name, build, '=')]),
  ];
  return [...new Set(rows.map(({ builds }) => builds))];
}

const spansByLine = memo((inventory: Inventory) =>
  memoize((tag: string) => spansThatMatter(inventory, { tag }), lineOf),
);

/** The same for two builds of a line that read an inventory's templates alike, and give them the same defaults. Blank if it has none. */
export function templateTreatment(inventory: Inventory, tag: string): string {
  return spansByLine(inventory)(tag)
    .map((spans) => Number(isWithin(spans, tag)))
    .join('');
}
