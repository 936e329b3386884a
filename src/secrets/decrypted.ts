/** Whatever came out of a vault is a secret, under any name. */
import once from 'lodash/once.js';
import type { Inventory } from '../ansible/inventory/inventory.ts';
import { READERS_TABLE } from '../builds/variables/readers-table.ts';
import { REASONS } from '../contract/refusal.ts';
import { PLAYBOOKS } from '../contract/setup.ts';
import { groupBy } from '../support/group-by.ts';
import { reachedFrom, wordsInTemplates } from './references.ts';
import type { Span } from './spans.ts';

/** Any report has these for reasons of its own, so masking them would hide nothing, and spoil much. */
const COMMON_WORDS = ['error', 'warning', 'origin', ...PLAYBOOKS, ...Object.keys(REASONS)];
const SWITCH_COUNT_OR_VERSION = /^(?:true|false|yes|no|\d{0,3}|[-v]?3\.\d\d?(?:\.\d{1,4})?)$/i;
const WORDS_OF_REPORTS = `after before broken cause changes findings io kubernetes line message needs openshift3 reason redhat refusals
  remedy role says severity steps subject symptom task tasks unchecked value verdict`;

const TAG = /\{\{.*?\}\}|\{%.*?%\}/s;
const WORD = /[\p{L}\d]+/gu;
/** The installer takes lists and JSON apart. */
const BETWEEN_ITEMS = /[,"'\n]+/;
const WORD_OF_PROSE = /^\(?\p{Lu}?\p{Ll}*[.:;!?)]*$/u;

const wordsIn = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];

/** The words that the installer's variables are named with are also those of its tasks, files and facts. */
const usualWords = once(
  () => new Set(wordsIn(`${READERS_TABLE} ${WORDS_OF_REPORTS}`).filter((word) => /\D/.test(word))),
);

export function isUsualWord(word: string): boolean {
  return usualWords().has(word.toLowerCase());
}

export interface Decrypted {
  /** The variables that have something worth hiding. */
  readonly names: ReadonlySet<string>;
  /** What to look for, in each form that the installer may give it. */
  readonly texts: ReadonlySet<string>;
  /** What is shown all the same, wherever a run repeats it. */
  readonly common: ReadonlySet<string>;
  /** Finds the words that only the vault has, in whatever the installer has made of them. */
  findWords(text: string): Span[];
}

/** A value, or else the text between its tags. */
function wholesOf(text: string): string[] {
  const pieces = text.split(TAG);
  return pieces.length > 1 ? pieces.filter(({ length }) => length > 5) : [text];
}

/** The items of a list, and the options of a command, but not the words of a sentence. */
function partsOf(whole: string): string[] {
  return whole.split(BETWEEN_ITEMS).flatMap((item) => {
    const parts = item.trim().split(/\s+/);
    return parts.length > 1 ? parts.filter((part) => !WORD_OF_PROSE.test(part)) : parts;
  });
}

function formsOf(whole: string): string[] {
  const parts = partsOf(whole);
  const addresses = parts.flatMap((part) => part.split(/[^\w.-]+/).filter((piece) => /\w\.\w/.test(piece)));
  const telling = [...parts, ...addresses].filter((part) => part.length > 3 && !wordsIn(part).every(isUsualWord));
  return [whole, ...telling].flatMap((form) => [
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
  const isCommon = (form: string): boolean => shown.has(form.replace(/^\./, '')) || SWITCH_COUNT_OR_VERSION.test(form);
  const shownWords = new Set(
    [...shown, ...inventory.mentioned, ...definitions.map(({ file }) => file)].flatMap(wordsIn),
  );
  const isTelling = (word: string): boolean =>
    word.length > 3 && !shownWords.has(word) && !isUsualWord(word) && !isCommon(word);
  const [names, texts, common, words] = [new Set<string>(), new Set<string>(), new Set<string>(), new Set<string>()];
  for (const { name, decrypted = [] } of definitions) {
    const wholes = decrypted.flatMap(wholesOf);
    for (const form of wholes.flatMap(formsOf)) {
      (isCommon(form) ? common : texts).add(form);
      if (!isCommon(form)) names.add(name);
    }
    // A number within a longer text is a port or the like, which others have too.
    for (const part of wholes.flatMap(partsOf).filter((part) => !isCommon(part)))
      for (const word of wordsIn(part)) if (isTelling(word) && (/\D/.test(word) || word === part)) words.add(word);
  }
  const findWords = (text: string): Span[] =>
    [...text.matchAll(WORD)]
      .filter(([word]) => words.has(word.toLowerCase()))
      .map(({ 0: word, index }) => [index, index + word.length]);
  return { names, texts, common, findWords };
}

/** The variables that were encrypted, and those whose templates read one that is too common to be found by its text. */
export function namesFromVault(inventory: Inventory): Set<string> {
  const [definitions, telling] = [inventory.allDefinitions, decryptedIn(inventory)?.names];
  const encrypted = definitions.filter(({ decrypted }) => decrypted).map(({ name }) => name);
  const templated = definitions.filter(({ constant }) => !constant);
  const reads = templated.flatMap(({ name, value }) => wordsInTemplates(value).map((word) => ({ name, word })));
  const readers = groupBy(reads, ({ word }) => word);
  const readersOf = (word: string): string[] => readers.get(word)?.map(({ name }) => name) ?? [];
  return new Set([
    ...encrypted,
    ...reachedFrom(
      encrypted.filter((name) => !telling?.has(name)),
      readersOf,
    ),
  ]);
}
