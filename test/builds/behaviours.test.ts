import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BEHAVIOUR_NAMES, otherValues, timelineOf } from '../../src/builds/behaviours.ts';
import { allBuilds, findBuild } from '../../src/builds/build.ts';
import { cite, describeBehaviour } from '../../src/builds/citation.ts';
import { descendsFrom, lineOf, TAGS } from '../../src/builds/released.ts';
import { intervalAt } from '../../src/builds/timeline.ts';
import { briefCitation } from '../../src/report/changes.ts';

// A build takes its behaviours from one that was asked for earlier, so some are asked for out of turn.
for (const tag of ['3.11.146', '3.11.0-0.33.0', '3.10.50', '3.11.7', '3.9.60']) findBuild(tag);
const BUILDS = allBuilds();

const startsLine = (build) => TAGS.find((tag) => lineOf(tag) === lineOf(build)) === build;

function inherited(timeline, build) {
  const parent = TAGS.findLast((tag) => tag !== build && descendsFrom(build, tag));
  return (parent && intervalAt(timeline, parent))?.value ?? null;
}

describe.each(BEHAVIOUR_NAMES)('%s', (name) => {
  const timeline = timelineOf(name);
  const { intervals, says } = timeline;

  test('has intervals that start on real builds, one on each, in order', () => {
    const builds = intervals.map(({ build }) => build);
    expect(builds).toEqual(TAGS.filter((tag) => builds.includes(tag)));
  });

  test('never repeats the value that a build inherits', () => {
    expect(intervals.filter(({ build, value }) => value === inherited(timeline, build))).toEqual([]);
  });

  test('applies to whole lines', () => {
    const bounds = intervals.filter(({ build, value }) => value === null || inherited(timeline, build) === null);
    expect(bounds.filter(({ build }) => !startsLine(build))).toEqual([]);
  });

  test('has a commit for each change within a line', () => {
    const needed = intervals.filter(({ build, commit }) => commit !== undefined || !startsLine(build));
    expect(needed.filter(({ commit }) => !/^[0-9a-f]{9}$/.test(commit))).toEqual([]);
  });

  test('has on each build the value of its interval', () => {
    const wrong = BUILDS.filter(
      ({ tag, does }) => does[name] !== (intervalAt(timeline, tag)?.value ?? timeline.initially),
    );
    expect(wrong).toEqual([]);
  });

  test('has a sentence of its own for each value', () => {
    expect(Object.keys(says).sort()).toEqual(otherValues(name).map(String).sort());
    expect(new Set(Object.values(says)).size).toBe(Object.keys(says).length);
  });
});

test('each behaviour is in exactly one subject', async () => {
  const files = readdirSync('src/builds/behaviours', { recursive: true }).filter((file) => file.endsWith('.ts'));
  const modules = await Promise.all(files.map((file) => import(`${process.cwd()}/src/builds/behaviours/${file}`)));
  const names = modules.flatMap(Object.values).flatMap(Object.keys);
  expect(names.sort()).toEqual(BEHAVIOUR_NAMES.toSorted());
});

test.each([
  ['deletesFactFile', '3.10.0-0.47.0', ' = true, until 3.10.0-0.48.0 (commit d2d3c20eb)', 'deletes the fact file'],
  ['deletesFactFile', '3.11.146', ' = false (commit d2d3c20eb)', 'keeps the fact file'],
  ['deletesFactFile', '3.0.16', '', 'does not apply to 3.0'],
  ['writesNodeIp', '3.10.50', '', 'does not apply to 3.10'],
  ['readsMetadata', '3.11.0-0.35.0', ' = once-kind-is-stored (commit e881536fd)', 'once `cloudprovider.kind`'],
  ['readsMetadata', '3.11.1', ' = always (without commit e881536fd of a side branch)', 'always overrides'],
  ['readsMetadata', '3.11.7', ' = if-configured (commit b2f96ab46)', 'only if a cloud provider'],
])('%s on %s is cited with the value that it has there', (name, build, rest, says) => {
  const cited = cite(name, findBuild(build));
  expect(briefCitation(cited)).toBe(name + rest);
  expect(cited.says).toContain(says);
});

test.each([
  ['playbooks', ['3.0', '3.9', '3.10', '3.11']],
  ['writesNodeIp', ['3.0']],
  ['deletesFactFile', ['3.10', '3.11']],
])('%s is listed for %j', (name, lines) => {
  expect(describeBehaviour(name).lines).toEqual(lines);
});
