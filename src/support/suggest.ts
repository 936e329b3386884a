export function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(
        Math.min((above[j] as number) + Number(a[i] !== b[j]), (above[j + 1] as number) + 1, (row[j] as number) + 1),
      );
    }
    above = row;
  }
  return above[b.length] as number;
}

/** A sentence that names the closest of the known words, or nothing if none is close. */
export function didYouMean(word: string, known: Iterable<string>): string {
  let [best, nearest] = ['', Math.min(8, Math.max(3, word.length / 3))];
  for (const candidate of known) {
    if (Math.abs(candidate.length - word.length) > 40) continue;
    const distance =
      candidate.endsWith(`.${word}`) || candidate.startsWith(`${word}-`) ? 0.5 : editDistance(word, candidate);
    if (distance < nearest) [best, nearest] = [candidate, distance];
  }
  return best && ` Did you mean ${best}?`;
}

/** The end of a sentence about a word that is none of a few known ones. */
export function cannotBe(word: string, known: readonly string[]): string {
  return `cannot be ${word}.${didYouMean(word, known) || ` It is one of ${known.join(', ')}.`}`;
}
