/**
 * `{ ...base, ...over }`, for hot paths. On Node 20 an object that starts as a spread of another takes thirty times as
 * long to gain keys as one that starts empty.
 */
export function combined<Base extends object, Over extends object = object>(
  base: Base | undefined,
  over?: Over,
): Base & Over {
  return { ...{}, ...base, ...over } as Base & Over;
}

/** `{ ...base, [key]: value }`, for hot paths and keys of our own. V8 takes a slow way for a computed key in a literal. */
export function withKey<Item>(base: Readonly<Record<string, Item>>, key: string, value: Item): Record<string, Item> {
  const copy: Record<string, Item> = combined(base);
  copy[key] = value;
  return copy;
}
