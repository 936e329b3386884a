import { describe, expect, test } from 'vitest';
import { allBuilds } from '../src/builds/build.ts';
import { positionOf } from '../src/builds/released.ts';
import { readTables } from '../src/scenario/load.ts';
import { attemptRow } from '../src/scenario/runner.ts';

describe.each(readTables(['scenarios/history']))('$file', ({ file, links, rows }) => {
  const named = (start) => rows.filter(({ name }) => name.startsWith(start));

  test('links to the bug that it is named for', () => {
    expect(links).toContain(`https://bugzilla.redhat.com/show_bug.cgi?id=${/\/(\d+)-/.exec(file)[1]}`);
  });

  test('has rows for the fix that fail on the build before it', () => {
    const fixed = new Set(named('since the fix').flatMap(({ builds }) => builds));
    const lastWithBug = named('the bug')
      .flatMap(({ builds }) => builds)
      .filter((build) => !fixed.has(build) && fixed.has(allBuilds()[positionOf(build.tag) + 1]));
    expect(lastWithBug).not.toEqual([]);
    for (const build of lastWithBug) {
      const results = named('since the fix').map((row) => attemptRow({ ...row, builds: [build] }));
      expect(
        results.flatMap(({ failures }) => failures),
        build.tag,
      ).not.toEqual([]);
    }
  });
});
