import { describe, expect, test } from 'vitest';
import { attemptRow } from '../src/scenario/runner.ts';
import { HISTORY } from '../test/support/history.ts';

describe.each(HISTORY)('$file', ({ number, links, fixRows, edges }) => {
  test('links to the bug that it is named for', () => {
    expect(links).toContain(`https://bugzilla.redhat.com/show_bug.cgi?id=${number}`);
  });

  test('has rows for the fix that fail on the build before it', () => {
    expect(edges).not.toEqual([]);
    for (const [before] of edges)
      expect(
        fixRows.flatMap((row) => attemptRow({ ...row, builds: [before] }).failures),
        before.tag,
      ).not.toEqual([]);
  });
});
