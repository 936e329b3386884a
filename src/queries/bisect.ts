import { same } from '../ansible/python/differences.ts';
import { BEHAVIOUR_NAMES } from '../builds/behaviours.ts';
import { type Build, eras, withBehaviour } from '../builds/build.ts';
import { type Cited, cite } from '../builds/citation.ts';
import { invariantTreatment } from '../builds/invariant-rules.ts';
import { lineOf, positionOf } from '../builds/released.ts';
import { templateTreatment } from '../builds/variables/differences.ts';
import { hasPlaybook } from '../installer/playbooks/registry.ts';
import { type Limits, limitsOf, mergedUnchecked, type Unchecked } from '../invariants/unchecked.ts';
import { InputError } from '../support/errors.ts';
import { memo } from '../support/memo.ts';
import { type Sighting, type Sought, sighter } from './sighting.ts';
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
  /** Where nothing is refused and no error is found. A bisection of a fact has none. */
  readonly clean?: readonly Omit<Span, 'value'>[];
}

export interface BisectOptions extends Sought {
  /** By default all. */
  readonly builds?: readonly Build[];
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

/** The behaviours without whose change since `old` the build would not give what it does. */
function responsible(old: Build, build: Build, sight: (build: Build) => Sighting): Cited[] {
  const changed = BEHAVIOUR_NAMES.filter((name) => old.does[name] !== build.does[name]);
  const changesIt = (other: Build): boolean => !same(sight(build).value, sight(other).value);
  if (changed.length === 0 || !changesIt({ ...build, does: old.does })) return [];
  const needed = changed.filter((name) => changesIt(withBehaviour(build, name, old.does[name])));
  return (needed.length > 0 ? needed : changed).map((name) => cite(name, build));
}

/** Every build at which the findings or a fact change, found by running one build of each set that must agree. */
export function bisect(subject: Subject, options: BisectOptions = {}): Bisection {
  const [isOfFindings, able] = [options.fact === undefined, erasFor(subject, options)];
  const { inventory, only, plugins } = subject.setupFor(able[0]?.[0] as Build);
  const treatment = memo(
    (build: Build) =>
      templateTreatment(inventory, build.tag) + (isOfFindings && !only ? invariantTreatment(inventory, build) : ''),
  );
  // A plugin may read the build's own tag and version, which no behaviour tells.
  const sight = sighter(subject, options, plugins ? ({ tag }) => tag : treatment);
  const changes: BuildChange[] = [];
  const spans: Span[] = [];
  const clean: Omit<Span, 'value'>[] = [];
  const limits = new Set<readonly Unchecked[]>();
  let previous: Build | undefined;

  for (const era of able) {
    const first = sight(era[0] as Build);
    const isUneven = plugins && !same(first.value, sight(era.at(-1) as Build).value);
    limits.add(first.unchecked);
    let seen = first;
    for (const build of era) {
      const { tag, line, version } = build;
      const isTreatedOtherwise = previous && treatment(previous) !== treatment(build);
      if (isUneven || isTreatedOtherwise || (previous && first.sideOf(previous.version) !== first.sideOf(version)))
        seen = sight(build);
      const [{ value, isClean }, span, free] = [seen, spans.at(-1), clean.at(-1)];
      if (isClean && free && follows(free.last, build)) free.last = tag;
      else if (isClean) clean.push({ line, first: tag, last: tag });
      const isSame = span?.line === line && same(value, span.value);
      if (isSame && follows(span.last, build)) span.last = tag;
      else spans.push({ line, first: tag, last: tag, value });
      if (!isSame && previous?.line === line) {
        changes.push({
          build: tag,
          before: span?.value,
          after: value,
          behaviours: responsible(previous, build, sight),
          ...(isTreatedOtherwise && { treatsInventoryOtherwise: true }),
        });
      }
      previous = build;
    }
  }
  const unchecked = mergedUnchecked([...limits].flat());
  return { changes, spans, ...(isOfFindings && { clean }), ...limitsOf({ unchecked }) };
}
