/** What Ansible's `with_items` needs of a value. */
import { isDict, type Value } from '../../ansible/python/value.ts';
import { rendered } from '../../ansible/templates/result.ts';
import type { Shape } from './shapes.ts';

/** The turns of a `with_items` loop. */
export function turnsOf(value: Value): readonly Value[] {
  const items = rendered(value);
  return Array.isArray(items) ? items.flat() : isDict(items) ? Object.keys(items) : [items];
}

export function eachTurn({ wants, fits }: Shape): Shape {
  return {
    wants: `a list whose items are each ${wants}`,
    fits: (value, host) => turnsOf(value).every((item) => fits(item, host)),
  };
}
