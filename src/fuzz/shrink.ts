/** Shrinks a case as a value, so that what is saved stays small whatever becomes of the generators. */

import chunk from 'lodash/chunk.js';
import isEqual from 'lodash/isEqual.js';
import pickBy from 'lodash/pickBy.js';
import { isDict, isTruthy } from '../ansible/python/value.ts';
import type { Situation } from '../scenario/situation.ts';
import type { DrawnCase } from './arbitraries/drawn.ts';
import { type Cut, cutsOf, smallerShapes } from './cuts.ts';
import { plainerNames } from './plainer-names.ts';

/** Every drawn case has these, so a property may count on them in a shrunk one too. */
const ALWAYS_DRAWN = ['groups', 'vars', 'machines'];

function withoutEmpty<Layer extends Situation>(layer: Layer, kept: readonly string[] = []): Layer {
  const parts = { ...layer, hostVars: pickBy(layer.hostVars, isTruthy) };
  const matters = (value: unknown, key: string): boolean =>
    value !== undefined && (kept.includes(key) || !isDict(value) || isTruthy(value));
  return pickBy(parts, matters) as Layer;
}

function tidied(drawn: DrawnCase, kept?: readonly string[]): DrawnCase {
  return withoutEmpty({ ...drawn, steps: drawn.steps?.map((step) => withoutEmpty(step)) }, kept);
}

function tersest(drawn: DrawnCase): DrawnCase {
  return tidied({ ...drawn, playbook: drawn.playbook === 'install' ? undefined : drawn.playbook });
}

/**
 * A table says one host most briefly without groups. No refusal then rests on what the groups lack, so this comes after
 * every cut, lest one take away what a real run would need.
 */
function withoutGroups(drawn: DrawnCase): DrawnCase | undefined {
  const { groups, machines = {}, hostVars, steps, ...rest } = drawn;
  const [[host, machine] = [], other] = Object.entries(machines);
  const isAllInOne = host && !other && isEqual(groups, { masters: [host], etcd: [host], nodes: [host] });
  if (!isAllInOne || steps?.some((step) => step.groups ?? step.hostChanges ?? step.machines ?? step.hostVars))
    return undefined;
  return { ...rest, vars: { ...rest.vars, ...hostVars?.[host] }, machine, ...(steps && { steps }) };
}

export function briefest(drawn: DrawnCase, stillHolds: (candidate: DrawnCase) => boolean): DrawnCase {
  const brief = withoutGroups(drawn);
  return tersest(brief && stillHolds(brief) ? brief : drawn);
}

/**
 * Each case that is one step simpler, with the place of its cut. The cuts start at `place`, since those before it have just
 * been tried in vain.
 */
export function* smallerCases(drawn: DrawnCase, place = 0): Generator<[smaller: DrawnCase, place: number]> {
  for (const shape of smallerShapes(drawn)) yield [tidied(shape, ALWAYS_DRAWN), 0];
  const cuts = cutsOf(drawn);
  for (const turn of cuts.keys()) {
    const at = (place + turn) % cuts.length;
    const less = (cuts[at] as Cut)(drawn);
    if (!isEqual(less, drawn)) yield [tidied(less, ALWAYS_DRAWN), at];
  }
  for (const plainer of plainerNames(drawn)) yield [plainer, 0];
}

/** The case with all taken away that `stillHolds` can do without. */
export function shrink(drawn: DrawnCase, stillHolds: (candidate: DrawnCase) => boolean): DrawnCase {
  for (const candidate of smallerShapes(drawn)) if (stillHolds(candidate)) return shrink(candidate, stillHolds);
  let least = drawn;
  for (const cut of cutsOf(drawn)) {
    const candidate = cut(least);
    if (!isEqual(candidate, least) && stillHolds(candidate)) least = candidate;
  }
  if (least !== drawn) return shrink(least, stillHolds);
  for (const candidate of plainerNames(drawn)) if (stillHolds(candidate)) return shrink(candidate, stillHolds);
  return briefest(drawn, stillHolds);
}

/** As `shrink`, where each trial is dear: it takes away all parts at once, then halves, and so on, and leaves the names and the groups. */
export async function shrinkInBigSteps(
  drawn: DrawnCase,
  stillHolds: (candidate: DrawnCase) => Promise<boolean>,
): Promise<DrawnCase> {
  for (const candidate of smallerShapes(drawn))
    if (await stillHolds(candidate)) return shrinkInBigSteps(candidate, stillHolds);
  let least = drawn;
  const attempt = async (cuts: readonly Cut[]): Promise<void> => {
    const candidate = cuts.reduce((smaller, cut) => cut(smaller), least);
    if (isEqual(candidate, least)) return;
    if (await stillHolds(candidate)) least = candidate;
    else if (cuts.length > 1) for (const half of chunk(cuts, Math.ceil(cuts.length / 2))) await attempt(half);
  };
  await attempt(cutsOf(drawn));
  return least === drawn ? tersest(drawn) : shrinkInBigSteps(least, stillHolds);
}
