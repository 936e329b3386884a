/** Computes something once for each object that it is asked about. */
export function memo<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) {
      result = compute(key);
      results.set(key, result);
    }
    return result;
  };
}

/**
 * Remembers the last answer alone, for what each of many hosts or invariants asks in turn. A run's result wants this too, since
 * a weak map keeps what is short-lived from being collected young.
 */
export function memoLast<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  let last: { key: Key; result: Result } | undefined;
  return (key) => {
    if (!last || last.key !== key) last = { key, result: compute(key) };
    return last.result;
  };
}

const MOST_RECENT = 16;

/** Remembers the answers to the last few lists of texts. These may be too long to join into a key. */
export function memoRecent<Answer>(make: (texts: readonly string[]) => Answer): (texts: readonly string[]) => Answer {
  const recent: { texts: readonly string[]; answer: Answer }[] = [];
  return (texts) => {
    const known = recent.find(
      (one) => one.texts.length === texts.length && one.texts.every((text, at) => text === texts[at]),
    );
    if (known) return known.answer;
    const answer = make(texts);
    if (recent.unshift({ texts, answer }) > MOST_RECENT) recent.pop();
    return answer;
  };
}

const recentText = memoRecent(([text = '']) => text);

/** The copy of a text that is in use already. Two copies of one that names every host would be read to compare them, for each host. */
export const oneCopyOf = (text: string): string => recentText([text]);
