import { describe, expect, test } from 'vitest';
import { memoryFiles } from '../../../src/ansible/inventory/files.ts';
import { readInventory } from '../../../src/ansible/inventory/read.ts';
import { resolve } from '../../../src/entry/library.ts';
import { diskFiles } from '../../../src/load/disk.ts';
import { requireKnownMachines } from '../../../src/load/machines/known.ts';
import { readMachines } from '../../../src/load/machines/read.ts';
import { inventory } from '../../support/cli.ts';
import { HOST, indentedYaml, read, saved } from './support.ts';

const facts = {
  ansible_nodename: 'm',
  ansible_fqdn: HOST,
  ansible_default_ipv4: { address: '10.0.0.5', mtu: 9001 },
  ansible_system_vendor: 'Red Hat',
  ansible_product_name: 'OpenStack Compute',
  ansible_local: { openshift: { common: { dns_domain: 'old.local' } } },
  ansible_eth1: { ipv4: { address: '192.168.0.5' } },
};
const result = { ansible_facts: facts, changed: false };
const down = JSON.stringify({ unreachable: true, msg: 'timed out {' });
const json = JSON.stringify;
const output = `${HOST} | SUCCESS => ${json(result, null, 4)}\n`;
const tagged = (value) => ({ value, tags: [{ __ansible_type: 'Origin' }], __ansible_type: '_AnsibleTaggedStr' });
const wrapped = json({ __payload__: json({ ...facts, ansible_nodename: tagged('m') }) });

test.each([
  ['a --tree folder', { [`facts/${HOST}`]: json(result) }],
  ['a JSON fact cache', { [`facts/${HOST}`]: json(facts, null, 4), 'facts/localhost': '{"module_setup": true}' }],
  ["ansible-core 2.20's cache", { [`facts/s1_${HOST}`]: wrapped, 'facts/s1_localhost': json({ __payload__: '{}' }) }],
  ['that cache with a prefix', { [`facts/prod_s1_${HOST}`]: wrapped }],
  ['an older cache with a prefix', { [`facts/prod_${HOST}`]: json(facts), 'facts/prod_localhost': '{}' }],
  ['a YAML cache', { [`facts/${HOST}`]: indentedYaml(facts, ''), 'facts/localhost': 'other: 1' }],
  [
    "the json callback's document",
    { facts: ` [WARNING]: x\n${json({ plays: [{ tasks: [{ hosts: { [HOST]: result } }] }] }, null, 4)}` },
  ],
  ['output as YAML', { facts: `${HOST} | SUCCESS => \n${indentedYaml(result, '    ')}` }],
  ["a playbook's output", { facts: `ok: [${HOST}] => ${json(result)}\nok: [${HOST}]\n` }],
  ['output with -vvv', { facts: `<${HOST}> (0, '${json(result)}', '')\n${output}META: ran handlers` }],
  [
    'output from a web page',
    { facts: output.replaceAll(' ', '\u00a0').replace('OpenStack\u00a0', 'OpenStack ').replace('Red\u00a0', 'Red ') },
  ],
  ['a cache in one file', { facts: json({ [HOST]: facts }) }],
  [
    'saved output',
    {
      facts: ` [WARNING]: x\n${HOST} | SUCCESS => ${json(result, null, 4)}\n`,
    },
  ],
  [
    'coloured output from Windows',
    {
      facts: `\ufeff\u001b[0;32m${HOST} | SUCCESS => ${json(result, null, 4).replaceAll('\n', '\u001b[0m\r\n\u001b[0;32m')}`,
    },
  ],
])('%s gives the machine', (_, files) => {
  const machine = {
    hostname: 'm',
    ip: '10.0.0.5',
    mtu: 9001,
    platform: 'openstack',
    localFacts: facts.ansible_local.openshift,
    facts: { ...facts, module_setup: true },
    observed: { factFile: { file: expect.stringContaining('facts'), shows: facts.ansible_local.openshift } },
  };
  expect([...read(files)]).toEqual([[HOST, machine]]);
});

test.each([
  [{ ansible_system_vendor: 'Google' }, 'gce'],
  [{ ansible_system_vendor: 'Amazon EC2' }, 'aws'],
  [
    { ansible_virtualization_type: 'xen', ansible_virtualization_role: 'guest', ansible_product_version: '4.2.amazon' },
    'aws',
  ],
  [{ ansible_system_vendor: 'Microsoft Corporation', ansible_product_name: 'Virtual Machine' }, 'azure'],
  [{ ansible_system_vendor: 'VMware, Inc.' }, 'vsphere'],
  [{ ansible_system_vendor: 'Dell Inc.' }, 'none'],
  [{}, undefined],
])('%j is %s', (hardware, platform) => {
  expect(read({ 'facts/m': json({ ansible_nodename: 'm', ...hardware }) }).get('m').platform).toBe(platform);
});

test('a file of our own adds to gathered facts, and templates can read both', () => {
  const machines = read(
    { [`facts/${HOST}`]: json(result), 'more.yaml': `machines:\n  ${HOST}: {installedVersion: 3.10.14}` },
    'facts',
    'more.yaml',
  );
  const { hosts } = resolve({
    build: '3.10.83',
    inventory: inventory(['openshift_ip={{ ansible_eth1.ipv4.address }}']),
    machines: Object.fromEntries(machines),
  });
  expect([hosts[HOST].openshift.common.ip, hosts[HOST].vars.openshift_version]).toEqual(['192.168.0.5', '3.10.14']);
});

test.each([
  [`${HOST}:\n  hostnmae: m`, 'facts:2: m.example.com has the unknown key hostnmae. Did you mean hostname?'],
  [`${HOST}:\n  ip: 10.0.0.256`, 'facts:2: m.example.com.ip is not an IPv4 address.'],
  [`${HOST}:\n  installedVersion: 3.10`, 'facts:2: m.example.com.installedVersion must be text'],
  [`${HOST}: {ip: 10.0.0.1}\n${HOST}: {ip: 10.0.0.2}`, 'facts:2: the key m.example.com is given twice'],
  [`\n${HOST} | SUCCESS => {\n"ansible_facts": {`, 'facts:2: the facts of m.example.com are cut short'],
])('%j is refused at its line', (text, message) => {
  expect(() => read({ facts: text })).toThrow(message);
});

const unparsed = json({ ...facts, ansible_local: { openshift: 'error loading fact - please check content' } });
const other = { 'facts/other.example.com': json(result) };

test.each([
  [
    'an unreachable host',
    { ...other, [`facts/${HOST}`]: down },
    `facts/${HOST}: ${HOST} was unreachable (timed out {)`,
  ],
  ['two of them', { 'facts/a': down, 'facts/b': down }, 'Also unusable: b.'],
  [
    'one in saved output',
    { facts: `\n\nd | UNREACHABLE! => ${down}\n${output}` },
    'facts:3: d was unreachable (timed out',
  ],
  ['one on one line', { facts: `${output}d | UNREACHABLE!: no route\n` }, 'd was unreachable (no route)'],
  [
    'a failed setup',
    { ...other, 'facts/d': json({ changed: false, msg: 'Missing sudo password' }) },
    'gathering failed on d (Missing sudo password)',
  ],
  [
    'a failed module',
    { facts: `d | FAILED! => ${json({ ansible_facts: {}, msg: 'MODULE FAILURE', module_stdout: 'no python\r\n' })}` },
    '(MODULE FAILURE: no python)',
  ],
  ['a failed control host alone', { 'facts/localhost': down }, 'localhost was unreachable'],
  [
    'a fact file that Ansible could not parse',
    { [`facts/${HOST}`]: unparsed },
    'could not parse /etc/ansible/facts.d/openshift.fact',
  ],
  ['an empty file', { facts: '\n' }, 'facts: this file is empty'],
  ['an empty file in a folder', { ...other, 'facts/d': '' }, 'facts/d: this file is empty'],
  ['an empty mapping', { facts: 'machines: {}' }, 'no machine is described'],
  ['an empty folder', { 'facts/.keep': '' }, 'this folder is empty'],
  [
    'a folder of folders',
    { 'facts/prod/m': json(result) },
    'only folders. Name the one with the facts, such as facts/prod.',
  ],
  [
    'filtered facts',
    { ...other, 'facts/d': json({ ansible_facts: { ansible_local: {} } }) },
    'no facts of d that give its names',
  ],
  [
    "an installer's log",
    { facts: `ok: [d] => ${json({ ansible_facts: { openshift: { common: { hostname: 'd' } } } })}` },
    'no facts of d',
  ],
  ['a cache entry without facts', { ...other, 'facts/d': '{}' }, 'no facts of d'],
  ["another module's output", { facts: `d | SUCCESS => ${json({ ping: 'pong' })}` }, 'no facts of d'],
  ['a file cut short', { 'facts/d': json(result).slice(0, 60) }, 'the facts of d are cut short'],
  ['a garbled payload', { 'facts/s1_d': json({ __payload__: '{"a' }) }, 'the facts of d are cut short'],
  ['facts that lost their heading', { facts: `${output}{\n"ansible_nodename": "d"}` }, 'the facts of d are cut short'],
  ['output that lost its start', { facts: `  "ansible_nodename": "d"}\n${output}` }, 'facts:1: the facts of d'],
  ['other text', { facts: 'ERROR! the inventory was not found' }, 'neither facts nor a file of machines'],
])('%s is refused with the cause', (_, files, message) => {
  expect(() => read(files)).toThrow(message);
});

test.each([
  [down, `${HOST}: {hostname: m}`, `${HOST}: {installedVersion: 3.10.14}`],
  [unparsed, `${HOST}: {localFacts: {}}`, `${HOST}: {mtu: 1400}`],
])('a later path makes up for %s, if it gives what is missing', (broken, enough, tooLittle) => {
  const files = { [`facts/${HOST}`]: broken, enough, tooLittle };
  expect(read(files, 'facts', 'enough').get(HOST).hostname).toBe('m');
  expect(() => read(files, 'facts', 'tooLittle')).toThrow(`facts/${HOST}: `);
});

test.each([
  [`facts/${HOST}`, json({ ...facts, ansible_env: { LAST: 'ok: [a] => b | SUCCESS' } })],
  ['facts', `# copied from m | SUCCESS\n${HOST}: {hostname: m}`],
])('what only looks like a heading in %s is none', (path, text) => {
  expect(read({ [path]: text }).get(HOST).hostname).toBe('m');
});

test('later facts add to earlier ones, and take nothing away', () => {
  const stored = { node: { sdn_mtu: '1400' } };
  const files = {
    [`facts/${HOST}`]: json(result),
    [`filtered/${HOST}`]: json({ ansible_facts: { ansible_local: { openshift: stored } } }),
    own: `${HOST}: {facts: {ansible_eth2: {mtu: 1}}}`,
  };
  expect(read(files, 'facts', 'filtered', 'own').get(HOST)).toMatchObject({
    platform: 'openstack',
    localFacts: stored,
    facts: { ansible_eth1: facts.ansible_eth1, ansible_eth2: { mtu: 1 } },
  });
});

test('saved output may be larger than any other file', () => {
  const body = json({ ansible_facts: { ...facts, ansible_env: 'x'.repeat(35_000) } }, null, 4);
  const file = saved(Array.from({ length: 500 }, (_, n) => `n${n}.example.com | SUCCESS => ${body}\n`).join(''));
  const machines = readMachines([file], diskFiles);
  expect([machines.size, machines.get('n499.example.com').ip]).toEqual([500, '10.0.0.5']);
});

test.each([
  ['m', {}, `Did you mean ${HOST}?`],
  ['m.example.con', {}, `Did you mean ${HOST}?`],
  ['10.0.0.5', { hostname: HOST }, `Did you mean ${HOST}?`],
  [`prod_${HOST}`, {}, 'Take prod_ off the names'],
  ['elsewhere.invalid', {}, `The inventory has ${HOST}.`],
])('machines named like %s belong to no host', (name, machine, message) => {
  const hosts = readInventory(['hosts'], memoryFiles({ hosts: `[nodes]\n${HOST}` }));
  const machines = new Map([
    ['localhost', {}],
    [name, machine],
  ]);
  expect(() => requireKnownMachines(machines, hosts, 'facts')).toThrow(message);
  expect(() => requireKnownMachines(machines.set(HOST, {}), hosts, 'facts')).not.toThrow();
});

test("gathered facts give the host's own interfaces, and not those of the SDN", () => {
  const device = (address, netmask) => ({ mtu: 9000, ipv4: { address, netmask } });
  const wired = {
    ...facts,
    ansible_interfaces: ['lo', 'tun0', 'bond-a', 'eth2'],
    ansible_lo: device('127.0.0.1', '255.0.0.0'),
    ansible_tun0: device('10.128.0.1', '255.255.254.0'),
    ansible_bond_a: device('192.168.0.5', '255.255.252.0'),
    ansible_eth2: { mtu: 1500 },
  };
  expect(read({ [`facts/${HOST}`]: json(wired) }).get(HOST).interfaces).toEqual([
    { name: 'bond-a', ip: '192.168.0.5', prefix: 22, mtu: 9000 },
  ]);
});

describe('what gathered facts tell of the network', () => {
  const machineWith = (more) => read({ [`facts/${HOST}`]: json({ ...facts, ...more }) }).get(HOST);

  test('a further address on an interface counts too', () => {
    const [ipv4, further] = ['10.0.0.5', '10.0.0.50'].map((address) => ({ address, netmask: '255.255.255.0' }));
    const { interfaces } = machineWith({
      ansible_interfaces: ['eth0'],
      ansible_eth0: { ipv4, ipv4_secondaries: [further] },
    });
    expect(interfaces).toEqual([ipv4, further].map(({ address }) => ({ name: 'eth0', ip: address, prefix: 24 })));
  });

  test.each([
    [{ search: ['example.com', 'example.net'] }, ['example.com', 'example.net']],
    [{ nameservers: ['10.0.0.2'] }, []],
    [undefined, undefined],
  ])('the resolver %j searches %j', (resolver, expected) => {
    expect(machineWith({ ansible_dns: resolver }).searchDomains).toEqual(expected);
  });

  test.each([
    [HOST, 'localhost.localdomain', { [HOST]: '127.0.0.1' }],
    [HOST, HOST, undefined],
    ['localhost.localdomain', 'localhost', undefined],
  ])('%s with the reverse name %s has the records %j', (name, reverse, expected) => {
    expect(machineWith({ ansible_nodename: name, ansible_fqdn: reverse }).dns).toEqual(expected);
  });
});
