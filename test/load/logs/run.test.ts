import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readRun } from '../../../src/load/logs/run.ts';
import { workspace } from '../../support/cli.ts';
import {
  banner,
  controlPlaneLog,
  failedItem,
  fatal,
  log,
  ok,
  PODS,
  play,
  podResult,
  recap,
  retrying,
  summary,
  task,
} from '../../support/logs.ts';

const [M, N] = ['m.example.com', 'n.example.com'];

const read = (text: string) => readRun(join(workspace({ log: text }).cwd, 'log'));
const failuresIn = (text: string) => read(text).failures.map(({ task: { name }, hosts }) => [name, ...hosts]);
const prefixed = (prefix: string) => (text: string) => text.replace(/^(?=.)/gm, prefix);
const byProcess = (pid: number) => prefixed(`2019-03-04 10:11:12,345 p=${pid} u=root |  `);

const PLANE = controlPlaneLog(M, podResult(M, 'absent'));

describe('a log as it is sent', () => {
  test.each<[string, (text: string) => string]>([
    ['as it is', (text) => text],
    ['with CRLF and a byte order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['in colour', (text) => text.replace(/^.+$/gm, '\u001b[0;31m$&\u001b[0m')],
    ["as Ansible's own file", byProcess(7)],
    ['as that of Ansible 2.8', prefixed('2019-03-04 10:11:12,345 p=root u=7 | ')],
    ['through syslog', prefixed('Mar 07 17:10:23 bastion cloud-init[15]: ')],
    ['quoted in a mail', prefixed('> > ')],
    ['on one line', (text) => text.replace(/\s+/g, ' ')],
    ['wrapped at spaces', (text) => text.replace(/(.{30,}?) /g, '$1\n')],
    ["with each task's arguments", (text) => text.replace(/^(TASK .*)\]/gm, '$1 password=hunter2, list=[1, 2]]')],
    ['with times', (text) => text.replace(/^TASK.*/gm, '$&\nMonday 04 March 2019  10:11:12 +0000 (0:00:00.1) ****')],
  ])('%s', (_, saved) => {
    expect(read(saved(PLANE))).toMatchObject({
      outcome: 'failed',
      runs: 1,
      failures: [
        {
          task: { name: 'Report control plane errors', role: 'openshift_control_plane' },
          reports: PODS,
          hosts: [M],
          checkpoints: ['control-plane'],
          symptoms: { awaited: [M], absent: [M] },
        },
      ],
    });
  });

  test.each([
    ['yaml', `fatal: [${M}]: FAILED! => changed=false \n  attempts: 30\n  msg: 'No csr for nodes: a, b'`],
    ['debug', `fatal: [${M}]: FAILED! => {\n    "changed": false\n}\n\nMSG:\n\nNo csr for nodes: a, b\n`],
    ['default, cut short', `fatal: [${M} -> localhost]: FAILED! => {"msg": "No csr for nodes: a, b", "oc_get_no`],
  ])('the message is found under the callback %s', (_, result) => {
    expect(read(result).failures).toMatchObject([
      { hosts: [M], checkpoints: ['approval'], symptoms: { nodes: ['a', 'b'] } },
    ]);
  });

  test('a summary alone has the task, its hosts and the failed checks', () => {
    const details = 'Some failed\n     Details:  check "disk_availability":\n               Too small';
    const text = prefixed('Mar 07 17:10:23 bastion run[1]: ')(
      summary(`${M}, ${N}`, 'Run health checks (install) - EL', details),
    );
    expect(read(text).failures).toMatchObject([
      {
        task: { name: 'Run health checks (install) - EL' },
        hosts: [M, N],
        symptoms: { checks: ['disk_availability'] },
      },
    ]);
  });

  test('the retries or the summary name a task whose banner is lost', () => {
    expect(failuresIn(log(retrying('Start it'), fatal(M)))).toEqual([['Start it', M]]);
    expect(failuresIn(log(fatal(M), summary(M, 'Start it')))).toEqual([['Start it', M]]);
  });

  test('a result is not put under the banner of a task that its host has come through', () => {
    expect(failuresIn(log(task('Gather', ok(M)), 'And then:', failedItem(M, 'api', {})))).toEqual([[undefined, M]]);
  });

  test("a reporter's own words are no part of a task's name", () => {
    expect(failuresIn(log('It hangs at FAILED - RETRYING: Go, see:', retrying('Go'), fatal(M)))).toEqual([['Go', M]]);
    expect(failuresIn(summary(M, 'Go').replace(/ +Message.*/, 'Please help'))).toEqual([['Go', M]]);
  });

  test('text that is no log is refused', () => {
    expect(() => read('[masters]\nm.example.com\n')).toThrow(/log: no run of ansible-playbook/);
  });
});

describe('which failure counts', () => {
  test('not one that is ignored, on any host', () => {
    const text = log(play('A'), task('Try', fatal(M), '...ignoring', fatal(N), '...ignoring'), task('Go', fatal(N)));
    expect(failuresIn(text)).toEqual([['Go', N]]);
  });

  test.each([[undefined], [1]])('not one that is rescued, with rescued=%s', (rescued) => {
    const start = [play('A'), task('Try', fatal(M), ok(N)), task('Mend', ok(M))];
    const counts = { [M]: rescued ? 0 : 1, [N]: 1 };
    const ending = [recap(counts, rescued), summary(M, 'Try')];
    expect(failuresIn(log(...start, task('Go', ok(M), fatal(N)), ...ending))).toEqual([['Go', N]]);
    const passed = log(
      ...start,
      play('B'),
      task('Go', ok(M)),
      recap({ ...counts, [N]: 0 }, rescued),
      summary(M, 'Try'),
    );
    expect(read(passed)).toMatchObject({ outcome: 'succeeded', failures: [] });
  });

  test('one after which a task always runs', () => {
    expect(failuresIn(log(play('A'), task('Go', fatal(M)), task('Tidy', ok(M)), recap({ [M]: 1 })))).toEqual([
      ['Go', M],
    ]);
  });

  test("a loop's item, a handler and a lost host each in their order", () => {
    const text = log(
      play('A'),
      task('Gathering Facts', 'fatal: [lb]: UNREACHABLE! => {"unreachable": true}'),
      task('a : Loop', failedItem(N, 'x', { msg: 'Call failed: [Errno 111]' }), `ok: [${N}] => (item=y)`),
      banner('RUNNING HANDLER', 'a : restart it'),
      fatal(`${M} -> ${N}`),
    );
    expect(failuresIn(text)).toEqual([
      ['Gathering Facts', 'lb'],
      ['Loop', N],
      ['restart it', M],
    ]);
    expect(read(text).failures.map(({ kind, line }) => [kind, line])).toEqual([
      ['unreachable', 5],
      ['failed', 8],
      ['failed', 12],
    ]);
  });

  test('one that trips over the result of an ignored task has what that task lacked', () => {
    const text = log(
      task('a : Pull', fatal(M, "'my_image' is undefined"), '...ignoring'),
      task('a : Poll', fatal(M, "it has no attribute 'job'")),
    );
    expect(read(text).failures).toMatchObject([
      { task: { name: 'Poll' }, reports: 'Pull', symptoms: { missing: ['job', 'my_image'] } },
    ]);
  });

  test('not that of another run, which a result quotes', () => {
    const quoting = ok(M, { lines: ['TASK [Inner] ***', fatal('pod')] });
    expect(read(log(play('A'), task('Show', quoting), recap({ [M]: 0 })))).toMatchObject({
      outcome: 'succeeded',
      hosts: [M],
    });
  });

  test("the last run's, after one that ended and one that was killed", () => {
    const killed = log(play('Ensure there are new_nodes'), task('Old', fatal(N)));
    const last = log(play('A'), task('New', fatal(M)));
    const run = read(byProcess(1)(PLANE) + byProcess(2)(killed) + byProcess(3)(last));
    expect(run).toMatchObject({ runs: 3, playbook: undefined, failures: [{ task: { name: 'New' }, hosts: [M] }] });
    expect(read(PLANE + log(play('A'), task('Go', ok(M)), recap({ [M]: 0 })))).toMatchObject({
      runs: 2,
      outcome: 'succeeded',
    });
  });

  test('an error before any play', () => {
    const error = "ERROR! bad key\n\nThe error appears to be in '/srv/oa/roles/etcd/tasks/main.yml': line 3";
    expect(read(PLANE + error).failures).toMatchObject([{ kind: 'error', task: { at: 'roles/etcd/tasks/main.yml' } }]);
  });

  test('the wait at which a log is cut short', () => {
    const upTo = (text: string) => read(PLANE.slice(0, PLANE.indexOf(text)));
    const stuck = { kind: 'stuck', task: { name: PODS } };
    expect(upTo('failed: [')).toMatchObject({ outcome: 'cut-short', failures: [{ ...stuck, hosts: [] }] });
    expect(upTo('Report control')).toMatchObject({ outcome: 'cut-short', failures: [{ ...stuck, hosts: [M] }] });
    expect(upTo('FAILED - RETRY')).toMatchObject({ outcome: 'cut-short', failures: [] });
  });
});

test.each([
  ['PLAYBOOK: prerequisites.yml ****', ['prerequisites']],
  ['PLAYBOOK: scaleup.yml ****\n9 plays in /srv/oa/playbooks/openshift-etcd/scaleup.yml', ['scaleup-etcd']],
  ['$ ansible-playbook -i hosts playbooks/byo/openshift-cluster/upgrades/v3_10/upgrade_nodes.yml', ['upgrade-nodes']],
  [log(play('Ensure there are new_nodes'), play('Configure os_firewall')), ['scaleup-node']],
  [play('Verify upgrade targets'), ['upgrade', 'upgrade-control-plane', 'upgrade-nodes']],
  ['INSTALLER STATUS ***\nHealth Check : Complete (0:00:19)', ['install']],
  ['PLAYBOOK: uninstall.yml ****', undefined],
])('the playbook is told by %s', (sign, playbooks) => {
  expect(read(log(sign, play('A'), task('Go', fatal(M)))).playbook?.playbooks).toEqual(playbooks);
});

test("a long loop's items all count, in their order", () => {
  const nodes = Array.from({ length: 2500 }, (_, number) => `n${number}.example.com`);
  const items = nodes.map((node) => failedItem(M, node, { msg: `Could not find csr for nodes: ${node}` }));
  const { failures } = read(log(play('Approve'), task('Approve each node', ...items)));
  expect(failures.map(({ symptoms }) => symptoms.nodes)).toEqual([nodes]);
});
