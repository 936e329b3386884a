/** The variables of an inventory that a build does not read. */
import memoize from 'lodash/memoize.js';
import once from 'lodash/once.js';
import type { Inventory } from '../../ansible/inventory/inventory.ts';
import { ANSIBLE_VARIABLES } from '../../ansible/inventory/own-variables.ts';
import type { UnreadVariable } from '../../contract/review.ts';
import { memo } from '../../support/memo.ts';
import { NearNames } from '../../support/near-names.ts';
import { hasInstallerPrefix } from './prefixes.ts';
import { isReadBy, nearestReaders, readersOf, settingNames } from './readers.ts';

/** Any two shorter names are alike by chance. */
const SHORTEST_TYPO = 7;

const known = once(() => new NearNames([...settingNames(), ...ANSIBLE_VARIABLES]));

/** On any build, the nearest first. */
const namesNear = memoize((typed: string): readonly string[] => {
  const name = typed.toLowerCase().replaceAll('-', '_');
  const [isPrefixed, prefixed] = [hasInstallerPrefix(name), `openshift_${name}`];
  // A name that some build reads is no typing mistake, and one with a word more, such as `ops`, is only its sibling.
  if (readersOf(typed)) return isPrefixed ? known().reworded(name, [0, -1]) : [prefixed];
  const typos = name.length < SHORTEST_TYPO ? [] : known().retyped(name);
  if (isPrefixed) return [...typos, ...known().reworded(name, [0, 1, -1])];
  return name.split('_').length > 2 ? [...typos, prefixed] : typos;
});

export const wordsIn = (text = ''): string[] => text.match(/\w+/g) ?? [];

export const namedInTemplates = memo((inventory: Inventory): ReadonlySet<string> => {
  const templates = inventory.allDefinitions.filter(({ constant }) => !constant);
  // In JSON a line break would run into the name that follows it.
  return new Set(templates.flatMap(({ value }) => wordsIn(JSON.stringify(value).replace(/\\[nt]/g, ' '))));
});

export function unreadIn(inventory: Inventory, tag: string): UnreadVariable[] {
  const isRead = (name: string): boolean => ANSIBLE_VARIABLES.has(name) || isReadBy(name, tag);
  const unread: UnreadVariable[] = [];
  for (const name of inventory.mentioned) {
    if (isRead(name) || namedInTemplates(inventory).has(name)) continue;
    const near = namesNear(name).find(isRead);
    if (near || hasInstallerPrefix(name) || readersOf(name)) unread.push({ name, near, ...nearestReaders(name, tag) });
  }
  return unread;
}
