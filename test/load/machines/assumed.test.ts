import { expect, test } from 'vitest';
import { completeMachine } from '../../../src/contract/machine.ts';
import { resolve } from '../../../src/entry/library.ts';
import { machineFromFacts } from '../../../src/load/machines/setup-facts.ts';
import { inventory } from '../../support/cli.ts';
import { HOST } from './support.ts';

const REVERSE = 'ip-10-0-0-5.ec2.internal';
const OWN = 'm.corp.example.com';
const gathered = {
  ansible_nodename: 'm',
  ansible_fqdn: REVERSE,
  ansible_default_ipv4: { address: '10.0.0.5', mtu: 9001 },
  ansible_local: {},
  ansible_effective_user_id: 0,
};
const machine = (facts) => completeMachine(HOST, 0, machineFromFacts({ ...gathered, ...facts }));
const cached = (hostname, public_hostname, more = {}) => ({
  openshift: { common: { hostname, public_hostname }, ...more },
});
const stored = (openshift) => ({ ansible_local: { openshift } });
const commonOf = (facts, ...vars) =>
  resolve({
    build: '3.10.83',
    inventory: inventory(vars),
    machines: { [HOST]: machineFromFacts({ ...gathered, ...facts }) },
  }).hosts?.[HOST].openshift.common;

test.each([
  ['a qualified hostname', { ansible_nodename: OWN }, OWN],
  ['a short hostname', {}, 'm'],
  ['a reverse name that extends the short one', { ansible_fqdn: OWN }, OWN],
  ['a reverse name that only begins alike', { ansible_fqdn: 'mail.example.com' }, 'm'],
  [
    'a cache whose names were stored',
    { ...cached(OWN, OWN), ...stored({ common: { hostname: OWN, public_hostname: OWN } }) },
    'm',
  ],
  [
    "a cache with the cloud's names",
    cached(REVERSE, OWN, { provider: { network: { hostname: REVERSE, public_hostname: OWN } } }),
    'm',
  ],
  ['a cache that fell back on the address', cached('10.0.0.5', '10.0.0.5'), 'm'],
  ['a cache with two likely names', cached(OWN, HOST), 'm'],
  [
    'a cache from before a renaming',
    { openshift: { common: { hostname: 'old.example.com', raw_hostname: 'old' } } },
    'm',
  ],
])('with %s, the FQDN is assumed', (_, facts, fqdn) => {
  expect(machine(facts)).toMatchObject({ fqdn, assumed: { fqdn: true } });
});

test.each([
  ['both names', cached(OWN, OWN), OWN],
  ['the name that is not stored', { ...cached(HOST, OWN), ...stored({ common: { hostname: HOST } }) }, OWN],
  ["the name that is the host's own", cached('api.example.com', OWN), OWN],
  [
    'a name that was lower-cased',
    { ...cached(OWN, OWN), ansible_nodename: 'M.corp.example.com' },
    'M.corp.example.com',
  ],
])('a cache shows the FQDN by %s', (_, facts, fqdn) => {
  expect(machine(facts)).toMatchObject({ fqdn, assumed: { fqdn: false } });
});

test('the installer goes by the hostname, and templates by the reverse name', () => {
  const common = commonOf({ ansible_nodename: OWN }, 'openshift_public_hostname={{ ansible_fqdn }}');
  expect([common.hostname, common.public_hostname]).toEqual([OWN, REVERSE]);
});

test.each([
  ['m', HOST],
  ['other', 'other'],
])('ansible_hostname %s is not what hostname prints', (short, hostname) => {
  expect(machine({ ansible_nodename: undefined, ansible_hostname: short })).toMatchObject({
    hostname,
    assumed: { names: true },
  });
});

test('a stored node.bootstrapped only suggests the bootstrap config', () => {
  const facts = stored({ node: { bootstrapped: true } });
  expect(machine(facts)).toMatchObject({ bootstrapped: true, assumed: { bootstrapped: true } });
  expect(machine({ ...facts, openshift_is_bootstrapped: true }).assumed.bootstrapped).toBe(false);
});

const roles = (...roles) => ({ openshift: { common: {}, current_config: { roles } } });

test.each([
  ['a fresh host', {}, false],
  ['a host with a fact file', stored({ node: {} }), false],
  ['a cache that agrees with its run', { ...stored({ node: {} }), ...roles('node') }, false],
  ['a cache from before the run added a section', { ...stored({ node: {} }), ...roles('node', 'master') }, true],
  ['a cache from before the run wrote the file', roles('node'), true],
  ['facts gathered without root', { ansible_effective_user_id: 1000 }, true],
  ['a fact file that could not be opened', stored({}), true],
  ['facts without ansible_local', { ansible_local: undefined }, true],
])('whether the stored facts of %s are assumed', (_, facts, isAssumed) => {
  expect(machine(facts).assumed.localFacts).toBe(isAssumed);
});

test('a stored value that the cached run has replaced or erased is gone', () => {
  const common = { dns_domain: 'old.local', portal_net: '172.30.0.0/16', http_proxy: 'http://proxy.example.com' };
  const latest = { all_hostnames: [], dns_domain: 'old.local', portal_net: '172.24.0.0/14' };
  expect(machine({ ...stored({ common }), openshift: { common: latest } }).localFacts).toEqual({
    common: { dns_domain: 'old.local' },
  });
});

test.each(['ansible_eth0.ipv4.address', 'ansible_distribution'])('%s is not made up for a gathered host', (fact) => {
  expect(() => commonOf({}, `openshift_public_hostname={{ ${fact} }}`)).toThrow(`not known for ${HOST}`);
});

test('a machine with a few facts by hand still gets the others', () => {
  const { hosts } = resolve({
    build: '3.10.83',
    inventory: inventory(['openshift_public_hostname={{ ansible_hostname }}.{{ ansible_architecture }}']),
    machines: { [HOST]: { facts: { ansible_hostname: 'x' } } },
  });
  expect(hosts[HOST].openshift.common.public_hostname).toBe('x.x86_64');
});

test('a fact that a whole gathering lacks is undefined', () => {
  const whole = { ansible_distribution: 'CentOS', ansible_interfaces: ['ens3'], ansible_system_vendor: 'Dell Inc.' };
  expect(
    commonOf(whole, "openshift_public_hostname={{ 'yes' if ansible_eth0 is defined else 'none' }}").public_hostname,
  ).toBe('none');
});

test("a cloud host's cache gives the common facts that its installer left there", () => {
  const common = {
    all_hostnames: ['10.0.0.5', OWN],
    config_base: '/etc/origin',
    dns_domain: 'cluster.local',
    generate_no_proxy_hosts: true,
    hostname: OWN,
    internal_hostnames: ['10.0.0.5', OWN],
    ip: '10.0.0.5',
    kube_svc_ip: '172.30.0.1',
    portal_net: '172.30.0.0/16',
    public_hostname: OWN,
    public_ip: '10.0.0.5',
    raw_hostname: OWN,
  };
  const facts = {
    ...gathered,
    ...stored({ common: { generate_no_proxy_hosts: true, portal_net: '172.30.0.0/16' }, node: {} }),
    ansible_nodename: OWN,
    ansible_system_vendor: 'Amazon EC2',
  };
  const balancer = (cache) =>
    resolve({
      build: '3.11.146',
      inventory: `${inventory([])}\n[lb]\n${OWN}\n[OSEv3:children]\nlb\n`,
      machines: { [OWN]: machineFromFacts(cache) },
    }).hosts[OWN].openshift.common;
  expect(balancer({ ...facts, openshift: { common } })).toEqual(common);
  expect(balancer(facts)).toEqual(common);
});
