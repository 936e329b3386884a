import type { Host } from '../installer/host.ts';
import { type HostView, hostOf, normalisePath, requireKnownPath, valueAt, viewOf } from '../paths.ts';
import type { Dict, Value } from '../python/value.ts';
import type { Simulation } from '../simulate.ts';
import { InputError, type Location } from '../support/errors.ts';
import type { Path } from '../support/validation.ts';
import { type Matcher, matcherOf } from './matcher.ts';
import type { ExpectData } from './schema.ts';

/** Where an expectation is written. */
export interface Place extends Location {
  readonly key: Path;
}

interface FactExpectation {
  /** A host or a group; by default the first master. */
  readonly hosts: string | undefined;
  readonly path: string;
  readonly matcher: Matcher;
  readonly place: Place;
}

export interface Expectations {
  readonly findings?: { readonly ids: readonly string[]; readonly place: Place };
  readonly failure?: { readonly reason: string; readonly place: Place };
  readonly facts: readonly FactExpectation[];
  /** Of the whole. */
  readonly location: Location;
}

/** One expectation that a run does not meet. */
export interface Mismatch {
  /** A fact's path, `findings` or `failure`. */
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

/** Later parts go over earlier ones, fact by fact. */
export function expectationsOf(
  parts: readonly { data: ExpectData; path: Path }[],
  locate: (path: Path) => Location,
): Expectations {
  const placeOf = (key: Path): Place => ({ ...locate(key), key });
  const facts = new Map<string, FactExpectation>();
  const addFacts = (values: Dict | undefined, at: Path, hosts?: string): void => {
    for (const written in values) {
      const [path, place] = [normalisePath(written), placeOf([...at, written])];
      requireKnownPath(path, place);
      facts.set(`${hosts} ${path}`, { hosts, path, place, matcher: matcherOf(values[written] as Value, place) });
    }
  };
  let { findings, failure }: Partial<Expectations> = {};
  for (const { data, path } of parts) {
    // A refused run has no facts, so a row that expects one does not inherit any.
    if (data.failure) facts.clear();
    if (data.findings) findings = { ids: [...new Set(data.findings)].sort(), place: placeOf([...path, 'findings']) };
    if (data.failure) failure = { reason: data.failure, place: placeOf([...path, 'failure']) };
    addFacts(data.facts, [...path, 'facts']);
    for (const hosts in data.hosts) addFacts(data.hosts[hosts], [...path, 'hosts', hosts], hosts);
  }
  if (failure && facts.size > 0) throw new InputError('a refused run has no facts to expect.', failure.place);
  return { findings, failure, facts: [...facts.values()], location: locate(parts.at(-1)?.path ?? []) };
}

export function isEmpty({ findings, failure, facts }: Expectations): boolean {
  return !findings && !failure && facts.length === 0;
}

/** The errors, and those warnings that are named. */
export function countedFindings({ findings }: Simulation, named: readonly string[] = []): string[] {
  return [
    ...new Set(findings.filter(({ id, severity }) => severity === 'error' || named.includes(id)).map(({ id }) => id)),
  ].sort();
}

function hostsNamed(simulation: Simulation, { hosts, place }: FactExpectation): Host[] {
  const { inventory, groups } = simulation.run;
  const members = hosts === undefined || inventory.has(hosts) ? undefined : inventory.groups.get(hosts);
  if (!members) return [hostOf(simulation, hosts, place)];
  const names = new Set(members);
  const found = groups.all.filter(({ name }) => names.has(name));
  if (found.length === 0) throw new InputError(`the run has no host in the group ${hosts}.`, place);
  return found;
}

export function mismatchesOf(simulation: Simulation, { failure, findings, facts, location }: Expectations): Mismatch[] {
  const refusal = simulation.failure;
  if (refusal?.reason !== failure?.reason) {
    const surprises = refusal ? [refusal] : [];
    return [
      {
        path: 'failure',
        kind: 'equals',
        expected: failure?.reason,
        actual: refusal?.reason,
        surprises,
        place: failure?.place ?? location,
      },
    ];
  }
  const mismatches: Mismatch[] = [];
  const ids = findings && countedFindings(simulation, findings.ids);
  if (findings && ids?.join() !== findings.ids.join()) {
    const surprises = simulation.findings.filter(
      ({ id, severity }) => severity === 'error' && !findings.ids.includes(id),
    );
    mismatches.push({
      path: 'findings',
      kind: 'equals',
      expected: findings.ids,
      actual: ids,
      surprises,
      place: findings.place,
    });
  }
  const views = new Map<Host, HostView>();
  for (const expectation of facts) {
    const { path, matcher, place } = expectation;
    for (const host of hostsNamed(simulation, expectation)) {
      if (!views.has(host)) views.set(host, viewOf(simulation, host));
      const actual = valueAt(views.get(host), path);
      if (!matcher.accepts(actual))
        mismatches.push({
          path,
          host: host.name,
          kind: matcher.kind,
          expected: matcher.expected,
          actual,
          surprises: [],
          place,
        });
    }
  }
  return mismatches;
}
