/** Inputs for the benchmarks, all drawn from one seed. */
import fc from 'fast-check';
import { asCase, cases } from '../dist/arbitraries.js';
import { selectBuilds } from '../dist/index.js';

/** One-host installs as the fuzzer draws them, with many settings and used machines. */
export function drawnCases(count, seed) {
  const single = cases({ builds: '>=3.10.0', playbook: 'install', mistakes: false }).filter(
    ({ machines }) => Object.keys(machines).length === 1,
  );
  return fc.sample(single, { seed, numRuns: count, unbiased: true }).map((drawn) => asCase(drawn));
}

const octet = fc.integer({ min: 1, max: 254 });
const named = (domain) => fc.nat(99_999).map((number) => `host${number}.${domain}`);

const SETTINGS = {
  openshift_portal_net: fc.integer({ min: 18, max: 31 }).map((second) => `172.${second}.0.0/16`),
  osm_cluster_network_cidr: fc.integer({ min: 32, max: 63 }).map((quarter) => `10.${quarter * 4}.0.0/14`),
  openshift_http_proxy: named('example.com').map((name) => `http://${name}:3128`),
  openshift_master_cluster_public_hostname: named('public.example.com'),
  openshift_master_default_subdomain: named('apps.example.com'),
  openshift_public_ip: octet.map((last) => `192.0.2.${last}`),
  openshift_public_hostname: fc.constant('www.{{ inventory_hostname }}'),
  oreg_url: named('example.com').map((name) => `${name}/openshift3/ose-\${component}:\${version}`),
};

function ordinaryCase([build, type, name, isShort, [third, last], settings]) {
  const lines = [
    '[OSEv3:children]\nmasters\netcd\nnodes\n[OSEv3:vars]',
    `openshift_deployment_type=${type}\nopenshift_release="${build.line}"`,
    ...(type === 'origin' ? [] : ['oreg_auth_user=reader\noreg_auth_password=demo']),
    ...settings.map(([variable, value]) => `${variable}=${value}`),
    `[masters]\n${name}\n[etcd]\n${name}\n[nodes]\n${name} openshift_node_group_name=node-config-all-in-one\n`,
  ];
  const machine = { hostname: isShort ? name.split('.')[0] : name, fqdn: name, ip: `10.0.${third}.${last}` };
  return { build: build.tag, inventory: lines.join('\n'), machines: { [name]: machine } };
}

/** All-in-one installs with up to four common settings. Every release of factsim can read them. */
export function ordinaryCases(count, seed, builds = '>=3.10.0') {
  const setting = fc.oneof(...Object.entries(SETTINGS).map(([name, value]) => fc.tuple(fc.constant(name), value)));
  const parts = fc.tuple(
    fc.constantFrom(...selectBuilds(builds)),
    fc.constantFrom('origin', 'openshift-enterprise'),
    named('example.com'),
    fc.boolean(),
    fc.tuple(octet, octet),
    fc.uniqueArray(setting, { maxLength: 4, selector: ([name]) => name }),
  );
  return fc.sample(parts, { seed, numRuns: count, unbiased: true }).map(ordinaryCase);
}

/** Three masters behind a proxy, the variables of a production cluster, and a line for each node. */
export function clusterInventory(hosts, seed) {
  const domain = `site${seed % 1000}.example.com`;
  const masters = [1, 2, 3].map((number) => `master${number}.${domain}`);
  const nodes = Array.from(
    { length: hosts - 3 },
    (_, number) => `node${number}.${domain} openshift_node_group_name=node-config-compute zone=z${number % 3}`,
  );
  const unread = Array.from(
    { length: 60 },
    (_, number) => `openshift_logging_setting_${number}=${(seed + number) % 97}Gi`,
  );
  return [
    '[OSEv3:children]\nmasters\netcd\nnodes\n[OSEv3:vars]',
    `domain=${domain}`,
    'openshift_deployment_type=openshift-enterprise\noreg_auth_user=reader\noreg_auth_password=demo',
    `openshift_release="3.11"\nopenshift_portal_net=172.${16 + (seed % 12)}.0.0/16`,
    'openshift_master_cluster_hostname=api.{{ domain }}\nopenshift_master_cluster_public_hostname=console.{{ domain }}',
    'openshift_http_proxy=http://proxy.example.com:3128\nopenshift_https_proxy=http://proxy.example.com:3128',
    "openshift_master_identity_providers=[{'name': 'local', 'login': 'true', 'kind': 'HTPasswdPasswordIdentityProvider'}]",
    ...unread,
    ...['[masters]', ...masters, '[etcd]', ...masters, '[nodes]'],
    ...masters.map((master) => `${master} openshift_node_group_name=node-config-master-infra`),
    ...nodes,
    '',
  ].join('\n');
}

/** A table whose rows all differ, and all pass. */
export function bigTable(rows, seed) {
  const row = (number) => {
    const network = `172.${16 + ((seed + number) % 16)}.${number % 256}.0/24`;
    return `  - name: row ${number}
    builds: 3.11.${600 + ((seed + number) % 500)}
    vars: { openshift_portal_net: ${network} }
    machine: { hostname: host${number}.example.com, ip: 10.0.0.5 }
    expect: { findings: [], facts: { common.portal_net: ${network} } }\n`;
  };
  return `vars: { openshift_deployment_type: origin }\nrows:\n${Array.from({ length: rows }, (_, number) => row(number)).join('')}`;
}

/** A verbose log of about that many bytes, in which the cluster's first master fails at the end. */
export function failedLog(bytes, seed) {
  const host = `master1.site${seed % 1000}.example.com`;
  const result = JSON.stringify(
    { changed: false, lines: Array.from({ length: 40 }, (_, at) => `line ${seed + at}`) },
    null,
    4,
  );
  const task = `TASK [openshift_node : Look at a file] ****\nok: [${host}] => ${result}\n\n`;
  const failure = `TASK [openshift_node : Copy a file] ****\nfatal: [${host}]: FAILED! => {"msg": "no space"}\n`;
  return `PLAY [Configure nodes] ****\n\n${task.repeat(bytes / task.length)}${failure}`;
}
