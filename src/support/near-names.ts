/** Likeness between long names of several words. `didYouMean` is too generous to decide whether a name is a mistake. */
import memoize from 'lodash/memoize.js';
import once from 'lodash/once.js';
import { groupBy } from './group-by.ts';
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
function typosBetween(name: string, known: string): number | undefined {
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
function differInOneWord(a: readonly string[], b: readonly string[]): boolean {
  const [fewer, more] = a.length < b.length ? [a, b] : [b, a];
  if (fewer.length < FEWEST_WORDS || more.length - fewer.length > 1) return false;
  return (
    fewer.every((word) => more.includes(word)) && (fewer.length < more.length || b.every((word) => a.includes(word)))
  );
}

const lastWord = (name: string): string => name.slice(name.lastIndexOf('_') + 1);

/** Finds the near names among thousands. Each search first picks the few that could be near, and compares only those. */
export class NearNames {
  readonly #known: readonly string[];
  readonly #byLength = once(() => groupBy(this.#known, ({ length }) => length));
  readonly #byLastWord = once(() => groupBy(this.#known, lastWord));
  readonly #holding = memoize((word: string) => this.#known.filter((other) => other.includes(word)));

  constructor(known: readonly string[]) {
    this.#known = known;
  }

  /** By `rankOf`, without those that it puts at -1, and else in the order that they were given. */
  #ranked(some: readonly string[], rankOf: (other: string) => number): string[] {
    return [...new Set(some)]
      .filter((other) => rankOf(other) >= 0)
      .sort((a, b) => rankOf(a) - rankOf(b) || this.#known.indexOf(a) - this.#known.indexOf(b));
  }

  /** Those with the fewest slips come first. */
  retyped(name: string): string[] {
    // Two slips leave one of any three pieces whole. Names differ most at their ends.
    const [a, b, c] = [name.slice(-12, -8), name.slice(-8, -4), name.slice(-4)];
    const isHopeful = (other: string): boolean => other.includes(c) || other.includes(b) || other.includes(a);
    const some = [-2, -1, 0, 1, 2].flatMap(
      (more) =>
        this.#byLength()
          .get(name.length + more)
          ?.filter(isHopeful) ?? [],
    );
    return this.#ranked(some, (other) => typosBetween(name, other) ?? -1);
  }

  /** `extra` are the numbers of words that the other name may have more, the likeliest first. */
  reworded(name: string, extra: readonly number[]): string[] {
    const words = name.split('_');
    // Either the other name has all of these words, or these include its last. Names start alike, so the first says little.
    const longest = words.slice(1).reduce((best, word) => (word.length < best.length ? best : word), '');
    const some = [
      ...this.#holding(longest).filter((other) => words.every((word) => other.includes(word))),
      ...words.flatMap((word) => this.#byLastWord().get(word) ?? []),
    ];
    return this.#ranked(some, (other) => {
      const others = other.split('_');
      return differInOneWord(words, others) ? extra.indexOf(others.length - words.length) : -1;
    });
  }
}
