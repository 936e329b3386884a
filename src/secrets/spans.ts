/** Where a secret starts and ends in some text. */
export type Span = readonly [start: number, end: number];

/** The spans of a pattern's first group that takes part, or else of its whole matches. It needs the flags d and g. */
export function spansOf(pattern: RegExp, text: string): Span[] {
  // Nearly all text has no match, and `matchAll` is slow to start.
  if (text.search(pattern) < 0) return [];
  return Array.from(
    text.matchAll(pattern),
    ({ indices = [] }) => (indices.slice(1).find(Boolean) ?? indices[0]) as Span,
  );
}

/** Spans that touch or overlap are replaced as one. */
export function replaceSpans(text: string, spans: readonly Span[], replace: (secret: string) => string): string {
  if (spans.length === 0) return text;
  const joined: [number, number][] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else if (end > start) joined.push([start, end]);
  }
  let [result, position] = ['', 0];
  for (const [start, end] of joined) {
    result += text.slice(position, start) + replace(text.slice(start, end));
    position = end;
  }
  return result + text.slice(position);
}

/** Where a pattern with the flag g next matches, or else the end of the text. */
export function nextIndex(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}
