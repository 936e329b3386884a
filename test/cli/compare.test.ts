import { expect, test } from 'vitest';
import { inventory, workspace } from '../support/cli.ts';

const NODES = Array.from({ length: 60 }, (_, index) => `n${index}.example.com`);

test('--between says which side is refused, with or without a fact', () => {
  const { run } = workspace({ hosts: inventory(['openshift_hostname=a.example.com']) });
  const both = run('bisect -i hosts --between 3.11.161 3.11.162').stdout;
  expect(both).toContain('3.11.161-1 is refused (removed-variable)');
  expect(both).toContain('3.11.162-1 is refused (removed-variable)');
  expect(both).not.toContain('nothing\n');
  const { refused } = run('bisect -i hosts --between 3.11.73 3.11.74 --fact images.etcd --json').json;
  expect(refused).toEqual({ after: expect.objectContaining({ reason: 'removed-variable' }) });
});

test('--rerun says that the first run is refused', () => {
  const { run } = workspace({ hosts: inventory(['openshift_hostname=a.example.com']) });
  expect(run('check -i hosts --build 3.11.146 --rerun').stdout).toContain('The first run is refused');
});

test('--between covers every host, or the one that is named', () => {
  const { run } = workspace({ hosts: inventory([], NODES.with(55, `${NODES[55]} openshift_ip=10.0.0.55`)) });
  const changed = (options) =>
    run(`bisect -i hosts --between 3.11.115 3.11.116 --fact common.ip --json${options}`).json.changes.flatMap(
      ({ hosts }) => hosts,
    );
  expect(changed('')).toEqual([NODES[55]]);
  expect(changed(` --host ${NODES[55]}`)).toEqual([NODES[55]]);
  expect(changed(` --host ${NODES[54]}`)).toEqual([]);
  expect(run('bisect -i hosts --between 3.11.115 3.11.116 --host nowhere').status).toBe(2);
});

test('a line whose checks are not modelled is not said to pass them', () => {
  const { stdout } = workspace({ hosts: inventory(['openshift_deployment_type=nonsense']) }).run(
    'check -i hosts --build 3.0.7',
  );
  expect(stdout).toMatch(
    /^Nothing found in install.* Not checked: .*this build's own checks.* Build 3\.0\.7-1 is not modelled, so only /m,
  );
});

test.each([
  'check -i hosts --build 3.11.146',
  'resolve -i hosts --build 3.11.146',
  'bisect -i hosts',
  'explain -i hosts --build 3.11.146 common.ip',
  'bisect -i hosts --between 3.11.1 3.11.2',
])('%s lists what it left unchecked', (line) => {
  const { unchecked } = workspace({ hosts: inventory() }).run(`${line} --json`).json;
  expect(unchecked).toContainEqual(expect.objectContaining({ id: 'machine', names: ['m.example.com'] }));
});

test.each([[''], ['not JSON\n{}\n']])('a batch of %j, with no usable line, exits with 2', (input) => {
  const { status, stderr } = workspace().run('resolve --batch', { input });
  expect([status, stderr]).toEqual([2, expect.stringContaining('no line of the input is a usable case')]);
});

test('a passing table says what its rows left unchecked', () => {
  const table =
    'inventory: hosts\nbuilds: 3.11.146\nmachine: {installedVersion: 3.11.43}\nrows: [{expect: {findings: []}}]\n';
  const { run } = workspace({ hosts: inventory(), 'table.yaml': table });
  expect(run('test table.yaml').stdout).toContain('the existing master config');
  expect(run('test table.yaml --json').json.tables[0].rows[0].unchecked).toContainEqual(
    expect.objectContaining({ id: 'master-config', names: ['m.example.com'] }),
  );
});
