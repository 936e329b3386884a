import difference from 'lodash/difference.js';
import type { Unchecked } from '../invariants/unchecked.ts';
import { describeSource, MOST_EXPLAINED, type Source, sourcesOf } from '../queries/sources.ts';
import { describeFailure, maskFailure } from '../scenario/describe.ts';
import { buildsToRun, type RowAttempt, type RowFailure } from '../scenario/runner.ts';
import type { Table } from '../scenario/table.ts';
import { maskPlain } from '../secrets/mask.ts';
import type { InputError, Location } from '../support/errors.ts';

export interface FailureReport
  extends Location,
    Pick<RowFailure, 'path' | 'host' | 'kind' | 'expected' | 'actual' | 'builds' | 'step'> {
  /** The inventory's lines behind the actual value. */
  readonly sources: readonly Source[];
  readonly lines: readonly string[];
}

export interface RowReport extends Location {
  readonly name: string;
  readonly builds: number;
  readonly seconds: number;
  readonly failures: readonly FailureReport[];
  readonly unchecked: readonly Unchecked[];
  readonly error?: Source;
  /** Its builds do not hold the checkout's. */
  readonly skipped?: true;
  /** It passes by showing a known bug. */
  readonly knownBug?: true;
}

/** What every reporter reads. Secrets are masked by now. */
export interface TableReport {
  readonly title: string;
  readonly links: readonly string[];
  /** The first of those. */
  readonly link?: string;
  readonly file: string;
  readonly rows: readonly RowReport[];
}

export interface Attempt extends RowAttempt {
  readonly seconds: number;
  readonly skipped?: true;
}

function reportError({ message, location }: InputError, row: Location): Source {
  return { ...(location ?? row), message: maskPlain(message) };
}

/** Gives a function that reports on a table's results. */
export function tableReporter(showSecrets: boolean): (table: Table, results: readonly Attempt[]) => TableReport {
  let explained = 0;
  const reportFailure = (exact: RowFailure, behind: readonly Source[] = []): FailureReport => {
    const { place, path, host, kind, expected, actual, builds, step, surprises } = showSecrets
      ? exact
      : maskFailure(exact);
    const lines = [...describeFailure(exact, showSecrets), ...behind.map(describeSource)];
    const sources = [...surprises, ...behind].map(({ file, line, message }) => ({ file, line, message }));
    return { file: place.file, line: place.line, path, host, kind, expected, actual, builds, step, sources, lines };
  };
  const reportFailures = (failures: readonly RowFailure[]): FailureReport[] => {
    const sources = sourcesOf(failures.slice(0, Math.max(0, MOST_EXPLAINED - explained)));
    explained += failures.length;
    return failures.map((failure) => reportFailure(failure, sources.get(failure)));
  };
  return ({ title, links, link, file }, results) => ({
    title,
    links: links.map((one) => maskPlain(one)),
    link: link && maskPlain(link),
    file,
    rows: results.map(({ row, failures, unchecked, seconds, error, skipped }) => ({
      name: row.name,
      ...row.location,
      builds: skipped ? 0 : buildsToRun(row).length,
      seconds,
      failures: reportFailures(failures),
      unchecked: unchecked.map((gap) => ({ ...gap, names: maskPlain(gap.names) })),
      error: error && reportError(error, row.location),
      skipped,
      knownBug: row.knownBug && true,
    })),
  });
}

export function failedRows(tables: readonly TableReport[]): RowReport[] {
  return tables.flatMap(({ rows }) => rows.filter(({ failures, error }) => failures.length > 0 || error));
}

/** Those that show their bug, as they should. */
export function knownBugRows(tables: readonly TableReport[]): RowReport[] {
  const marked = tables.flatMap(({ rows }) => rows.filter(({ knownBug, skipped }) => knownBug && !skipped));
  return difference(marked, failedRows(tables));
}

export function skippedRows(tables: readonly TableReport[]): RowReport[] {
  return tables.flatMap(({ rows }) => rows.filter(({ skipped }) => skipped));
}

/** The line that names the bug behind a failed row, if its table is about a reported one. */
export function citationOf({ title, links }: Pick<TableReport, 'title' | 'links'>): string[] {
  return links.length === 0 ? [] : [`See "${title}": ${links.map((link) => maskPlain(link)).join(' and ')}`];
}

/** The report on a run that gave no results: one row, in error. */
export function stoppedRun(message: string, location: Location = { file: 'factsim' }): TableReport[] {
  const row = { name: 'the tables are run', ...location, builds: 0, seconds: 0, failures: [], unchecked: [] };
  return [{ title: 'factsim', links: [], file: location.file, rows: [{ ...row, error: { ...location, message } }] }];
}
