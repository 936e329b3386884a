import partition from 'lodash/partition.js';
import uniq from 'lodash/uniq.js';
import { isKnownPath } from '../../contract/paths.ts';
import { countedFindings } from '../../scenario/expectations.ts';
import type { ExpectData, TableData } from '../../scenario/schema.ts';
import { factAt, hostOf } from '../../simulation/look-up.ts';
import type { DrawnCase } from '../arbitraries/cases.ts';
import { exactly } from '../search/rows.ts';
import { BREACH, type Deviation, FAILURE, factStepsOf } from './compare.ts';

/** A table cannot name a fact that a fork has made up, but it can state the whole section that lacks it. */
function nameable(path: string): string {
  if (isKnownPath(path)) return path;
  return path.includes('.') ? nameable(path.slice(0, path.lastIndexOf('.'))) : 'openshift';
}

function expectationsOf(drawn: DrawnCase, deviations: readonly Deviation[]): ExpectData {
  const simulation = factStepsOf(drawn);
  if (simulation.failure) return { failure: simulation.failure.reason };
  const hosts: NonNullable<ExpectData['hosts']> = {};
  const [breaches, others] = partition(deviations, ({ path }) => path === BREACH);
  for (const { host: name, path: differing, subject } of others) {
    const host = hostOf(simulation, name);
    // Any fact says that the run is accepted.
    const path = differing === FAILURE ? 'common.hostname' : nameable(subject);
    hosts[host.name] = { ...hosts[host.name], [path]: exactly(factAt(simulation, host, path)) };
  }
  const [kept, broken] = partition(breaches, ({ upstream }) => upstream === undefined).map((some) =>
    uniq(some.map(({ subject }) => subject)),
  ) as [string[], string[]];
  const findings = broken.length > 0 ? [...countedFindings(simulation), ...broken] : { not: kept };
  return { ...(breaches.length > 0 && { findings }), ...(others.length > 0 && { hosts }) };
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
