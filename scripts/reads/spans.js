/** Some of the builds, as spans. Those that reach either end of the line are open there. */
export function spansOf(some, tags) {
  const end = (index, last) => (index === last ? '' : tags[index].replace(/-1$/, ''));
  const has = (index) => some.has(tags[index]);
  const firsts = [...tags.keys()].filter((index) => has(index) && !has(index - 1));
  const lasts = [...tags.keys()].filter((index) => has(index) && !has(index + 1));
  return firsts.map((first, nth) => `${end(first, 0)}..${end(lasts[nth], tags.length - 1)}`).join(' ');
}
