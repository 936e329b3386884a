/** Runs the printed playbook against this machine. Stand-ins answer for every command, so no name reaches a resolver. */
import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from '../support/cli.ts';
import { hostFiles, IMAGE, IMAGE_TABLE, INSPECTION, SECRET } from '../support/real-cluster.ts';

const ANSIBLE = process.env.FACTSIM_ANSIBLE_PLAYBOOK ?? 'ansible-playbook';

const COMMANDS = {
  hostname: 'if [ "$1" = -f ]; then echo "$NAME.example.com"; else echo "$NAME"; fi',
  getent: `case $2 in
    m | m.example.com) echo "127.0.0.5 STREAM $2" ;;
    *.apps.example.com) echo "127.0.0.9 STREAM $2" ;;
    *) exit 2 ;;
  esac`,
  openshift: '[ "$NAME" = m ] && echo "openshift v3.11.0+62803d0-1"',
  docker: `[ "$NAME" = m ] || exit 1; if [ "$1" = images ]; then cat <<'END'\n${IMAGE_TABLE}END\nelse echo '${INSPECTION}'; fi`,
  crictl: `echo '{"images": [{"repoTags": ["quay.io/coreos/etcd:v3.2"]}, {"repoTags": null}]}'`,
  skopeo: `echo '{"Labels": {"version": "3.2.22"}}'`,
  facter: 'touch "$0.ran"; echo {}',
  ohai: 'touch "$0.ran"; echo {}',
  // What Ansible sees of a host that is down.
  ssh: 'echo "connect to host: Connection refused" >&2; exit 255',
};

/** Each local host has a root folder and an environment of its own. */
function gathered() {
  const below = (folder, files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
  const space = workspace({
    ...below('m', {
      ...hostFiles(),
      'etc/crio/crio.conf': '',
      'etc/sysconfig/KUBELET_HOSTNAME_OVERRIDE': 'm.example.com\n',
    }),
    'ansible.cfg': '[defaults]\nretry_files_enabled = False\nlocal_tmp = ./tmp\nremote_tmp = $PWD/tmp\n',
  });
  const { cwd, write, run } = space;
  const script = (name, text) => {
    write(`bin/${name}`, `#!/bin/sh\n${text}\n`);
    chmodSync(join(cwd, 'bin', name), 0o755);
  };
  for (const [name, text] of Object.entries(COMMANDS)) script(name, text);
  const local = (name) => {
    script(`python-${name}`, `NAME=${name} exec ${join(dirname(ANSIBLE), 'python')} "$@"`);
    return `ansible_connection=local ansible_python_interpreter=${cwd}/bin/python-${name} factsim_root=${cwd}/${name}`;
  };
  write(
    'hosts',
    `[OSEv3:children]\nmasters\netcd\nnodes\n[OSEv3:vars]\nopenshift_deployment_type=origin\noreg_auth_password=${SECRET}
openshift_master_default_subdomain=apps.example.com\nopenshift_master_cluster_public_hostname=www.example.com
[masters]\nm.example.com\n[etcd]\nm.example.com\n[nodes]
m.example.com ${local('m')} openshift_node_group_name=node-config-all-in-one
n.example.com ${local('n')} openshift_node_group_name=node-config-compute
down.example.com ansible_host=127.0.0.1 ansible_ssh_executable=${cwd}/bin/ssh openshift_node_group_name=node-config-compute\n`,
  );
  write('gather.yml', run('gather').stdout);
  const env = {
    PATH: `${cwd}/bin:${process.env.PATH}`,
    HOME: cwd,
    LANG: 'C.UTF-8',
    https_proxy: `http://user:${SECRET}@127.0.0.1:9`,
  };
  const { stdout, stderr } = spawnSync(ANSIBLE, ['-i', 'hosts', '--check', '--diff', '-vvv', 'gather.yml'], {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { ...space, output: stdout + stderr };
}

test('the playbook gathers what check reads, and nothing secret', { timeout: 240_000 }, () => {
  const { cwd, read, write, run, output } = gathered();
  expect(output).toMatch(/^m\.example\.com +: ok=\d+ +changed=0 +unreachable=0 +failed=0/m);
  expect(output).toMatch(/^down\.example\.com +: .* unreachable=1/m);
  const results = readdirSync(join(cwd, 'gathered')).map((name) => read(`gathered/${name}`));
  expect([output, ...results].filter((text) => text.includes(SECRET))).toEqual([]);
  expect(readdirSync(join(cwd, 'bin')).filter((name) => name.endsWith('.ran'))).toEqual([]);

  const [master, node] = ['m', 'n'].map((name) => JSON.parse(read(`gathered/${name}.example.com.json`)));
  expect(master.found).toMatchObject({
    hostname: 'm',
    fqdn: 'm.example.com',
    installedVersion: '3.11.0',
    bootstrapped: true,
    nameOverride: 'm.example.com',
    localFacts: { common: { http_proxy: 'http://proxy.example.com:3128' }, master: { api_port: '8443' } },
    masterConfig: {
      kubernetesMasterConfig: { masterIP: '10.0.0.5', schedulerConfigFile: '/etc/origin/master/scheduler.json' },
      networkConfig: { clusterNetworks: [{ cidr: '10.128.0.0/14', hostSubnetLength: 9 }] },
      oauthConfig: { identityProviders: [] },
    },
    nodeConfig: { networkConfig: { mtu: 1450 } },
    images: [
      { names: [IMAGE], version: 'v3.11.98' },
      { names: ['quay.io/coreos/etcd:v3.2'], version: '3.2.22' },
    ],
    unread: [],
  });
  expect(node.found).toMatchObject({ localFacts: null, bootstrapped: false, unread: ['images (ValueError)'] });
  expect(node.dns).toEqual({
    '*.apps.example.com': '127.0.0.9',
    'console.apps.example.com': '127.0.0.9',
    m: '127.0.0.5',
    'm.example.com': '127.0.0.5',
    n: null,
    'n.example.com': null,
    'down.example.com': null,
    'www.example.com': null,
  });

  const check = 'check -i hosts --build 3.10.50 --json --machines gathered';
  expect(run(check)).toMatchObject({ status: 2, stderr: expect.stringContaining('down.example.com was unreachable') });
  write('down.yaml', 'down.example.com: { hostname: down.example.com }\n');
  const { refusals, unchecked } = run(`${check} --machines down.yaml`).json;
  expect(refusals).toContainEqual(expect.objectContaining({ message: 'n.example.com does not resolve' }));
  expect(unchecked.filter(({ id }) => ['fqdn', 'fact-file', 'master-config'].includes(id))).toEqual([]);
});
