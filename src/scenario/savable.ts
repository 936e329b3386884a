/** The facts whose values may be written to a table. A table is made to be committed, so what is not listed stays out. */

import { isDict } from '../ansible/python/value.ts';
import type { Kind } from '../contract/facts.ts';
import { factOf, normalisePath } from '../contract/paths.ts';
import { maskPlain } from '../secrets/mask.ts';

/** Names, addresses, networks, ports, URLs, versions and images. Documents and the contents of files may hold anything. */
const SAVABLE: readonly (Kind | undefined)[] = ['text', 'commaList', 'scalar', 'list', 'addresses'];

function isListed(path: string): boolean {
  return ['findings', 'failure'].includes(path) || SAVABLE.includes(factOf(normalisePath(path))?.kind);
}

/** In an address, an @ that no image digest follows ends a user's name or password, and a query may hold anything. */
function hasCredentials(text: string): boolean {
  return /@(?!sha256:)|[?#].*=/.test(text) || maskPlain(text) !== text;
}

/** Whether a fact's value may be written to a table. Only the run's own mask knows what a template took in. */
export function mayBeSaved(path: string, value: unknown): boolean {
  if (value === undefined || value === null || typeof value === 'boolean') return true;
  if (Array.isArray(value)) return value.every((item) => mayBeSaved(path, item));
  if (isDict(value)) return Object.entries(value).every(([key, item]) => mayBeSaved(`${path}.${key}`, item));
  return isListed(path) && !hasCredentials(String(value));
}
