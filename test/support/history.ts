import { allBuilds } from '../../src/builds/build.ts';
import { positionOf } from '../../src/builds/released.ts';
import { readTables } from '../../src/scenario/load.ts';

/** Each table of one of upstream's bugs, with the last build that has the bug and the first without it, on each line. */
export const HISTORY = readTables(['scenarios/history']).map((table) => {
  const [withBug, fixRows] = ['the bug', 'since the fix'].map((start) =>
    table.rows.filter(({ name }) => name.startsWith(start)),
  );
  const fixed = new Set(fixRows.flatMap(({ builds }) => builds));
  const edges = [...new Set(withBug.flatMap(({ builds }) => builds))]
    .map((build) => [build, allBuilds()[positionOf(build.tag) + 1]])
    .filter(([before, after]) => !fixed.has(before) && fixed.has(after) && before.line === after.line);
  return { ...table, number: /(\d+)-[^/]*$/.exec(table.file)[1], fixRows, edges };
});
