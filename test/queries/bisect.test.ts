import { expect, test } from 'vitest';
import { ON_NFS } from '../invariants/causes/components.ts';
import { inventory, runCli, workspace } from '../support/cli.ts';

/** Each build at which a finding comes or goes, with the commits held responsible. */
function edgesOf(id, ...args) {
  const { changes } = runCli(['bisect', ...args, '--json']).json;
  return changes
    .filter(({ before, after }) => String(before).includes(id) !== String(after).includes(id))
    .map(
      ({ build, after, behaviours }) =>
        `${after.includes(id) ? '+' : '-'} ${build} ${behaviours.map(({ commit }) => commit)}`,
    );
}

test.each([
  [
    'node-name-mismatch',
    ['short-hostname'],
    ['+ 3.10.42-1 6fb3e1bbe', '- 3.10.58-1 9dd800877', '+ 3.11.0-0.12.0 cbf1793d1', '- 3.11.0-0.25.0 84b4fdb45'],
  ],
  ['setting-ignored', ['portal-net'], ['- 3.10.0-0.48.0 d2d3c20eb']],
  ['stale-image', ['stale-upgrade'], ['- 3.10.112-1 ddf30b4e9']],
  ['stale-image', ['stale-upgrade', '-t', 'affected 3.11'], ['- 3.11.81-1 a656eeb32']],
  ['outdated-etcd', ['outdated-etcd'], ['- 3.11.162-1 40de9ab0d']],
  ['node-labelled-by-ip', ['node-ip'], ['+ 3.0.8-1 f8618fc13', '- 3.0.16-1 42232eb59']],
  [
    '3.2.22',
    ['outdated-etcd', '--fact', 'cluster.etcd.version', '-t', 'an install'],
    ['+ 3.10.10-1 0bb30583b', '+ 3.11.0-0.5.0 1acae5cb8', '- 3.11.162-1 40de9ab0d'],
  ],
])('bisect finds where %s comes and goes in %j', (id, args, expected) => {
  expect(edgesOf(id, ...args)).toEqual(expected);
});

test('--between lists the facts that differ', () => {
  const { changes } = runCli(['bisect', '--between', '3.11.161', '3.11.162', 'outdated-etcd', '--json']).json;
  expect(changes.map(({ path }) => path).sort()).toEqual(['findings', 'images.etcd', 'pulls']);
});

test("a change that the build's own version makes is blamed on no behaviour that changes with it", () => {
  const { changes, assumptions } = workspace({ hosts: inventory() }).run(
    'bisect -i hosts --from 3.10.50 --playbook upgrade --json',
  ).json;
  expect(changes.find(({ build }) => build === '3.10.51-1')).toMatchObject({ after: ['stale-image'], behaviours: [] });
  expect(assumptions[0].names).toEqual(['m.example.com']);
});

test('--between keeps to --fact, and gives null for what is unset', () => {
  const { json } = workspace({ hosts: inventory() }).run(
    'bisect -i hosts --between 3.10.50 3.11.146 --fact node.bootstrapped --json',
  );
  expect(json.changes).toEqual([{ path: 'node.bootstrapped', before: true, after: null, hosts: ['m.example.com'] }]);
});

test('a finding is followed to an edge at which no behaviour changes', () => {
  const { cwd } = workspace({ hosts: inventory(ON_NFS) });
  expect(edgesOf('component-fails', '-i', `${cwd}/hosts`)).toEqual(['+ 3.11.137-1 ']);
});

test('bisect finds an edge that only an invariant knows of, and does not blame the registry', () => {
  const { stdout } = workspace({ hosts: inventory(['openshift_use_crio=true']) }).run('bisect -i hosts');
  expect(stdout).toMatch(/component's\s+defaults[^>]*3\.10\.80-1 to 3\.10\.183-1 +runtime-mismatch/);
});
