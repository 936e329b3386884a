/** Whatever came out of a vault is a secret, under any name. */
import escapeRegExp from 'lodash/escapeRegExp.js';
import type { Inventory } from '../ansible/inventory/inventory.ts';
import { REASONS } from '../contract/refusal.ts';
import { PLAYBOOKS } from '../contract/setup.ts';
import { isDistinctive } from './finder.ts';
import { reachedFrom, wordsInTemplates } from './references.ts';
import { type Span, spansOf } from './spans.ts';

/** Any report has these for reasons of its own, so masking them would hide nothing, and spoil much. */
const COMMON_WORDS = new Set<string>(['error', 'warning', 'origin', ...PLAYBOOKS, ...Object.keys(REASONS)]);
const SWITCH_COUNT_OR_VERSION = /^(?:true|false|yes|no|\d{0,3}|[-v]?3\.\d\d?(?:\.\d{1,4})?)$/i;

const TAG = /\{\{.*?\}\}|\{%.*?%\}/s;
/** The installer takes lists, options and JSON apart. */
const SEPARATOR = /[\s,"']+/;

export interface Decrypted {
  /** The variables that have something worth hiding. */
  readonly names: ReadonlySet<string>;
  /** What to look for, in each form that the installer may give it. */
  readonly texts: ReadonlySet<string>;
  /** What is shown all the same, wherever a run repeats it. */
  readonly common: ReadonlySet<string>;
  /** Finds those that are a plain word or number, where they are part of an address. */
  findInAddresses(text: string): Span[];
}

function formsOf(text: string): string[] {
  const pieces = text.split(TAG);
  const wholes = pieces.length > 1 ? pieces.filter(({ length }) => length > 5) : [text];
  const parts = wholes.flatMap((whole) =>
    whole.split(SEPARATOR).filter((part) => /[\w-]{4}/.test(part) && isDistinctive(part)),
  );
  return [...wholes, ...parts].flatMap((form) => [
    form.trim(),
    form.trim().toLowerCase(),
    JSON.stringify(form).slice(1, -1),
  ]);
}

export function decryptedIn(inventory: Inventory): Decrypted | undefined {
  const definitions = inventory.allDefinitions.filter(({ decrypted }) => decrypted);
  if (definitions.length === 0) return undefined;
  // The names of hosts and groups are shown, and so the domains above them are no secret either.
  const domains = inventory.hosts.flatMap((host) => host.split('.').map((_, at, labels) => labels.slice(at).join('.')));
  const shown = new Set([...COMMON_WORDS, ...domains, ...inventory.groups.keys()]);
  const [names, texts, common] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const { name, decrypted = [] } of definitions) {
    for (const form of decrypted.flatMap(formsOf)) {
      const isCommon = shown.has(form.replace(/^\./, '')) || SWITCH_COUNT_OR_VERSION.test(form);
      (isCommon ? common : texts).add(form);
      if (!isCommon) names.add(name);
    }
  }
  const words = [...texts]
    .filter((text) => /^\w{3,}$/.test(text) && !isDistinctive(text))
    .map(escapeRegExp)
    .join('|');
  const inAddress = new RegExp(`(?:(?<=//|\\w[.@,:])|(?<![\\w-])(?=\\w+[.:@,]\\w))(${words})(?![\\w-])`, 'dg');
  return { names, texts, common, findInAddresses: (text) => (words ? spansOf(inAddress, text) : []) };
}

/** The variables that were encrypted, and those whose templates read one that is too common to be found by its text. */
export function namesFromVault(inventory: Inventory): Set<string> {
  const [definitions, telling] = [inventory.allDefinitions, decryptedIn(inventory)?.names];
  const encrypted = definitions.filter(({ decrypted }) => decrypted).map(({ name }) => name);
  const templated = definitions.filter(({ constant }) => !constant);
  const readersOf = (word: string): string[] =>
    templated.filter(({ value }) => wordsInTemplates(value).includes(word)).map(({ name }) => name);
  return new Set([
    ...encrypted,
    ...reachedFrom(
      encrypted.filter((name) => !telling?.has(name)),
      readersOf,
    ),
  ]);
}
