import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check, loadCase, simulate } from '../../src/entry/library.ts';
import { inventory, workspace } from '../support/cli.ts';
import { controlPlaneLog, fatal, log, ok, play, podResult, recap, summary, task } from '../support/logs.ts';

const [M, N1, N2] = ['m.example.com', 'n1.example.com', 'n2.example.com'];
const SANITY = 'Run variable sanity checks';
const CHECKS = 'Run health checks (install) - EL';
const APPROVE = 'Approve node certificates when bootstrapping';

function explained(text: string, vars: string[] = [], machines = {}, build = '3.11.146') {
  const { setup } = loadCase({ build, inventory: inventory(vars, [N1, N2]), machines });
  const result = check(simulate(setup, build), { log: join(workspace({ log: text }).cwd, 'log') });
  return { ...result.log, verdict: result.verdict, findings: result.findings };
}

describe('a refusal', () => {
  const REMOVED = 'openshift_node_kubelet_args={}';
  const sanity = (message: string) => log(task(SANITY, fatal(M, `last_checked_var: openshift_release;${message}`)));

  test('is told from the others of its task by the message', () => {
    const vars = [REMOVED, 'openshift_use_flannel=true'];
    expect(explained(sanity('Among removed variables is openshift_node_kubelet_args'), vars).explainedBy).toEqual([
      'removed-variable',
    ]);
    expect(explained(sanity('Two are on: openshift_use_openshift_sdn'), vars).explainedBy).toEqual(['network-plugins']);
  });

  test('does not explain a message about something else', () => {
    expect(explained(sanity('Set oreg_auth_user'), [REMOVED])).toMatchObject({
      explainedBy: [],
      ruledOut: [{ id: 'removed-variable' }],
      verdict: { outcome: 'unexplained' },
    });
  });

  test('does not explain another task', () => {
    expect(explained(log(task('etcd : Install etcd', fatal(M))), [REMOVED])).toMatchObject({
      explainedBy: [],
      ruledOut: [],
    });
  });

  test('for a missing name explains whichever task has met that name', () => {
    const vars = ['oreg_auth_user=u', 'oreg_auth_password={{ my_token }}'];
    const lacking = (name: string) => explained(log(task('a : Log in', fatal(M, `'${name}' is undefined`))), vars);
    expect([lacking('my_token').explainedBy, lacking('other').explainedBy]).toEqual([['undefined-variable'], []]);
  });

  test('of a task without a name is not that of any role', () => {
    const vars = ['openshift_logging_install_logging=true'];
    const asserted = (name: string) => explained(summary(M, name), vars).explainedBy;
    expect([asserted('assert'), asserted('etcd : assert')]).toEqual([['logging'], []]);
  });
});

describe('the wait for the control plane', () => {
  const SHORT = { [M]: { hostname: 'm', fqdn: M } };
  const LDAP =
    "openshift_master_identity_providers=[{'name':'l','kind':'LDAPPasswordIdentityProvider','url':'ldaps://l.example.com/o=x','attributes':{'id':['dn']},'insecure':False}]";
  const after = (answer: 'absent' | 'silent', vars: string[], node = M) =>
    explained(controlPlaneLog(M, podResult(node, answer)), vars, SHORT, '3.10.50');

  test("is explained by a wrong name or a dead API, as the API's answer shows", () => {
    expect(after('absent', [LDAP]).explainedBy).toEqual(['node-name-mismatch']);
    expect(after('silent', [LDAP]).explainedBy).toEqual(['missing-config-file']);
  });

  test('is only partly explained by a wrong name if the API is silent', () => {
    expect(after('silent', []).verdict.says).toContain('does not account for an API that does not answer');
  });

  test('is only partly explained by a dead API if the API answers', () => {
    expect(after('absent', [LDAP], 'm')).toMatchObject({
      explainedBy: ['missing-config-file'],
      unaccounted: ['an API that answers'],
      verdict: { says: expect.stringMatching(/^Partly explained/) },
    });
  });

  test('is not explained by a wrong name if the log has the right one', () => {
    expect(after('absent', [], 'm')).toMatchObject({ explainedBy: [], ruledOut: [{ id: 'node-name-mismatch' }] });
  });

  test('is not explained on a host of another cluster', () => {
    const other = explained(controlPlaneLog('x.example.com', {}), [], SHORT, '3.10.50');
    expect(other).toMatchObject({ explainedBy: [], strangers: ['x.example.com'] });
  });

  test('gets only a hint from a name that is not known', () => {
    expect(explained(controlPlaneLog(M, {}), [], {}, '3.10.50')).toMatchObject({
      explainedBy: [],
      possible: [{ id: 'node-name-mismatch' }],
      collect: expect.arrayContaining([expect.stringContaining('factsim gather')]),
    });
  });
});

test('a request that is missing is explained by a fault of the node that is named, and not of another', () => {
  const machines = { [M]: { hostname: M, ip: '10.0.0.1' }, [N1]: { hostname: N1, ip: '10.0.0.2', dns: { [M]: null } } };
  const without = (node: string) => explained(log(task(APPROVE, fatal(M, `No csr for nodes: ${node}`))), [], machines);
  expect(without(N1)).toMatchObject({ hosts: [M], nodes: [N1], explainedBy: ['api-unreachable'] });
  expect(without(N2)).toMatchObject({ explainedBy: [], ruledOut: [{ id: 'api-unreachable' }] });
});

test("the catalogue's report is explained by a wildcard record, which explains no other wait", () => {
  const dns = { [M]: '10.0.0.1', '*.example.com': '10.0.0.9' };
  const machines = { [M]: { hostname: M, ip: '10.0.0.1', dns, searchDomains: ['example.com'] } };
  const reported = explained(summary(M, 'Report errors', 'The catalog install is over.'), [], machines);
  expect(reported.explainedBy).toEqual(['wildcard-search-domain']);
  expect(reported.findings.filter((finding) => 'explainsLog' in finding)).toMatchObject([
    { id: 'wildcard-search-domain' },
  ]);
  expect(explained(controlPlaneLog(M, {}), [], machines).explainedBy).toEqual([]);
});

test('a health check is explained only if it is the one that would show the finding', () => {
  const vars = ['oreg_url=r.example.com/okd/origin-<component>:<version>'];
  const failing = (...names: string[]) => {
    const checks = {
      docker_image_availability: {},
      ...Object.fromEntries(names.map((name) => [name, { failed: true }])),
    };
    return explained(log(task(CHECKS, fatal(M, { checks }))), vars);
  };
  expect(failing('docker_image_availability').explainedBy).toEqual(['malformed-image']);
  expect(failing('disk_availability')).toMatchObject({
    explainedBy: [],
    possible: [],
    collect: [expect.stringContaining('df -h')],
  });
  expect(failing('disk_availability', 'docker_image_availability').unaccounted).toEqual([
    'the check disk_availability',
  ]);
});

test('a run that succeeded has the usual verdict, and one that is cut short has not', () => {
  const start = [play('A'), task('Go', ok(M))];
  expect(explained(log(...start, recap({ [M]: 0 })))).toMatchObject({
    task: null,
    verdict: { outcome: 'nothing-found' },
  });
  expect(explained(log(...start))).toMatchObject({ outcome: 'cut-short', verdict: { outcome: 'unexplained' } });
});

describe('a finding that shows elsewhere than at its own checkpoint', () => {
  const nodeStart = summary(M, 'openshift_control_plane : fail', 'Node start failed.');
  const edit = "{'key':'kubeletArguments.max-pods','value':50}";
  const group = (name: string, roles: string[], edits = '') =>
    `{'name':'node-config-${name}','labels':[${roles.map((role) => `'node-role.kubernetes.io/${role}=true'`)}],'edits':[${edits}]}`;
  const groups = (onMaster: string, onNodes: string) => [
    `openshift_node_groups=[${group('all-in-one', ['master', 'infra'], onMaster)},${group('compute', ['compute'], onNodes)}]`,
  ];
  const clones = (...hosts: string[]) => Object.fromEntries(hosts.map((host) => [host, { hostname: 'template' }]));

  test("explains a second run's failure, and says that this is unusual", () => {
    expect(explained(nodeStart, groups(edit, ''))).toMatchObject({
      explainedBy: ['invalid-node-group'],
      verdict: { says: expect.stringContaining('not where it usually shows') },
    });
    expect(explained(nodeStart, groups('', edit)).explainedBy).toEqual([]);
  });

  test('is a shared name, if a master has it', () => {
    const after = (machines: object) => explained(controlPlaneLog(M, {}), [], machines).explainedBy;
    expect([after(clones(M, N1)), after(clones(N1, N2))]).toEqual([['invalid-node-name'], []]);
  });

  test('is an image that no health check has caught, unless another finding stops just there', () => {
    const image = 'oreg_url=r.example.com/okd/origin-<component>:<version>';
    const ldap =
      "openshift_master_identity_providers=[{'name':'l','kind':'LDAPPasswordIdentityProvider','url':'ldaps://l.example.com/o=x','attributes':{'id':['dn']},'insecure':False}]";
    const after = (...vars: string[]) => explained(controlPlaneLog(M, {}), vars, {}, '3.10.50').explainedBy;
    expect([after(image), after(image, ldap)]).toEqual([['malformed-image'], ['missing-config-file']]);
  });

  test('is a lack of nodes, at the wait for any component that it strands', () => {
    const waited = (name: string) => explained(summary(M, name), [], {}, '3.9.14').explainedBy;
    expect([waited('Verify that TSB is running'), waited('wait for api server to be ready')]).toEqual([
      ['missing-node-role'],
      [],
    ]);
  });
});

test.each([
  [['oreg_auth_user=u', 'oreg_auth_password={{ my_token }}'], "'their_token' is undefined", 'undefined-variable'],
  [['openshift_node_kubelet_args={}'], 'Among removed variables is openshift_hostname', 'removed-variable'],
])('the refusal of %j is not that of the same kind for another variable', (vars, message, id) => {
  expect(explained(log(task(SANITY, fatal(M, message))), vars)).toMatchObject({ explainedBy: [], ruledOut: [{ id }] });
});

test('the refusal for an empty group is not that for another', () => {
  const { setup } = loadCase({ build: '3.11.146', playbook: 'scaleup-etcd', inventory: inventory() });
  const lacking = (group: string) => {
    const text = log(task(SANITY, fatal(M, `It has no attribute 'oo_${group}_to_config'`)));
    return check(simulate(setup, '3.11.146'), { log: join(workspace({ log: text }).cwd, 'log') }).log?.explainedBy;
  };
  expect([lacking('new_etcd'), lacking('etcd')]).toEqual([['undefined-variable'], []]);
});
