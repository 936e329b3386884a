import { describe, expect, test } from 'vitest';
import { BEHAVIOUR_NAMES, timelineOf } from '../../src/builds/behaviours.ts';
import { findBuild, withBehaviour } from '../../src/builds/build.ts';
import { lineOf, TAGS } from '../../src/builds/released.ts';
import { resolve } from '../../src/load/case.ts';
import { readTables } from '../../src/scenario/load.ts';
import { runRow } from '../../src/scenario/runner.ts';
import { inventory } from '../support/cli.ts';
import { disagreements, RECORDING_FILES, readRecordings } from '../support/recordings.ts';

const recordings = RECORDING_FILES.flatMap(readRecordings);
const rows = readTables().flatMap((table) => table.rows);

function someRecordingDisagrees(moved) {
  return recordings.some((recording) => recording.build === moved.tag && disagreements(recording, moved).length > 0);
}

function someRowFails(moved) {
  const fails = (row) => runRow({ ...row, builds: [moved] }).failures.length > 0;
  return rows.some((row) => row.builds.some(({ tag }) => tag === moved.tag) && fails(row));
}

// No row can run a playbook that its build lacks.
test.each([
  ['3.0.7', false],
  ['3.0.16', false],
  ['3.10.0-0.27.0', true],
  ['3.10.183', true],
  ['3.11.0-0.0.0', false],
  ['3.11.0-0.1.0', true],
])('whether %s has an upgrade: %s', (build, hasUpgrade) => {
  const upgrade = () => resolve({ build, playbook: 'upgrade', inventory: inventory() });
  if (hasUpgrade) expect(upgrade).not.toThrow();
  else expect(upgrade).toThrow(/upgrade/);
});

describe.each(BEHAVIOUR_NAMES.filter((name) => name !== 'playbooks'))('%s', (name) => {
  const { edges, unrecorded, initially } = timelineOf(name);
  const isNoticed = unrecorded ? someRowFails : someRecordingDisagrees;
  for (const edge of edges) {
    const [build, previous] = [findBuild(edge.build), TAGS[TAGS.indexOf(edge.build) - 1]];
    const before = previous && lineOf(previous) === build.line ? findBuild(previous) : undefined;

    test(`cannot change later than ${edge.build}`, () => {
      expect(isNoticed(withBehaviour(build, name, before ? before.does[name] : initially))).toBe(true);
    });
    if (!before) continue;
    test(`cannot change earlier than ${edge.build}`, () => {
      expect(isNoticed(withBehaviour(before, name, build.does[name]))).toBe(true);
    });
  }
});
