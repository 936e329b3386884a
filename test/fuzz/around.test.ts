import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cases, type DrawnCase, histories, playDrawn, saveCase, shrink } from '../../src/entry/arbitraries.ts';
import { readTables } from '../../src/scenario/load.ts';
import { runRow } from '../../src/scenario/runner.ts';
import { inventory, workspace } from '../support/cli.ts';

const LAST = '3.11.1159';
const ENTERPRISE = ['openshift_deployment_type=openshift-enterprise', 'oreg_auth_user=u', 'oreg_auth_password=p'];

function cluster(hosts: string, files: Record<string, string> = {}) {
  const { cwd } = workspace({ hosts, ...files });
  return { cwd, base: { inventory: join(cwd, 'hosts'), ...(files['m.yaml'] && { machines: join(cwd, 'm.yaml') }) } };
}

const sample = (arbitrary: fc.Arbitrary<DrawnCase>, numRuns = 25) =>
  fc.sample(arbitrary, { seed: 1, numRuns, unbiased: true });

const machinesOf = ({ steps = [] }: DrawnCase) => steps.flatMap(({ machines = {} }) => Object.entries(machines));

function troubleIn(drawn: DrawnCase): string[] {
  return playDrawn(drawn).flatMap(({ simulation: { failure, findings } }) =>
    failure ? [failure.message] : findings.filter(({ severity }) => severity === 'error').map(({ id }) => id),
  );
}

test('a sound cluster stays sound on the last build, whatever befalls it', () => {
  const vars = [
    ...ENTERPRISE,
    'openshift_master_cluster_hostname=m.example.com',
    'openshift_node_sdn_mtu=8951',
    'openshift_release="3.11"',
  ];
  const { base } = cluster(inventory([...vars, 'osm_cluster_network_cidr=10.0.0.0/9'], ['n[1:2].example.com']));
  const drawn = sample(histories({ base, builds: LAST }), 40);
  expect(drawn.flatMap(troubleIn)).toEqual([]);
  expect(new Set(drawn.flatMap(({ steps = [] }) => steps.map(({ playbook }) => playbook))).size).toBe(8);
  expect(drawn.flatMap((one) => [one, ...one.steps]).filter(({ vars, groups }) => vars ?? groups)).toEqual([]);
});

test.each([
  ['v3.11.98', false],
  ['v3.11.0', true],
  ['v3.11', true],
])('whether a cluster of %s is run with pre-releases is %s', (tag, isEarly) => {
  const { base } = cluster(inventory([`openshift_image_tag=${tag}`]));
  const builds = sample(cases({ base, playbook: 'install' })).map(({ build }) => build);
  expect(builds.filter((build) => !build.startsWith('3.11.'))).toEqual([]);
  expect(builds.some((build) => build.startsWith('3.11.0-'))).toBe(isEarly);
});

test('the builds are those of the line that is asked for, and the inventory is read once', () => {
  const { base } = cluster(inventory(['openshift_release="3.10"']));
  const arbitrary = cases({ base });
  rmSync(base.inventory);
  const builds = sample(arbitrary).flatMap((drawn) => playDrawn(drawn).map(({ build }) => build));
  expect(builds.filter((build) => !build.startsWith('3.10.'))).toEqual([]);
  expect(new Set(builds).size).toBeGreaterThan(10);
});

test('an upgrade to the next line moves each version on, in the form that it has', () => {
  const versions = ['openshift_release=v3.10', 'openshift_pkg_version=-3.10.45'];
  const { base } = cluster(inventory([...ENTERPRISE, ...versions]));
  const extraVars = ['openshift_image_tag=v3.10.45'];
  const drawn = sample(cases({ base: { ...base, extraVars }, builds: '3.10.83, 3.11.98', playbook: 'upgrade' }));
  const moved = drawn.find(({ build, steps }) => build === '3.11.98-1' && !steps.at(-1).registry?.openshift);
  expect(moved.steps[1]).toMatchObject({ build: '3.10.83-1', extraVars: { openshift_image_tag: 'v3.10.45' } });
  expect(moved.steps.at(-1)).toMatchObject({
    vars: { openshift_release: 'v3.11', openshift_pkg_version: '-3.11.98' },
    extraVars: { openshift_image_tag: 'v3.11.98' },
  });
});

test('known facts stay, and the rest fits the provider and the inventory', () => {
  const vars = ['openshift_cloudprovider_kind=aws', 'openshift_clusterid=a'];
  const known = 'm.example.com: { hostname: m, ip: 10.1.0.5, mtu: 9001 }';
  const { base } = cluster(inventory(vars, ['ip-10-1-0-9.eu-west-1.compute.internal']), { 'm.yaml': known });
  for (const drawn of sample(histories({ base, builds: LAST }))) {
    expect(drawn.machines).toEqual({ 'm.example.com': { hostname: 'm', ip: '10.1.0.5', mtu: 9001 } });
    for (const [host, machine] of machinesOf(drawn))
      if (host === 'm.example.com') expect(Object.keys(machine).join()).not.toMatch(/hostname|fqdn|ip|mtu/);
    expect(drawn.steps[0].machines['ip-10-1-0-9.eu-west-1.compute.internal']).toMatchObject({
      ip: '10.1.0.9',
      mtu: 9001,
      platform: 'aws',
      metadata: { 'local-ipv4': '10.1.0.9', placement: { 'availability-zone': 'eu-west-1a' } },
    });
  }
});

test('a host has the address that its name is known to lead to', () => {
  const known = 'm.example.com: { ip: 10.1.0.5, dns: { n.example.com: 10.1.0.77 } }';
  const { base } = cluster(inventory([], ['n.example.com']), { 'm.yaml': known });
  for (const { steps } of sample(cases({ base }), 5)) expect(steps[0].machines['n.example.com'].ip).toBe('10.1.0.77');
});

test('a new host is like a node, with its own name and addresses', () => {
  const nodes = ['n09.example.com ansible_host=10.0.0.9 openshift_public_hostname=n09.public.example.com rack=a'];
  const { base } = cluster(inventory([], nodes));
  const [{ steps }] = sample(cases({ base, builds: LAST, playbook: 'scaleup-node' }), 1);
  expect(steps.at(-1).hostChanges['n10.example.com']).toEqual({ groups: ['new_nodes'], like: 'n09.example.com' });
  expect(steps.at(-1).hostVars['n10.example.com']).toEqual({
    ansible_host: '10.0.0.10',
    openshift_public_hostname: 'n10.public.example.com',
  });
});

test('hosts that the inventory has under new_nodes come after the install', () => {
  const waiting =
    '[OSEv3:children]\nnew_nodes\n[new_nodes]\nn.example.com openshift_node_group_name=node-config-compute\n';
  const { base } = cluster(inventory(ENTERPRISE) + waiting);
  const [drawn] = sample(cases({ base, builds: LAST, playbook: 'upgrade' }), 1);
  expect(drawn.steps.map(({ playbook, hostChanges }) => [playbook, hostChanges?.['n.example.com'].groups])).toEqual([
    ['prerequisites', []],
    ['install', []],
    ['scaleup-node', undefined],
    ['upgrade', ['nodes']],
  ]);
  expect(troubleIn(drawn)).toEqual([]);
});

test('a cluster of an earlier line begins with its upgrade', () => {
  const { base } = cluster(inventory(['openshift_release="3.11"']), {
    'm.yaml': 'm.example.com: { installedVersion: 3.10.45, bootstrapped: true }',
  });
  expect(sample(histories({ base }), 5).map(({ steps }) => steps[0].playbook)).toEqual(Array(5).fill('upgrade'));
});

test('a counterexample shrinks to the one host at fault, and is saved without its secrets', () => {
  const { cwd, base } = cluster(inventory(ENTERPRISE.slice(0, 2), ['n[01:30].example.com']), {
    'group_vars/OSEv3.yml': 'ansible_become_pass: in-the-inventory\nopenshift_release: "3.10"\n',
    'm.yaml': 'n01.example.com: { hostname: n01.example.com, metadata: { user-data: in-the-metadata } }',
  });
  const extraVars = ['oreg_auth_password=on-the-command-line', 'dbword=with-no-sign', 'osm_host_subnet_length=8'];
  const arbitrary = histories({ base: { ...base, extraVars }, builds: '3.10.50' });
  const isSound = (drawn: DrawnCase) => !troubleIn(drawn).includes('node-name-mismatch');
  const [least] = fc.check(fc.property(arbitrary, isSound), { seed: 1 }).counterexample;
  const byValue = shrink(
    sample(arbitrary).find((drawn) => !isSound(drawn)),
    (drawn) => !isSound(drawn),
  );
  for (const drawn of [least, byValue]) {
    expect(machinesOf(drawn)).toHaveLength(1);
    expect(drawn.steps.at(-1).playbook).toBe('install');
  }
  const file = saveCase(least, join(cwd, 'found', 'short.yaml'));
  const text = readFileSync(file, 'utf8');
  expect(text).toContain('inventory: ../hosts\n');
  expect(text).toContain('osm_host_subnet_length: "8"');
  expect(text).not.toMatch(/in-the-|on-the-|no-sign/);
  expect(runRow(readTables([file])[0].rows[0]).failures).toEqual([]);
});

test('what cannot be drawn is refused with its cause', () => {
  const { base } = cluster(inventory());
  expect(() => cases({ base: { inventory: [base.inventory, base.inventory] } })).toThrow(/one directory/);
  expect(() => histories({ base: { inventory: `${base.inventory}-gone` } })).toThrow(/no such file/);
  expect(() => cases({ base, playbook: 'scaleup-master' })).toThrow(/openshift_master_cluster_hostname/);
});
