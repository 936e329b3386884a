import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { completeMachine } from '../../src/contract/machine.ts';
import { findAnsible, SETUP_COMMAND, unfitness } from '../../src/engines/checkout/ansible.ts';
import { checkoutAt, playbookFile } from '../../src/engines/checkout/checkout.ts';
import { openCheckout } from '../../src/engines/checkout/engine.ts';
import { textsOf } from '../../src/engines/checkout/files.ts';
import { GapError } from '../../src/engines/checkout/gap.ts';
import { reasonOf } from '../../src/engines/checkout/reasons.ts';
import { expectationOf } from '../../src/engines/checkout/recording.ts';
import { reduce } from '../../src/engines/checkout/run.ts';
import { simulatedHost } from '../../src/engines/checkout/simulated-host.ts';
import { runCli, workspace } from '../support/cli.ts';
import { INSTALLER } from './support.ts';

describe('Ansible', () => {
  test('a missing one is exit 2, with the command of the manual', () => {
    const { status, stderr } = runCli(['record', '--installer', INSTALLER]);
    expect(status).toBe(2);
    expect(stderr).toContain(SETUP_COMMAND);
    expect(readFileSync('docs/installer.md', 'utf8')).toContain(`\n${SETUP_COMMAND}\n`);
  });

  test('the option beats the variable', () => {
    const env = { FACTSIM_ANSIBLE_PLAYBOOK: './second' };
    expect(() => findAnsible('./first', env)).toThrow('no file ./first');
    expect(() => findAnsible(undefined, env)).toThrow('no file ./second');
  });

  test.each([
    [{}, undefined],
    [{ ansible: '2.9.27', jinja2: '3.0.3' }, undefined],
    [{ ansible: '2.5.7' }, 'is Ansible 2.5.7'],
    [{ ansible: '2.16.3', distutils: null }, 'is Ansible 2.16.3'],
    [{ ipaddress: null }, 'runs on a Python that lacks ipaddress'],
    [{ jinja2: '3.1.2' }, 'has Jinja2 3.1.2, under which its filters do not load'],
  ])('the fitness of %j', (packages, fault) => {
    expect(unfitness({ ansible: '2.6.5', jinja2: '2.10', ...packages })).toBe(fault);
  });
});

describe('a checkout', () => {
  const tree = (files = {}) => workspace({ 'playbooks/a': '', 'roles/a': '', ...files }).cwd;
  const spec = (version, release) => ({ 'openshift-ansible.spec': `Version:  ${version}\r\nRelease:  ${release}\r\n` });

  test('states its build', () => {
    expect(checkoutAt(INSTALLER).build).toBe('3.11.146-1');
    expect(checkoutAt(tree(spec('3.10.0', '0.47.0%{?dist}'))).build).toBe('3.10.0-0.47.0');
  });

  test("needs --build if it is an RPM's folder, or a fork with a version of its own", () => {
    expect(() => checkoutAt(tree())).toThrow('pass --build');
    expect(checkoutAt(tree(), '3.11.1-1').build).toBe('3.11.1-1');
    expect(() => openCheckout(tree(spec('3.11.9999', '1')))).toThrow('pass --build');
  });

  test('of 3.6 or 3.7 has its playbooks in the folder byo, and an older one is not run', () => {
    const root = tree({ 'playbooks/byo/config.yml': '', 'playbooks/byo/openshift-node/scaleup.yml': '' });
    expect(playbookFile(checkoutAt(root, '3.6.173.0.140-1'), 'install')).toBe('playbooks/byo/config.yml');
    expect(playbookFile(checkoutAt(root, '3.7.23-1'), 'scaleup-node')).toBe('playbooks/byo/openshift-node/scaleup.yml');
    expect(() => playbookFile(checkoutAt(root, '3.5.199-1'), 'install')).toThrow('only those from 3.6 on');
  });

  test('names what it lacks', () => {
    expect(() => checkoutAt(workspace().cwd)).toThrow('lacks the folders playbooks and roles');
    expect(() => playbookFile(checkoutAt(INSTALLER), 'upgrade')).toThrow('upgrades/v3_11/upgrade.yml');
  });
});

test.each([
  [{ through: ['sanity_checks.py', 'run', 'check_hostname_vars'] }, 'hostname-length'],
  [{ action: 'openshift_facts', crashed: true }, 'facts-module-crash'],
  [{ undefined: 'enterprise' }, 'deployment-type'],
  [{ undefined: 'missing' }, 'undefined-variable'],
  [
    { action: 'fail', path: 'pre/verify_cluster.yml:1', conditions: 'openshift_upgrade_target', undefined: '1' },
    'upgrade-version',
  ],
  [{ action: 'set_fact', raised: true }, 'template-error'],
  [{ action: 'fail', message: 'openshift_release is undefined' }, 'task-failed'],
])('the reason of %j', (failure, reason) => {
  expect(reasonOf({ message: '', ...failure }, 'enterprise')).toBe(reason);
});

describe('an answer', () => {
  const host = { variables: '{"openshift": {"common": {"all_hostnames": ["b", "a"]}}}', factFile: null, pulls: [] };
  const logged = (action, args, more = {}) => ({ host: 'm', delegate: null, path: '', action, args, ...more });
  const reduced = (log, more = {}) =>
    reduce(INSTALLER, {
      failure: null,
      hosts: { m: host, n: host },
      groups: { oo_nodes_to_config: ['m', 'n'] },
      log,
      gaps: [],
      ...more,
    });

  test('gives each node the names that address it', () => {
    const { hosts } = reduced([
      logged('oc_obj', { kind: 'pod', name: 'master-api-M' }),
      logged('oc_obj', { kind: 'node' }),
      logged('oc_csr_approve', { node_list: ['M', 'N'] }, { path: 'playbooks/join.yml:1' }),
      logged('oc_label', { kind: 'node', name: 'N' }, { path: '/roles/openshift_storage_glusterfs/tasks/a.yml:1' }),
      logged('command', { _raw_params: 'oc adm drain n1 --force' }, { host: 'n', delegate: 'm' }),
    ]);
    const uses = ({ events }) => events.map(({ task, name }) => `${task} ${name}`);
    expect([uses(hosts.m), uses(hosts.n)]).toEqual([
      ['await M', 'approve M'],
      ['approve N', 'drain n1'],
    ]);
  });

  test('gives a file to the host that it is delegated to, as it is at the end', () => {
    const { hosts } = reduced([
      logged('copy', { dest: '/a', content: 'list: [{x: 1}]\n' }),
      logged('yedit', { src: '/a', edits: [{ key: 'list[0].x', value: 2 }] }),
      logged('copy', { dest: '/b', content: 'list: []\n' }),
      logged('yedit', { src: '/b', key: 'list', value: 1, append: true }),
      logged('copy', { dest: '/c', content: '' }),
      logged('file', { path: '/c', state: 'absent' }),
      logged('copy', { dest: '/d', content: 'text' }, { delegate: 'n' }),
    ]);
    expect(textsOf(hosts.m.files)).toEqual({
      '/a': 'list: [ { x: 2 } ]\n',
      '/b': 'list: []\n# <unknown>: an edit is not shown\n',
    });
    expect(textsOf(hosts.n.files)).toEqual({ '/d': 'text' });
  });

  test('becomes a recording', () => {
    const run = reduced([
      logged('template', { src: 'etcd.conf.j2', dest: '/e' }, { text: '#ETCD_NAME=x\nETCD_NAME=m\n' }),
    ]);
    expect(expectationOf(run, { playbook: 'install' })).toEqual({ written: { m: { etcd: { name: 'm' } } } });
    expect(expectationOf(run, { playbook: 'install', only: 'facts' }).hosts.m.openshift.common.all_hostnames).toEqual([
      'a',
      'b',
    ]);
  });

  test('with a gap becomes no recording, and no refusal', () => {
    const run = reduced([], { gaps: [{ kind: 'lookup', subject: 'dig', task: null, path: null }] });
    expect(() => expectationOf(run, { playbook: 'install' })).toThrow(GapError);
    expect(() => reduced([], { failure: { unknown: true, message: '' } })).toThrow(GapError);
  });
});

test("an installed host's configs are also in the folder that its fact file names", () => {
  const spec = { installedVersion: '3.10.14', localFacts: { common: { config_base: '/etc/openshift' } } };
  expect(Object.keys(simulatedHost(completeMachine('m.example.com', 0, spec), '3.10.183', false).files)).toEqual(
    expect.arrayContaining(['/etc/origin/node/node-config.yaml', '/etc/openshift/node/node-config.yaml']),
  );
});
