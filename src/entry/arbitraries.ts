/** `factsim/arbitraries`: fast-check generators of cases, for properties of your own. Each call checks its arguments. */
import type fc from 'fast-check';
import * as z from 'zod/mini';
import type { Build } from '../builds/build.ts';
import { PLAYBOOKS } from '../contract/setup.ts';
import * as writing from '../fuzz/arbitraries/as-case.ts';
import * as drawing from '../fuzz/arbitraries/cases.ts';
import * as choosing from '../fuzz/arbitraries/drawn-builds.ts';
import * as shrinking from '../fuzz/shrink.ts';
import { type Case, onlySchema, registrySchema } from '../load/case.ts';
import { machineSchema, machinesSchema, mapping, texts } from '../load/machines/schema.ts';
import { strict, validated } from '../support/validation.ts';
import { HandedOut, type Simulation } from './simulation.ts';

export type { CaseOptions, DrawnCase } from '../fuzz/arbitraries/cases.ts';
export { type Hardware, hardware, machineIn } from '../fuzz/arbitraries/machines.ts';
export { type NameStyle, nameStyles } from '../fuzz/arbitraries/name-styles.ts';
export { type Topology, topologies } from '../fuzz/arbitraries/topologies.ts';

const text = z.string();
const playbook = z.enum(PLAYBOOKS);
const optionsSchema = z.partial(strict({ builds: text, playbook, used: z.boolean(), mistakes: z.boolean() }));

const drawnSchema = strict({
  build: z.string("must be a build's name in quotes, as in a case that cases() draws."),
  playbook: z.optional(playbook),
  only: z.optional(onlySchema),
  files: z.optional(texts),
  groups: z.optional(z.record(text, z.array(text))),
  vars: z.optional(mapping),
  hostVars: z.optional(z.record(text, mapping)),
  extraVars: z.optional(mapping),
  machine: z.optional(machineSchema),
  machines: z.optional(machinesSchema),
  registry: z.optional(registrySchema),
  env: z.optional(texts),
});

const predicateSchema = z.custom((value) => typeof value === 'function', 'must be a function that takes a case.');
const verdictSchema = z.custom((value) => !(value instanceof Promise), 'must give true or false, and not a promise.');

function checked(drawn: drawing.DrawnCase): drawing.DrawnCase {
  validated(drawnSchema, drawn, 'the drawn case');
  return drawn;
}

/** Each distinct set of behaviours is equally likely, however many tags share it. */
export function builds(range = 'all'): fc.Arbitrary<Build> {
  return choosing.builds(validated(text, range, 'a range of builds'));
}

/** Cases for every playbook, with a few settings each. They know nothing of any bug: no example is planted and no build is favoured. */
export function cases(options: drawing.CaseOptions = {}): fc.Arbitrary<drawing.DrawnCase> {
  validated(optionsSchema, options, 'the argument of cases');
  return drawing.cases(options);
}

/** Cases for every playbook, with components switched on and most often one mistake that may stop the run. */
export function wholeCases(options: drawing.CaseOptions = {}): fc.Arbitrary<drawing.DrawnCase> {
  validated(optionsSchema, options, 'the argument of wholeCases');
  return drawing.wholeCases(options);
}

export function simulateDrawn(drawn: drawing.DrawnCase): Simulation {
  return new HandedOut(drawing.simulateDrawn(checked(drawn)));
}

/** A drawn case with its inventory as text, which the batch interface and the real installer take. */
export function asCase(drawn: drawing.DrawnCase, format: 'ini' | 'yaml' = 'ini'): Case {
  return writing.asCase(checked(drawn), validated(z.enum(['ini', 'yaml']), format, 'the format'));
}

/** The case with all taken away that `stillHolds` can do without. */
export function shrink(
  drawn: drawing.DrawnCase,
  stillHolds: (candidate: drawing.DrawnCase) => boolean,
): drawing.DrawnCase {
  const what = 'the second argument of shrink';
  validated(predicateSchema, stillHolds, what);
  return shrinking.shrink(checked(drawn), (candidate) =>
    Boolean(validated(verdictSchema, stillHolds(candidate), what)),
  );
}
