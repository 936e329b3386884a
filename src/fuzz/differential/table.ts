import { isDict, type Value } from '../../ansible/python/value.ts';
import { isKnownPath } from '../../contract/paths.ts';
import type { ExpectData, TableData } from '../../scenario/schema.ts';
import { factAt, hostOf } from '../../simulation/look-up.ts';
import type { DrawnCase } from '../arbitraries/cases.ts';
import { type Deviation, FAILURE, factStepsOf } from './compare.ts';

/** A table cannot name a fact that a fork has made up, but it can state the whole section that lacks it. */
function nameable(path: string): string {
  if (isKnownPath(path)) return path;
  return path.includes('.') ? nameable(path.slice(0, path.lastIndexOf('.'))) : 'openshift';
}

function expectationsOf(drawn: DrawnCase, deviations: readonly Deviation[]): ExpectData {
  const simulation = factStepsOf(drawn);
  if (simulation.failure) return { failure: simulation.failure.reason };
  const hosts: NonNullable<ExpectData['hosts']> = {};
  for (const { host: name, path: differing, subject } of deviations) {
    const host = hostOf(simulation, name);
    // Any fact says that the run is accepted.
    const path = differing === FAILURE ? 'common.hostname' : nameable(subject);
    const value = factAt(simulation, host, path) as Value | undefined;
    const matcher: Value = value === undefined ? { absent: true } : isDict(value) ? { equals: value } : value;
    hosts[host.name] = { ...hosts[host.name], [path]: matcher };
  }
  return { hosts };
}

/** States what upstream's build does where the checkout deviates, so it passes on the one and fails on the other. */
export function tableOf(
  drawn: DrawnCase,
  deviations: readonly Deviation[],
  head: Pick<TableData, 'title' | 'description'>,
): TableData {
  const { build, ...situation } = drawn;
  return {
    ...head,
    only: 'facts',
    ...situation,
    rows: [{ name: 'does as upstream does', builds: build, expect: expectationsOf(drawn, deviations) }],
  };
}
