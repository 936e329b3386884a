import { describe, expect, test } from 'vitest';
import { BEHAVIOUR_NAMES, timelineOf } from '../../src/builds/behaviours.ts';
import { findBuild, withBehaviour } from '../../src/builds/build.ts';
import { lineOf, TAGS } from '../../src/builds/released.ts';
import { InputError } from '../../src/errors.ts';
import { readTables } from '../../src/scenario/load.ts';
import { runRow } from '../../src/scenario/runner.ts';
import { disagreements, RECORDING_FILES, readRecordings } from '../support/recordings.ts';

const recordings = RECORDING_FILES.flatMap(readRecordings);
const rows = readTables().flatMap((table) => table.rows);

function someRecordingDisagrees(moved) {
  return recordings.some((recording) => recording.build === moved.tag && disagreements(recording, moved).length > 0);
}

function someRowFails(moved) {
  const fails = (row) => {
    try {
      return runRow({ ...row, builds: [moved] }).failures.length > 0;
    } catch (error) {
      if (error instanceof InputError) return true;
      throw error;
    }
  };
  return rows.some((row) => row.builds.some(({ tag }) => tag === moved.tag) && fails(row));
}

describe.each(BEHAVIOUR_NAMES)('%s', (name) => {
  const { edges, unrecorded, initially } = timelineOf(name);
  const isNoticed = unrecorded ? someRowFails : someRecordingDisagrees;
  for (const edge of edges) {
    const [build, previous] = [findBuild(edge.build), TAGS[TAGS.indexOf(edge.build) - 1]];
    const before = previous && lineOf(previous) === build.line ? findBuild(previous) : undefined;

    // One build has no upgrade playbook, which no row can run; a test of the command pins that.
    if (build.does.playbooks === 'install' && name === 'playbooks') continue;

    test(`cannot change later than ${edge.build}`, () => {
      expect(isNoticed(withBehaviour(build, name, before ? before.does[name] : initially))).toBe(true);
    });
    if (!before || (name === 'playbooks' && before.does.playbooks === 'install')) continue;
    test(`cannot change earlier than ${edge.build}`, () => {
      expect(isNoticed(withBehaviour(before, name, build.does[name]))).toBe(true);
    });
  }
});
