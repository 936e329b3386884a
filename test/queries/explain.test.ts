import { expect, test } from 'vitest';
import { loadCase } from '../../src/load/case.ts';
import { explain } from '../../src/queries/explain.ts';
import { inventory, runCli } from '../support/cli.ts';

function story(build, fact, vars, more = {}, host = undefined) {
  const loaded = loadCase({ build, inventory: inventory(vars, ['n.example.com']), ...more });
  return explain(loaded.setup, loaded.build, fact, host);
}
const told = ({ steps }) =>
  steps.map(({ subject, value, why, line }) => `${subject} ${value} ${why}${line ? ` @${line}` : ''}`);

test('the service network is stored, deleted, and comes back as the default', () => {
  const explanation = story('3.10.0-0.27.0', 'common.portal_net', ['openshift_portal_net=172.24.0.0/14']);
  expect(told(explanation).slice(1)).toEqual([
    'vars.openshift_portal_net 172.24.0.0/14 set by group OSEv3 @7',
    'common.portal_net 172.24.0.0/14 stored from openshift_portal_net',
    'common.portal_net 172.24.0.0/14 kept by the next call',
    'common.portal_net null lost, as the fact file is deleted',
    'common.portal_net 172.30.0.0/16 the default comes back',
    expect.stringContaining('kept by'),
  ]);
  expect(explanation.endsUpIn['masterConfig.serviceNetworkCIDR']).toBe('172.30.0.0/16');
});

test("a node's tag leads back through the first master to the line that was misread, past the one overridden", () => {
  const files = { 'host_vars/m.example.com': '# Pinned.\nopenshift_release: 3.10\n' };
  expect(
    told(story('3.10.83', 'openshift_image_tag', ['openshift_release=v3.10'], { files }, 'n.example.com')),
  ).toEqual([
    'vars.openshift_release v3.10 set by group OSEv3, and overridden @7',
    'vars.openshift_release 3.1 set by host m.example.com, where 3.10 is read as a number @2',
    'vars.openshift_release 3.1 made into text, without a leading v',
    'vars.openshift_version 3.1 the release',
    'vars.openshift_image_tag v3.1 not set, so made from openshift_version',
    'vars.openshift_image_tag v3.1 copied from the first master',
  ]);
});

test('a stored name is erased by an unset variable, and the names stand side by side', () => {
  const machines = {
    'm.example.com': { hostname: 'M', fqdn: 'm.int.example.com', localFacts: { common: { hostname: 'old' } } },
  };
  const explanation = story('3.10.50', 'common.hostname', [], { machines });
  expect(told(explanation).slice(0, 2)).toEqual([
    'common.hostname old left in the fact file by an earlier run',
    'common.hostname m.int.example.com erased as openshift_hostname is not set; now what `hostname -f` prints, in lower case',
  ]);
  expect(Object.values(explanation.names)).toEqual([
    'm.example.com',
    'M',
    'm.int.example.com',
    '(none)',
    'm.int.example.com',
    'm.int.example.com',
    'm',
  ]);
});

test('a variable that the build does not read is named', () => {
  expect(told(story('3.11.146', 'common.ip', ['openshift_ip=10.9.9.9']))).toContainEqual(
    expect.stringMatching(/^vars.openshift_ip 10.9.9.9 .*never reads.* @7$/),
  );
});

test.each([
  [
    'stale-upgrade',
    'cluster.controlPlane.version',
    /images.controlPlane =.*on the host: the host has an image of that name/s,
  ],
  ['outdated-etcd', 'cluster.etcd.version', /pinned version.*etcdPin.*what the registry serves/s],
  ['node-ip', 'cluster.externalID', /nodeConfig.nodeIP = .*writesNodeIp.*takes nodeIP for its hostname/s],
  ['short-hostname', 'cluster.name', /goes by `hostname`, which prints master\n/],
])('on %s, %s has its chain', (scenario, fact, chain) => {
  expect(runCli(['explain', scenario, fact]).stdout).toMatch(chain);
});

test('a made-up value comes with its assumption', () => {
  expect(story('3.11.146', 'common.ip', []).assumptions[0].about).toContain('made-up address');
});
