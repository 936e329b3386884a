import { describe, expect, test } from 'vitest';
import { BRANCHES } from '../../src/builds/branches.ts';
import { eras, findBuild } from '../../src/builds/build.ts';
import { selectBuilds } from '../../src/builds/range.ts';
import { descendsFrom, lineOf, TAGS } from '../../src/builds/released.ts';
import { compareTags } from '../../src/builds/rpm-order.ts';
import { InputError } from '../../src/support/errors.ts';

const tags = (range) => selectBuilds(range).map(({ tag }) => tag);

describe('the released builds', () => {
  test('are in order, 1,412 of them on 3.10 and 3.11', () => {
    expect(TAGS.toSorted(compareTags)).toEqual(TAGS);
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
    ['openshift-ansible-roles-3.11.146-1.git.0.fcedb45.el7.noarch\n', '3.11.146-1'],
    ['openshift-ansible-docs-3.11.146-1.el7_6.noarch', '3.11.146-1'],
    ['openshift-ansible-filter-plugins-3.0.16-1.git.0.31112d2.el7aos.noarch', '3.0.16-1'],
    ['3.10.0-0.47.0.git.0.c018c8f.el7', '3.10.0-0.47.0'],
  ])('take %s for %s', (name, tag) => {
    expect(findBuild(name).tag).toBe(tag);
  });

  test.each([
    ['acme-openshift-ansible-3.11.146-1.git.0.fcedb45.el7.noarch', 'no package called acme-openshift-ansible'],
    ['openshift-ansible-acme-3.11.146-1', 'no package called openshift-ansible-acme'],
    ['openshift-ansible-roles-acme-3.11.146-1', 'no package called openshift-ansible-roles-acme'],
    ['3.11.146-1.acme.el7', 'do not end in .acme.el7'],
    ['3.11.146-1acme', 'do not end in acme'],
    ['openshift-ansible-3.11.146-1.el7.acme.noarch', 'do not end in .el7.acme.noarch'],
    ['openshift-ansible-3.11.146-1.git.0.fcedb45.el7acme', 'do not end in'],
    ['3.11.146-1.git.3.abcdef', '3 commits past 3.11.146-1'],
    ['openshift-ansible-3.11.146-1-1-g2b771e4', '1 commit past 3.11.146-1'],
  ])('do not take %s for one of them', (name, why) => {
    for (const take of [findBuild, selectBuilds]) {
      expect(() => take(name)).toThrow(InputError);
      expect(() => take(name)).toThrow(why);
      expect(() => take(name)).toThrow('such as 3.11.146-1, or pass its checkout with --installer');
    }
  });

  test('are each listed once, on branches that fork from an older build', () => {
    expect(new Set(TAGS).size).toBe(TAGS.length);
    for (const { from, series } of BRANCHES.filter(({ from }) => from)) {
      expect(TAGS).toContain(from);
      expect(compareTags(from, series[0].replace(/\{(\d+)\.\.\d+\}/, '$1'))).toBeLessThan(0);
    }
  });

  test.each([
    ['3.11.1159-1', '3.0.7-1', true],
    ['3.11.0-0.0.0', '3.10.0-0.69.0', true],
    ['3.11.1159-1', '3.10.1-1', false],
    ['3.11.0-0.35.0', '3.11.0-0.29.0', true],
    ['3.11.1-1', '3.11.0-0.30.0', false],
    ['3.10.28-1', '3.10.27-2', true],
    ['3.11.155-1', '3.11.153-2', true],
    ['3.10.27-1', '3.10.27-2', false],
  ])('whether %s descends from %s: %s', (tag, ancestor, expected) => {
    expect(descendsFrom(tag, ancestor)).toBe(expected);
  });

  test('do not take a range for a fork', () => {
    expect(() => findBuild('3.11.x')).toThrow('unknown build');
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

  test('is in the order of RPM at every build', () => {
    const wrong = TAGS.filter((tag) => tags(`>=${tag} <=${tag}`).join() !== tag);
    expect(wrong).toEqual([]);
  });

  test('of a line holds its pre-releases', () => {
    expect(tags('3.10')).toEqual(TAGS.filter((tag) => lineOf(tag) === '3.10'));
  });

  test.each(['3.10.57 - 3.10.42', '3.7.x', ''])('"%s" with no build in it is an error', (range) => {
    expect(() => tags(range)).toThrow('no known build');
  });
});
