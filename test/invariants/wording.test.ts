/** All that a user is told, with an example of each cause and each kind of thing that is unchecked. Read the snapshots whenever they change. */
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { clusterAfter } from '../../src/cluster/cluster.ts';
import { INVARIANTS } from '../../src/invariants/findings.ts';
import { uncheckedOf } from '../../src/invariants/unchecked.ts';
import { UNCHECKED_KINDS } from '../../src/invariants/unchecked-kinds.ts';
import { MASTER, PROVIDERS } from '../support/cases.ts';
import { findingsFor, resultOf } from '../support/results.ts';
import { EXAMPLES } from './causes/all.ts';
import { hostsIn, REFUSED } from './examples.ts';

const pinned = (data, name) =>
  expect(stringify(data, { lineWidth: 0, aliasDuplicateObjects: false, sortMapEntries: true })).toMatchFileSnapshot(
    resolve(`test/invariants/wording/${name}.yaml`),
  );

test.each(INVARIANTS.map(({ id, severity, claim }) => [id, { severity, claim }]))('%s', async (id, invariant) => {
  const findings = EXAMPLES[id].map(([, given]) => findingsFor(given).find((finding) => finding.id === id));
  expect(findings.map((finding) => finding?.cause)).toEqual(EXAMPLES[id].map(([cause]) => cause));
  await pinned({ ...invariant, findings }, id);
});

const GATHERED = { module_setup: true, ansible_fqdn: MASTER, ansible_user_id: 'bob' };
const LOOKUPS = [
  "openshift_public_ip={{ lookup('env', 'IP') }}",
  "oreg_auth_password={{ lookup('pipe', 'pass registry') }}",
  'openshift_master_ldap_ca_file=/root/ca.crt',
];

/** Between them they leave every kind unchecked. */
const INCOMPLETE = [
  { master: { hostname: undefined, ip: undefined }, others: { 'other.example.com': {} } },
  { master: { hostname: undefined, ip: undefined, observed: { address: '10.0.0.5' } } },
  { master: { ip: undefined, facts: GATHERED }, vars: ['openshift_ip=10.0.0.9'] },
  { master: { hostname: undefined, platform: 'openstack' }, vars: PROVIDERS.openstack },
  { master: { facts: GATHERED, localFacts: { node: { bootstrapped: true } } } },
  { vars: [...LOOKUPS, 'openshift_master_session_name=a # b'] },
  { vars: [REFUSED] },
  { build: '3.0.7' },
  { only: 'facts' },
  { more: hostsIn(['new_nodes', 'new_etcd'], 'new.example.com openshift_node_group_name=node-config-compute') },
];

test('unchecked', async () => {
  // Only a checkout runs a build that is not modelled.
  const checkout = { ...resultOf({ build: '3.7.129' }), isOutline: undefined };
  // Only `check` takes a pinned version on trust.
  const trusting = { ...checkout, unknown: { ...checkout.unknown, versions: ['3.9.0'] } };
  // Only a file given with --machines leaves that open.
  const inferred = {
    ...checkout,
    hosts: checkout.hosts.map((host) =>
      Object.create(host, { machine: { value: { ...host.machine, observed: { isInferred: true } } } }),
    ),
  };
  const found = [...INCOMPLETE.map(resultOf), checkout, trusting, inferred].flatMap((result) =>
    uncheckedOf(result, clusterAfter(result)),
  );
  const examples = UNCHECKED_KINDS.map(({ id }) => found.find((entry) => entry.id === id) ?? id);
  expect(examples.filter((example) => typeof example === 'string')).toEqual([]);
  await pinned(examples, 'unchecked');
});
