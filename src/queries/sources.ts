import { same } from '../ansible/python/differences.ts';
import { firstSet } from '../contract/settings.ts';
import type { RowFailure } from '../scenario/runner.ts';
import { factAt, hostOf, isInReach } from '../simulation/look-up.ts';
import { formatLocation, type Location } from '../support/errors.ts';
import { explain } from './explain.ts';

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
export function sourcesOf(failure: RowFailure): Source[] {
  const { path, host, simulation } = failure;
  if (host === undefined || !isModelled(failure)) return [];
  const sources = explain(simulation.setup, simulation.build, path, host)
    .steps.filter(({ file, isOverridden }) => file !== undefined && !isOverridden)
    .map(({ file = '', line, subject }) => ({
      file,
      line,
      message: `the actual value rests on ${subject.replace('vars.', '')}`,
    }));
  const [subject, feeders] = [hostOf(simulation, host), simulation.result.given.feeders.get(path)?.variables ?? []];
  if (!feeders[0] || firstSet(subject, ...feeders)) return sources;
  return [...sources, { ...subject.location, message: `${feeders[0]} is not set for ${host}` }];
}

export function describeSource(source: Source): string {
  return `  ${formatLocation(source)}: ${source.message}`;
}
