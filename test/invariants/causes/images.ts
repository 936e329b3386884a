import { ETCD, IMAGE, NO_ACCOUNT, upgrade } from '../examples.ts';

export const IMAGES = {
  'stale-image': [
    [
      'cached-tag-not-pulled',
      {
        build: '3.11.43',
        playbook: 'upgrade',
        master: { installedVersion: '3.11.16', images: { [IMAGE]: '3.11.16' } },
      },
    ],
  ],
  'outdated-etcd': [
    ['pinned-by-installer', { registry: ETCD }],
    ['pinned-by-inventory', { registry: ETCD, vars: ['osm_etcd_image=registry.example.com:5000/etcd:3.2.15'] }],
    ['unexplained', { registry: ETCD, alter: NO_ACCOUNT }],
  ],
  'release-misread': [['read-as-float', { build: '3.10.50', vars: ['openshift_release=3.10'] }]],
  'version-skew': [
    ['downgrade', { ...upgrade, build: '3.10.50' }],
    ['other-line', { build: '3.10.29', vars: ['openshift_release="3.9"'] }],
    [
      'release-is-substring',
      { vars: ['openshift_release=3.11.1', 'openshift_image_tag=v3.11.14', 'openshift_pkg_version=-3.11.14'] },
    ],
    [
      'clients-pull-newest',
      { playbook: 'upgrade', vars: ['openshift_pkg_version=-3.11.135'], master: { installedVersion: '3.11.43' } },
    ],
    ['images-unlike-packages', { vars: ['openshift_image_tag=v3.11.98'] }],
  ],
};
