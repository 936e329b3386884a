/** Holds a run to its expectations. */
import { copied } from '../ansible/python/copied.ts';
import { same } from '../ansible/python/differences.ts';
import type { HostResult } from '../contract/result.ts';
import { factAt, hostOf } from '../simulation/look-up.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { InputError, type Location } from '../support/errors.ts';
import { countedFindings, type Expectations, type HostsExpectation, type Place } from './expectations.ts';
import { isCommaList } from './fact-shapes.ts';
import type { Matcher } from './matcher.ts';
import { requireKnowable } from './unknowable.ts';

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
