import { readdirSync, readFileSync } from 'node:fs';
import compare from 'semver/functions/compare.js';
import { describe, expect, test } from 'vitest';
import { BEHAVIOUR_NAMES, timelineOf } from '../../src/builds/behaviours.ts';
import { eras, findBuild } from '../../src/builds/build.ts';
import { selectBuilds } from '../../src/builds/range.ts';
import { lineOf, TAGS } from '../../src/builds/released.ts';

const tags = (range) => selectBuilds(range).map(({ tag }) => tag);

describe('the released builds', () => {
  test('are in order, 1,412 of them on 3.10 and 3.11', () => {
    expect(TAGS.toSorted(compare)).toEqual(TAGS);
    expect(tags('>=3.10.0')).toHaveLength(1412);
  });

  test('fall into eras of neighbours', () => {
    expect(eras().flatMap((era) => era.map(({ tag }) => tag))).toEqual(TAGS);
  });

  test.each([
    ['3.10.50', '3.10.50-1'],
    ['v3.11.146', '3.11.146-1'],
    ['3.10.27-2', '3.10.27-2'],
    ['openshift-ansible-3.10.83-1.git.0.12699eb.el7.noarch', '3.10.83-1'],
    ['openshift-ansible-playbooks-3.10.0-0.47.0.git.0.c018c8f.el7.noarch.rpm', '3.10.0-0.47.0'],
  ])('take %s for %s', (name, tag) => {
    expect(findBuild(name).tag).toBe(tag);
  });

  test('name the nearest to an unknown one', () => {
    expect(() => findBuild('3.11.48')).toThrow('3.11.46-1, 3.11.47-1, 3.11.49-1, 3.11.50-1');
  });
});

describe('a range', () => {
  test.each([
    ['3.10.26 - 3.10.27', ['3.10.26-1', '3.10.27-1', '3.10.27-2']],
    ['>=3.10.27 <3.10.28', ['3.10.27-1', '3.10.27-2']],
    ['3.10.0-0.44.0 - 3.10.0-0.46.0', ['3.10.0-0.44.0', '3.10.0-0.46.0']],
    ['3.10.0-0.44.0 – 3.10.0-0.46.0', ['3.10.0-0.44.0', '3.10.0-0.46.0']],
    ['3.11.145-3.11.146', ['3.11.145-1', '3.11.146-1']],
    ['3.10.183 - 3.11.0-0.0.0, 3.0.7', ['3.10.183-1', '3.11.0-0.0.0', '3.0.7-1']],
  ])('%s holds %j', (range, expected) => {
    expect(tags(range)).toEqual(expected);
  });

  test('of a line holds its pre-releases', () => {
    expect(tags('3.10')).toEqual(TAGS.filter((tag) => lineOf(tag) === '3.10'));
  });

  test.each(['3.10.57 - 3.10.42', '3.9.x', ''])('"%s" with no build in it is an error', (range) => {
    expect(() => tags(range)).toThrow('no known build');
  });
});

describe('the table of behaviours', () => {
  test.each(BEHAVIOUR_NAMES)('%s changes on real builds, in order, each with a commit', (name) => {
    const { edges } = timelineOf(name);
    const builds = edges.map(({ build }) => build);
    expect(builds).toEqual(TAGS.filter((tag) => builds.includes(tag)));
    for (const { commit } of edges) expect(commit).toMatch(/^[0-9a-f]{9}$/);
  });

  test('is the only place where the model names a build', () => {
    const files = ['installer', 'cluster', 'invariants', 'explore'].flatMap((folder) =>
      readdirSync(`src/${folder}`, { recursive: true }).map((file) => `src/${folder}/${file}`),
    );
    const namesBuild = (file) => /\b3\.(0|1[01])\.\d+-\d|build\.tag [=<>!]/.test(readFileSync(file, 'utf8'));
    expect(files.filter((file) => file.endsWith('.ts') && namesBuild(file))).toEqual([]);
  });
});
