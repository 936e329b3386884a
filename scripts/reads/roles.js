/** The variables of roles. */
import memoize from 'lodash/memoize.js';
import { listOf, roleNamed } from '../stops/walk.js';

export function rolesOf({ load, roleFile }) {
  const mapping = (role, kind, stem) => (roleFile(role, kind, stem) && load(roleFile(role, kind, stem))) || {};
  /** A role and all that it depends on, the strongest first. */
  const family = memoize((role) => [
    role,
    ...listOf(mapping(role, 'meta').dependencies).map(roleNamed).reverse().flatMap(family),
  ]);
  const defaults = memoize((role) => mapping(role, 'defaults'));
  // A role with `default_images` begins by including them, or their twins for the other deployment type.
  const vars = memoize((role) => ({ ...mapping(role, 'vars'), ...mapping(role, 'vars', 'default_images') }));
  return { family, defaults, vars };
}
