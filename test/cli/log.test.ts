import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { inventory, workspace } from '../support/cli.ts';
import { controlPlaneLog, fatal, log, ok, play, podResult, task } from '../support/logs.ts';
import { SECRET, sosreport } from '../support/real-cluster.ts';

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

test('machines that were gathered after the failure are tried as they were before it', () => {
  const after = { hostname: 'm', fqdn: M, bootstrapped: true, localFacts: { node: { bootstrapped: true } } };
  const { run } = workspace({ hosts, log: SHORT, m: JSON.stringify({ [M]: after }) });
  for (const build of [' --build 3.10.50', ''])
    expect(run(`check -i hosts --machines m --log log --json${build}`).json).toMatchObject({
      log: { explainedBy: ['node-name-mismatch'] },
      verdict: { says: expect.stringContaining('assumes that the starting state is fresh') },
    });
});

test('a fault that the message bears out on fresh hosts beats one that only stops at that task', () => {
  const after = {
    hostname: 'm',
    fqdn: M,
    ip: '10.0.0.5',
    dns: { [M]: '10.0.0.9' },
    localFacts: { node: { bootstrapped: true } },
    bootstrapped: true,
  };
  const { run } = workspace({ hosts, log: SHORT, m: JSON.stringify({ [M]: after }) });
  expect(run('check -i hosts --machines m --log log --json --build 3.10.50').json.log.explainedBy).toEqual([
    'node-name-mismatch',
  ]);
});

test('where nothing names the line, the tasks and the message tell it', () => {
  const old = log(task('openshift_master : Start and enable master api on first master', fatal(M)));
  const { run } = workspace({ hosts: inventory(), pinned: inventory(['openshift_release=3.11']), log: SHORT, old });
  const checked = (line: string) => run(`check --json ${line}`).json;
  expect(checked('-i hosts --log old').build).toMatch(/^3\.9\./);
  expect(checked('-i hosts --log log')).toMatchObject({
    build: expect.stringMatching(/^3\.10\./),
    log: { explainedBy: ['node-name-mismatch'] },
  });
  expect(checked('-i pinned --log log').log.explainedBy).toEqual([]);
});

test("the repository's version comes from the message that names it", () => {
  const failure = fatal('n.example.com', 'The rpm version 3.9.102 is another than 3.9.14');
  const { run } = workspace({
    hosts: inventory(['openshift_pkg_version=-3.9.14'], ['n.example.com']),
    log: log(task('openshift_version : Fail if rpm version and docker image version are different', failure)),
  });
  const checked = (options = '') => run(`check -i hosts --log log --build 3.9.102 --json${options}`).json.log;
  expect(checked()).toMatchObject({
    explainedBy: ['version-unavailable'],
    taken: [{ what: 'registry', value: '3.9.102' }],
  });
  expect(checked(' --registry openshift=3.9.14').explainedBy).toEqual([]);
});

test("setup's raw answer gives the machine of the host that was connected to, and nothing else of it", () => {
  const facts = {
    ansible_nodename: 'm',
    ansible_fqdn: M,
    ansible_default_ipv4: { address: '10.0.0.5', mtu: 1400 },
    ansible_env: { NOTE: `it's "hunter2" \\` },
  };
  const printed = JSON.stringify({ ansible_facts: facts }).replaceAll('":', '": ').replace(/[\\']/g, '\\$&');
  const gathering = task(
    'Gathering Facts',
    `<192.0.2.1> (0, '\\r\\n${printed}\\r\\n', 'Connection closed.\\r\\n')`,
    ok(M),
  );
  const { run } = workspace({
    hosts: hosts.replace('[masters]\nm.example.com', '$& ansible_host=192.0.2.1'),
    log: log(play('Start'), gathering, controlPlaneLog(M, {})),
  });
  const { stdout } = run('import log -i hosts --build 3.10.50');
  expect(parse(stdout)).toMatchObject({
    machines: { [M]: { hostname: 'm', fqdn: M, ip: '10.0.0.5', mtu: 1400 } },
    rows: [{ expect: { findings: ['node-name-mismatch'] } }],
  });
  expect(stdout).not.toContain('hunter2');
});

test("a customer's whole bundle gives a table that passes, and no secret of the vault, the log or the host", () => {
  const { run, read, write, cwd } = workspace({
    'ansible.cfg': '[defaults]\ninventory = hosts\nvault_password_file = password\n',
  });
  cpSync('test/fixtures/vault', cwd, { recursive: true });
  // The vault holds this address too, so no table could.
  for (const [path, text] of Object.entries(sosreport(M).files))
    write(`sos/${path}`, text.replace('10.128.', '10.64.'));
  write(
    'log',
    log(play('Start'), task('Log in at http://u:canary@r.example.com', fatal('master.example.com', 'canary'))),
  );
  const given = '-i ansible.cfg --machines master.example.com=sos --build 3.11.146';
  const runs = [`check --log log ${given}`, `check --log log ${given} --json`, `import log ${given} -o case.yaml`].map(
    (line) => run(line),
  );
  expect(runs.map(({ status }) => status)).toEqual([1, 1, 0]);
  const shown = runs.map(({ stdout, stderr }) => stdout + stderr).join() + read('case.yaml');
  expect(shown).not.toMatch(new RegExp(`canary|${SECRET}`, 'i'));
  expect(run('test case.yaml --vault-password-file password').status).toBe(0);
});
