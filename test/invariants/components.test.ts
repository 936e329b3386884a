import { expect, test } from 'vitest';
import { COMPONENT_INVARIANTS } from '../../src/invariants/components/invariants.ts';
import { PROVIDERS } from '../support/cases.ts';
import { findingsFor, resultOf } from '../support/results.ts';
import {
  CASSANDRA,
  CONTAINERIZED,
  ETCD_APART,
  FLANNEL,
  HAWKULAR,
  LOGGING,
  ON_NFS,
  S3,
  storingOn,
} from './causes/components.ts';
import { certificates, SITE } from './causes/configs.ts';
import { balancedOn } from './causes/networks.ts';
import { USED } from './examples.ts';

function causes(given) {
  expect(resultOf(given).hasCluster).toBe(true);
  return findingsFor(given)
    .filter(({ id }) => COMPONENT_INVARIANTS.some((invariant) => invariant.id === id))
    .map(({ cause }) => cause);
}

test.each([
  ['flannel-not-installed', { vars: FLANNEL }, ['3.10.0-0.36.0', '3.11.1159'], ['3.10.0-0.35.0']],
  [
    's3-without-loop',
    { vars: S3, more: storingOn() },
    ['3.10.30', '3.10.69', '3.11.0-0.12.0', '3.11.38'],
    ['3.10.29', '3.10.70', '3.11.0-0.11.0', '3.11.39'],
  ],
  ['no-kubelet', ETCD_APART, ['3.10.0-0.27.0', '3.10.0-0.31.0'], ['3.10.0-0.32.0']],
  ['never-written', ETCD_APART, ['3.10.0-0.56.0', '3.10.0-0.60.0'], ['3.10.0-0.53.0', '3.10.0-0.61.0']],
  ['container-config', CONTAINERIZED, ['3.10.0-0.40.0', '3.11.36'], ['3.10.0-0.39.0', '3.11.37']],
  ['results-renamed', { ansible: '2.9' }, ['3.10.183', '3.11.118'], ['3.11.119']],
  ['recursive-default', { vars: ON_NFS }, ['3.11.137', '3.11.1159'], ['3.10.183', '3.11.136']],
])('%s is found on the builds that have it', (cause, given, affected, free) => {
  const has = (build) => causes({ ...given, build }).includes(cause);
  expect([...affected, ...free].filter(has)).toEqual(affected);
});

test.each([
  ['the SDN off, for a plugin of the user', { vars: ['openshift_use_openshift_sdn=false'] }],
  ['flannel in the prerequisites', { vars: FLANNEL, playbook: 'prerequisites' }],
  ['an old build under Ansible 2.7', { build: '3.11.118', ansible: '2.7' }],
  ['the prerequisites under Ansible 2.8', { build: '3.11.118', ansible: '2.8', playbook: 'prerequisites' }],
  ['containerized without a load balancer', { build: '3.10.183', vars: ['containerized=true'] }],
  ['a host name for a route', { vars: [CASSANDRA[0], `${HAWKULAR}=metrics.example.com`] }],
  ['a URL for the route of a component that is off', { vars: [`${HAWKULAR}=https://metrics.example.com`] }],
  ['devices in a list', { more: storingOn() }],
  ['devices that cannot be known', { more: storingOn(`glusterfs_devices="{{ lookup('pipe', 'lsblk') }}"`) }],
  [
    'a topology that is not loaded',
    { vars: ['openshift_storage_glusterfs_heketi_topology_load=False'], more: storingOn('') },
  ],
  [
    'S3 switched off',
    { build: '3.11.38', vars: [...S3, 'openshift_storage_glusterfs_s3_deploy=False'], more: storingOn() },
  ],
  ['NFS with the switch set', { vars: [...ON_NFS, 'openshift_logging_es_pvc_dynamic=False'] }],
  ['NFS with the switch on', { vars: [...ON_NFS, 'openshift_logging_es_pvc_dynamic=True'] }],
  ['NFS without logging', { vars: ON_NFS.slice(LOGGING.length) }],
  ['a claim on a cloud', { vars: [...CASSANDRA, ...PROVIDERS.vsphere] }],
  ['a claim beside GlusterFS', { vars: CASSANDRA, more: storingOn() }],
  [
    'a claim of a class that the user names',
    { vars: [...CASSANDRA, 'openshift_metrics_cassandra_pvc_storage_class_name=own'] },
  ],
  ['a claim of a component that is off', { vars: CASSANDRA.slice(1) }],
])('nothing is found of %s', (_, given) => {
  expect(causes(given)).toEqual([]);
});

test("the registry's GlusterFS needs devices too, and the task goes by the build", () => {
  const more = storingOn('', 'glusterfs_registry');
  const fileOn = (build) =>
    findingsFor({ build, more })
      .find(({ cause }) => cause === 'no-devices')
      .at.split('/')
      .at(-1);
  expect(['3.10.29', '3.10.30', '3.11.0-0.11.0', '3.11.0-0.12.0'].map(fileOn)).toEqual([
    'glusterfs_common.yml',
    'heketi_load.yml',
    'glusterfs_common.yml',
    'heketi_load.yml',
  ]);
});

test('a cafile fails on the builds that extend the bundle early, unless the master is installed', () => {
  const vars = [certificates({ ...SITE, cafile: '/certs/signer.crt' })];
  const fails = (given) => findingsFor({ vars, ...given }).some(({ cause }) => cause === 'bundle-not-made');
  expect(['3.11.301', '3.11.302', '3.11.380', '3.11.381'].filter((build) => fails({ build }))).toEqual([
    '3.11.302',
    '3.11.380',
  ]);
  expect(fails({ build: '3.11.302', master: USED })).toBe(false);
});

test("a web server's port needs no label", () => {
  expect(findingsFor(balancedOn(443)).map(({ id }) => id)).not.toContain('port-denied');
});
