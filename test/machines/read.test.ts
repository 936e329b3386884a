import { expect, test } from 'vitest';
import { resolve } from '../../src/case.ts';
import { memoryFiles } from '../../src/inventory/files.ts';
import { readMachines } from '../../src/machines/read.ts';
import { inventory } from '../support/cli.ts';

const HOST = 'm.example.com';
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
const read = (files, ...paths) => readMachines(paths.length > 0 ? paths : ['facts'], memoryFiles(files));

test.each([
  ['a --tree folder', { [`facts/${HOST}`]: JSON.stringify(result), 'facts/down.example.com': down }],
  [
    'a JSON fact cache',
    { [`facts/${HOST}`]: JSON.stringify(facts, null, 4), 'facts/localhost': '{"module_setup": true}' },
  ],
  ['a cache in one file', { facts: JSON.stringify({ [HOST]: facts }) }],
  [
    'saved output',
    {
      facts: ` [WARNING]: x\n${HOST} | SUCCESS => ${JSON.stringify(result, null, 4)}\ndown.example.com | UNREACHABLE! => ${down}\n`,
    },
  ],
  [
    'coloured output from Windows',
    {
      facts: `\ufeff\u001b[0;32m${HOST} | SUCCESS => ${JSON.stringify(result, null, 4).replaceAll('\n', '\u001b[0m\r\n\u001b[0;32m')}`,
    },
  ],
])('%s gives the machine', (_, files) => {
  const machine = {
    hostname: 'm',
    fqdn: HOST,
    ip: '10.0.0.5',
    mtu: 9001,
    platform: 'openstack',
    localFacts: facts.ansible_local.openshift,
    facts,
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
])('%j is %s', (hardware, platform) => {
  expect(read({ 'facts/m': JSON.stringify(hardware) }).get('m').platform).toBe(platform);
});

test('a file of our own adds to gathered facts, and templates can read both', () => {
  const machines = read(
    { [`facts/${HOST}`]: JSON.stringify(result), 'more.yaml': `machines:\n  ${HOST}: {installedVersion: 3.10.14}` },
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
