import attempt from 'lodash/attempt.js';
import { same } from '../ansible/python/differences.ts';
import { compareVersions } from '../ansible/python/loose-version.ts';
import { BEHAVIOUR_NAMES } from '../builds/behaviours.ts';
import { type Build, eras, withBehaviour } from '../builds/build.ts';
import { type Cited, cite } from '../builds/citation.ts';
import { claimTreatment } from '../builds/claim-rules.ts';
import { lineOf, positionOf } from '../builds/released.ts';
import { templateTreatment } from '../builds/variables/differences.ts';
import { fits, wantedPackages } from '../cluster/packages.ts';
import { versionsOn } from '../cluster/versions.ts';
import { readOn } from '../contract/setup.ts';
import { hasPlaybook } from '../installer/playbooks/registry.ts';
import { type Limits, limitsOf, mergedUnchecked, type Unchecked } from '../invariants/unchecked.ts';
import { type Waiver, withWaivers } from '../invariants/waivers.ts';
import { requireKnowable } from '../scenario/unknowable.ts';
import { factAt, hostOf } from '../simulation/look-up.ts';
import { type Simulation, simulate } from '../simulation/simulation.ts';
import { InputError } from '../support/errors.ts';
import { memo } from '../support/memo.ts';
import { failureOf, type Runs, verdictOf } from './compare.ts';
import { runsOf, type Subject } from './subject.ts';

export interface BuildChange {
  readonly build: string;
  readonly before: unknown;
  readonly after: unknown;
  /** Empty where the difference lies in the templates, or in the build's own version, which the registry offers. */
  readonly behaviours: readonly Cited[];
  /** Unlike the build before, it reads other variables of the inventory, or gives a component other defaults or tasks. */
  readonly treatsInventoryOtherwise?: true;
}

/** A stretch of one line's builds that give the same. */
export interface Span {
  readonly line: string;
  readonly first: string;
  last: string;
  readonly value: unknown;
}

/** Its limits are those of all its runs together. */
export interface Bisection extends Limits {
  readonly changes: readonly BuildChange[];
  readonly spans: readonly Span[];
  /** Where nothing is refused and no error is found. A bisection of a fact has none. */
  readonly clean?: readonly Omit<Span, 'value'>[];
}

export interface BisectOptions {
  /** A path to follow instead of the findings. */
  readonly fact?: string;
  readonly host?: string;
  /** By default all. */
  readonly builds?: readonly Build[];
  /** What they cover does not keep a build from being clean. */
  readonly waivers?: readonly Waiver[];
}

const UNREAD = 'Ansible cannot read the inventory';

/** What a bisection compares. An absent fact is null. */
export function observe(runs: Runs, { fact, host }: BisectOptions): unknown {
  const simulation = runs.at(-1) as Simulation;
  if (fact === undefined) return verdictOf(runs, host === undefined ? host : hostOf(simulation, host).name);
  if (simulation.failure) return `refused: ${simulation.failure.reason}`;
  requireKnowable(simulation.result, fact);
  return factAt(simulation, hostOf(simulation, host), fact) ?? null;
}

/** As `check` would say. A build whose checks are not modelled cannot be called so. */
function isClean(runs: Runs, { waivers = [] }: BisectOptions): boolean {
  const { result, findings } = runs.at(-1) as Simulation;
  const errors = withWaivers(findings, waivers, result).findings.filter(({ severity }) => severity === 'error');
  return result.given.isModelled && !failureOf(runs) && errors.length === 0;
}

/** Builds that behave alike still differ in their own version, which matters where it passes one that the hosts have. */
function crossings(era: readonly Build[], { result }: Simulation): Build[] {
  if (result.given.registry.openshift?.startsWith(`${result.release.line}.`)) return [];
  const marks = [...new Set(result.groups.masters.flatMap(versionsOn))];
  const patterns = result.groups.masters.map((master) => wantedPackages(result, master));
  const sideOf = (version: string): unknown[] => [
    marks.flatMap((mark) => [mark, `${mark}0`]).map((bound) => Math.sign(compareVersions(version, bound))),
    patterns.map((pattern) => fits(version, pattern)),
  ];
  const sides = era.map(({ version }) => sideOf(version).join());
  return era.filter((_, index) => index > 0 && sides[index] !== sides[index - 1]);
}

/** The sets of builds that behave alike, as far as they are wanted and can run the case. */
function erasFor(subject: Subject, { builds }: BisectOptions): Build[][] {
  const wanted = builds && new Set(builds);
  const fits = (build: Build): boolean => hasPlaybook(subject.playbook, build) && subject.admits?.(build) !== false;
  const able = eras().map((era) => (fits(era[0] as Build) ? era.filter((build) => wanted?.has(build) ?? true) : []));
  if (able.every(({ length }) => length === 0))
    throw new InputError(`none of those builds can run this ${subject.playbook}.`);
  return able.filter(({ length }) => length > 0);
}

/** Whether a stretch that ends with `last` goes on with `build`, and leaves none out. */
function follows(last: string | undefined, { tag, line }: Build): boolean {
  return last !== undefined && lineOf(last) === line && positionOf(last) + 1 === positionOf(tag);
}

/** Every build at which the findings or a fact change, found by running one build of each set that must agree. */
export function bisect(subject: Subject, options: BisectOptions = {}): Bisection {
  const isOfFindings = options.fact === undefined;
  /** Undefined where the build's Ansible refuses the inventory. */
  const run = (build: Build): Runs | undefined => {
    const setup = subject.setupFor(build);
    if (setup.ansible === undefined && attempt(readOn, setup, build.does.ansible) instanceof InputError)
      return undefined;
    return isOfFindings ? runsOf(subject, build) : [simulate(setup, build)];
  };
  const seenIn = (runs: Runs | undefined): unknown =>
    runs ? observe(runs, options) : isOfFindings ? [UNREAD] : UNREAD;
  const changes: BuildChange[] = [];
  const spans: Span[] = [];
  const clean: Omit<Span, 'value'>[] = [];
  let previous: Build | undefined;
  let unchecked: Unchecked[] = [];

  const responsible = (old: Build, build: Build, after: unknown): Cited[] => {
    const changed = BEHAVIOUR_NAMES.filter((name) => old.does[name] !== build.does[name]);
    const changesIt = (other: Build): boolean => !same(after, seenIn(run(other)));
    if (changed.length === 0 || !changesIt({ ...build, does: old.does })) return [];
    const needed =
      changed.length > 1 ? changed.filter((name) => changesIt(withBehaviour(build, name, old.does[name]))) : changed;
    return (needed.length > 0 ? needed : changed).map((name) => cite(name, build));
  };

  for (const era of erasFor(subject, options)) {
    const first = era[0] as Build;
    let runs = run(first);
    const ran = new Set<string>(runs?.map(({ setup }) => setup.playbook));
    const open = (runs ?? []).flatMap((one) => one.unchecked).filter(({ id }) => !ran.has(id));
    unchecked = mergedUnchecked([...unchecked, ...open]);
    const tried = new Set(
      options.fact?.startsWith('cluster') ? era : runs && crossings(era, runs.at(-1) as Simulation),
    );
    const { inventory, only, plugins } = subject.setupFor(first);
    // A plugin may read the build's own version, which no behaviour tells.
    if (plugins && !same(seenIn(runs), seenIn(run(era.at(-1) as Build)))) for (const build of era) tried.add(build);
    const treatment = memo(
      (build: Build) =>
        templateTreatment(inventory, build.tag) + (isOfFindings && !only ? claimTreatment(inventory, build) : ''),
    );
    let [value, isFree]: [unknown, boolean] = [undefined, false];
    for (const build of era) {
      const { tag, line } = build;
      const isTreatedOtherwise = previous && treatment(previous) !== treatment(build);
      if (build === first || isTreatedOtherwise || tried.has(build)) {
        if (build !== first) runs = run(build);
        [value, isFree] = [seenIn(runs), isOfFindings && runs !== undefined && isClean(runs, options)];
      }
      const [span, free] = [spans.at(-1), clean.at(-1)];
      if (isFree && free && follows(free.last, build)) free.last = tag;
      else if (isFree) clean.push({ line, first: tag, last: tag });
      const isSame = span?.line === line && same(value, span.value);
      if (isSame && follows(span.last, build)) span.last = tag;
      else spans.push({ line, first: tag, last: tag, value });
      if (!isSame && previous?.line === line) {
        changes.push({
          build: tag,
          before: span?.value,
          after: value,
          behaviours: responsible(previous, build, value),
          ...(isTreatedOtherwise && { treatsInventoryOtherwise: true }),
        });
      }
      previous = build;
    }
  }
  return { changes, spans, ...(isOfFindings && { clean }), ...limitsOf({ unchecked }) };
}
