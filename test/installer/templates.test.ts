import { expect, test } from 'vitest';
import { MASTER, NODE, outcomeOf, verdictOf } from '../support/cases.ts';

test('a role default whose value is not modelled stops the case, rather than count as undefined', () => {
  const vars = ['openshift_no_proxy={{ os_sdn_network_plugin_name }}'];
  expect(() => outcomeOf({ vars })).toThrow(/role openshift_facts.*-e openshift_no_proxy/);
});

test("a later role's default is undefined before that role, and unknown in it", () => {
  expect(verdictOf({ vars: ['openshift_no_proxy={{ r_etcd_default_version }}'] })).toBe('undefined-variable');
  expect(() => outcomeOf({ vars: ['osm_etcd_image=etcd:{{ r_etcd_default_version }}'] })).toThrow(/role etcd/);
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
