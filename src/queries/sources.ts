import { same } from '../ansible/python/differences.ts';
import { firstSet } from '../contract/settings.ts';
import type { RowFailure } from '../scenario/runner.ts';
import { factAt, hostOf, isInReach } from '../simulation/look-up.ts';
import { formatLocation, type Location } from '../support/errors.ts';
import { groupBy } from '../support/group-by.ts';
import { stepsBehind } from './explain.ts';
import { tracedHosts } from './explanation.ts';
import type { Watched } from './history.ts';

/** Explaining takes a traced run, and the first few tell the story. */
export const MOST_EXPLAINED = 200;

export type Source = Location & { readonly message: string };

/** Only the model can explain, so it speaks for a checkout only where it has the same value. */
function isModelled({ path, host, actual, simulation }: RowFailure): boolean {
  if (simulation.engine === 'model') return true;
  const { modelled } = simulation;
  if (!modelled || modelled.failure || !isInReach(modelled, path)) return false;
  return same(factAt(modelled, hostOf(modelled, host), path), actual);
}

/** The inventory's lines behind a failed expectation's actual value, or the variable whose absence is. */
function sourcesBehind({ path, host, simulation }: RowFailure, watched: Watched): Source[] {
  const sources = stepsBehind(watched, path)
    .filter(({ file, isOverridden }) => file !== undefined && !isOverridden)
    .map(({ file = '', line, subject }) => ({
      file,
      line,
      message: `the actual value rests on ${subject.replace('vars.', '')}`,
    }));
  const [subject, feeders] = [hostOf(simulation, host), simulation.result.given.feeders.get(path)?.variables ?? []];
  if (!feeders[0] || firstSet(subject, ...feeders)) return sources;
  return [...sources, { ...subject.location, message: `${feeders[0]} is not set for ${host}` }];
}

/** The sources of each failure that has any. Those of one run share one traced run. */
export function sourcesOf(failures: readonly RowFailure[]): Map<RowFailure, Source[]> {
  const sources = new Map<RowFailure, Source[]>();
  const explicable = failures.filter((failure) => failure.host !== undefined && isModelled(failure));
  for (const [{ setup, build }, ofRun] of groupBy(explicable, ({ simulation }) => simulation)) {
    const hosts = ofRun.map(({ host }) => host);
    const watch = tracedHosts(setup, build, hosts);
    for (const failure of ofRun) sources.set(failure, sourcesBehind(failure, watch(failure.host)));
  }
  return sources;
}

export function describeSource(source: Source): string {
  return `  ${formatLocation(source)}: ${source.message}`;
}
