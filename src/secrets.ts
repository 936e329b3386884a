import type { Definition } from './inventory/definition.ts';
import type { Inventory } from './inventory/inventory.ts';
import { Variables } from './inventory/variables.ts';
import { isDict, put, type Value } from './python/value.ts';
import type { Setup } from './setup.ts';
import { memo } from './support/memo.ts';

export const MASK = '********';

const SECRET_NAME =
  /(?<!ht)passw(?:or)?d|passphrase|(?:^|[_.-])(?:p(?:ass|wd?)|bindpw|ak)$|secret|token|credential|htpasswd_users|(?:access|account|api|private|ssh|[_-])_?keys?(?:_?id)?$|^vault_/i;
const URL_CREDENTIALS = /(?<=:\/\/)[^\s/]*(?=@)/g;
/** Of text that is one whole URL, with its scheme if it has one. */
const UP_TO_HOST = /^(\w+:\/\/)?.*@/s;
/** A key and its value inside text that holds JSON, a Python literal or `name=value` words. */
const PAIR_IN_TEXT = /(?<![\w.-])([\w.-]{1,80})(["']\s*:\s*u?|=)("[^"]*"|'[^']*'|[^\s,&}\]]+)/g;
/** Shorter text is likely to turn up inside harmless words, and so is masked only where it stands alone. */
const DISTINCTIVE_LENGTH = 8;

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

export function withoutCredentials(url: string): string {
  return url.replace(UP_TO_HOST, '$1');
}

/** Gives a copy of some data that is safe to show. `name` is what the data itself is called. */
export type Mask = <T>(data: T, name?: string) => T;

function textsIn(value: Value | undefined): string[] {
  if (typeof value === 'string') return [value];
  return Array.isArray(value) || isDict(value) ? Object.values(value).flatMap(textsIn) : [];
}

/** The variables that a value's templates refer to, among other words. */
export function wordsInTemplates(value: Value | undefined): string[] {
  return textsIn(value).flatMap((text) =>
    text.includes('{') ? (text.slice(text.indexOf('{')).match(/\w+/g) ?? []) : [],
  );
}

/** The templated variables that take in a secret, directly or through one another. */
function carriers(templated: readonly Definition[]): (value: Value | undefined) => boolean {
  const names = new Set<string>();
  const carries = (value: Value | undefined): boolean =>
    wordsInTemplates(value).some((word) => names.has(word) || isSecretName(word));
  for (let known = -1; known < names.size; ) {
    known = names.size;
    for (const { name, value } of templated) if (!names.has(name) && carries(value)) names.add(name);
  }
  return carries;
}

/** Secret text that travels under a harmless name, with what to show in its place. */
function disguises({ inventory, env }: Pick<Setup, 'inventory' | 'env'>): Map<string, string> {
  const found = new Map<string, string>();
  const definitions = inventory.allDefinitions;
  const carries = carriers(definitions.filter(({ constant }) => !constant));
  const collect = (raw: Value | undefined, value: Value | undefined): void => {
    if ((isDict(raw) && isDict(value)) || (Array.isArray(raw) && Array.isArray(value))) {
      for (const [key, item] of Object.entries(raw)) collect(item, (value as Record<string, Value>)[key]);
    } else if (carries(raw)) for (const text of textsIn(value)) if (text) found.set(text, MASK);
  };
  // A proxy's password may hold anything, and its URL may lack a scheme.
  const collectProxy = (value: Value | undefined): boolean => {
    const urls = textsIn(value).filter((url) => url.includes('@'));
    for (const url of urls) found.set(url, url.replace(UP_TO_HOST, `$1${MASK}@`));
    return urls.length > 0;
  };
  const variables = new Variables(inventory, { env });
  const isProxy = (name: string): boolean => /proxy/i.test(name);
  for (const { name, value } of definitions) if (isProxy(name)) collectProxy(value);
  const risky = definitions.filter(
    ({ name, value, constant }) => !constant && !isSecretName(name) && (isProxy(name) || carries(value)),
  );
  for (const name of new Set(risky.map((definition) => definition.name))) {
    for (const host of inventory.hosts) {
      try {
        const value = variables.get(host, name);
        if (!(isProxy(name) && collectProxy(value))) collect(inventory.definition(host, name)?.value, value);
      } catch {
        // A value that cannot be evaluated reaches no report.
      }
    }
  }
  return found;
}

function maskText(text: string, disguised: ReadonlyMap<string, string>): string {
  let masked = disguised.get(text) ?? text;
  for (const [secret, shown] of disguised)
    if (secret.length >= DISTINCTIVE_LENGTH) masked = masked.replaceAll(secret, () => shown);
  if (masked.includes('@')) masked = masked.replace(URL_CREDENTIALS, MASK);
  if (!/["'=]/.test(masked)) return masked;
  return masked.replace(PAIR_IN_TEXT, (pair, key, sign, value) =>
    isSecretName(key) && !/^(VALUE|true|false)\W*$/.test(value) ? key + sign + MASK : pair,
  );
}

function maskWith(disguised: ReadonlyMap<string, string>, inventory?: Inventory): Mask {
  const isSecret = (key: unknown): boolean =>
    typeof key === 'string' && isSecretName(key) && !inventory?.has(key) && !inventory?.groups.has(key);
  const mask = (data: unknown, name?: unknown): unknown => {
    if (data === undefined || data === null || typeof data === 'boolean') return data;
    if (isSecret(name)) return MASK;
    if (typeof data === 'string') return maskText(data, disguised);
    if (Array.isArray(data)) return data.map((item) => mask(item));
    if (!isDict(data)) return data;
    const masked: Record<string, unknown> = {};
    // An environment variable is written as { name, value }, and a step of an explanation as { subject, value }.
    for (const key in data) put(masked, key, mask(data[key], key === 'value' ? (data.name ?? data.subject) : key));
    return masked;
  };
  return mask as Mask;
}

/** Masks what an inventory holds under names like password, secret or token, and credentials in URLs. */
export const maskerOf = memo(
  (setup: Pick<Setup, 'inventory' | 'env'>): Mask => maskWith(disguises(setup), setup.inventory),
);

/** For text that comes before any inventory has been read. */
export const maskPlain: Mask = maskWith(new Map());
