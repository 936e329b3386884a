import { describe, expect, test } from 'vitest';
import { takenBuild } from '../../src/builds/known-names.ts';
import { inventory, workspace } from '../support/cli.ts';

describe('a build', () => {
  test.each([
    ['openshift-ansible-3.11.146-1-12-g1a2b3c4', '3.11.146-1'],
    ['openshift-ansible-3.10.0-0.47.0-3-g1a2b3c4-dirty', '3.10.0-0.47.0'],
    ['release-3.11', '3.11.1159-1'],
    ['origin/release-3.10', '3.10.183-1'],
    ['3.9', '3.9.103-1'],
    ['registry.example.com:5000/openshift3/ose-ansible:v3.11.146', '3.11.146-1'],
    ['v3.11.146-4', '3.11.146-1'],
    ['v3.10.0-0.47.0.0', '3.10.0-0.47.0'],
    ['openshift/origin-ansible:v3.11.0', '3.11.1159-1'],
    ['v3.10.0-0.47.0', '3.10.0-0.47.0'],
    ['ose-ansible:3.11', '3.11.1159-1'],
    ['v3.11.146-1-12-g1a2b3c4', '3.11.146-1'],
    ['v3.11.146', undefined],
    ['3.11.146', undefined],
    ['acme-ansible-3.11.146-1', undefined],
  ])('named %s is %s', (name, tag) => expect(takenBuild(name)?.tag).toBe(tag));

  const taken = (vars, options = '', files = {}) => {
    const { stdout, stderr } = workspace({ hosts: inventory(vars), ...files }).run(`check -i hosts --json${options}`);
    return [JSON.parse(stdout).build, stderr.replaceAll('\n', ' ')];
  };

  test("may be a checkout's path, and the command says which it took", () => {
    const files = {
      'oa/openshift-ansible.spec': 'Version: 3.11.98\nRelease: 1%{?dist}\n',
      'oa/playbooks/x': '',
      'oa/roles/x': '',
    };
    expect(taken([], ' --build oa', files)).toEqual([
      '3.11.98-1',
      expect.stringContaining('Taking oa for openshift-ansible 3.11.98-1'),
    ]);
    expect(taken([], ' --build ./nowhere')[1]).toContain('no such folder');
  });

  test.each([
    ['master', 'master does not tell the build'],
    ['1a2b3c4', 'what `git describe` prints'],
    ['release-4.1', 'Its line is not modelled'],
  ])('named %s is refused', (name, message) => expect(taken([], ` --build ${name}`)[1]).toContain(message));

  test('may be a branch on each hop', () => {
    const from = ' --from release-3.10=hosts,origin/release-3.11=hosts';
    expect(taken([], from)[1]).toContain('Taking origin/release-3.11 for');
  });

  test.each([
    [['openshift_release=3.10'], '3.10.183-1'],
    [['openshift_image_tag=v3.9.41'], '3.9.103-1'],
    [['openshift_release="3.10"', 'openshift_image_tag=v3.11.43'], '3.10.183-1'],
    [[], '3.11.1159-1'],
  ])('is by default the newest of the line of %j', (vars, tag) => {
    expect(taken(vars)).toEqual([tag, expect.stringContaining(`Taking openshift-ansible ${tag}`)]);
  });
});

describe('the inventory', () => {
  const hostsIn = (files, line = 'inventory', env = {}) => {
    const { stdout, stderr, status } = workspace({ 'site/hosts': inventory(), ...files }).run(line, { env });
    return status === 0 ? JSON.parse(stdout).groups.all : stderr;
  };

  test.each([
    [
      { 'ansible.cfg': '\ufeff# ours\r\n[defaults]\r\nInventory: site/hosts ; main\r\n[other]\r\ninventory=x' },
      'inventory',
      {},
    ],
    [{ 'site/ansible.cfg': '[defaults]\ninventory = ./hosts' }, 'inventory -i site/ansible.cfg', {}],
    [{ 'site/my.cfg': '[defaults]\ninventory = $NAME' }, 'inventory', { ANSIBLE_CONFIG: 'site/my.cfg', NAME: 'hosts' }],
    [{ 'ansible.cfg': '[defaults]\ninventory = x' }, 'inventory', { ANSIBLE_INVENTORY: 'site/hosts' }],
    [
      { 'ansible.cfg': '[defaults]\ninventory=site\ninventory_ignore_extensions=.old', 'site/a.old': 'z' },
      'inventory',
      {},
    ],
  ])('is the one that %j names', (files, line, env) => {
    expect(hostsIn(files, line, env)).toEqual(['m.example.com']);
  });

  test.each([
    ['[defaults]\n\ninventory = gone', 'ansible.cfg:3: there is no inventory at gone'],
    ['inventory = site/hosts', 'ansible.cfg:1: Ansible needs a [section]'],
    ['[defaults]\ninventory = site/hosts\nhash_behaviour = merge', 'ansible.cfg:3: merged dicts are not modelled'],
  ])('of %j is refused', (config, message) => {
    expect(hostsIn({ 'ansible.cfg': config })).toContain(message);
  });

  test('is left alone when a table is named', () => {
    const { run } = workspace({ 'ansible.cfg': '[defaults]\ninventory = hosts', hosts: inventory() });
    expect(run('explain portal-net common.ip --json').json.host).toBe('master.example.com');
    expect(run('explain common.ip --json').json.host).toBe('m.example.com');
  });
});
