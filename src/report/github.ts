import type { Location } from '../support/errors.ts';
import { harmless, withoutCommands } from '../support/harmless.ts';
import { citationOf, failedRows, type TableReport } from './test-results.ts';

function annotation(level: string, { file, line }: Location, title: string, lines: readonly string[]): string {
  const data = (text: string): string => harmless(text).replaceAll('%', '%25');
  const property = (text: string): string => data(text).replaceAll(':', '%3A').replaceAll(',', '%2C');
  const place = `file=${property(file)},line=${line ?? 1},title=${property(title)}`;
  return `::${withoutCommands(`${level} ${place}::${lines.map(data).join('%0A')}`)}`;
}

/** Workflow commands: an error on the table's line, and a notice on each inventory line behind it. */
function annotations(table: TableReport): string[] {
  return failedRows([table]).flatMap(({ name, failures, error }) => [
    ...(error ? [annotation('error', error, name, [error.message])] : []),
    ...failures.flatMap((failure) => [
      annotation('error', failure, name, [...failure.lines, ...citationOf(table)]),
      ...failure.sources.map((source) => annotation('notice', source, name, [`${failure.path}: ${source.message}`])),
    ]),
  ]);
}

/** These alone go round `Page`, which lets no command through. */
export function printAnnotations(tables: readonly TableReport[]): void {
  for (const line of tables.flatMap(annotations)) process.stdout.write(`${line}\n`);
}
