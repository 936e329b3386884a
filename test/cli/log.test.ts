import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { inventory, workspace } from '../support/cli.ts';
import { controlPlaneLog, fatal, log, ok, play, podResult, task } from '../support/logs.ts';

const M = 'm.example.com';
const hosts = inventory(['openshift_release="3.10"', 'openshift_hosted_routr_replicas=1'], ['n.example.com']);
const journal = task('openshift_control_plane : debug', ok(M, { msg: ['Mar 04 10:11:12 m origin-node[7]: up'] }));
const SHORT = controlPlaneLog(M, podResult(M, 'absent'), journal);

test('the log gives the build and the names, and the cause comes before the rest', () => {
  const { run } = workspace({ hosts, log: `openshift-ansible-3.10.50-1-4-g96a93c5\n${SHORT}` });
  const { status, stdout } = run('check -i hosts --log log');
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /3\.10\.50-1.*hostname m \(from the\s+node's journal.*error node-name-mismatch.*Found besides.*misspelt-variable/s,
  );
  expect(stdout).toMatch(/\nExplained: [^\n]*master-api-m, so the install times out\.\n$/);
});

test('options beat the log, and a failure that nothing explains is no pass', () => {
  const { run } = workspace({ hosts, log: `openshift-ansible-3.10.50-1\n${SHORT}`, m: `${M}: { hostname: ${M} }` });
  for (const option of ['--machines m', '--build 3.10.183'])
    expect(run(`check -i hosts --log log --json ${option}`)).toMatchObject({
      status: 1,
      json: {
        verdict: { outcome: 'unexplained' },
        log: { task: 'Report control plane errors', hosts: [M], explainedBy: [] },
      },
    });
});

test('one thing that is unknown is inferred if the message bears it out, and two are only a hint', () => {
  const { run } = workspace({ hosts, named: SHORT, bare: controlPlaneLog(M, podResult(M, 'absent')) });
  const checked = (options: string) => run(`check -i hosts --json ${options}`).json;
  const [build, name, both] = ['--log named', '--log bare --build 3.10.50', '--log bare'].map(checked);
  expect([build, name, both].map((result) => result.log.explainedBy)).toEqual([
    ['node-name-mismatch'],
    ['node-name-mismatch'],
    [],
  ]);
  expect(build.verdict.says).toContain(`This assumes that the build is ${build.build}.`);
  expect(name.verdict.says).toContain('This assumes that the hostname is m.');
  expect(both).toMatchObject({ build: '3.10.183-1', log: { possible: [{ id: 'node-name-mismatch' }] } });
});

test("an upgrade's hosts are taken to be installed", () => {
  const { run } = workspace({ hosts, log: log(play('Drain and upgrade nodes'), task('Go', fatal(M))) });
  expect(run('check -i hosts --log log --json').json).toMatchObject({ playbook: 'upgrade', refusals: [] });
});

test('import keeps the whole cluster, expects the failure, and like check shows no secret', () => {
  const secretive = SHORT.replaceAll('It went wrong.', 'login hunter2').replaceAll('errors]', 'errors x=hunter2]');
  const { run, read } = workspace({ hosts, log: secretive });
  const imported = run(
    'import log -i hosts --build 3.10.50 -e oreg_auth_user=u -e oreg_auth_password=hunter2 -o t/case.yaml',
  );
  expect(parse(read('t/case.yaml'))).toMatchObject({
    inventory: '../hosts',
    machines: { [M]: { hostname: 'm', fqdn: M } },
    rows: [{ builds: '3.10.50-1', expect: { findings: ['node-name-mismatch'], hosts: { 'n.example.com': {} } } }],
  });
  expect(run('test t/case.yaml').status).toBe(0);
  expect(read('t/case.yaml') + imported.stderr + run('check -i hosts --log log --json').stdout).not.toContain(
    'hunter2',
  );
});

test('import says so if the row cannot expect the failure', () => {
  const { run } = workspace({ hosts, log: log(play('Configure os_firewall'), task('Go', fatal(M))) });
  const { stdout, stderr } = run('import log -i hosts');
  expect(parse(stdout)).toMatchObject({ playbook: 'prerequisites', description: expect.stringMatching(/^Nothing/) });
  expect(stderr).toContain('warning: Nothing');
});
