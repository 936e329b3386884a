/** Clusters whose hosts all differ. Each function takes the number of hosts and a seed, and they agree on the hosts' names. */
import { clusterInventory } from './inputs.js';

const MASTERS = 3;

const domainOf = (seed) => `site${seed % 1000}.example.com`;
const addressOf = (number) => `10.${1 + (number >> 16)}.${(number >> 8) & 255}.${number & 255}`;
const passwordOf = (number, seed) => `pw${(Math.imul(number + seed, 2654435761) >>> 0).toString(36)}x${number}`;

/** The hosts of `clusterInventory`, masters first. */
function namesOf(hosts, seed) {
  const short = (number) => (number < MASTERS ? `master${number + 1}` : `node${number - MASTERS}`);
  return Array.from({ length: hosts }, (_, number) => `${short(number)}.${domainOf(seed)}`);
}

/** `clusterInventory` with more variables for all, and a line of its own for each host. */
function extended(hosts, seed, shared, own) {
  const lines = namesOf(hosts, seed).map((name, number) => `${name} ${own(number)}`);
  return [clusterInventory(hosts, seed), '[OSEv3:vars]', ...shared, '[nodes]', ...lines, ''].join('\n');
}

/** Each host has its own public name and address, and each ten hosts are a group with variables. */
export function variedInventory(hosts, seed) {
  const own = (number) =>
    `openshift_public_hostname=public${number}.${domainOf(seed)} openshift_public_ip=${addressOf(2 ** 20 + number)} slot=${number}`;
  const racks = namesOf(hosts, seed).flatMap((name, number) =>
    number % 10 === 0 ? [`[rack${number}:vars]\nrack=r${number}\n[rack${number}]`, name] : name,
  );
  return `${extended(hosts, seed, [], own)}${racks.join('\n')}\n`;
}

/** Templates that read the host's own variables, the first master's, and those of every master. */
export function templatedInventory(hosts, seed) {
  const shared = [
    "openshift_public_hostname={{ inventory_hostname_short }}-{{ slot }}.{{ hostvars[groups['masters'][0]].domain }}",
    "openshift_no_proxy={{ groups['masters'] | map('extract', hostvars, 'label') | join(',') }}",
    "openshift_docker_options=--log-opt max-file={{ groups['nodes'] | length }} --label slot={{ slot }}",
  ];
  return extended(hosts, seed, shared, (number) => `slot=${number} label="h{{ slot }}.{{ domain }}"`);
}

/** Each host has its own passwords, one of them inside the URL of its proxy. */
export function secretInventory(hosts, seed) {
  const own = (number) =>
    `ansible_become_pass=${passwordOf(number, seed)} openshift_https_proxy=http://user${number}:${passwordOf(hosts + number, seed)}@proxy.example.com:3128`;
  return extended(hosts, seed, [`openshift_master_htpasswd_users={'admin': '$apr1$${passwordOf(-1, seed)}'}`], own);
}

/** JSON for `--machines`. As with `gather`, a master has looked up every host, and a node itself and the masters. */
export function machinesWithDns(hosts, seed) {
  const domain = domainOf(seed);
  const records = namesOf(hosts, seed).map((name, number) => [name, addressOf(number + 1)]);
  const cluster = ['api', 'console'].map((name) => [`${name}.${domain}`, addressOf(1)]);
  const machines = records.map(([name, ip], number) => {
    const known = number < MASTERS ? records : [[name, ip], ...records.slice(0, MASTERS)];
    const dns = Object.fromEntries([...known, ...cluster]);
    return [name, { hostname: name, fqdn: name, ip, dns, searchDomains: [domain] }];
  });
  return JSON.stringify(Object.fromEntries(machines));
}

/** A log with the facts of every host, in which the last one fails. */
export function clusterLog(hosts, seed) {
  const names = namesOf(hosts, seed);
  const facts = names.map((name, number) => {
    const common = { hostname: name, raw_hostname: name, ip: addressOf(number + 1), deployment_type: 'origin' };
    return `ok: [${name}] => ${JSON.stringify({ ansible_facts: { openshift: { common } }, changed: false })}`;
  });
  return [
    'openshift-ansible-3.11.146-1.git.0.fcedb45.el7.noarch',
    'PLAY [Initialize cluster facts] ****\n\nTASK [Gather Cluster facts] ****',
    ...facts,
    `\nTASK [openshift_node : Copy a file] ****\nfatal: [${names.at(-1)}]: FAILED! => {"msg": "no space"}\n`,
  ].join('\n');
}
