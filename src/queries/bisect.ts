import attempt from 'lodash/attempt.js';
import { same } from '../ansible/python/differences.ts';
import { compareVersions } from '../ansible/python/loose-version.ts';
import { BEHAVIOUR_NAMES } from '../builds/behaviours.ts';
import { type Build, eras, withBehaviour } from '../builds/build.ts';
import { type Cited, cite } from '../builds/citation.ts';
import { claimTreatment } from '../builds/claim-rules.ts';
import { templateTreatment } from '../builds/variables/differences.ts';
import { fits, wantedPackages } from '../cluster/packages.ts';
import { versionsOn } from '../cluster/versions.ts';
import { readOn } from '../contract/setup.ts';
import { hasPlaybook } from '../installer/playbooks/registry.ts';
import { type Limits, limitsOf, mergedUnchecked, type Unchecked } from '../invariants/unchecked.ts';
import { requireKnowable } from '../scenario/unknowable.ts';
import { factAt, hostOf } from '../simulation/look-up.ts';
import { type Simulation, simulate } from '../simulation/simulation.ts';
import { InputError } from '../support/errors.ts';
import { memo } from '../support/memo.ts';
import { verdictOf } from './compare.ts';
import type { Subject } from './subject.ts';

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
}

export interface BisectOptions {
  /** A path to follow instead of the findings. */
  readonly fact?: string;
  readonly host?: string;
}

const UNREAD = 'Ansible cannot read the inventory';

/** What a bisection compares. An absent fact is null. */
export function observe(simulation: Simulation, { fact, host }: BisectOptions): unknown {
  if (fact === undefined) return verdictOf(simulation, host === undefined ? host : hostOf(simulation, host).name);
  if (simulation.failure) return `refused: ${simulation.failure.reason}`;
  requireKnowable(simulation.result, fact);
  return factAt(simulation, hostOf(simulation, host), fact) ?? null;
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

/** Every build at which the findings or a fact change, found by running one build of each set that must agree. */
export function bisect(subject: Subject, options: BisectOptions = {}): Bisection {
  /** Undefined where the build's Ansible refuses the inventory. */
  const run = (build: Build): Simulation | undefined => {
    const setup = subject.setupFor(build);
    const isUnread = setup.ansible === undefined && attempt(readOn, setup, build.does.ansible) instanceof InputError;
    return isUnread ? undefined : simulate(setup, build);
  };
  const seenIn = (simulation: Simulation | undefined): unknown =>
    simulation ? observe(simulation, options) : options.fact === undefined ? [UNREAD] : UNREAD;
  const changes: BuildChange[] = [];
  const spans: Span[] = [];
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

  for (const era of eras()) {
    const first = era[0] as Build;
    if (!hasPlaybook(subject.playbook, first) || subject.admits?.(first) === false) continue;
    const simulation = run(first);
    unchecked = mergedUnchecked([...unchecked, ...(simulation?.unchecked ?? [])]);
    const tried = new Set(options.fact?.startsWith('cluster') ? era : simulation && crossings(era, simulation));
    const { inventory, only, plugins } = subject.setupFor(first);
    // A plugin may read the build's own version, which no behaviour tells.
    if (plugins && !same(seenIn(simulation), seenIn(run(era.at(-1) as Build))))
      for (const build of era) tried.add(build);
    const isJudged = options.fact === undefined && !only;
    const treatment = memo(
      (build: Build) => templateTreatment(inventory, build.tag) + (isJudged ? claimTreatment(inventory, build) : ''),
    );
    for (const build of era) {
      const span = spans.at(-1);
      const isNewLine = span?.line !== build.line;
      const isTreatedOtherwise = previous && treatment(previous) !== treatment(build);
      if (isTreatedOtherwise) tried.add(build);
      const value =
        build === first || tried.has(build) ? seenIn(build === first ? simulation : run(build)) : span?.value;
      if (span && !isNewLine && same(value, span.value)) span.last = build.tag;
      else {
        spans.push({ line: build.line, first: build.tag, last: build.tag, value });
        if (previous && !isNewLine) {
          changes.push({
            build: build.tag,
            before: span?.value,
            after: value,
            behaviours: responsible(previous, build, value),
            ...(isTreatedOtherwise && { treatsInventoryOtherwise: true }),
          });
        }
      }
      previous = build;
    }
  }
  return { changes, spans, ...limitsOf({ unchecked }) };
}
