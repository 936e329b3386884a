import { describe, expect, test } from 'vitest';
import { BEHAVIOUR_NAMES, timelineOf } from '../../src/builds/behaviours.ts';
import { findBuild, withBehaviour } from '../../src/builds/build.ts';
import { descendsFrom, TAGS } from '../../src/builds/released.ts';
import { resolve } from '../../src/entry/library.ts';
import { loadCase } from '../../src/load/case.ts';
import { readTables } from '../../src/scenario/load.ts';
import { runRow } from '../../src/scenario/runner.ts';
import { simulate } from '../../src/simulation/simulation.ts';
import { inventory } from '../support/cli.ts';
import { disagreements, RECORDING_FILES, readRecordings } from '../support/recordings.ts';

const recordings = RECORDING_FILES.flatMap(readRecordings);
const rows = readTables().flatMap((table) => table.rows);

/** Some behaviours only rename the task that stops a run. */
function losesTask(recording, moved) {
  const { setup, build } = loadCase(recording);
  const namesTask = (one) => simulate(setup, one).failure?.task === recording.expect.failure.task;
  return namesTask(build) && !namesTask(moved);
}

function someRecordingDisagrees(moved) {
  const disagrees = (one) =>
    disagreements(one, moved).length > 0 || (one.expect.failure?.task && losesTask(one, moved));
  return recordings.some((recording) => recording.build === moved.tag && disagrees(recording));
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

describe.each(BEHAVIOUR_NAMES.filter((name) => !['playbooks', 'controlPlane'].includes(name)))('%s', (name) => {
  const { intervals, unrecorded } = timelineOf(name);
  const isNoticed = unrecorded ? someRowFails : someRecordingDisagrees;
  for (const edge of intervals.slice(1).filter(({ value }) => value !== null)) {
    const build = findBuild(edge.build);
    const before = findBuild(TAGS.findLast((tag) => tag !== build.tag && descendsFrom(build.tag, tag)));
    // A line is found as it is at its first known build.
    if (!edge.commit && before.line !== build.line) continue;

    test(`cannot change later than ${edge.build}`, () => {
      expect(isNoticed(withBehaviour(build, name, before.does[name]))).toBe(true);
    });
    test(`cannot change earlier than ${edge.build}`, () => {
      expect(isNoticed(withBehaviour(before, name, build.does[name]))).toBe(true);
    });
  }
});

test('a recording shows that 3.11.1-1 lacks the change made on the side branch', () => {
  const { readsMetadata } = findBuild('3.11.0-0.35.0').does;
  expect(someRecordingDisagrees(withBehaviour(findBuild('3.11.1-1'), 'readsMetadata', readsMetadata))).toBe(true);
  expect(someRecordingDisagrees(withBehaviour(findBuild('3.11.0-0.35.0'), 'readsMetadata', 'always'))).toBe(true);
});
