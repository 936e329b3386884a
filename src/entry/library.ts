/** The library's calls. Each checks its arguments, and gives data that is the caller's own. */

import * as z from 'zod/mini';
import { copied } from '../ansible/python/copied.ts';
import * as builds from '../builds/build.ts';
import * as range from '../builds/range.ts';
import type { FactPath } from '../contract/facts.ts';
import { normalisePath } from '../contract/paths.ts';
import type { Plugin } from '../contract/plugin.ts';
import type { Setup } from '../contract/setup.ts';
import type { FindingId } from '../invariants/findings.ts';
import * as cases from '../load/case.ts';
import * as reading from '../load/setup.ts';
import * as bisection from '../queries/bisect.ts';
import type * as checking from '../queries/check.ts';
import * as explanation from '../queries/explain.ts';
import type { Explanation } from '../queries/explanation.ts';
import type { LogCheck } from '../queries/logs/check-log.ts';
import * as subjects from '../queries/subject.ts';
import * as describing from '../scenario/describe.ts';
import type { RowFailure } from '../scenario/runner.ts';
import { onModel } from '../simulation/inquiry.ts';
import { requireKnownPath } from '../simulation/look-up.ts';
import type { Outcome } from '../simulation/outcome.ts';
import { outcomeOf } from '../simulation/outcome.ts';
import * as model from '../simulation/simulation.ts';
import { InputError } from '../support/errors.ts';
import { strict, validated } from '../support/validation.ts';
import { type CheckOptions, checked, requireCheckOptions } from './checking.ts';
import { type IdsWith, onlyPlugins, PLUGIN_OPTIONS, type PluginOptions, pluginsIn, type WithIds } from './plugins.ts';
import { setupFilesSchema, setupOf } from './setups.ts';
import { copiedSetup, HandedOut, type Simulation } from './simulation.ts';

/** A path that is written out must be one of the catalogue's. Any other text is checked when the call is made. */
type Known<Path extends string> = string extends Path ? Path : Path extends FactPath ? Path : FactPath;

const text = z.string();

const buildSchema = z.custom<builds.Build | string>(
  (build) => typeof build === 'string' || typeof (build as builds.Build | undefined)?.tag === 'string',
  "must be a build's name, or what findBuild gives.",
);

const simulationSchema = z.instanceof(HandedOut, { error: 'must be what simulate gives.' });
const subjectSchema = z.custom(
  (subject) => typeof (subject as subjects.Subject | undefined)?.setupFor === 'function',
  'must be what subjectOf gives.',
);

function buildOf(build: builds.Build | string): builds.Build {
  if (typeof build === 'string') return builds.findBuild(build);
  validated(buildSchema, build, 'the build');
  // A copy has lost its behaviours.
  return build.does ? build : builds.findBuild(build.tag);
}

export function findBuild(name: string): builds.Build {
  return builds.findBuild(validated(text, name, "a build's name"));
}

export function selectBuilds(names: string): builds.Build[] {
  return range.selectBuilds(validated(text, names, 'a range of builds'));
}

export function readSetup(files: reading.SetupFiles): Setup {
  validated(setupFilesSchema, files, 'the argument of readSetup');
  return reading.readSetup(copied(files));
}

export function loadCase(data: cases.Case): { setup: Setup; build: builds.Build } {
  const { setup, build } = cases.loadCase(data);
  return { setup: copiedSetup(setup), build };
}

/** Pure and synchronous. Throws an `InputError` where the run needs a value that cannot be known. */
export function simulate<Given extends Plugin = never>(
  setup: Setup,
  build: builds.Build | string,
  options?: PluginOptions<Given>,
): Simulation<IdsWith<Given>> {
  return new HandedOut(model.simulate(setupOf(setup, onlyPlugins(options, 'simulate')), buildOf(build)));
}

/** From a case to its outcome in one step. */
export function resolve<Given extends Plugin = never>(
  data: cases.Case,
  options?: PluginOptions<Given> | number,
): WithIds<Outcome, IdsWith<Given>> {
  // Nothing else holds this setup, so the outcome shares no part with anything and needs no copy.
  const { setup, build } = loadCase(data);
  // `cases.map(resolve)` passes an index.
  const plugins = typeof options === 'number' ? undefined : onlyPlugins(options, 'resolve');
  return outcomeOf(model.simulate(plugins ? { ...setup, plugins } : setup, build));
}

/** Everything that is wrong with a run, and what the answer rests on. */
export function check<Id extends string = FindingId>(
  simulation: Simulation<Id>,
  options: CheckOptions<NoInfer<Id>> = {},
): WithIds<checking.CheckResult, Id | FindingId> & Partial<LogCheck> {
  const inner = HandedOut.unwrap(validated(simulationSchema, simulation, 'the first argument of check'));
  requireCheckOptions(options, inner.setup.plugins);
  if (inner.engine === 'checkout')
    throw new InputError("this simulation is a checkout's, so call that checkout's own check, with the setup.");
  return copied(onModel(checked(inner, options)));
}

/** Where a value came from, and what it overrode. */
export function explain<Path extends string>(
  setup: Setup,
  build: builds.Build | string,
  fact: Path extends `${string}.${string}` ? Known<Path> : Path,
  host?: string,
): Explanation {
  validated(z.optional(text), host, 'the host');
  return copied(explanation.explain(setupOf(setup), buildOf(build), validated(text, fact, 'the fact'), host));
}

/** A failure in plain lines, with secrets masked unless they are asked for. */
export function describeFailure(failure: RowFailure, showSecrets = false): string[] {
  const isFailure = z.custom(
    (given) => Boolean((given as RowFailure | undefined)?.simulation),
    "must be one of runRow's failures.",
  );
  validated(isFailure, failure, 'the first argument of describeFailure');
  return describing.describeFailure(
    failure,
    validated(z.boolean(), showSecrets, 'the second argument of describeFailure'),
  );
}

export function subjectOf(setup: Setup): subjects.Subject {
  return subjects.subjectOf(setupOf(setup));
}

/** Every build at which the findings or a fact change. */
export function bisect<Path extends string>(
  subject: subjects.Subject,
  options: PluginOptions & { fact?: Known<Path>; host?: string; builds?: string } = {},
): bisection.Bisection {
  validated(subjectSchema, subject, 'the first argument of bisect');
  const {
    fact,
    host,
    builds: among,
  } = validated(
    z.partial(strict({ fact: text, host: text, builds: text, ...PLUGIN_OPTIONS })),
    options,
    'the second argument of bisect',
  );
  const path = fact === undefined ? fact : normalisePath(fact);
  if (path !== undefined) requireKnownPath(path);
  const plugins = pluginsIn(options);
  const setupFor = (build: builds.Build): Setup => ({ ...subject.setupFor(build), plugins });
  return copied(
    bisection.bisect(
      { ...subject, setupFor },
      { fact: path, host, builds: among === undefined ? among : selectBuilds(among) },
    ),
  );
}
