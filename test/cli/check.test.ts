import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { CLI, inventory, runCli, workspace } from '../support/cli.ts';

const check = (vars, options = '', files = {}, nodes = []) =>
  workspace({ hosts: inventory(vars, nodes), ...files }).run(`check -i hosts --build 3.11.146 ${options}`.trim());
const ids = ({ json }) => json.findings.map(({ id, severity }) => `${severity} ${id}`);

describe.each([
  ['short-hostname', 'node-name-mismatch', ['hostname -f', 'master-api-master.int.example.com', 'master-api-master\n']],
  ['portal-net', 'setting-ignored', ['172.24.0.0/14', '172.30.0.0/16', 'deletes that file']],
  ['stale-upgrade', 'stale-image', ['3.10.83', '3.10.72', 'openshift_image_tag=v3.10.83']],
  ['outdated-etcd', 'outdated-etcd', ['3.2.22', 'osm_etcd_image=registry.redhat.io/rhel7/etcd:3.2.26']],
  ['node-ip', 'node-labelled-by-ip', ['kubernetes.io/hostname', '10.35.19.229']],
])('%s', (scenario, id, story) => {
  test('is told on one screen, without colour in a pipe', () => {
    const { status, stdout } = runCli(['check', scenario]);
    expect(status).toBe(1);
    for (const part of [id, 'Cause:', 'Remedy:', ...story]) expect(stdout).toContain(part);
    expect(stdout.trimEnd().split('\n').length).toBeLessThanOrEqual(36);
    expect(stdout).not.toContain('\u001b');
    // The verdict is one line, however long, so that it can be passed on.
    expect(
      stdout
        .split('\n')
        .slice(0, -2)
        .filter((line) => line.length > 80),
    ).toEqual([]);
  });
});

test('a healthy inventory is quiet, and the output says what was assumed', () => {
  const { status, json } = check(['openshift_master_api_port=9443', 'openshift_master_console_port=9443'], '--json');
  expect([status, json.findings, json.failure]).toEqual([0, [], undefined]);
  expect(json.assumptions[0]).toEqual({ about: expect.stringContaining('made-up address'), names: ['m.example.com'] });
});

test("all refusals come at once, the installer's first one first, each at its line", () => {
  const { status, json } = check(
    ['openshift_hostname=m', 'openshift_use_flannel=true', 'openshift_release=3'],
    '--json',
  );
  expect(status).toBe(1);
  expect(json.failure).toEqual(json.refusals[0]);
  expect(json.refusals.map(({ reason, variable, file, line }) => [reason, variable, file, line])).toEqual([
    ['release-format', 'openshift_release', 'hosts', 9],
    ['network-plugins', 'openshift_use_flannel', 'hosts', 8],
    ['removed-variable', 'openshift_hostname', 'hosts', 7],
  ]);
});

test('what holds on 200 hosts is printed once', () => {
  const { stdout } = check(['openshift_http_proxy=proxy', 'openshift_node_labels=x'], '', {}, ['n[1:199].example.com']);
  expect([stdout.match(/malformed-proxy/g).length, stdout.match(/removed-variable/g).length]).toEqual([1, 1]);
  expect(stdout).toContain('200 hosts');
});

test('with no machine facts, a short hostname is tried too and gives a warning that names the condition', () => {
  const { status, json } = check([], '--json --build 3.10.50');
  expect(status).toBe(0);
  expect(json.findings).toMatchObject([
    {
      id: 'node-name-mismatch',
      severity: 'warning',
      message: expect.stringContaining('if `hostname` prints the short name'),
    },
  ]);
});

test('and so do two nodes whose short names would be the same', () => {
  const { findings } = check([], '--json', {}, ['n.a.example.com', 'other.example.com', 'n.b.example.com']).json;
  expect(findings).toMatchObject([{ id: 'invalid-node-name', severity: 'warning', host: 'n.b.example.com' }]);
});

test('no finding rests on a made-up address', () => {
  expect(
    ids(
      check(
        [
          'openshift_portal_net=240.0.0.0/8',
          'openshift_http_proxy=http://p.example.com',
          'openshift_generate_no_proxy_hosts=False',
        ],
        '--json',
      ),
    ),
  ).toEqual([]);
});

test('--fail-on and --ignore set what fails', () => {
  const statuses = (vars, ...options) => options.map((option) => check(vars, option).status);
  expect(
    statuses(['openshift_master_api_port=9443'], '', '--fail-on warning', '--fail-on warning --ignore url-mismatch'),
  ).toEqual([0, 1, 0]);
  expect(statuses(['osm_host_subnet_length=1'], '', '--ignore network-overlap', '--ignore network-overlay')).toEqual([
    1, 0, 2,
  ]);
});

test('--rerun says what a second run changes', () => {
  const { json } = check([], '--rerun --json');
  expect(json.rerun.changes).toContainEqual({
    path: 'vars.openshift_image_tag',
    before: 'v3.11',
    after: 'v3.11.146',
    hosts: ['m.example.com'],
  });
});

test('--from installs first, so that an upgrade works from an inventory alone', () => {
  expect(check([], '--playbook upgrade --json').json.failure.reason).toBe('not-installed');
  const upgrade = (vars) => ids(check(vars, '--playbook upgrade --from 3.10.72 --build 3.10.83 --json'));
  expect(upgrade([])).toEqual(['error stale-image']);
  expect(upgrade(['openshift_image_tag=v3.10.83', 'openshift_pkg_version=-3.10.83'])).toEqual([]);
});

test('hosts with no facts, and facts with no host, are reported by name', () => {
  const { stdout } = check(
    [],
    '--machines m.yaml',
    { 'm.yaml': 'm.example.com: {hostname: m, ip: 10.0.0.5}\ngone.example.com: {}' },
    ['n.example.com'],
  );
  expect(stdout).toMatch(/No --machines file describes these hosts\.[^.]*\sn\.example\.com\./);
  expect(stdout).toMatch(/no host of the inventory:\sgone\.example\.com/);
});

test('a value that cannot be known stops the run only if it is read', () => {
  const pipe = "{{ lookup('pipe', 'touch ran') }}";
  expect(check([`oreg_auth_password=${pipe}`, `unread=${pipe}`]).status).toBe(0);
  expect(check([`openshift_portal_net=${pipe}`])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/hosts:7: .*openshift_portal_net.*-e openshift_portal_net=/),
  });
  expect(check([`openshift_portal_net=${pipe}`], '-e openshift_portal_net=172.24.0.0/14').status).toBe(0);
});

test('a table may come through a pipe', () => {
  const line = `cat scenarios/portal-net.yaml | "${process.execPath}" "${CLI}" check /dev/stdin`;
  expect(spawnSync('sh', ['-c', line], { encoding: 'utf8' }).stdout).toContain('setting-ignored');
});

test("users' text cannot drive the terminal", () => {
  const { stdout } = check(['openshift_release="\\x1b[2J"']);
  expect(stdout).toContain('\\u001b[2J');
  expect(stdout).not.toContain('\u001b');
});

test.each([
  ['check short-hostnam', 'Did you mean short-hostname?'],
  ['chekc', 'Did you mean check?'],
  ['check portal-net --biuld 3.10.50', 'Did you mean --build?'],
  ['check portal-net --build 3.10.184', '3.10.183-1'],
  ['check portal-net --build', '--build needs BUILD'],
  ['check portal-net extra', 'unexpected argument extra'],
  ['check -i missing --build 3.10.50', 'missing: no such file'],
  ['check -i broken --build 3.10.50', 'broken:2:'],
  ['check -i hosts --build 3.11.0-0.0.0 --playbook upgrade', 'no upgrade playbook'],
  ['check -i hosts --build 3.0.16 --playbook upgrade', 'no upgrade playbook'],
  ['check -i hosts --build 3.10.50 -e openshift_cloudprovider_kind=gce', '--machines'],
  ['explain portal-net common.portal_nte', 'Did you mean common.portal_net?'],
  ['explain portal-net common.ip --host master', 'no host master'],
])('%s exits with 2 and says why', (line, message) => {
  const { status, stderr } = workspace({ hosts: inventory(), broken: '[nodes]\nn1 orphan\n' }).run(line);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(message) });
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('dead variables share one account, which names each with its line', () => {
  const { stdout } = check(['openshift_prometheus_cpu_limit=1', 'openshift_prometheus_memory_limit=1Gi']);
  expect(stdout.match(/^warning dead-variable/gm)).toHaveLength(1);
  expect(stdout).toMatch(/Also: +openshift_prometheus_memory_limit, line \d/);
});
