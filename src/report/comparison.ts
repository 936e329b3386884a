/** What differs between two runs, as `diff`, `bisect --between` and `check --rerun` show it. */
import isEqual from 'lodash/isEqual.js';
import type { Change, Comparison } from '../queries/compare.ts';
import { MASK, type Mask } from '../secrets/mask.ts';
import { groupBy } from '../support/group-by.ts';
import { brief } from './changes.ts';
import { type Page, plural, someOf } from './terminal.ts';

/** Of a path that changes in a way of its own on each host, and of the items of one list. `--json` has all. */
const [MOST_WAYS, MOST_ITEMS] = [3, 12];

/** An item may be a secret for what stands beside it, as after `--password`, so it is taken from the masked list. */
function maskedItems(items: readonly unknown[], list: unknown, path: string, mask: Mask): unknown[] {
  if (items.length === 0) return [];
  const shown = mask(list, path);
  if (shown === list) return [...items];
  if (Array.isArray(list)) {
    const firstPlaces = new Map(list.map((item, at) => [item, at] as const).reverse());
    return items.map((item) => (Array.isArray(shown) ? shown[firstPlaces.get(item) as number] : MASK));
  }
  // Every host's name may be among the items, so the text is searched only for those that are not plainly in it.
  const pieces = new Set(String(shown).split(/[,\n]/));
  const isShown = (item: string): boolean => pieces.has(item) || String(shown).includes(item);
  return items.map((item) => (isShown(String(item)) ? mask(item, path) : MASK));
}

export function maskComparison({ changes, refused }: Comparison, mask: Mask): Comparison {
  const masked = ({ path, before, after, removed, added, hosts }: Change): Change => ({
    path: mask(path),
    before: mask(before, path) ?? null,
    after: mask(after, path) ?? null,
    removed: removed && maskedItems(removed, before, path, mask),
    added: added && maskedItems(added, after, path, mask),
    hosts,
  });
  return { changes: changes.map(masked), refused: mask(refused) };
}

function addSide(page: Page, sign: '-' | '+', values: readonly unknown[]): void {
  const style = sign === '-' ? 'red' : 'green';
  for (const value of values.slice(0, MOST_ITEMS)) page.text(`      ${sign} `, brief(value), style);
  if (values.length > MOST_ITEMS) page.line(`      ${sign} and ${values.length - MOST_ITEMS} more`, style);
}

function addChange(page: Page, { path, before, after, removed, added }: Change): void {
  const note = isEqual(before, after) ? ' (changed where it is masked)' : removed ? ' (changed items)' : '';
  page.text('    ', path + note, 'bold');
  addSide(page, '-', removed ?? [before]);
  addSide(page, '+', added ?? [after]);
}

function headingOf({ hosts }: Change): string {
  if (hosts.length === 0) return 'The whole cluster';
  return hosts.length === 1 ? `On ${hosts[0]}` : `On ${plural(hosts.length, 'host')}: ${someOf(hosts)}`;
}

/** `sides` are what to call the two runs. */
export function addComparison(page: Page, { changes, refused }: Comparison, sides: readonly string[]): Page {
  for (const [index, refusal] of [refused.before, refused.after].entries())
    if (refusal) page.text('  ', `${sides[index]} is refused (${refusal.reason}): ${refusal.message}.`, 'red');
  if (refused.before ?? refused.after) page.line('  So no fact can be compared.');
  else if (changes.length === 0) page.line('  nothing');
  const byPath = [...groupBy(changes, ({ path }) => path)];
  const shown = new Set(byPath.flatMap(([, ways]) => ways.slice(0, MOST_WAYS)));
  const byHosts = groupBy(
    changes.filter((change) => shown.has(change)),
    ({ hosts }) => hosts.join(),
  );
  const reach = ([first]: readonly Change[]): number => first?.hosts.length || Number.MAX_SAFE_INTEGER;
  for (const alike of [...byHosts.values()].sort((a, b) => reach(b) - reach(a))) {
    page.text('  ', headingOf(alike[0] as Change), 'dim');
    for (const change of alike) addChange(page, change);
  }
  for (const [path, ways] of byPath.filter(([, { length }]) => length > MOST_WAYS)) {
    const others = ways.slice(MOST_WAYS).flatMap(({ hosts }) => hosts);
    page.text('  ', `${path} changes in other ways on ${someOf(others)}; see --host or --json.`, 'dim');
  }
  return page;
}
