import type { Location } from '../../errors.ts';
import { formatLocation } from '../../errors.ts';
import { explain } from '../../explore/explain.ts';
import { describeFailure, maskFailure } from '../../scenario/describe.ts';
import type { RowFailure, RowResult } from '../../scenario/runner.ts';
import type { Table } from '../../scenario/table.ts';

/** Explaining takes a traced run, and the first few tell the story. */
const MOST_EXPLAINED = 200;

export interface FailureReport
  extends Location,
    Pick<RowFailure, 'path' | 'host' | 'kind' | 'expected' | 'actual' | 'builds' | 'step'> {
  /** The inventory's lines behind the actual value. */
  readonly sources: readonly (Location & { readonly message: string })[];
  readonly lines: readonly string[];
}

export interface RowReport extends Location {
  readonly name: string;
  readonly builds: number;
  readonly seconds: number;
  readonly failures: readonly FailureReport[];
}

/** What every reporter reads. Secrets are masked by now. */
export interface TableReport {
  readonly title: string;
  readonly file: string;
  readonly rows: readonly RowReport[];
}

function sourcesOf({ path, host, simulation: { run } }: RowFailure): FailureReport['sources'] {
  if (host === undefined) return [];
  const { steps } = explain(run.setup, run.build, path, host);
  const located = steps.filter(({ file, why }) => file !== undefined && !why.endsWith('overridden'));
  return located.map(({ file = '', line, subject }) => ({
    file,
    line,
    message: `the actual value rests on ${subject.replace('vars.', '')}`,
  }));
}

/** Gives a function that reports on a table's results. */
export function tableReporter(
  showSecrets: boolean,
): (table: Table, results: readonly (RowResult & { seconds: number })[]) => TableReport {
  let explained = 0;
  const reportFailure = (exact: RowFailure): FailureReport => {
    const { place, path, host, kind, expected, actual, builds, step, surprises } = showSecrets
      ? exact
      : maskFailure(exact);
    const behind = explained++ < MOST_EXPLAINED ? sourcesOf(exact) : [];
    const lines = [
      ...describeFailure(exact, showSecrets),
      ...behind.map((source) => `  ${formatLocation(source)}: ${source.message}`),
    ];
    const sources = [...surprises, ...behind].map(({ file, line, message }) => ({ file, line, message }));
    return { file: place.file, line: place.line, path, host, kind, expected, actual, builds, step, sources, lines };
  };
  return ({ title, file }, results) => ({
    title,
    file,
    rows: results.map(({ row, failures, seconds }) => ({
      name: row.name,
      ...row.location,
      builds: row.builds.length,
      seconds,
      failures: failures.map(reportFailure),
    })),
  });
}

export function failedRows(tables: readonly TableReport[]): RowReport[] {
  return tables.flatMap(({ rows }) => rows.filter(({ failures }) => failures.length > 0));
}
