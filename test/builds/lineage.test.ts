import { expect, test, vi } from 'vitest';

vi.doMock('../../src/builds/other-tags.ts', () => ({ isOtherTag: () => false, otherTags: () => [] }));

// Made-up lines between 3.0 and 3.10, out of order, and a behaviour that changes on them.
vi.doMock('../../src/builds/branches.ts', async (original) => ({
  BRANCHES: [
    ...(await original()).BRANCHES.map((branch) =>
      branch.from === '3.0.16-1' ? { ...branch, from: '3.9.2-1' } : branch,
    ),
    { from: '3.7.0-0.127.0', series: ['3.9.{1..4}-1'] },
    { from: '3.6.173.0.99-1', series: ['3.7.0-0.{126..128}.0'] },
    { from: '3.0.16-1', series: ['3.6.173.0.{98..140}-1', '3.6.173-1', '3.6.173.0.140-2', '3.6.174-1'] },
  ],
}));

vi.doMock('../../src/builds/behaviours/playbooks.ts', async (original) => {
  const { choice } = await import('../../src/builds/timeline.ts');
  const madeUp = choice(
    { first: 'First.', early: 'Early.', late: 'Late.', own: 'Own.' },
    {
      '3.6.173-1': ['first'],
      '3.6.173.0.99-1': ['early', 'aaaaaaaaa'],
      '3.6.173.0.100-1': ['late', 'bbbbbbbbb'],
      '3.9.3-1': ['own', 'ccccccccc'],
    },
  );
  return { PLAYS: { ...(await original()).PLAYS, madeUp } };
});

// Test files share their modules, so these are loaded anew and forgotten afterwards.
vi.resetModules();
const { findBuild } = await import('../../src/builds/build.ts');
const { cite, describeBehaviour } = await import('../../src/builds/citation.ts');
const { selectBuilds } = await import('../../src/builds/range.ts');
const { LINES } = await import('../../src/builds/released.ts');
vi.doUnmock('../../src/builds/branches.ts');
vi.doUnmock('../../src/builds/behaviours/playbooks.ts');
vi.resetModules();

test('new lines take their place in RPM order', () => {
  expect(LINES).toEqual(['3.0', '3.6', '3.7', '3.9', '3.10', '3.11']);
});

test.each([
  ['3.6.173.0.98', 'first'],
  ['3.6.173.0.99', 'early'],
  ['3.6.173.0.140', 'late'],
  ['3.7.0-0.127.0', 'early'],
  ['3.9.4', 'own'],
  ['3.10.183', 'early'],
  ['3.11.0-0.35.0', 'early'],
  ['3.11.1159', 'early'],
])('a change reaches just the builds that descend from it: %s has %s', (name, value) => {
  expect(findBuild(name).does.madeUp).toBe(value);
});

test('a citation names the commit on the older line', () => {
  expect(cite('madeUp', findBuild('3.11.146'))).toMatchObject({ says: 'Early.', commit: 'aaaaaaaaa' });
});

test('a behaviour does not apply to a new line that is older than its first interval', () => {
  expect(describeBehaviour('passesIp').lines).toEqual(['3.10', '3.11']);
});

test('a long tag is found by the name of its RPM', () => {
  expect(findBuild('openshift-ansible-3.6.173.0.140-1.git.0.0ccb19b.el7.noarch')).toMatchObject({
    tag: '3.6.173.0.140-1',
    line: '3.6',
    version: '3.6.173.0.140',
  });
  expect(() => findBuild('3.6.173.0.97')).toThrow('3.6.173-1, 3.6.173.0.98-1, 3.6.173.0.99-1');
});

test.each([
  ['3.6.173.0.99 - 3.6.173.0.100', ['3.6.173.0.99-1', '3.6.173.0.100-1']],
  ['3.6.173.0.139-3.6.173.0.140', ['3.6.173.0.139-1', '3.6.173.0.140-1', '3.6.173.0.140-2']],
  ['>3.6.173.0.139 <=3.6.173.0.140-1', ['3.6.173.0.140-1']],
  ['>=3.6.173 <3.6.173.0.99', ['3.6.173-1', '3.6.173.0.98-1']],
  ['>=3.6.173.0.140 <3.7.0-0.127.0', ['3.6.173.0.140-1', '3.6.173.0.140-2', '3.6.174-1', '3.7.0-0.126.0']],
  ['3.7.x', ['3.7.0-0.126.0', '3.7.0-0.127.0', '3.7.0-0.128.0']],
  ['3.6.173.0.140-2, 3.10.26 - 3.10.27-1', ['3.6.173.0.140-2', '3.10.26-1', '3.10.27-1']],
])('the range %s holds %j', (range, tags) => {
  expect(selectBuilds(range).map(({ tag }) => tag)).toEqual(tags);
});
