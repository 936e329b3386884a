/** What Ansible's and Jinja's loops need of a value. */
import { isDict, type Value } from '../../ansible/python/value.ts';
import { rendered } from '../../ansible/templates/result.ts';
import type { Shape } from './shapes.ts';

/** Python goes through text and dictionaries too, though seldom as the user meant. */
export function membersOf(value: Value | undefined): readonly Value[] | undefined {
  if (Array.isArray(value)) return value;
  return typeof value === 'string' ? [...value] : isDict(value) ? Object.keys(value) : undefined;
}

export const ITERABLE: Shape = { wants: 'a list', fits: (value) => membersOf(value) !== undefined };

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
