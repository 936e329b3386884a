import { existsSync, linkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { inventory, workspace } from '../support/cli.ts';

const CASE = '-i hosts --build 3.11.146';

/** Runs init, sees that its table passes in an empty environment and says what check says, and gives that table. */
function initialised(files, options = CASE, env = {}) {
  const { run, read } = workspace(files);
  expect(run(`init ${options} --out t.yaml`, { env })).toMatchObject({ status: 0 });
  expect(run('test t.yaml').status).toBe(0);
  const text = read('t.yaml');
  const table = parse(text, { logLevel: 'silent' });
  const { failure, findings } = run(`check ${options} --json`, { env }).json;
  const errors = [...new Set(findings.filter(({ severity }) => severity === 'error').map(({ id }) => id))].sort();
  expect(table.rows[0].expect).toMatchObject(failure ? { failure: failure.reason } : { findings: errors });
  expect(text).not.toContain('ZZ');
  return table;
}

const gathered = (facts) =>
  JSON.stringify({
    ansible_nodename: 'm.example.com',
    ansible_fqdn: 'm.example.com',
    ansible_default_ipv4: { address: '10.0.3.15', mtu: 1500, interface: 'eth0' },
    ...facts,
  });

describe('of a machine, init saves', () => {
  test('only the listed stored facts, and proxies without their credentials', () => {
    const openshift = {
      common: {
        http_proxy: 'bob:ZZ/ZZ@proxy.example.com:3128',
        no_proxy_internal_hostnames: 'n.example.com,'.repeat(99),
      },
      master: { api_port: '8443', anything: 'ZZ' },
      builddefaults: { config: { BuildDefaults: { configuration: { env: [{ name: 'A', value: 'ZZ' }] } } } },
    };
    const files = { hosts: inventory(), 'facts/m.example.com': gathered({ ansible_local: { openshift } }) };
    expect(initialised(files, `${CASE} --machines facts`).machines['m.example.com'].localFacts).toEqual({
      common: { http_proxy: 'proxy.example.com:3128' },
      master: { api_port: '8443' },
      builddefaults: {},
    });
  });

  test('only the listed metadata and parts of configs', () => {
    const nic = { ip: '10.0.3.15', network: 'a/b', accessConfigs: [{ externalIp: '192.0.2.1' }], forwardedIps: [] };
    const instance = { id: 1, hostname: 'm.example.com', zone: 'a/b', networkInterfaces: [nic] };
    const machine = {
      platform: 'gce',
      metadata: { instance: { ...instance, description: 'ZZ' }, project: { attributes: { a: 'ZZ' } } },
      masterConfig: { oauthConfig: { identityProviders: [{ a: 'ZZ' }] }, audit: { file: '/var/audit', a: 'ZZ' } },
      nodeConfig: { nodeName: 'm', a: 'ZZ' },
    };
    const files = { hosts: inventory(), 'm.json': JSON.stringify({ 'm.example.com': machine }) };
    expect(initialised(files, `${CASE} --machines m.json`).machines['m.example.com']).toEqual({
      platform: 'gce',
      metadata: { instance, project: { attributes: {} } },
      masterConfig: { oauthConfig: { identityProviders: [] }, audit: { file: '/var/audit' } },
      nodeConfig: { nodeName: 'm' },
    });
  });

  test('the parts of gathered facts that templates read', () => {
    const hosts = inventory([
      'nic=eth1',
      "openshift_public_ip={{ hostvars[inventory_hostname]['ansible_' + nic].ipv4.address }}",
      'openshift_public_hostname=m.{{ ansible_env.ZONE }}',
    ]);
    const facts = gathered({
      ansible_env: { ZONE: 'example.com', OTHER: 'ZZ' },
      ansible_eth1: { ipv4: { address: '192.0.2.7' }, mtu: 1500 },
      ansible_cmdline: { a: 'ZZ' },
    });
    expect(
      initialised({ hosts, 'f/m.example.com': facts }, `${CASE} --machines f`).machines['m.example.com'].facts,
    ).toEqual({
      ansible_fqdn: 'm.example.com',
      ansible_env: { ZONE: 'example.com' },
      ansible_eth1: { ipv4: { address: '192.0.2.7' } },
    });
  });
});

describe('of extra vars and the environment, init saves', () => {
  const session = (length) => ({
    openshift_master_session_auth_secrets: ['Z'.repeat(length)],
    openshift_master_session_encryption_secrets: ['Z'.repeat(32)],
  });

  test.each([
    [session(32), undefined],
    [session(31), 'session-secrets'],
    [{ openshift_http_proxy: 'http://bob:ZZ@proxy.example.com:3128' }, undefined],
    [{ openshift_http_proxy: 'http://bob:ZZ/ZZ@proxy.example.com:3128' }, undefined],
    [{ openshift_http_proxy: 'http://bob:{{ word }}@proxy.example.com:3128', word: 'ZZ' }, undefined],
    [{ openshift_master_htpasswd_users: '{"admin": "ZZ"}' }, undefined],
    [
      { openshift_builddefaults_json: '{"BuildDefaults":{"configuration":{"env":[{"name":"A","value":"ZZ"}]}}}' },
      undefined,
    ],
    [
      { openshift_master_identity_providers: [{ kind: 'LDAPPasswordIdentityProvider', bind: 'ZZ' }] },
      'identity-provider',
    ],
  ])('a stand-in that the installer takes as it takes %j', (extra, failure) => {
    const table = initialised({ hosts: inventory(), 'e.json': JSON.stringify(extra) }, `${CASE} -e @e.json`);
    expect([Object.keys(table.extraVars), table.rows[0].expect.failure]).toEqual([Object.keys(extra), failure]);
  });

  test('a vaulted value as one that is still unknown', () => {
    const vaulted = 'openshift_master_session_auth_secrets: !vault |\n  $ANSIBLE_VAULT;1.1;AES256\n  ZZ\n';
    expect(initialised({ hosts: inventory(), 'e.yml': vaulted }, `${CASE} -e @e.yml`).rows[0].expect.findings).toEqual(
      [],
    );
  });

  test('plain settings as they are, and nothing that is not read', () => {
    const table = initialised(
      { hosts: inventory(['openshift_portal_net={{ net }}']) },
      `${CASE} -e net=172.24.0.0/16 -e openshift_release=3.11 -e other=ZZ -e openshift_docker_options=ZZ`,
    );
    expect(table.extraVars).toEqual({
      net: '172.24.0.0/16',
      openshift_release: '3.11',
      openshift_docker_options: '**',
    });
  });

  test('the environment variables that are read', () => {
    const hosts = inventory([
      "osm_cluster_network_cidr={{ lookup('env', 'NET') | default('10.128.0.0/14', true) }}",
      "openshift_http_proxy={{ lookup('env', 'PROXY') }}",
      "oreg_auth_password={{ lookup('env', 'WORD') }}",
    ]);
    const env = { NET: '172.30.0.0/16', PROXY: 'http://b:ZZ@proxy.example.com', WORD: 'ZZ', OTHER: 'ZZ' };
    const table = initialised({ hosts }, CASE, env);
    expect(table.env).toEqual({ NET: '172.30.0.0/16', PROXY: 'http://*:**@proxy.example.com', WORD: '**' });
    expect(table.rows[0].expect.findings).toContain('network-overlap');
  });
});

test('a fact that the host does not have is undefined in the table too', () => {
  const hosts = inventory(["openshift_public_ip={{ ansible_eth1.ipv4.address | default('192.0.2.7') }}"]);
  const facts = gathered({
    ansible_hostname: 'm',
    ansible_distribution: 'RedHat',
    ansible_interfaces: ['eth0'],
    ansible_system_vendor: 'Dell Inc.',
  });
  const table = initialised({ hosts, 'f/m.example.com': facts }, `${CASE} --machines f`);
  expect(table.machines['m.example.com'].facts.ansible_interfaces).toEqual(['eth0']);
});

test('init writes nothing if the table would not say what check says', () => {
  const hosts = inventory(["openshift_portal_net={{ '10.128.0.0/16' if db_password == 'a' else '172.30.0.0/16' }}"]);
  const { run, cwd } = workspace({ hosts });
  expect(run(`init ${CASE} -e db_password=a --out t.yaml`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('findings would be none, not network-overlap'),
  });
  expect(existsSync(join(cwd, 't.yaml'))).toBe(false);
});

test('the table names every node', () => {
  const { hosts } = initialised({ hosts: inventory([], ['n[001:120].example.com']) }).rows[0].expect;
  expect(Object.keys(hosts)).toHaveLength(121);
});

test.each([
  [['openshift_release=3.10'], '3.10.183-1'],
  [['openshift_image_tag=v3.10.14'], '3.10.183-1'],
  [['line=3.10', 'openshift_pkg_version=-{{ line }}*'], '3.10.183-1'],
  [['openshift_release=v3.7'], 'asks for 3.7'],
  [['openshift_release=3.1'], 'asks for 3.1,'],
  [['v=3.9.0', 'openshift_version={{ v }}'], '3.9.103-1'],
  [['openshift_release=3.11', 'openshift_image_tag=v3.10'], 'Make them agree'],
  [['openshift_release={{ missing }}'], '--build'],
])('without --build, %j gives %s', (vars, said) => {
  const { status, stderr } = workspace({ hosts: inventory(vars) }).run('init -i hosts');
  expect([status, stderr]).toEqual([said.endsWith('-1') ? 0 : 2, expect.stringContaining(said)]);
});

describe('--force', () => {
  const TABLE = 'rows: [{builds: 3.11.146, expect: {findings: []}}]\n';
  const FILES = {
    'inv/hosts': inventory(),
    'inv/group_vars/all.yml': 'a: 1\n',
    'm.yaml': 'm.example.com: {ip: 10.0.0.5}\n',
    'e.yaml': TABLE,
    'pom.xml': '<project/>\n',
    'sheet.yaml': 'rows: [1, 2]\n',
    'old.yaml': TABLE,
  };
  const init = (out) => `init -i inv --machines m.yaml -e @e.yaml --force --out ${out}`;

  test.each(['inv/hosts', 'inv/group_vars/all.yml', 'm.yaml', 'e.yaml', 'soft', 'hard', 'pom.xml', 'sheet.yaml'])(
    'leaves %s alone',
    (out) => {
      const { run, read, cwd } = workspace(FILES);
      symlinkSync('e.yaml', join(cwd, 'soft'));
      linkSync(join(cwd, 'e.yaml'), join(cwd, 'hard'));
      const before = read(out);
      expect([run(init(out)).status, read(out)]).toEqual([2, before]);
    },
  );

  test('replaces a table, but puts none among the files of an inventory', () => {
    const { run, read } = workspace(FILES);
    expect(['old.yaml', 'inv/new.yaml', 'inv'].map((out) => run(init(out)).status)).toEqual([0, 2, 2]);
    expect(read('old.yaml')).toContain('inventory: inv');
  });
});
