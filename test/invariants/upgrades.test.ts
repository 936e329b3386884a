/** What an upgrade does to each node, and the near misses that must stay clean. */
import { expect, test } from 'vitest';
import { MASTER, NODE } from '../support/cases.ts';
import { findingsFor } from '../support/results.ts';
import { WITH_ETCD_ON_NODE } from './causes/images.ts';
import { CRIO_ONLY, inGroup } from './causes/placement.ts';
import { USED, upgrade } from './examples.ts';

const found = (id, given) =>
  findingsFor(given)
    .filter((finding) => finding.id === id)
    .map(({ cause, hosts, task }) => [cause, ...hosts, task].filter(Boolean));

test.each([
  ['the whole upgrade', {}, [['node-passed-over', NODE]]],
  ['that of the control plane', { playbook: 'upgrade-control-plane' }, []],
  ['one of the nodes with a label', { vars: ['openshift_upgrade_nodes_label=zone=a'] }, []],
  ['one that has no etcd on the node', { more: '' }, []],
])('a node that is left behind: %s', (_, change, expected) => {
  expect(found('version-skew', { ...WITH_ETCD_ON_NODE, ...change })).toEqual(expected);
});

const onNode = (...vars) => ({
  ...upgrade,
  build: '3.11.92',
  node: USED,
  more: inGroup(NODE, 'compute-crio', vars.join(' ')),
});

test.each([
  ['a plain node', onNode(...CRIO_ONLY), [['restarts-absent-docker', NODE, 'Restart container runtime']]],
  ['one that names another service', onNode(...CRIO_ONLY, 'openshift_docker_service_name=cri-o'), []],
  ['one that is left alone', { ...onNode(...CRIO_ONLY), playbook: 'upgrade-control-plane' }, []],
  ['a build whose packages need Docker', { ...onNode(...CRIO_ONLY), build: '3.11.32' }, []],
  [
    'a switch that is text',
    { ...upgrade, build: '3.11.0-0.10.0', vars: ['openshift_use_crio=no'] },
    [['restarts-absent-crio', MASTER, 'Stop crio']],
  ],
  ['an install with that switch', { build: '3.11.0-0.10.0', vars: ['openshift_use_crio=no'] }, []],
])('a runtime that is absent: %s', (_, given, expected) => {
  expect(found('runtime-mismatch', given)).toEqual(expected);
});
