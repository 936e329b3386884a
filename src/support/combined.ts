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
