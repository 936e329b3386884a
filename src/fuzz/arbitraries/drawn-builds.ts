import fc from 'fast-check';
import { type Build, eras, requireModel } from '../../builds/build.ts';
import { selectBuilds } from '../../builds/range.ts';
import type { Playbook } from '../../contract/setup.ts';
import { hasPlaybook } from '../../installer/playbooks/registry.ts';
import { InputError } from '../../support/errors.ts';
import { groupBy } from '../../support/group-by.ts';
import { rolled } from './dice.ts';

/** Builds, in runs of neighbours that behave alike. */
export type Eras = readonly (readonly Build[])[];

/** With `playbook`, just the builds that have it. */
export function erasIn(range = 'all', playbook?: Playbook): Eras {
  const wanted = new Set(selectBuilds(range).map((build) => requireModel(build, 'no case can be drawn for it')));
  const sets = eras()
    .map((era) => era.filter((build) => wanted.has(build) && (!playbook || hasPlaybook(playbook, build))))
    .filter((era) => era.length > 0);
  if (sets.length === 0) throw new InputError(`${playbook} is not modelled on any build of ${range}.`);
  return sets;
}

/** Each distinct set of behaviours is equally likely, however many tags share it. */
export function buildsAmong(sets: Eras): fc.Arbitrary<Build> {
  return fc
    .noBias(fc.tuple(fc.constantFrom(...sets), fc.nat()))
    .map(([era, index]) => era[index % era.length] as Build);
}

/** A share is drawn by line first, so that a line with few sets of behaviours is not lost among the others. */
export function buildsOfAllLines(sets: Eras, byLine = 0.1): fc.Arbitrary<Build> {
  const [any, lines] = [buildsAmong(sets), [...groupBy(sets, ([first]) => first?.line).values()].map(buildsAmong)];
  return rolled((dice) => dice.from(dice.chance(byLine) ? dice.pick(lines) : any));
}

export function builds(range?: string, playbook?: Playbook): fc.Arbitrary<Build> {
  return buildsAmong(erasIn(range, playbook));
}
