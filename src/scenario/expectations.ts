import { same } from '../ansible/python/differences.ts';
import type { Dict } from '../ansible/python/value.ts';
import { normalisePath } from '../contract/paths.ts';
import type { Plugin } from '../contract/plugin.ts';
import { REASONS } from '../contract/refusal.ts';
import { requireFindingId } from '../invariants/findings.ts';
import { requireKnownPath } from '../simulation/look-up.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { InputError, type Location } from '../support/errors.ts';
import { cannotBe } from '../support/suggest.ts';
import type { Path } from '../support/validation.ts';
import { deadEndOf } from './fact-shapes.ts';
import { type Matcher, matcherOf } from './matcher.ts';
import type { ExpectData } from './schema.ts';

/** Where an expectation is written. */
export interface Place extends Location {
  readonly key: Path;
}

export interface HostsExpectation {
  /** A host or a group; by default the first master. */
  readonly hosts: string | undefined;
  readonly place: Place;
}

interface FactExpectation extends HostsExpectation {
  readonly path: string;
  readonly matcher: Matcher;
}

export interface Expectations {
  /** With `isNot`, those that there must not be. Likewise the failure. */
  readonly findings?: { readonly ids: readonly string[]; readonly isNot?: true; readonly place: Place };
  readonly failure?: { readonly reason: string; readonly isNot?: true; readonly place: Place };
  readonly facts: readonly FactExpectation[];
  /** Hosts and groups of which nothing is asked but that they are there. */
  readonly present: readonly HostsExpectation[];
  /** What is written but could never be checked. */
  readonly faults: readonly InputError[];
  /** Of the whole. */
  readonly location: Location;
}

/** The table's text, by path. */
export interface Source {
  locate(path: Path): Location;
  typed(path: Path): string | undefined;
}

interface ExpectPart {
  readonly data: ExpectData;
  readonly path: Path;
  /** What the table shares gives way to a later part, fact by fact. All else is checked. */
  readonly isShared: boolean;
}

function factsOf({ data, path }: ExpectPart, { locate, typed }: Source): FactExpectation[] {
  const read = (values: Dict | undefined, at: Path, hosts?: string): FactExpectation[] =>
    Object.entries(values ?? {}).map(([written, value]) => {
      const key = [...at, written];
      const [fact, place] = [normalisePath(written), { ...locate(key), key }];
      requireKnownPath(fact, place);
      return { hosts, path: fact, place, matcher: matcherOf(value, place, (...below) => typed([...key, ...below])) };
    });
  return [
    ...read(data.facts, [...path, 'facts']),
    ...Object.entries(data.hosts ?? {}).flatMap(([hosts, values]) => read(values, [...path, 'hosts', hosts], hosts)),
  ];
}

function findingsIn(
  data: NonNullable<ExpectData['findings']>,
  place: Place,
  { locate }: Source,
  plugins?: readonly Plugin[],
): NonNullable<Expectations['findings']> {
  const [listed, at] = Array.isArray(data) ? [data, place.key] : [[data.not].flat(), [...place.key, 'not']];
  for (const [index, id] of listed.entries()) requireFindingId(id, plugins, locate([...at, index]));
  const ids = [...new Set(listed)].sort();
  if (Array.isArray(data)) return { ids, place };
  if (ids.length === 0) throw new InputError('not names no finding, so it could not fail.', place);
  return { ids, isNot: true, place };
}

function failureIn(data: NonNullable<ExpectData['failure']>, place: Place): NonNullable<Expectations['failure']> {
  const [reason, known] = [typeof data === 'string' ? data : data.not, [...Object.keys(REASONS), 'task-failed']];
  if (!known.includes(reason)) throw new InputError(`${place.key.join('.')} ${cannotBe(reason, known)}`, place);
  return typeof data === 'string' ? { reason, place } : { reason, isNot: true, place };
}

export function expectationsOf(
  parts: readonly ExpectPart[],
  source: Source,
  plugins?: readonly Plugin[],
): Expectations {
  const placeOf = (key: Path): Place => ({ ...source.locate(key), key });
  const subjectOf = ({ hosts, path }: FactExpectation): string => JSON.stringify([hosts, path]);
  const [present, faults]: [HostsExpectation[], InputError[]] = [[], []];
  const lose = (what: string, place: Place, cause: string): void =>
    void faults.push(new InputError(`${what} is never checked, as ${cause}.`, place));
  let facts: FactExpectation[] = [];
  let { findings, failure }: Partial<Expectations> = {};
  const defaults = new Set<Place | undefined>();
  for (const part of parts) {
    const { data, path } = part;
    const added = factsOf(part, source);
    const subjects = new Set(added.map(subjectOf));
    facts = facts.filter((fact) => !(defaults.has(fact.place) && subjects.has(subjectOf(fact))));
    if (data.findings) {
      const own = findingsIn(data.findings, placeOf([...path, 'findings']), source, plugins);
      if (findings && !defaults.has(findings.place) && !(same(findings.ids, own.ids) && findings.isNot === own.isNot))
        lose('findings', findings.place, 'the last step expects others');
      findings = own;
    }
    if (data.failure) {
      const own = failureIn(data.failure, placeOf([...path, 'failure']));
      if (failure && !defaults.has(failure.place) && !(failure.reason === own.reason && failure.isNot === own.isNot))
        lose('failure', failure.place, 'the last step expects another');
      failure = own;
    }
    if (typeof data.failure === 'string') {
      // A refused run has no facts, so a row that expects one does not inherit any.
      for (const { path, place } of facts)
        if (!defaults.has(place)) lose(path, place, 'the last step expects a refusal');
      facts = [];
    }
    facts = facts.concat(added);
    for (const [hosts, values] of Object.entries(data.hosts ?? {}))
      if (Object.keys(values).length === 0) present.push({ hosts, place: placeOf([...path, 'hosts', hosts]) });
    if (part.isShared) for (const shared of [findings, failure, ...facts]) defaults.add(shared?.place);
  }
  if (failure && !failure.isNot && facts.length > 0)
    throw new InputError('a refused run has no facts to expect.', failure.place);
  for (const { path, matcher, place } of facts) {
    const cause = matcher.acceptsNothing && deadEndOf(path);
    if (cause)
      faults.push(new InputError(`${path} can never exist, so ${matcher.kind} could not fail: ${cause}.`, place));
  }
  return { findings, failure, facts, present, faults, location: source.locate(parts.at(-1)?.path ?? []) };
}

/** Where each of them is written. */
export function placesOf({ findings, failure, facts }: Expectations): Place[] {
  return [findings, failure, ...facts].flatMap((expectation) => expectation?.place ?? []);
}

/** The errors, and those warnings that are named. */
export function countedFindings({ findings }: Simulation, named: readonly string[] = []): string[] {
  return [
    ...new Set(findings.filter(({ id, severity }) => severity === 'error' || named.includes(id)).map(({ id }) => id)),
  ].sort();
}
