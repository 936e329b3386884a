import { describe, expect, test } from 'vitest';
import { disagreements, RECORDING_FILES, readRecordings } from '../test/support/recordings.ts';

describe.each(RECORDING_FILES)('%s', (file) => {
  for (const recording of readRecordings(file)) {
    test(recording.name, () => {
      const lines = disagreements(recording).map(
        ({ path, before, after }) => `${path}: recorded ${JSON.stringify(before)}, modelled ${JSON.stringify(after)}`,
      );
      expect(lines).toEqual([]);
    });
  }
});
