/**
 * The secrets that templates carry to harmless names. A template is evaluated twice, the second time with every secret
 * altered. Whatever then differs was made from a secret, through whichever variables and filters.
 */
import memoize from 'lodash/memoize.js';
import { type Definition, define } from '../ansible/inventory/definition.ts';
import type { Inventory } from '../ansible/inventory/inventory.ts';
import { Variables } from '../ansible/inventory/variables.ts';
import { fromValue, type PyObject } from '../ansible/python/objects.ts';
import { isDict, own, type Value } from '../ansible/python/value.ts';
import type { Setup } from '../contract/setup.ts';
import { groupBy } from '../support/group-by.ts';
import { memo, memoLast } from '../support/memo.ts';
import { isDistinctive } from './finder.ts';
import { isSecretName } from './names.ts';
import { type Redact, redactor } from './redact.ts';
import { reachedFrom, tagsIn, textsIn, wordsInTemplates } from './references.ts';

export type Sources = Pick<Setup, 'inventory' | 'env'> & Partial<Pick<Setup, 'machines'>>;

/** Some text, and what it becomes once the secrets are altered. */
type Change = readonly [real: string, altered: string];

/** Through these a template reads what no definition shows. */
const OUTSIDE = ['lookup', 'query', 'ansible_env', 'ansible_local'];
const OWN_TO_HOST = /^(?:inventory_|group_names$|ansible_)/;
/** A secret that is one variable, perhaps filtered, and perhaps after a URL's user. */
const ALIAS = /(?:^|:)\{\{\s*(\w+)\s*(?:\|[^{}]*)?\}\}$/;
const FILE_LOOKUP = /["']file["']/;

/** Each letter and digit gives way to its neighbour, so that filters find the form that they expect. */
function alter(secret: string): string {
  const next = (character: string): string =>
    String.fromCharCode(character.charCodeAt(0) + ('9zZ'.includes(character) ? -1 : 1));
  return /[a-z\d]/i.test(secret) ? secret.replace(/[a-z\d]/gi, next) : `${secret}x`;
}

/** The secrets that a value shows by itself. */
export function secretsIn(value: Value | undefined, name: string, isSecret = isSecretName): string[] {
  const found: string[] = [];
  const note = (secret: string): string => {
    found.push(secret);
    return secret;
  };
  redactor({ replace: note, keepsShape: true, isSecret })(value, name);
  return found;
}

/** The harmless names whose whole value a template puts in a secret's place, as `password={{ word }}` does. */
export function aliasesOf({ inventory }: Sources): Set<string> {
  const templated = groupBy(
    inventory.allDefinitions.filter(({ constant }) => !constant),
    ({ name }) => name,
  );
  const aliases = (texts: string[]): string[] =>
    texts.flatMap((text) => ALIAS.exec(text)?.[1] ?? []).filter((name) => inventory.mentioned.has(name));
  const direct = [...templated.values()].flat().flatMap(({ name, value }) => aliases(secretsIn(value, name)));
  return reachedFrom(direct, (name) => aliases((templated.get(name) ?? []).flatMap(({ value }) => textsIn(value))));
}

/** Braces in a password make part of it the name of a variable, which an error would then quote. */
function mistakenForNames(inventory: Inventory, isSecret: (name: string) => boolean): string[] {
  return inventory.allDefinitions
    .flatMap(({ constant, name, value }) => (constant ? [] : secretsIn(value, name, isSecret)))
    .filter((secret) => !/^\{\{[^{}]*\}\}$/.test(secret))
    .flatMap((secret) => [...secret.matchAll(/\{\{(\w+)\}\}/g)].map(([, word]) => word as string))
    .filter((word) => !inventory.mentioned.has(word) && !OWN_TO_HOST.test(word));
}

/** The value, or undefined if it cannot be worked out without a run. */
function attempt(variables: Variables, host: string, name: string): Value | undefined {
  try {
    return variables.get(host, name);
  } catch {
    return undefined;
  }
}

/** The variables as they are, and as they would be with other secrets. Both have the probes among them. */
function bothWorlds(sources: Sources, probes: Definition[], holders: Set<string>, altered: Redact): Variables[] {
  const { inventory, env, machines } = sources;
  const gathered = (host: string, name: string): Value | undefined =>
    name.startsWith('ansible_') ? own(machines?.get(host)?.facts ?? {}, name) : undefined;
  const real = new Variables(inventory.withExtraVars(probes), { env, fact: gathered });
  // One dict may hold a secret for each host, so it is altered once for all.
  const alterationOf = memoize((name: string) => memoLast((value: Value | undefined) => altered(value, name)));
  const fact = (host: string, name: string): Value | undefined =>
    alterationOf(name)(holders.has(name) ? attempt(real, host, name) : gathered(host, name));
  const collection = memo(fromValue as (value: object) => PyObject);
  const objectOf = (value: Value): PyObject => (typeof value === 'object' && value ? collection(value) : value);
  const extraVars = [...holders].flatMap((name) => {
    const [extra, host = ''] = [inventory.extraVar(name), inventory.hosts[0]];
    return extra ? [define(name, fact(host, name) ?? null, extra.owner, extra)] : [];
  });
  const other = { env: altered({ ...env }), fact, objectOf };
  return [real, new Variables(inventory.withExtraVars([...probes, ...extraVars]), other)];
}

/** The leaves that differ though the plain mask has been over both. */
function changes(real: unknown, other: unknown, shown: unknown, otherShown: unknown): Change[] {
  if (typeof shown === 'string' && shown === otherShown) return [];
  if (typeof real === 'string' || typeof real === 'number')
    return real === other || real === '' ? [] : [[String(real), String(other)]];
  if (!isDict(real) && !Array.isArray(real)) return [];
  const at = (parent: unknown, key: string): unknown => (parent as Record<string, unknown> | undefined)?.[key];
  return Object.entries(real).flatMap(([key, item]) =>
    changes(item, at(other, key), at(shown, key), at(otherShown, key)),
  );
}

/** Whether some text differs in nothing but parts that can be found wherever they stand. */
function isExplained([real, other]: Change, parts: readonly (readonly Change[])[]): boolean {
  let [rest, otherRest] = [real, other];
  const settles = ([part, otherPart]: Change): boolean => {
    if (isDistinctive(part)) [rest, otherRest] = [rest.replaceAll(part, ''), otherRest.replaceAll(otherPart, '')];
    return rest === otherRest;
  };
  return real === other || parts.some((some) => some.some(settles));
}

/** Some definitions, each with the hosts that it wins on. One host stands for all that would get the same value. */
function* distinctUses(inventory: Inventory, wanted: ReadonlySet<Definition>): Generator<[string, Definition]> {
  const numbers = new Map(inventory.allDefinitions.map((definition, index) => [definition, index]));
  const wordsOf = memo(({ value, constant }: Definition) => (constant ? [] : wordsInTemplates(value)));
  const seen = new Set<string>();
  for (const host of inventory.hosts) {
    const definitionOf = inventory.definitionsOf(host);
    const reads = (name: string): string[] => {
      const definition = definitionOf(name);
      return definition ? wordsOf(definition) : [];
    };
    const identity = (word: string): unknown =>
      numbers.get(definitionOf(word) as Definition) ?? (OWN_TO_HOST.test(word) ? host : '');
    for (const name of inventory.names(host)) {
      const definition = definitionOf(name);
      if (!definition || !wanted.has(definition)) continue;
      const key = [...reachedFrom([name], reads)].map(identity).join();
      if (!seen.has(key)) yield [host, definition];
      seen.add(key);
    }
  }
}

export function carriedSecrets(sources: Sources, isSecret: (name: string) => boolean, mask: Redact): Set<string> {
  const { inventory } = sources;
  const secrets = new Set(mistakenForNames(inventory, isSecret));
  const definitions = inventory.allDefinitions;
  const templated = groupBy(
    definitions.filter(({ constant }) => !constant),
    ({ name }) => name,
  );
  const reads = new Map(
    [...templated].map(([name, all]) => [name, new Set(all.flatMap(({ value }) => wordsInTemplates(value)))]),
  );
  const readers = groupBy(
    [...reads].flatMap(([name, words]) => [...words].map((word) => ({ name, word }))),
    ({ word }) => word,
  );
  const secretsOf = (value: Value | undefined, name: string): string[] => secretsIn(value, name, isSecret);
  const holders = new Set(
    definitions
      .filter(({ name, value }) => (readers.has(name) || reads.has(name)) && secretsOf(value, name).length > 0)
      .map(({ name }) => name),
  );
  const origins = [...holders, ...OUTSIDE, ...[...readers.keys()].filter(isSecret)];
  const suspects = reachedFrom(origins, (word) => readers.get(word)?.map(({ name }) => name) ?? []);

  // A whole value may need facts that only a run has, or be taken apart later, so its parts are probed too.
  const probes = new Map<string, Definition>();
  const partsOf = new Map<Definition, string[]>();
  const probe = (definition: Definition, key: string, object: Definition['object']): string => {
    if (!probes.has(key)) probes.set(key, define(`probe ${probes.size}`, object, definition.owner, definition));
    return (probes.get(key) as Definition).name;
  };
  const carriers = [...templated.keys()].filter((name) => suspects.has(name));
  for (const definition of carriers.flatMap((name) => templated.get(name) ?? [])) {
    const tags = tagsIn(definition.value).filter((tag) => wordsInTemplates(tag).some((word) => suspects.has(word)));
    const words = wordsInTemplates(tags).filter((word) => suspects.has(word) && inventory.mentioned.has(word));
    const parts = [...new Set([...tags, ...words.map((word) => `{{ ${word} }}`)])];
    partsOf.set(definition, [
      probe(definition, JSON.stringify(definition.value), definition.object),
      ...parts.map((part) => probe(definition, part, part)),
    ]);
  }
  if (probes.size === 0) return secrets;

  const altered = redactor({ replace: alter, keepsShape: true, isSecret });
  const [real, other] = bothWorlds(sources, [...probes.values()], holders, altered) as [Variables, Variables];
  const changesIn = (value: Value | undefined, second: Value | undefined, name?: string): Change[] =>
    changes(value, second, mask(value, name), mask(second, name));
  const keep = ([text]: Change): unknown => secrets.add(text).add(JSON.stringify(text).slice(1, -1));
  // A part that is such a dict is the same for each host too.
  const keptOf = memoize((_part: string) =>
    memoLast((value: Value | undefined) =>
      memoLast((second: Value | undefined) => {
        const found = changesIn(value, second);
        found.forEach(keep);
        return found;
      }),
    ),
  );
  const examine = (host: string, definition: Definition): void => {
    const [whole = '', ...parts] = partsOf.get(definition) ?? [];
    // No file can be altered, so one that is named as a secret counts as changed throughout.
    const readsSecretFile = tagsIn(definition.value).some(
      (tag) => FILE_LOOKUP.test(tag) && wordsInTemplates(tag).some(isSecret),
    );
    const secondOf = (probed: string): Value | undefined =>
      readsSecretFile ? undefined : attempt(other, host, probed);
    const value = attempt(real, host, whole);
    // What `password={{ settings.word }}` takes is a secret in the place that it came from, too.
    const takesMember = secretsOf(definition.value, definition.name).some((text) => /\{\{\s*\w+[.[]/.test(text));
    if (takesMember) for (const secret of secretsOf(value, definition.name)) secrets.add(secret);
    const leaks = changesIn(value, secondOf(whole), definition.name);
    if (isSecret(definition.name) || (value !== undefined && leaks.length === 0)) return;
    const pieces = parts.map((part) => keptOf(part)(attempt(real, host, part))(secondOf(part)));
    leaks.filter((leak) => !isExplained(leak, pieces)).forEach(keep);
  };

  for (const [host, definition] of distinctUses(inventory, new Set(partsOf.keys()))) examine(host, definition);
  return secrets;
}
