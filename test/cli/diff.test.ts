import { describe, expect, test } from 'vitest';
import { inventory, workspace } from '../support/cli.ts';

const PROXY = 'openshift_http_proxy=http://proxy.example.com:3128';
const NODES = ['n1.example.com', 'n2.example.com'];
const ALL = ['m.example.com', ...NODES];

function diffOf(before: string, after: string, options = '') {
  const { run } = workspace({ old: before, new: after });
  const { status, json, stdout } = run(`diff old new --build 3.11.146 --json${options}`);
  return { status, stdout, ...json, at: (path) => json.changes.filter((change) => change.path === path) };
}

describe('diff', () => {
  test('finds nothing in an edit that only reorders', () => {
    expect(diffOf(inventory([PROXY, 'a=1'], NODES), inventory(['a=1', PROXY], NODES))).toMatchObject({
      status: 0,
      changes: [],
    });
  });

  test('groups the hosts that change alike, and gives only the changed items of a list', () => {
    const { at } = diffOf(inventory([PROXY], NODES), inventory([PROXY, 'openshift_no_proxy=git.example.com'], NODES));
    const items = { removed: [], added: ['git.example.com'], hosts: ALL };
    for (const path of ['common.no_proxy', 'written.docker.noProxy']) expect(at(path)).toMatchObject([items]);
    expect(at('inventory.openshift_no_proxy')).toMatchObject([{ before: null, after: 'git.example.com', hosts: ALL }]);
  });

  test('lists a host that comes or goes once', () => {
    const { changes } = diffOf(inventory([], NODES), inventory([], ['n1.example.com', 'n3.example.com']));
    expect(changes).toMatchObject([{ path: 'hosts', removed: ['n2.example.com'], added: ['n3.example.com'] }]);
  });

  test("leaves the other hosts' made-up addresses alone when a host comes before them", () => {
    const { changes } = diffOf(inventory([], NODES), inventory([], ['a.example.com', ...NODES.toReversed()]));
    expect(changes).toMatchObject([{ path: 'hosts', added: ['a.example.com'] }]);
  });

  test('runs a scale-up on the cluster that the old inventory installs', () => {
    const added =
      '[OSEv3:children]\nnew_nodes\n[new_nodes]\nn3.example.com openshift_node_group_name=node-config-compute';
    const { changes } = diffOf(inventory([], NODES), inventory([], NODES) + added);
    expect(changes).toMatchObject([{ path: 'hosts', added: ['n3.example.com'] }]);
  });

  test('says so where only a secret changes', () => {
    const { run } = workspace({ old: inventory(['db_password=a']), new: inventory(['db_password=b']) });
    expect(run('diff old new').stdout).toContain('inventory.db_password (changed where it is masked)');
  });

  test('exits with 1 only if the edit brings an error or a refusal', () => {
    const [good, bad] = [inventory(), inventory(['openshift_portal_net=10.128.0.0/16'])];
    expect(diffOf(good, bad)).toMatchObject({ status: 1, newFindings: [{ id: 'network-overlap', file: 'new' }] });
    expect(diffOf(bad, good)).toMatchObject({ status: 0, newFindings: [] });
    expect(diffOf(good, inventory(['openshift_hostname=a.example.com']))).toMatchObject({
      status: 1,
      refused: { after: { reason: 'removed-variable' } },
    });
  });

  test('masks the secrets of both sides, and still says that they differ', () => {
    const withWord = (word) =>
      inventory([
        `db_password=${word}`,
        `openshift_http_proxy=http://u:${word},${word}@proxy.example.com`,
        'openshift_no_proxy={{ openshift_http_proxy }}',
      ]);
    const { stdout, at } = diffOf(withWord('Canary1'), withWord('Canary2'));
    expect(stdout).not.toContain('Canary');
    expect([at('inventory.db_password'), at('common.no_proxy')]).toMatchObject([[{}], [{}]]);
  });

  test('takes -e for the edit, and cuts short what differs on every host', () => {
    const { run } = workspace({ hosts: inventory([], ['n[1:9].example.com']) });
    const { stdout } = run('diff -i hosts -e openshift_public_hostname=p-{{inventory_hostname}}');
    expect(stdout).toMatch(/On n1.example.com\n.*common.public_hostname\n +- n1.example.com\n +\+ p-n1.example.com/s);
    expect(stdout).toContain('common.public_hostname changes in other ways');
    expect(run('diff -i hosts').status).toBe(2);
  });
});

describe('bisect', () => {
  const place = () =>
    workspace({ hosts: inventory(['openshift_release="3.10"', 'openshift_portal_net=172.24.0.0/14']) });

  test("leads with the inventory's line, keeps to --builds, and ends with the builds that check passes", () => {
    const { run } = place();
    const lines = run('bisect -i hosts --builds 3.9.103,3.10.0-0.60.0,3.10.83,3.10.183,3.11.43')
      .stdout.trim()
      .split('\n');
    expect(lines.filter((line) => /^3\.\d+$/.test(line))).toEqual(['3.10', '3.9', '3.11']);
    expect(lines.at(-1)).toMatch(/^Clean, .* on 3\.10\.0-0\.60\.0, 3\.10\.83-1, 3\.10\.183-1\.$/);
    expect(['3.10.83', '3.11.43'].map((build) => run(`check -i hosts --build ${build}`).status)).toEqual([0, 1]);
  });

  test('calls no build clean on which the prerequisites stop', () => {
    const { run, write } = place();
    write('machines.yaml', 'm.example.com: { hostname: m.example.com, ip: 10.0.0.5 }');
    const options = '-i hosts --machines machines.yaml -e openshift_ip=10.0.0.6 --builds 3.10.83 --json';
    expect(run(`bisect ${options}`).json).toMatchObject({
      clean: [],
      spans: [{ value: expect.arrayContaining(['refused: hostname-lookup']) }],
    });
  });
});

describe('explain of a variable', () => {
  const vars = [
    'net=172.24.0.0/14',
    'openshift_portal_net={{ net }}',
    'openshift_ip=10.0.0.6',
    PROXY,
    'openshift_image_tag=v3.11.43',
  ];
  const explained = (name) =>
    workspace({ hosts: inventory(vars, ['n.example.com rack=7']) }).run(
      `explain -i hosts --build 3.11.146 ${name} --json`,
    ).json;

  test('follows it through templates to the facts and the written values', () => {
    expect(explained('net')).toMatchObject({
      value: '172.24.0.0/14',
      steps: [{ file: 'hosts', line: 7 }],
      endsUpIn: { 'common.kube_svc_ip': '172.24.0.1', 'written.master.serviceNetwork': '172.24.0.0/14' },
    });
  });

  test.each([
    ['net', 'written.master.certificateNames'],
    ['openshift_http_proxy', 'builddefaults.config'],
    ['openshift_image_tag', 'pulls'],
  ])('follows %s to %s', (name, path) => {
    expect(Object.keys(explained(name).endsUpIn)).toContain(path);
  });

  test('says if the build does not read it, and finds the host that has it', () => {
    expect(explained('openshift_ip').steps.at(-1).why).toContain('does not read it');
    expect(explained('rack')).toMatchObject({ host: 'n.example.com', value: 7 });
    expect(explained('rak').error).toContain('Did you mean rack?');
  });
});
