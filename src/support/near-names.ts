/** Likeness between long names of several words. `didYouMean` is too generous to decide whether a name is a mistake. */
import { editDistance } from './suggest.ts';

/** What is left of two names without their common start and end. */
function cores(a: string, b: string): [string, string] {
  const shorter = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
  return [a.slice(start, a.length - end), b.slice(start, b.length - end)];
}

const LONG_NAME = 16;
const LONGEST_CORE = 12;

/** How many slips of the finger lie between two names: at most one, or two in a long name. */
export function typosBetween(name: string, known: string): number | undefined {
  const most = name.length < LONG_NAME ? 1 : 2;
  if (Math.abs(name.length - known.length) > most) return undefined;
  const [a, b] = cores(name, known);
  if (a.length > LONGEST_CORE) return undefined;
  const isSwap = a.length === 2 && b === `${a[1]}${a[0]}`;
  const count = isSwap ? 1 : editDistance(a, b);
  return count <= most ? count : undefined;
}

const FEWEST_WORDS = 3;

/** One has a word that the other lacks, or they have the same words in another order. */
export function differInOneWord(a: readonly string[], b: readonly string[]): boolean {
  const [fewer, more] = a.length < b.length ? [a, b] : [b, a];
  if (fewer.length < FEWEST_WORDS || more.length - fewer.length > 1) return false;
  return (
    fewer.every((word) => more.includes(word)) && (fewer.length < more.length || b.every((word) => a.includes(word)))
  );
}
