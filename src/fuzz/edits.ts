/** Changes plain data in many places at once, and copies only what lies on the way to them. */
import type { Path } from '../support/validation.ts';

/** Gives a key of the object at a path a value, or without one takes the key away. If there is no such object, it does nothing. */
export interface Edit {
  readonly at: Path;
  readonly key: string;
  readonly value?: unknown;
}

type Branch = Record<string | number, unknown>;

/** The very same object if no edit changes anything. */
export function edited<Data extends object>(data: Data, edits: readonly Edit[]): Data {
  const copies = new Set<Branch>();
  const own = (branch: Branch): Branch => {
    const copy = copies.has(branch) ? branch : ((Array.isArray(branch) ? [...branch] : { ...branch }) as Branch);
    copies.add(copy);
    return copy;
  };
  let root = data as Branch;
  for (const { at, key, value } of edits) {
    const found = at.reduce((branch: Branch | undefined, step) => branch?.[step] as Branch | undefined, root);
    if (!found || found[key] === value) continue;
    root = own(root);
    let branch = root;
    for (const step of at) branch = branch[step] = own(branch[step] as Branch);
    if (value === undefined) delete branch[key];
    else branch[key] = value;
  }
  return root as Data;
}
