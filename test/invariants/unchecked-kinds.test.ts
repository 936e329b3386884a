import { expect, test } from 'vitest';
import { clusterAfter } from '../../src/cluster/cluster.ts';
import { FINDING_IDS, INVARIANTS } from '../../src/invariants/findings.ts';
import { limitsOf, mergedUnchecked, uncheckedOf } from '../../src/invariants/unchecked.ts';
import { MASTER, NODE } from '../support/cases.ts';
import { resultOf } from '../support/results.ts';
import { hostsIn, ON_GCE, USED } from './examples.ts';

const registry = { openshift: '3.11.146', etcd: '3.2.22' };
const ETCD_HOST = { more: hostsIn(['etcd'], 'e.example.com'), others: { 'e.example.com': USED } };
const UNREACHED = { alter: { account: null } };

test.each([
  ['metadata', { ...UNREACHED, master: { platform: 'aws' } }, [MASTER]],
  ['metadata', { ...UNREACHED, master: { platform: 'gce' } }, [MASTER]],
  ['metadata', { ...UNREACHED, master: { platform: 'vsphere' } }, undefined],
  ['metadata', { ...UNREACHED, master: ON_GCE }, undefined],
  ['metadata', { master: { platform: 'aws' } }, undefined],
  ['fqdn', { master: { hostname: undefined, facts: {} } }, undefined],
  ['dropped-address', { vars: ['openshift_ip=10.0.0.9'] }, undefined],
  [
    'dropped-address',
    { vars: ['openshift_ip=10.0.0.9'], master: { ip: undefined }, alter: { facts: null } },
    undefined,
  ],
  ['installed-version', { node: { nodeConfig: {} } }, [NODE]],
  ['installed-version', { master: { masterConfig: {} } }, [MASTER]],
  ['installed-version', { playbook: 'upgrade' }, [MASTER]],
  ['node-config', { ...ETCD_HOST, others: { 'e.example.com': { bootstrapped: true } } }, undefined],
  ['later-steps', { build: '3.0.7' }, undefined],
  ['newest-openshift', { registry: {}, vars: ['openshift_release=x'] }, undefined],
  ['newest-etcd', { node: {} }, undefined],
  ['newest-etcd', { node: {}, registry: {} }, []],
])('the entry %s in %j concerns %j', (id, given, names) => {
  const result = resultOf({ registry, ...given });
  expect(uncheckedOf(result, clusterAfter(result)).find((entry) => entry.id === id)?.names).toEqual(names);
});

test('the assumptions are the entries that take something for granted', () => {
  const unchecked = [
    { id: 'a', about: 'A', assumed: 'Taken to be A', names: [MASTER] },
    { id: 'b', about: 'B', names: [] },
  ];
  expect(limitsOf({ unchecked })).toEqual({ assumptions: [{ about: 'Taken to be A', names: [MASTER] }], unchecked });
});

test('the entries of several runs are merged by their ids', () => {
  const entry = (id, ...names) => ({ id, about: id.toUpperCase(), names });
  expect(mergedUnchecked([entry('a', MASTER), entry('b'), entry('a', NODE, MASTER)])).toEqual([
    entry('a', MASTER, NODE),
    entry('b'),
  ]);
});

test('a table can name each invariant', () => expect(FINDING_IDS).toEqual(INVARIANTS.map(({ id }) => id)));
