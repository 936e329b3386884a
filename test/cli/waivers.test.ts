import { expect, test } from 'vitest';
import { check, loadCase, simulate } from '../../src/entry/library.ts';
import { inventory, workspace } from '../support/cli.ts';

const NODES = ['a.example.com', 'b.example.com'];
const HOSTS = ['m.example.com', ...NODES];
const hosts = `${inventory(['openshift_node_sdn_mtu=1500'], NODES)}[edge]\nb.example.com\n`;
const machines = Object.fromEntries(
  HOSTS.map((hostname, index) => [hostname, { hostname, ip: `10.0.0.${index + 5}` }]),
);
const CHECK = 'check -i site/hosts --machines machines.json --build 3.11.146 --only facts';

const site = (config, more = {}) =>
  workspace({ 'site/hosts': hosts, 'machines.json': JSON.stringify(machines), 'site/.factsim.yaml': config, ...more });
const waiving = (...entries) => site(`waivers:\n${entries.map((entry) => `  - { ${entry} }\n`).join('')}`);
const hostsOf = (findings) => findings.flatMap((finding) => finding.hosts);

test.each([
  ['finding: mtu-too-large', HOSTS],
  ['variable: openshift_node_sdn_mtu', HOSTS],
  ['variable: [other, "*_mtu"]', HOSTS],
  ['host: a.example.com', ['a.example.com']],
  ['host: "[ab].example.com"', NODES],
  ['host: [edge, masters]', ['m.example.com', 'b.example.com']],
  ['finding: mtu-too-large, cause: set-too-large, host: edge', ['b.example.com']],
  ['finding: mtu-too-large, cause: not-detected', []],
  ['finding: stale-fact, host: a.example.com', []],
  ['variable: openshift_ip, host: a.example.com', []],
])('%s waives the finding on %j', (entry, waived) => {
  const { status, json } = waiving(`${entry}, reason: jumbo frames`).run(`${CHECK} --json`);
  const left = HOSTS.filter((host) => !waived.includes(host));
  expect([hostsOf(json.waived), hostsOf(json.findings)]).toEqual([waived, left]);
  expect([status, json.findings[0]?.host]).toEqual([left.length > 0 ? 1 : 0, left[0]]);
  expect(json.unusedWaivers.map(({ line }) => line)).toEqual(waived.length > 0 ? [] : [2]);
});

test('the report gives the reason and the waiver that covers nothing, and the verdict hides neither', () => {
  const { stdout } = waiving('finding: mtu-too-large, reason: jumbo frames', 'host: gone, reason: old').run(CHECK);
  expect(stdout.replace(/\s+/g, ' ')).toContain(`error mtu-too-large on ${HOSTS.join(', ')}: jumbo frames`);
  expect(stdout).toContain('The waiver at site/.factsim.yaml:3 matches no finding.');
  expect(stdout.trim().split('\n').at(-1)).toMatch(/^Nothing found in install but what is waived \(mtu-too-large\)/);
});

test('what is left of a finding points at the line of its first host', () => {
  const inline = inventory(
    [],
    NODES.map((node) => `${node} openshift_node_sdn_mtu=1500`),
  );
  const { json } = site('waivers: [{ host: a.example.com, reason: r }]', { 'site/hosts': inline }).run(
    `${CHECK} --json`,
  );
  expect(inline.split('\n')[json.findings[0].line - 1]).toMatch(/^b\.example\.com/);
});

test('a refusal cannot be waived', () => {
  const { status, json } = waiving('variable: "*", reason: r').run(`${CHECK} -e openshift_release=x --json`);
  expect([status, json.verdict.outcome]).toEqual([1, 'will-stop']);
});

test('--config takes the place of the usual file, and an empty file waives nothing', () => {
  const { run } = site('waivers: [{ host: all, reason: r }]', { none: '# nothing yet\n', bare: 'waivers:\n' });
  expect(['', ' --config none', ' --config bare'].map((option) => run(CHECK + option).status)).toEqual([0, 1, 1]);
  expect(run(`${CHECK} --config gone`)).toMatchObject({ status: 2, stderr: expect.stringContaining('no such file') });
});

test.each([
  ['waivers:\n  - finding: mtu-too-large\n', ':2: waivers.0.reason is missing'],
  ['waivers:\n  - host: a\n    reason: " "\n', ':3: waivers.0.reason is empty'],
  ['waivers:\n  - reason: all is well\n', ':2: waivers.0 would waive everything'],
  ['waivers:\n  - reason: r\n    finding: mtu-to-large\n', 'Did you mean mtu-too-large?'],
  ['waivers:\n  - reason: r\n    hosts: a\n', ':3: waivers.0 has the unknown key hosts. Did you mean host?'],
  ['waivers:\n  - reason: r\n    host: [1]\n', ':3: waivers.0.host must be a name or a list of names'],
  ['- host: a\n', 'the config file must be a mapping'],
])('%j is refused', (config, message) => {
  const { status, stderr } = site(config).run(CHECK);
  expect([status, stderr.replace(/\s+/g, ' ')]).toEqual([2, expect.stringContaining(message)]);
});

test('the library takes the same waivers', () => {
  const { setup, build } = loadCase({ inventory: hosts, machines, build: '3.11.146', only: 'facts' });
  const { waived } = check(simulate(setup, build), { waivers: [{ host: 'edge', reason: 'jumbo frames' }] });
  expect(waived).toMatchObject([{ id: 'mtu-too-large', hosts: ['b.example.com'], reason: 'jumbo frames' }]);
  expect(() => check(simulate(setup, build), { waivers: [{ host: 'edge' }] })).toThrow('reason is missing');
});
