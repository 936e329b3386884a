import mapValues from 'lodash/mapValues.js';
import { type Dict, isDict, type Value } from '../../ansible/python/value.ts';

/** Python makes these lists from sets, so their order means nothing. */
const UNORDERED = { common: ['all_hostnames', 'internal_hostnames'], current_config: ['roles'] };

/** As Python 2 does it: null, numbers, and then texts. */
function sorted(items: Value[]): Value[] {
  const rank = (item: Value): number => (item === null ? 0 : typeof item === 'string' ? 2 : 1);
  return items.toSorted((a, b) => rank(a) - rank(b) || Number((a ?? 0) > (b ?? 0)) - Number((a ?? 0) < (b ?? 0)));
}

export function withSortedSets(openshift: Dict): Dict {
  const result = { ...openshift };
  for (const [name, keys] of Object.entries(UNORDERED)) {
    const section = result[name];
    if (isDict(section))
      result[name] = mapValues(section, (value, key) =>
        keys.includes(key) && Array.isArray(value) ? sorted(value) : value,
      );
  }
  return result;
}
