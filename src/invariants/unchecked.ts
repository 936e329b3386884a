/** What a verdict does not cover. A pass says nothing about these. */

import groupBy from 'lodash/groupBy.js';
import type { Cluster } from '../cluster/cluster.ts';
import type { Result } from '../contract/result.ts';
import type { UncheckedKind } from './unchecked-kinds.ts';
import { UNCHECKED_KINDS } from './unchecked-kinds.ts';

export interface Unchecked extends Omit<UncheckedKind, 'find' | 'needsModel'> {
  /** The hosts, variables or files that it concerns. Empty if it concerns the whole run. */
  readonly names: readonly string[];
}

/** Something that the answer takes for granted, and the names that it concerns. */
export interface Assumption {
  readonly about: string;
  readonly names: readonly string[];
}

export function uncheckedOf(result: Result, cluster: Cluster): Unchecked[] {
  const found: Unchecked[] = [];
  for (const { id, about, assumed, supply, needsModel, find } of UNCHECKED_KINDS) {
    if (needsModel && !result.given.isModelled) continue;
    const names = find(result, cluster);
    if (names === true) found.push({ id, about, names: [], supply });
    else if (names && names.length > 0) found.push({ id, about, names, assumed, supply });
  }
  return found;
}

/** What every answer says of its own reach. */
export interface Limits {
  readonly assumptions: readonly Assumption[];
  readonly unchecked: readonly Unchecked[];
}

export function limitsOf({ unchecked }: Pick<Limits, 'unchecked'>): Limits {
  return {
    assumptions: unchecked.flatMap(({ assumed, names }) => (assumed ? [{ about: assumed, names }] : [])),
    unchecked,
  };
}

const PLACES = new Map(UNCHECKED_KINDS.map(({ id }, place) => [id, place]));

/** One entry for each kind, with the names of all, in the usual order. */
export function mergedUnchecked(unchecked: readonly Unchecked[]): Unchecked[] {
  const placeOf = ({ id }: Unchecked): number => PLACES.get(id) ?? PLACES.size;
  return Object.values(groupBy(unchecked, 'id'))
    .map((alike) => ({ ...(alike[0] as Unchecked), names: [...new Set(alike.flatMap(({ names }) => names))] }))
    .sort((a, b) => placeOf(a) - placeOf(b));
}
