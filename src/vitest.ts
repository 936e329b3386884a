import { describe, test } from 'vitest';
import { describeSource, MOST_EXPLAINED, sourcesOf } from './explore/sources.ts';
import { describeFailure } from './scenario/describe.ts';
import { readTables } from './scenario/load.ts';
import { runRow } from './scenario/runner.ts';

/** Makes a named test of every row in the given files and folders; with none, in the bundled tables. */
export function describeTables(...paths: string[]): void {
  for (const table of readTables(paths)) {
    describe(table.title, () => {
      for (const row of table.rows) {
        test(row.name, () => {
          const lines = runRow(row).failures.flatMap((failure, index) => [
            ...describeFailure(failure),
            ...(index < MOST_EXPLAINED ? sourcesOf(failure).map(describeSource) : []),
          ]);
          if (lines.length > 0) throw new Error(lines.join('\n'));
        });
      }
    });
  }
}
