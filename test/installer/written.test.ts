import { describe, expect, test } from 'vitest';
import { resolve } from '../../src/entry/library.ts';
import { loadCase } from '../../src/load/case.ts';
import { explain } from '../../src/queries/explain.ts';
import { simulate } from '../../src/simulation/simulation.ts';
import { MASTER, NODE, outcomeOf } from '../support/cases.ts';
import { inventory, workspace } from '../support/cli.ts';

const PROXY = 'openshift_http_proxy=http://me:hunter2hunter2@proxy.example.com:3128';
const VAULTED = (name) => ({ 'group_vars/OSEv3.yml': `${name}: !vault |\n  $ANSIBLE_VAULT;1.1;AES256\n  6162\n` });

function explained(fact, vars, host = undefined, more = {}) {
  const { setup, build } = loadCase({ build: '3.11.146', inventory: inventory(vars, [NODE]), ...more });
  return explain(setup, build, fact, host);
}

test('a host with nothing written has no entry, and the fact steps write nothing', () => {
  const hosts = `${inventory([PROXY])}[lb]\nlb.example.com\n[OSEv3:children]\nlb\n`;
  const { written, hosts: reached } = outcomeOf({ playbook: 'prerequisites', inventory: hosts });
  expect(Object.keys(reached)).toEqual([MASTER, 'lb.example.com']);
  expect(Object.keys(written)).toEqual([MASTER]);
  expect(Object.keys(written[MASTER]).sort()).toEqual(['docker', 'registries']);
  expect(outcomeOf({ only: 'facts' }).written).toBeUndefined();
});

test("the node's NO_PROXY is written before the etcd hosts' addresses are known, and the master's after", () => {
  const text = inventory([PROXY]).replace(`[etcd]\n${MASTER}`, '[etcd]\n10.0.0.77');
  const { master, node } = resolve({ build: '3.11.146', inventory: text }).written[MASTER];
  expect([master, node].map(({ noProxy }) => noProxy.split(',').includes('10.0.0.77'))).toEqual([true, false]);
});

test("a node starts with its own MTU, and its group then gives it the first master's", () => {
  const { node, nodeGroup } = outcomeOf({ master: { mtu: 9000 }, node: {} }).written[NODE];
  expect([node.mtu, nodeGroup.mtu]).toEqual(['1450', '8950']);
});

test('a node whose group gets no config has only its bootstrap config', () => {
  const text = inventory([], [NODE]).replace('-all-in-one', '-master').replace('-compute', '-gpu');
  const { written } = resolve({ build: '3.10.0-0.58.0', inventory: text });
  expect([MASTER, NODE].map((host) => 'nodeGroup' in written[host])).toEqual([true, false]);
});

describe('a value that needs an unknown variable', () => {
  test('is left out and noted, while the rest is there', () => {
    const { written, unchecked } = outcomeOf({ files: VAULTED('etcd_ip') });
    expect(written[MASTER].etcd).toEqual({ name: MASTER, clientCertAuth: 'true' });
    expect(unchecked.flatMap(({ names }) => names)).toContain('etcd_ip');
  });

  test('never passes as absent', () => {
    expect(() => explained('written.etcd.initialCluster', [], undefined, { files: VAULTED('etcd_ip') })).toThrow(
      /the value of etcd_ip cannot be known/,
    );
  });

  test('makes no config malformed', () => {
    const { master } = outcomeOf({ files: VAULTED('osm_project_request_message') }).written[MASTER];
    expect(master).not.toHaveProperty('malformed');
    expect(master.bindAddress).toBe('0.0.0.0:8443');
  });
});

describe('explain', () => {
  const subjects = ({ steps }) => steps.map(({ host, subject }) => `${host} ${subject}`);

  test("leads from etcd's URL back to the inventory's line", () => {
    const { value, steps } = explained('written.etcd.listenClientUrls', ['etcd_ip=192.168.56.10']);
    expect(value).toBe('https://192.168.56.10:2379');
    expect(steps).toMatchObject([{ subject: 'vars.etcd_ip', line: 7 }, { during: 'write etcd config' }]);
  });

  test("leads from a node group's MTU to the first master's", () => {
    expect(subjects(explained('written.nodeGroup.mtu', [], NODE))).toEqual(
      expect.arrayContaining([`${MASTER} node.sdn_mtu`, `${NODE} written.nodeGroup.mtu`]),
    );
  });

  test('names the setting that leaves the master config malformed', () => {
    const { value, steps } = explained('written.master.malformed', [
      'osm_mcs_labels_per_project=5',
      'osm_project_request_message=Ask "us"',
    ]);
    expect(value).toBe(true);
    expect(steps.map(({ subject }) => subject)).toEqual([
      'vars.osm_project_request_message',
      'written.master.malformed',
    ]);
  });
});

describe('the command', () => {
  test('bisects a written value', () => {
    const { json } = workspace({ hosts: inventory() }).run(
      'bisect -i hosts --fact written.master.externalNetworks --json',
    );
    expect(JSON.stringify(json)).toContain('3.11.347-1');
  });

  test("shows no proxy's password", () => {
    const { run } = workspace({ hosts: inventory([PROXY]) });
    for (const line of ['resolve', 'explain written.node.noProxy']) {
      const { stdout } = run(`${line} -i hosts --build 3.11.146`);
      expect(stdout).toContain('172.30.0.0/16,10.128.0.0/14');
      expect(stdout).not.toContain('hunter2');
    }
  });
});

test('reading a service gives the same each time, and changes nothing in the result', () => {
  const { setup, build } = loadCase({ build: '3.11.146', inventory: inventory([PROXY]), files: VAULTED('etcd_ip') });
  const { hosts, unknown, refusals } = simulate(setup, build).result;
  const before = structuredClone({ unknown, refusals });
  expect(hosts[0].written.master).toBe(hosts[0].written.master);
  expect({ unknown, refusals }).toEqual(before);
});
