import { expect, test } from 'vitest';
import { MASTER, outcomeOf, verdictOf } from '../support/cases.ts';

test.each([
  ['-3.11.1*', undefined, 'install', '3.11.146'],
  ['-3.11.1*', '3.11.16', 'install', '3.11.16'],
  ['-3.11.1*', '3.11.16', 'upgrade', '3.11.146'],
  ['-3.11.1?6', undefined, 'install', '3.11.146'],
  ['-3.11.1[3-5]*', undefined, 'install', '3.11.146'],
  ['-3.11.1[0-3]?', undefined, 'install', undefined],
  ['-3.11.1', undefined, 'install', '3.11.1'],
  ['-3.11.43*', undefined, 'install', '3.11.43'],
  ['-3.11.0*', undefined, 'install', '3.11.0'],
  // 3.11.20 to 3.11.29 may be on offer.
  ['-3.11.2*', undefined, 'install', undefined],
  ['-3.11.43', '3.11.98', 'install', '3.11.98'],
  ['-3.11.135', '3.11.43', 'upgrade', '3.11.135'],
  ['-3.11*', '3.11.200', 'upgrade', '3.11.200'],
])('packages %s over %s in an %s, with 3.11.146 on offer, are %s', (pattern, installedVersion, playbook, expected) => {
  const { cluster } = outcomeOf({
    build: '3.11.200',
    playbook,
    registry: { openshift: '3.11.146' },
    vars: [`openshift_pkg_version=${pattern}`],
    master: { installedVersion },
  });
  expect(cluster.nodes[MASTER].packages).toBe(expected);
});

test('masters that have the wanted packages already are not taken past them', () => {
  const { cluster } = outcomeOf({
    playbook: 'upgrade',
    vars: ['openshift_pkg_version=-3.11.135'],
    master: { installedVersion: '3.11.135' },
  });
  expect(cluster.nodes[MASTER].packages).toBe('3.11.135');
});

test.each([
  ['registry.example.com/ose:latest', []],
  ['registry.example.com:5000/ose', []],
  ['registry.example.com/ose:v3.11', ['error stale-image cached-tag-not-pulled']],
])('a cached %s gives %j', (image, expected) => {
  const master = { installedVersion: '3.11.16', images: { [image]: '3.11.16' } };
  expect(verdictOf({ build: '3.11.43', playbook: 'upgrade', vars: [`osm_image=${image}`], master })).toEqual(expected);
});

test.each([
  ['3.2.26', ['error outdated-etcd pinned-by-installer']],
  ['3.2.22', []],
  ['3.3.11', []],
])('etcd 3.2.22 with %s on offer gives %j', (etcd, expected) => {
  expect(verdictOf({ registry: { etcd } })).toEqual(expected);
});
