import attempt from 'lodash/attempt.js';
import { type Build, oneOfEachEra } from '../builds/build.ts';
import { invariantTreatment } from '../builds/invariant-rules.ts';
import { templateTreatment } from '../builds/variables/differences.ts';
import type { Setup } from '../contract/setup.ts';
import { mergedUnchecked, type Unchecked } from '../invariants/unchecked.ts';
import { type Inquiry, type Installer, onModel } from '../simulation/inquiry.ts';
import { requireInReach } from '../simulation/look-up.ts';
import type { Simulation } from '../simulation/simulation.ts';
import { InputError, type Location } from '../support/errors.ts';
import type { Expectations } from './expectations.ts';
import { type Mismatch, mismatchesOf } from './mismatches.ts';
import { playing } from './play.ts';
import { setupOf } from './situation.ts';
import type { Row, RowStep, Table } from './table.ts';

/** One mismatch, with all the builds on which it is the very same. */
export interface RowFailure extends Mismatch {
  readonly step: string | undefined;
  readonly builds: string[];
  /** On the first of those builds. */
  readonly simulation: Simulation;
}

export interface RowResult {
  readonly row: Row;
  readonly failures: readonly RowFailure[];
  /** What its runs leave unchecked. */
  readonly unchecked: readonly Unchecked[];
}

export function requireRow(row: Row): void {
  if (typeof row?.requireWhole !== 'function' || !Array.isArray(row.steps) || row.steps.length === 0)
    throw new InputError("runRow takes one of a table's rows, as in readTables(['tables'])[0].rows[0].");
  if (!Array.isArray(row.builds) || row.builds.length === 0 || !row.builds.every((build) => build?.does))
    throw new InputError("a row's builds must be a list of one or more builds, as selectBuilds gives.", row.location);
}

/** What a run cannot tell must neither pass nor fail. */
function requireCheckable(simulation: Simulation, { facts, failure }: Expectations): void {
  for (const { path, place } of facts) requireInReach(simulation, path, place);
  if (failure?.reason === 'task-failed' && simulation.engine === 'model')
    throw new InputError('only a checkout stops with task-failed. Pass one with --installer.', failure.place);
}

export function buildsToRun({ builds, isSampled, steps }: Row): readonly Build[] {
  if (!isSampled) return builds;
  // A row that cannot be loaded says so when it is run.
  const setups = steps.flatMap(({ layers }) => {
    const setup = attempt(setupOf, layers);
    return setup instanceof Error ? [] : setup;
  });
  const treatment = ({ inventory, only }: Setup, build: Build): string =>
    templateTreatment(inventory, build.tag) + (only ? '' : invariantTreatment(inventory, build));
  return oneOfEachEra(builds, (build) => setups.map((setup) => treatment(setup, build)).join());
}

/** A checkout runs a row on its own build alone, and not at all unless the row lists that. */
export function rowFor(row: Row, installer: Installer | undefined): Row | undefined {
  if (!installer) return row;
  const builds = row.builds.filter(({ tag }) => tag === installer.build.tag);
  return builds.length > 0 ? { ...row, builds } : undefined;
}

export function requireRowsFor(tables: readonly Pick<Table, 'rows'>[], installer: Installer): void {
  if (tables.some(({ rows }) => rows.some((row) => rowFor(row, installer)))) return;
  throw new InputError(
    `no row's builds hold ${installer.build.tag}, the checkout's build, so nothing would be tested. Add it to a row's builds, or pass --build.`,
  );
}

/** A known bug must show, and in what the row states: a refusal that it does not name may be any slip in the case. */
function asKnownBug(mismatches: Mismatch[], place: Location): Mismatch[] {
  if (mismatches.length === 0)
    return [{ path: 'knownBug', kind: 'equals', expected: true, actual: false, surprises: [], place }];
  return mismatches.filter(({ path, kind, actual }) => path === 'failure' && kind !== 'not' && actual !== undefined);
}

/** Runs a row on its builds. */
export function* rowResult(row: Row): Inquiry<RowResult> {
  row.requireWhole();
  const play = playing(row);
  const failures = new Map<string, RowFailure>();
  const [distinct, unchecked] = [new Set(oneOfEachEra(row.builds)), [] as Unchecked[]];
  for (const build of buildsToRun(row)) {
    for (const [index, simulation] of (yield* play(build)).entries()) {
      const { expect, name: step } = row.steps[index] as RowStep;
      requireCheckable(simulation, expect);
      if (distinct.has(build)) unchecked.push(...simulation.unchecked);
      const [mismatches, bug] = [mismatchesOf(simulation, expect), index === row.steps.length - 1 && row.knownBug];
      for (const mismatch of bug ? asKnownBug(mismatches, bug) : mismatches) {
        const key = JSON.stringify([index, mismatch.path, mismatch.place.key, mismatch.host, mismatch.actual]);
        const { tag } = simulation.build;
        const known = failures.get(key);
        if (!known) failures.set(key, { ...mismatch, step, builds: [tag], simulation });
        else if (known.builds.at(-1) !== tag) known.builds.push(tag);
      }
    }
  }
  return { row, failures: [...failures.values()], unchecked: mergedUnchecked(unchecked) };
}

/** Runs a row on the model. */
export function runRow(row: Row): RowResult {
  requireRow(row);
  return onModel(rowResult(row));
}

/** A row's result; or why it could not be run, which must not keep the other rows from theirs. */
export interface RowAttempt extends RowResult {
  readonly error?: InputError;
}

export function* rowAttempt(row: Row): Inquiry<RowAttempt> {
  try {
    return yield* rowResult(row);
  } catch (error) {
    if (error instanceof InputError) return { row, failures: [], unchecked: [], error };
    throw error;
  }
}

export function attemptRow(row: Row): RowAttempt {
  return onModel(rowAttempt(row));
}
