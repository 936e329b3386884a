/** A shorter text is compared sooner than it is interned. */
const LONG = 1000;

/** For a text that names every host and is compared for each. V8 keeps one copy of a key, and compares keys unread. */
export function interned(text: string): string {
  return text.length < LONG ? text : (Object.keys({ [text]: true })[0] as string);
}
