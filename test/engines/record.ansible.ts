import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runCli, workspace } from '../support/cli.ts';
import { INSTALLER, tinyCase } from './support.ts';

function record(cases, ...args) {
  const input = cases.map((one) => JSON.stringify(one)).join('\n');
  const { status, stdout, stderr } = runCli(['record', ...args], { input, env: process.env });
  return {
    status,
    stderr,
    recordings: stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  };
}

test('cases come out in their order, each with what happened', () => {
  const refused = tinyCase(['colour=red']);
  const cases = [{ ...tinyCase(['label=x']), only: 'facts' }, refused, { ...refused, only: 'facts' }];
  const { status, recordings } = record(cases, '--installer', INSTALLER);
  expect(status).toBe(0);
  expect(recordings[0].expect.hosts['a.example.com']).toEqual({
    openshift: { common: { hostname: 'a.example.com', label: 'x' } },
    localFacts: { common: { label: 'x' } },
    vars: { l_kubelet_node_name: 'a.example.com' },
    pulls: [],
  });
  expect(recordings.slice(1).map((recording) => recording.expect.failure)).toEqual([
    { at: 'playbooks/init/cluster_facts.yml', task: 'Refuse a forbidden colour' },
    { at: 'playbooks/init/cluster_facts.yml:4', reason: 'task-failed' },
  ]);
});

test('a build comes from its tag, and a case with a gap or no tag is not recorded', () => {
  const { cwd, write } = workspace();
  cpSync(INSTALLER, cwd, { recursive: true });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], { cwd, stdio: 'pipe' });
  for (const line of ['init', 'add .', 'commit -m first', 'tag openshift-ansible-3.11.1-1']) git(...line.split(' '));
  write('playbooks/deploy_cluster.yml', '- hosts: nodes\n  tasks:\n    - fail:\n');
  const [tagged, gap] = [
    tinyCase([], { build: '3.11.1' }),
    tinyCase(['note={{ lookup("pipe", "true") }}'], { build: '3.11.1' }),
  ];
  const { status, stderr, recordings } = record(
    [tagged, tinyCase(), gap, tinyCase([], { build: '3.11.2' })],
    '--installer',
    cwd,
  );
  expect(recordings.map(({ build, expect: outcome }) => [build, 'failure' in outcome])).toEqual([
    ['3.11.1-1', false],
    ['3.11.146-1', true],
  ]);
  expect(stderr).toMatch(/stdin:3: not recorded: .*lookup pipe/);
  expect(stderr).toMatch(/stdin:4: not recorded: .*openshift-ansible-3.11.2-1/);
  expect(status).toBe(2);
});

test('a bad case stops all, with its line', () => {
  const { status, stderr, recordings } = record(
    [tinyCase(), tinyCase([], { files: { '../out': '' } })],
    '--installer',
    INSTALLER,
  );
  expect([status, recordings]).toEqual([2, []]);
  expect(stderr).toContain('stdin:2: files: ../out lies outside');
});

test('a tree without a spec file is not taken for two builds', () => {
  const { cwd } = workspace();
  cpSync(INSTALLER, cwd, { recursive: true });
  rmSync(`${cwd}/openshift-ansible.spec`);
  const cases = ['3.11.1', '3.11.2'].map((build) => tinyCase([], { build }));
  expect(record(cases, '--installer', cwd)).toMatchObject({
    status: 2,
    recordings: [],
    stderr: expect.stringContaining('no spec file'),
  });
  expect(record(cases.slice(1), '--installer', cwd)).toMatchObject({ status: 0, recordings: [{ build: '3.11.2-1' }] });
});
