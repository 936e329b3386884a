/** Shrinks a case as a value, so that what is saved stays small whatever becomes of the generators. */

import chunk from 'lodash/chunk.js';
import isEqual from 'lodash/isEqual.js';
import partition from 'lodash/partition.js';
import pickBy from 'lodash/pickBy.js';
import { isDict, isTruthy } from '../ansible/python/value.ts';
import type { Situation } from '../scenario/situation.ts';
import type { DrawnCase } from './arbitraries/drawn.ts';
import { type Cut, cutsOf, cutsOfParts, cutsToInstall, smallerShapes } from './cuts.ts';
import { edited } from './edits.ts';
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
    const less = edited(drawn, cuts[at] as Cut);
    if (less !== drawn) yield [tidied(less, ALWAYS_DRAWN), at];
  }
  for (const plainer of plainerNames(drawn)) yield [plainer, 0];
}

/** The case with all taken away that `stillHolds` can do without. */
export function shrink(drawn: DrawnCase, stillHolds: (candidate: DrawnCase) => boolean): DrawnCase {
  for (const candidate of smallerShapes(drawn)) if (stillHolds(candidate)) return shrink(candidate, stillHolds);
  let least = drawn;
  for (const cut of cutsOf(drawn)) {
    const candidate = edited(least, cut);
    if (candidate !== least && stillHolds(candidate)) least = candidate;
  }
  if (least !== drawn) return shrink(least, stillHolds);
  for (const candidate of plainerNames(drawn)) if (stillHolds(candidate)) return shrink(candidate, stillHolds);
  return briefest(drawn, stillHolds);
}

/**
 * As `shrink`, where each trial is dear: it takes away all parts at once, then halves, and so on, and leaves the names and the groups.
 * `suspect` is a variable that is likely to be needed, so all else is taken away first.
 */
export async function shrinkInBigSteps(
  drawn: DrawnCase,
  stillHolds: (candidate: DrawnCase) => Promise<boolean>,
  suspect?: string,
): Promise<DrawnCase> {
  let least = drawn;
  const tried = new Set<string>();
  const takes = async (candidate: DrawnCase): Promise<boolean> => {
    const isNew = candidate !== least && tried.size < tried.add(JSON.stringify(candidate)).size;
    if (isNew && (await stillHolds(candidate))) least = candidate;
    return least === candidate;
  };
  const reshape = async (): Promise<void> => {
    for (const candidate of smallerShapes(least)) if (await takes(candidate)) return reshape();
  };
  const halve = async (cuts: readonly Cut[]): Promise<void> => {
    if ((await takes(edited(least, cuts.flat()))) || cuts.length < 2) return;
    for (const half of chunk(cuts, Math.ceil(cuts.length / 2))) await halve(half);
  };

  await reshape();
  // Else each of its parts would be tried in vain.
  if (least === drawn && !(await stillHolds(drawn))) return tersest(drawn);
  for (const cut of cutsToInstall(least)) await halve([cut]);
  const [likely, others] = partition(cutsOfParts(least), (cut) => cut.some(({ key }) => key === suspect));
  await halve(others);
  await halve(likely);
  // What is left was needed once, so it is tried part by part.
  for (let before: DrawnCase | undefined; before !== least; ) {
    before = least;
    await reshape();
    for (const cut of cutsOf(least)) await halve([cut]);
  }
  return tersest(least);
}
