import { bindingOf } from '../installer/tasks/bindings.ts';
import type { RowFailure } from '../scenario/runner.ts';
import { formatLocation, type Location } from '../support/errors.ts';
import { explain } from './explain.ts';

/** Explaining takes a traced run, and the first few tell the story. */
export const MOST_EXPLAINED = 200;

export type Source = Location & { readonly message: string };

/** The inventory's lines behind a failed expectation's actual value, or the variable whose absence is. */
export function sourcesOf({ path, host, simulation: { run } }: RowFailure): Source[] {
  if (host === undefined) return [];
  const sources = explain(run.setup, run.build, path, host)
    .steps.filter(({ file, why }) => file !== undefined && !why.endsWith('overridden'))
    .map(({ file = '', line, subject }) => ({
      file,
      line,
      message: `the actual value rests on ${subject.replace('vars.', '')}`,
    }));
  const feeders = bindingOf(path, run.does)?.variables ?? [];
  if (!feeders[0] || feeders.some((name) => run.inventory.definition(host, name))) return sources;
  return [...sources, { ...run.inventory.locationOf(host), message: `${feeders[0]} is not set for ${host}` }];
}

export function describeSource(source: Source): string {
  return `  ${formatLocation(source)}: ${source.message}`;
}
