/** `factsim/arbitraries`: fast-check generators of cases, for properties of your own. Each call checks its arguments. */
import type fc from 'fast-check';
import * as z from 'zod/mini';
import type { Build } from '../builds/build.ts';
import type { Plugin } from '../contract/plugin.ts';
import { PLAYBOOKS, type Playbook } from '../contract/setup.ts';
import type { Base } from '../fuzz/arbitraries/around.ts';
import * as writing from '../fuzz/arbitraries/as-case.ts';
import * as drawing from '../fuzz/arbitraries/cases.ts';
import * as choosing from '../fuzz/arbitraries/drawn-builds.ts';
import * as health from '../fuzz/arbitraries/health.ts';
import * as living from '../fuzz/arbitraries/history.ts';
import * as playing from '../fuzz/arbitraries/play.ts';
import { canBeRun } from '../fuzz/arbitraries/rows.ts';
import * as saving from '../fuzz/save.ts';
import * as shrinking from '../fuzz/shrink.ts';
import type { FindingId } from '../invariants/findings.ts';
import { ansibleSchema, type Case, onlySchema, registrySchema } from '../load/case.ts';
import { machineSchema, machinesSchema, mapping, texts } from '../load/machines/schema.ts';
import { stepSchema } from '../scenario/schema.ts';
import { InputError } from '../support/errors.ts';
import { strict, validated } from '../support/validation.ts';
import { type IdsWith, onlyPlugins, type PluginOptions } from './plugins.ts';
import { baseSchema } from './setups.ts';
import type { Simulation } from './simulation.ts';
import { watchedSimulation } from './watched-simulation.ts';

export type { Base } from '../fuzz/arbitraries/around.ts';
export type { CaseOptions, DrawnCase } from '../fuzz/arbitraries/cases.ts';
export type { DrawnStep } from '../fuzz/arbitraries/drawn.ts';
export type { HistoryOptions } from '../fuzz/arbitraries/history.ts';
export { type Hardware, hardware, machineIn } from '../fuzz/arbitraries/machines.ts';
export { type NameStyle, nameStyles } from '../fuzz/arbitraries/name-styles.ts';
export { type Topology, topologies } from '../fuzz/arbitraries/topologies.ts';

const text = z.string();
const playbook = z.enum(PLAYBOOKS);
const OPTIONS = { builds: text, playbook, used: z.boolean(), mistakes: z.boolean() };
const optionsSchema = z.partial(strict(OPTIONS));
const caseOptionsSchema = z.partial(strict({ ...OPTIONS, base: baseSchema }));
const historyOptionsSchema = z.partial(strict({ builds: text, base: baseSchema, mistakes: z.boolean() }));

const drawnSchema = strict({
  build: z.string("must be a build's name in quotes, as in a case that cases() draws."),
  playbook: z.optional(playbook),
  only: z.optional(onlySchema),
  ansible: z.optional(ansibleSchema),
  inventory: z.optional(text),
  steps: z.optional(z.array(stepSchema).check(z.minLength(1, 'is empty.'))),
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
const arbitrarySchema = z.custom(
  (value) => typeof (value as fc.Arbitrary<unknown> | undefined)?.generate === 'function',
  'must be an arbitrary of cases, as cases() gives.',
);
const verdictSchema = z.custom((value) => !(value instanceof Promise), 'must give true or false, and not a promise.');

function checked(drawn: drawing.DrawnCase): drawing.DrawnCase {
  validated(drawnSchema, drawn, 'the drawn case');
  return drawn;
}

/** Each distinct set of behaviours is equally likely, however many tags share it. */
export function builds(range = 'all'): fc.Arbitrary<Build> {
  return choosing.builds(validated(text, range, 'a range of builds'));
}

/** Cases for every playbook, with a few settings each. No example is planted, and no build is favoured. */
export function cases(options: drawing.CaseOptions & { readonly base?: Base } = {}): fc.Arbitrary<drawing.DrawnCase> {
  validated(caseOptionsSchema, options, 'the argument of cases');
  return health.healthChecked(drawing.cases(options));
}

/** Cases for every playbook, with components switched on and most often one mistake that may stop the run. */
export function wholeCases(options: drawing.CaseOptions = {}): fc.Arbitrary<drawing.DrawnCase> {
  validated(optionsSchema, options, 'the argument of wholeCases');
  return health.healthChecked(drawing.wholeCases(options));
}

/** A cluster's life, as a row with steps: an install, and then edits, reruns, scale-ups and upgrades. */
export function histories(options: living.HistoryOptions = {}): fc.Arbitrary<drawing.DrawnCase> {
  validated(historyOptionsSchema, options, 'the argument of histories');
  return health.healthChecked(living.histories(options));
}

export interface PlayedStep<Id extends string = FindingId> extends Omit<playing.PlayedStep, 'simulation'> {
  readonly build: string;
  readonly playbook: Playbook;
  readonly simulation: Simulation<Id>;
}

/** The runs of a history, up to the first that is refused, or the one run of a case. */
export function playDrawn<Given extends Plugin = never>(
  drawn: drawing.DrawnCase,
  options?: PluginOptions<Given>,
): PlayedStep<IdsWith<Given>>[] {
  return playing.playDrawn(checked(drawn), onlyPlugins(options, 'playDrawn')).map(({ simulation, isRerun }) => ({
    build: simulation.build.tag,
    playbook: simulation.setup.playbook,
    isRerun,
    simulation: watchedSimulation(simulation),
  }));
}

/** Of a history, the last run that is made. */
export function simulateDrawn<Given extends Plugin = never>(
  drawn: drawing.DrawnCase,
  options?: PluginOptions<Given>,
): Simulation<IdsWith<Given>> {
  const played = playing.playDrawn(checked(drawn), onlyPlugins(options, 'simulateDrawn'));
  return watchedSimulation((played.at(-1) as playing.PlayedStep).simulation);
}

/** Just the cases that the installer accepts. A property fails, and says why, if most draws are refused. */
export function accepted<Drawn extends drawing.DrawnCase>(source: fc.Arbitrary<Drawn>): fc.Arbitrary<Drawn> {
  validated(arbitrarySchema, source, 'the argument of accepted');
  return health.accepted(source.filter((drawn) => Boolean(checked(drawn))));
}

/** Writes a table that replays the case, to a YAML file or into a folder. It overwrites nothing, and gives the file's path. */
export function saveCase(drawn: drawing.DrawnCase, path: string, options?: PluginOptions): string {
  validated(text.check(z.minLength(1, 'is empty.')), path, 'the path');
  return saving.saveCase(checked(drawn), path, onlyPlugins(options, 'saveCase'));
}

/** A drawn case with its inventory as text, which the batch interface and the real installer take. */
export function asCase(drawn: drawing.DrawnCase, format: 'ini' | 'yaml' = 'ini'): Case {
  if (checked(drawn).steps || drawn.inventory !== undefined)
    throw new InputError('a JSON case is one run with its own inventory, so this one must be saved as a table.');
  return writing.asCase(drawn, validated(z.enum(['ini', 'yaml']), format, 'the format'));
}

/** The case with all taken away that `stillHolds` can do without. */
export function shrink(
  drawn: drawing.DrawnCase,
  stillHolds: (candidate: drawing.DrawnCase) => boolean,
): drawing.DrawnCase {
  const what = 'the second argument of shrink';
  validated(predicateSchema, stillHolds, what);
  return shrinking.shrink(
    checked(drawn),
    (candidate) => canBeRun(candidate) && Boolean(validated(verdictSchema, stillHolds(candidate), what)),
  );
}
