import { describe, expect, test } from 'vitest';
import { inventory, workspace } from '../support/cli.ts';

const NEW_NODE =
  '[OSEv3:children]\nnew_nodes\n[new_nodes]\nnew.example.com openshift_node_group_name=node-config-compute\n';
const LOGGING = 'openshift_logging_install_logging=true';
const SHORT = 'm.example.com: {hostname: m, fqdn: m.example.com, ip: 10.0.0.5}';

function check(vars, options = '--build 3.11.146', more = '') {
  return workspace({ hosts: inventory(vars) + more, 'short.yaml': SHORT }).run(`check -i hosts ${options}`);
}

const lastLine = ({ stdout }) => stdout.trimEnd().split('\n').at(-1);

describe('the last line of check', () => {
  test.each([
    [
      [],
      '--build 3.11.146',
      /^Nothing found in prerequisites and install\. Not checked: the hosts' real names.*live cluster shows\.$/,
    ],
    [
      [],
      '--build 3.11.146 --playbook install',
      /^Nothing found in install\. Not checked: .*; the prerequisites playbook; /,
    ],
    [['openshift_master_api_port=9443'], '--build 3.11.146', /^Nothing found in .* but warnings \(url-mismatch\)\./],
    [
      [LOGGING],
      '--build 3.11.146',
      /^Will stop at playbooks\/openshift-logging\/private\/config\.yml \(install\): openshift_logging_es_nodeselector is not set\.$/,
    ],
    [
      ['openshift_use_aci=true'],
      '--build 3.11.220',
      /^Will stop at "Verify Aci deployment .*" in playbooks\/init\/\w+\.yml \(prerequisites\): /,
    ],
    [[], '--build 3.10.50 --machines short.yaml', /^Will stop at the wait for the control plane's pods: /],
    [
      ['openshift_ip=10.0.0.9'],
      '--build 3.11.146 --machines short.yaml',
      /^Will finish but be broken: openshift_ip=10.0.0.9 is ignored/,
    ],
    [
      [],
      '--build 3.11.146 --playbook upgrade',
      /^Will stop at .* This assumes that hosts for which no machine is given are fresh\.$/,
    ],
    [
      ["openshift_release={{ lookup('env', 'NO_SUCH_RELEASE') }}"],
      '--build 3.11.146',
      / This assumes that the environment lacks NO_SUCH_RELEASE\.$/,
    ],
  ])('on %j with %s', (vars, options, verdict) => {
    expect(lastLine(check(vars, options))).toMatch(verdict);
  });

  test('tells of a timeout beside a later refusal', () => {
    const { json } = check(
      ['openshift_hosted_registry_storage_kind=object'],
      '--build 3.10.50 --machines short.yaml --json',
    );
    expect([json.failure.reason, json.findings.map(({ id }) => id)]).toEqual(['storage', ['node-name-mismatch']]);
    expect(json.verdict).toMatchObject({
      outcome: 'will-stop',
      says: expect.stringContaining('would also stop at the wait'),
    });
  });

  test('does not quote the part of a password that Ansible takes for a variable', () => {
    const { stdout } = check(['oreg_auth_user=reader', 'oreg_auth_password=ab{{Sekr1t}}']);
    expect(stdout).toContain('oreg_auth_password refers to');
    expect(stdout).not.toContain('Sekr1t');
  });
});

describe('without --playbook, check runs', () => {
  test.each([
    ['', '', ['prerequisites', 'install']],
    ['--only facts', '', ['install']],
    ['--from 3.11.43', '', ['install']],
    ['', NEW_NODE, ['scaleup-node']],
    ['--from 3.11.43', NEW_NODE, ['scaleup-node']],
    ['', `${NEW_NODE}[OSEv3:children]\nnew_masters\n[new_masters]\nnew.example.com\n`, ['scaleup-master']],
  ])('with %j and %j: %j', (options, more, playbooks) => {
    const { json } = check(
      ['openshift_master_cluster_hostname=lb.example.com'],
      `--build 3.11.146 --json ${options}`.trim(),
      more,
    );
    expect([json.playbooks, json.failure]).toEqual([playbooks, undefined]);
  });

  test('both playbooks even if the first is refused, and tells a shared mistake once', () => {
    const { json } = check(['openshift_use_aci=true', LOGGING], '--build 3.11.220 --json');
    const told = json.refusals.map(({ playbook, variable }) => `${playbook} ${variable}`);
    expect(told).toContain('install openshift_logging_es_nodeselector');
    expect(told.filter((line) => line.endsWith(' aci_deployment_yaml_file'))).toEqual([
      'prerequisites aci_deployment_yaml_file',
    ]);
  });
});

describe('where a table leaves the groups to factsim', () => {
  const run = (rest) =>
    workspace({
      't.yaml': `vars: {openshift_deployment_type: origin, openshift_hosted_registry_storage_kind: nfs}\n${rest}`,
    }).run('test t.yaml');
  const ROWS = 'rows: [{builds: 3.11.146, expect: {findings: []}}]';

  test('no refusal rests on a group that they lack', () => {
    const groups = 'groups: {masters: [m.example.com], etcd: [m.example.com], nodes: [m.example.com]}';
    expect([run(ROWS).status, run(`${groups}\n${ROWS}`).status]).toEqual([0, 1]);
  });

  test('a scale-up asks for them', () => {
    expect(run(`playbook: scaleup-node\n${ROWS}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('which hosts are new'),
    });
  });
});

test('the trial of short names, which leaves most nodes out, does not miss their roles', () => {
  const groups = { m: 'master', a: 'compute', i: 'infra' };
  const lines = Object.entries(groups).map(
    ([host, group]) => `${host}.example.com openshift_node_group_name=node-config-${group}`,
  );
  const { run } = workspace({ hosts: inventory().replace(/.*node-config.*/, lines.join('\n')) });
  expect(run('check -i hosts --build 3.11.146 --json').json.findings).toEqual([]);
});
