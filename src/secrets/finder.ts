/** Finds any of a set of known secrets in text, at a cost that hardly depends on how many they are. */
import type { Span } from './spans.ts';

const SHORTEST = 4;
const OPENINGS = 2 ** 20;

/** A plain word or a small number turns up in harmless text too, so it counts only where it is a whole value. */
export function isDistinctive(secret: string): boolean {
  return secret.length >= SHORTEST && !/^(?:[a-z]{1,11}|\d{1,5})$/.test(secret);
}

function isWholeValue(text: string, [start, end]: Span): boolean {
  return /^[="']?$/.test(text[start - 1] ?? '') && /^[\s"',;]?$/.test(text[end] ?? '');
}

function openingAt(text: string, start: number): number {
  let hash = 0;
  for (let at = start; at < start + SHORTEST; at++) hash = (hash * 101 + text.charCodeAt(at)) & (OPENINGS - 1);
  return hash;
}

interface Entry {
  readonly secret: string;
  /** The longest other secret that this one starts with. */
  readonly prefix: Entry | undefined;
}

function longestAt(text: string, start: number, candidate: Entry | undefined): Entry | undefined {
  let entry = candidate;
  while (entry && !text.startsWith(entry.secret, start)) entry = entry.prefix;
  return entry;
}

export function finderOf(secrets: ReadonlySet<string>): (text: string) => Span[] {
  if (secrets.size === 0) return () => [];
  const [entries, openings] = [[] as Entry[], new Uint8Array(OPENINGS)];
  for (const secret of [...secrets].filter(({ length }) => length >= SHORTEST).sort()) {
    entries.push({ secret, prefix: longestAt(secret, 0, entries.at(-1)) });
    openings[openingAt(secret, 0)] = 1;
  }
  const lastUpTo = (rest: string): Entry | undefined => {
    let [low, high] = [0, entries.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((entries[middle] as Entry).secret <= rest) low = middle + 1;
      else high = middle;
    }
    return entries[low - 1];
  };
  return (text) => {
    if (secrets.has(text)) return [[0, text.length]];
    const spans: Span[] = [];
    for (let at = 0; at <= text.length - SHORTEST; at++) {
      const secret = openings[openingAt(text, at)] && longestAt(text, at, lastUpTo(text.slice(at)))?.secret;
      if (!secret) continue;
      const span: Span = [at, at + secret.length];
      if (!isDistinctive(secret) && !isWholeValue(text, span)) continue;
      spans.push(span);
      at = span[1] - 1;
    }
    return spans;
  };
}
