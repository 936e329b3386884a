/** What expectations must know of a fact beyond its value. */
import { factOf } from '../contract/paths.ts';

/** Whether text at a path is a list with commas: `no_proxy`, its parts, and its copies in the build settings. */
export function isCommaList(path: string, read: (path: string) => unknown): boolean {
  // An environment variable is written as { name, value }.
  const name = path.endsWith('.value') ? read(path.replace(/value$/, 'name')) : path;
  return factOf(path)?.kind === 'commaList' || (typeof name === 'string' && /no_?proxy$/i.test(name));
}

const INDEX = /^(?:0|[1-9]\d*)$/;

/** Why there can never be anything at a path that begins as a known fact does. */
export function deadEndOf(path: string): string | undefined {
  const { kind, below } = factOf(path) ?? {};
  if (below === undefined) return undefined;
  const keys = below.split('.');
  if (kind === 'commaList') return 'text has nothing below it';
  if (kind === 'list' && !INDEX.test(below)) return 'the items of this list are text, and go by their numbers';
  if (kind === 'documents' && !INDEX.test(keys[0] as string)) return 'the items of a list go by their numbers';
  return keys.includes('') ? 'a key in it is empty' : undefined;
}
