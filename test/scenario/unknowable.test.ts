import { expect, test } from 'vitest';
import { bisect, explain, loadCase, subjectOf } from '../../src/entry/library.ts';
import { runRow } from '../../src/scenario/runner.ts';
import { parseTable } from '../../src/scenario/table.ts';
import { inventory } from '../support/cli.ts';

const build = '3.11.146';
const setupOf = (variable) =>
  loadCase({ build, inventory: inventory([`${variable}={{ lookup('file', '/root/value') }}`]) }).setup;

test.each([
  ['openshift_portal_net', 'common.portal_net'],
  ['openshift_portal_net', 'common.kube_svc_ip'],
  ['openshift_image_tag', 'images.controlPlane'],
  ['openshift_master_ldap_ca', 'master.ldap_ca'],
])('with %s in a file that is out of reach, %s is not told as its default', (variable, fact) => {
  expect(() => explain(setupOf(variable), build, fact)).toThrow(`as ${variable} reads a file`);
  expect(() => bisect(subjectOf(setupOf(variable)), { fact })).toThrow(`as ${variable} reads a file`);
});

test.each(['openshift_master_ldap_ca', 'ansible_ssh_pass'])('%s in such a file decides no name', (variable) => {
  expect(explain(setupOf(variable), build, 'common.portal_net').value).toBe('172.30.0.0/16');
});

test('a table cannot pass on the default of such a fact', () => {
  const row = {
    name: 'row',
    builds: build,
    vars: { openshift_deployment_type: 'origin', openshift_portal_net: "{{ lookup('file', '/root/value') }}" },
    expect: { facts: { 'common.portal_net': '172.30.0.0/16' } },
  };
  const { rows } = parseTable(JSON.stringify({ title: 'Table', rows: [row] }), 'table.yaml');
  expect(() => runRow(rows[0])).toThrow('as openshift_portal_net reads a file');
});
