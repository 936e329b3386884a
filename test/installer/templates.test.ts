import { expect, test } from 'vitest';
import { allBuilds, oneOfEachEra } from '../../src/builds/build.ts';
import { templateTreatment } from '../../src/builds/variables/differences.ts';
import { loadCase } from '../../src/load/case.ts';
import { bisect } from '../../src/queries/bisect.ts';
import { subjectOf } from '../../src/queries/subject.ts';
import { simulate } from '../../src/simulation/simulation.ts';
import { MASTER, NODE, outcomeOf, verdictOf } from '../support/cases.ts';
import { inventory } from '../support/cli.ts';

const LOGGING = ['openshift_logging_install_logging=true', 'openshift_logging_es_nodeselector={"a": "b"}'];

const stopOf = (given) => outcomeOf(given).failure?.at;

test('a role default whose value is not modelled stops the case if a fact needs it, and else passes', () => {
  expect(() => outcomeOf({ vars: ['openshift_no_proxy={{ openshift_cli_image }}'] })).toThrow(
    /role openshift_facts.*-e openshift_no_proxy/,
  );
  const { failure, unchecked } = outcomeOf({ vars: ['osm_project_request_message={{ openshift_cli_image }}'] });
  expect(failure).toBeUndefined();
  expect(JSON.stringify(unchecked)).toContain('osm_project_request_message');
});

test("a role's default is known in that role, and undefined outside it", () => {
  expect(stopOf({ vars: ['etcd_initial_cluster_token=a{{ etcd_client_port }}'] })).toBeUndefined();
  expect(outcomeOf({ vars: ['osm_project_request_message={{ etcd_client_port }}'] }).failure).toMatchObject({
    at: 'roles/openshift_control_plane/tasks/main.yml',
    remedy: expect.stringContaining('only while'),
  });
});

test('a default that is made of others follows the inventory', () => {
  const vars = ['openshift_master_logout_url=https://{{ openshift_master_default_subdomain }}'];
  const { hosts } = outcomeOf({ vars: [...vars, 'osm_default_subdomain=apps.example.com'] });
  expect(hosts[MASTER].openshift.master.logout_url).toBe('https://apps.example.com');
});

test('a failing template stops a run only where a task reads it', () => {
  const broken = 'openshift_logging_curator_default_days={{ 1/0 }}';
  expect(stopOf({ vars: [broken, 'site_owner={{ missing }}'] })).toBeUndefined();
  expect(stopOf({ vars: ['openshift_logging_image_pull_secret={{ missing }}', ...LOGGING] })).toMatch(/logging/);
  expect(stopOf({ vars: ['openshift_logging_image_pull_secret={{ missing }}'] })).toBeUndefined();
  expect(stopOf({ node: {}, nodeVars: 'osm_project_request_message={{missing}}' })).toBeUndefined();
  expect(stopOf({ vars: ['osm_project_request_message={{ missing }}'], only: 'facts' })).toBeUndefined();
});

test('a failing template takes its turn among the other refusals', () => {
  const broken = 'osm_project_request_message={{ missing }}';
  expect(verdictOf({ vars: [broken, 'openshift_release=three'] })).toBe('release-format');
  expect(verdictOf({ vars: [broken, LOGGING[0]] })).toBe('undefined-variable');
});

test.each([
  ["{{ lookup('file', inventory_dir ~ '/message') }}", []],
  ["{{ lookup('file', inventory_dir ~ '/other') }}", 'template-error'],
  ["{{ lookup('file', '/srv/message') }}", []],
  ["{{ [] | lib_utils_oo_collect('name') }}", []],
  ['{{ ansible_default_ipv4.gateway }}', []],
  ['{{ ansible_kernel }}', []],
])('a variable that is only read, set to %s, gives %j', (template, expected) => {
  expect(verdictOf({ vars: [`osm_project_request_message=${template}`], files: { message: 'Ask' } })).toEqual(expected);
});

test('builds of one era are told apart only for an inventory whose templates they treat otherwise', () => {
  const { setup } = loadCase({ build: '3.11.146', inventory: inventory(['openshift_encryption_config={{ 1/0 }}']) });
  const plain = loadCase({ build: '3.11.146', inventory: inventory([]) }).setup;
  const builds = allBuilds();
  expect(oneOfEachEra(builds, ({ tag }) => templateTreatment(plain.inventory, tag))).toEqual(oneOfEachEra(builds));
  expect(oneOfEachEra(builds, ({ tag }) => templateTreatment(setup.inventory, tag)).length).toBeGreaterThan(
    oneOfEachEra(builds).length,
  );
  const { spans } = bisect(subjectOf(setup));
  const starts = builds.filter((build, index) => {
    const [before, own] = [builds[index - 1], build].map(
      (one) => one && `${one.line} ${Boolean(simulate(setup, one).failure)}`,
    );
    return before !== own;
  });
  expect(spans.map(({ first }) => first)).toEqual(expect.arrayContaining(starts.map(({ tag }) => tag)));
});

test('a template that every host shares still follows what tasks set meanwhile', () => {
  const vars = [
    "openshift_master_logout_url={{ groups.nodes | map('extract', hostvars, 'openshift_image_tag') | join }}",
  ];
  expect(outcomeOf({ vars, node: {} }).hosts[MASTER].openshift.master.logout_url).toBe('v3.11v3.11');
});

test.each([
  ['ansible_python_interpreter={{ missing }}', 'undefined-variable'],
  ["ansible_ssh_pass={{ lookup('pipe', 'pass x') }}", []],
])('the connection setting %s gives %j', (line, expected) => {
  expect(verdictOf({ vars: [line] })).toEqual(expected);
});

test.each([
  ['{{ ansible_host }}', '', MASTER],
  ['{{ ansible_ssh_host }}', 'ansible_host=10.0.0.9', '10.0.0.9'],
  ['{{ hostvars[inventory_hostname].openshift_master_api_port | default(1) }}', '', '1'],
])('%s with "%s" is %s', (template, line, expected) => {
  const { hosts } = outcomeOf({ vars: [`openshift_public_hostname=${template}`, line] });
  expect(String(hosts[MASTER].openshift.common.public_hostname)).toBe(expected);
});

test('with a proxy, a cluster without masters stops before its nodes get their facts', () => {
  const inventory = `[nodes]\n${NODE}\n[all:vars]\nopenshift_deployment_type=origin\nopenshift_http_proxy=http://proxy.example.com`;
  const node = { localFacts: { cloudprovider: { kind: 'gce' } } };
  expect(verdictOf({ build: '3.11.1159', inventory, machines: { [NODE]: node } })).toBe('undefined-variable');
});

test('3.9 and the later lines each have their own reads and defaults', () => {
  const stops = (line) => ['3.9.102', '3.10.183'].map((build) => stopOf({ build, vars: [line] })?.split('/')[1]);
  expect(stops('openshift_master_bootstrap_enabled={{ missing }}')).toEqual(['openshift_master', undefined]);
  expect(stops('openshift_node_groups={{ missing }}').map(Boolean)).toEqual([false, true]);
  expect(stops('etcd_initial_cluster_token={{ openshift_cluster_network_cidr }}')).toEqual(['etcd', undefined]);
});

test.each(['3.9.103', '3.10.0-0.27.0'])(
  'on %s, a template that fails in the check for an etcd group is refused',
  (build) => {
    const inventory = `[masters]\n${MASTER}\n[all:vars]\nopenshift_deployment_type=origin\nopenshift_node_bootstrap={{ missing }}`;
    expect(verdictOf({ build, inventory })).toBe('undefined-variable');
  },
);
