import { describe, expect, test } from 'vitest';
import type { ChainResult } from '../../src/queries/check-chain.ts';
import { inventory, workspace } from '../support/cli.ts';

const OLD_NAME = 'm.internal.example.com';
const LABELS = `openshift_node_labels={'region': 'infra'}`;
const ON_3_9 = [LABELS, 'osm_default_node_selector=region=infra', `openshift_hostname=${OLD_NAME}`];
const OVERRIDE = `openshift_kubelet_name_override=${OLD_NAME}`;

function cluster(middle: string[] = [], last: string[] = [], first = ON_3_9) {
  const space = workspace({
    old: inventory(first).replace(/ openshift_node_group_name=\S+/, ''),
    middle: inventory(middle),
    hosts: inventory(last),
    'm.yaml': 'm.example.com: {hostname: m.example.com, fqdn: m.example.com, ip: 10.0.0.5}',
  });
  return (line: string) => space.run(`${line} -i hosts --machines m.yaml`);
}

const chain = (middle = '3.10.183', last = '3.11.146') => `--from 3.9.102=old --from ${middle}=middle --build ${last}`;

function faults({ refusals, findings }: ChainResult): string[] {
  const errors = findings.filter(({ severity }) => severity === 'error');
  return [...refusals.map(({ hop, reason }) => `${hop} ${reason}`), ...errors.map(({ hop, id }) => `${hop} ${id}`)];
}

describe('check on a chain', () => {
  test('names the hop that is refused, and leaves the later ones unchecked', () => {
    const run = cluster();
    const { json, status } = run(`check ${chain()} --json`);
    expect([status, faults(json), json.verdict.hop]).toEqual([1, ['2 node-name-changed'], 2]);
    expect(json.hops).toMatchObject([
      { playbook: 'install', inventory: 'old', outcome: 'nothing-found' },
      { playbook: 'upgrade', inventory: 'middle', outcome: 'will-stop' },
      { playbook: 'upgrade', inventory: 'hosts', outcome: 'not-reached' },
    ]);
    expect(run(`check ${chain()}`).stdout).toMatch(
      /Hop 2: upgrade with 3\.10\.183-1, from middle\n\nrefused node-name-changed {2}middle:.*Will stop in hop 2 /s,
    );
  });

  test('says that the override is needed for 3.11 too', () => {
    expect(faults(cluster([OVERRIDE])(`check ${chain()} --json`).json)).toEqual(['3 node-name-mismatch']);
  });

  test.each([
    ['3.10.45', '3.11.146', ['3.10.56-1', '3.11.146']],
    ['3.10.55', '3.11.16', ['3.10.56-1', '3.11.30-1']],
    ['3.10.57', '3.11.23', ['3.10.57', '3.11.30-1']],
    ['3.10.183', '3.11.146', ['3.10.183', '3.11.146']],
  ])('the first remedy by way of %s to %s leads to a clean chain', (middle, last, wanted) => {
    const { json } = cluster([`openshift_hostname=${OLD_NAME}`])(`check ${chain(middle, last)} --json`);
    const { remedy, hop } = json.failure ?? json.findings.find(({ id }: { id: string }) => id === 'node-name-mismatch');
    const setting = /^Set (\S+) /.exec(remedy)?.[1] as string;
    const builds = [middle, last].map(
      (build) => new RegExp(`${build}-1 does not .*? use (\\S+)`).exec(remedy)?.[1] ?? build,
    );
    expect([hop, builds]).toEqual([2, wanted]);
    const mended = cluster([setting], [setting]);
    expect(faults(mended(`check ${chain(...builds)} --json`).json)).toEqual([]);
    expect(mended(`explain cluster.name ${chain(...builds)} --json`).json.value).toBe(OLD_NAME);
  });

  test('refuses a hop that skips a line, whatever the deployment type, and the remedy mends that', () => {
    const run = cluster([], [], [LABELS]);
    const options = '--build 3.11.146 -e openshift_deployment_type=openshift-enterprise';
    const { failure } = run(`check --from 3.9.102=old ${options} --json`).json;
    expect(failure).toMatchObject({ hop: 2, reason: 'upgrade-version' });
    const added = /--from \S+\d/.exec(failure.remedy)?.[0];
    const login = '-e oreg_auth_user=reader -e oreg_auth_password=demo';
    expect(run(`check --from 3.9.102=old ${added} ${options} ${login} --json`).json.refusals).toEqual([]);
    expect(run(`resolve --from 3.9.102=old ${options}`).stderr).toMatch(/hop 2 .* cannot skip a release line/);
  });

  test("a hop without an inventory takes the last, but not that one's versions", () => {
    const run = cluster([], [LABELS, 'openshift_release="3.11"', 'openshift_image_tag=v3.11']);
    const { json } = run('check --from 3.9.102,3.10.183 --build 3.11.43 --json');
    expect([json.playbooks, faults(json)]).toEqual([['install', 'upgrade', 'upgrade'], []]);
  });

  test.each([
    ['--from 3.10.183,3.9.102 --build 3.11.146', /oldest first/],
    ['--from 3.9.102=old,3.10.183=middle --build 3.9.103', /oldest first/],
    ['--from 3.9.102= --build 3.10.183', /BUILD=INVENTORY/],
    ['--from 3.9.102=gone --build 3.10.183', /gone/],
  ])('%s is unusable', (options, message) => {
    const { status, stderr } = cluster()(`check ${options}`);
    expect(status).toBe(2);
    expect(stderr).toMatch(message);
  });
});

test('bisect tries only the builds that can take the last hop', () => {
  const { spans } = cluster([OVERRIDE], [OVERRIDE])('bisect --from 3.9.102=old,3.10.183=middle --json').json;
  expect(new Set(spans.map(({ line }: { line: string }) => line))).toEqual(new Set(['3.10', '3.11']));
  expect(spans.at(-1).value).toEqual([]);
});

test('a master that is added to 3.9 takes the pod network that the install has left', () => {
  const added = '[OSEv3:children]\nnew_masters\nnew_nodes\n[new_masters]\nx.example.com\n[new_nodes]\nx.example.com\n';
  const { run } = workspace({ old: inventory(['osm_cluster_network_cidr=10.4.0.0/14']), hosts: inventory() + added });
  const line =
    'explain master.sdn_cluster_network_cidr --host x.example.com --from 3.9.102=old -i hosts --build 3.9.102';
  expect(run(`${line} --json`).json).toMatchObject({ value: '10.4.0.0/14' });
});

test.each(['check', 'resolve', 'explain node.nodename'])(
  "%s masks the secrets of an earlier hop's inventory",
  (command) => {
    const run = cluster(
      [],
      [],
      [LABELS, 'db_password=hunter2hunter2', 'openshift_hostname="{{ db_password }}.example.com"'],
    );
    const shown = (more: string): string => {
      const { stdout, stderr } = run(`${command} ${chain()}${more}`);
      return stdout + stderr;
    };
    expect(shown(' --show-secrets')).toContain('hunter2');
    expect(shown('')).not.toContain('hunter2');
  },
);
