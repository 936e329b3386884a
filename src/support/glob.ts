/** Whether a character is in a class such as `0-9a` or `!0-9`. */
function isInClass(character: string, members: string): boolean {
  const isNegated = members.startsWith('!');
  const ranges = members.slice(Number(isNegated)).match(/.-.|./gs) ?? [];
  return isNegated !== ranges.some((range) => character >= range.charAt(0) && character <= (range.at(-1) as string));
}

/** Shell-style matching with `*`, `?` and `[...]`, in time that a pattern cannot blow up. */
export function matchesGlob(name: string, pattern: string): boolean {
  // Nearly all patterns are a text and a star.
  if (/^[^*?[]*\*$/.test(pattern)) return name.startsWith(pattern.slice(0, -1));
  let reached = [0];
  for (const symbol of pattern.match(/\[[^\]]+\]|./gs) ?? []) {
    const first = reached[0];
    if (first === undefined) return false;
    const fits = (character: string): boolean =>
      symbol.length > 1 ? isInClass(character, symbol.slice(1, -1)) : symbol === '?' || symbol === character;
    reached =
      symbol === '*'
        ? Array.from({ length: name.length - first + 1 }, (_, offset) => first + offset)
        : reached.filter((at) => at < name.length && fits(name.charAt(at))).map((at) => at + 1);
  }
  return reached.includes(name.length);
}
