/** Finds what a table or a row lists, beyond its inputs, and none of its runs uses. */
import type { Build } from '../builds/build.ts';
import { InputError, type Location } from '../support/errors.ts';
import type { Path } from '../support/validation.ts';
import type { RowData, TableData } from './schema.ts';
import type { RowStep } from './table.ts';

/** A step with a build of its own does not run on those that are listed. */
export function requireBuildsRun(listed: readonly Build[], steps: readonly RowStep[], location: Location): void {
  if (steps.some(({ build }) => !build)) return;
  const run = new Set(steps.map(({ build }) => build?.tag));
  const missed = listed.find(({ tag }) => !run.has(tag));
  if (missed)
    throw new InputError(
      `builds lists ${missed.tag}, which is never run, as every step has a build of its own. Remove builds, or a step's build.`,
      location,
    );
}

/** Steps and expected facts at the top level must reach some row. */
export function requireSharedUsed({ steps, expect = {}, rows }: TableData, locate: (path: Path) => Location): void {
  if (steps && rows.every((row) => row.steps))
    throw new InputError('these steps are never run, as every row has its own.', locate(['steps']));
  const isRefused = (row: RowData): boolean =>
    typeof ((row.steps ?? steps)?.at(-1)?.expect?.failure ?? row.expect?.failure) === 'string';
  const key = (['facts', 'hosts'] as const).find((kind) => Object.keys(expect[kind] ?? {}).length > 0);
  if (key && rows.every(isRefused))
    throw new InputError('these facts are never checked, as every row expects a refusal.', locate(['expect', key]));
}
