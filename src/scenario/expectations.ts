import { copied } from '../ansible/python/copied.ts';
import { same } from '../ansible/python/differences.ts';
import type { Dict } from '../ansible/python/value.ts';
import { normalisePath } from '../contract/paths.ts';
import type { Plugin } from '../contract/plugin.ts';
import { REASONS } from '../contract/refusal.ts';
import type { HostResult } from '../contract/result.ts';
import { requireFindingId } from '../invariants/findings.ts';
import { factAt, hostOf, requireKnownPath } from '../simulation/look-up.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { InputError, type Location } from '../support/errors.ts';
import { cannotBe } from '../support/suggest.ts';
import type { Path } from '../support/validation.ts';
import { deadEndOf, isCommaList } from './fact-shapes.ts';
import { type Matcher, matcherOf } from './matcher.ts';
import type { ExpectData } from './schema.ts';
import { requireKnowable } from './unknowable.ts';

/** Where an expectation is written. */
export interface Place extends Location {
  readonly key: Path;
}

interface HostsExpectation {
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

/** One expectation that a run does not meet. */
export interface Mismatch {
  /** A fact's path, `findings`, `failure` or `knownBug`. */
  readonly path: string;
  readonly host?: string;
  readonly kind: Matcher['kind'];
  /** Undefined stands for nothing at that path. */
  readonly expected: unknown;
  readonly actual: unknown;
  /** The refusals or findings that were not expected. */
  readonly surprises: readonly (Location & { readonly message: string })[];
  readonly place: Location & Partial<Place>;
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

function hostsNamed(simulation: Simulation, { hosts, place }: HostsExpectation): HostResult[] {
  const members = hosts === undefined ? undefined : simulation.result.given.groups.get(hosts);
  if (!members || members.includes(hosts as string)) return [hostOf(simulation, hosts, place)];
  const names = new Set(members);
  const found = simulation.result.hosts.filter(({ name }) => names.has(name));
  if (found.length === 0) throw new InputError(`the run has no host in the group ${hosts}.`, place);
  return found;
}

function wrongRefusal(
  { failure: first, refusals }: Simulation,
  { failure, findings, facts, location }: Expectations,
): Mismatch | undefined {
  const mismatch = (kind: Mismatch['kind'], refusal: typeof first, asked?: typeof failure): Mismatch => ({
    path: 'failure',
    kind,
    expected: asked?.reason,
    actual: refusal?.reason,
    surprises: refusal ? [refusal] : [],
    place: asked?.place ?? location,
  });
  if (!failure?.isNot) return first?.reason === failure?.reason ? undefined : mismatch('equals', first, failure);
  const banned = refusals.find(({ reason }) => reason === failure.reason);
  if (banned) return mismatch('not', banned, failure);
  // Any other refusal will do, unless the row goes on to ask about the cluster.
  return first && (findings || facts.length > 0) ? mismatch('equals', first) : undefined;
}

function wrongFindings(simulation: Simulation, { findings }: Expectations): Mismatch[] {
  if (!findings) return [];
  const { ids: expected, isNot, place } = findings;
  const actual = countedFindings(simulation, expected);
  const surprises = simulation.findings.filter(({ id, severity }) =>
    isNot ? expected.includes(id) : severity === 'error' && !expected.includes(id),
  );
  if (isNot ? surprises.length === 0 : same(actual, expected)) return [];
  return [{ path: 'findings', kind: isNot ? 'not' : 'equals', expected, actual, surprises, place }];
}

export function mismatchesOf(simulation: Simulation, expectations: Expectations): Mismatch[] {
  const { facts, present } = expectations;
  const refusal = wrongRefusal(simulation, expectations);
  if (refusal) return [refusal];
  for (const expectation of present) hostsNamed(simulation, expectation);
  const mismatches = wrongFindings(simulation, expectations);
  for (const expectation of facts) {
    const { path, matcher, place } = expectation;
    requireKnowable(simulation.result, path, place);
    for (const host of hostsNamed(simulation, expectation)) {
      const read = (fact: string): unknown => factAt(simulation, host, fact);
      const actual = read(path);
      if (!matcher.accepts(actual, isCommaList(path, read)))
        mismatches.push({
          path,
          host: host.name,
          kind: matcher.kind,
          expected: matcher.expected,
          actual: copied(actual),
          surprises: [],
          place,
        });
    }
  }
  return mismatches;
}
