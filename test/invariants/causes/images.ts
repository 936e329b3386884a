import { NODE } from '../../support/cases.ts';
import { ENTERPRISE, ETCD, hostsIn, IMAGE, NO_ACCOUNT, USED, upgrade } from '../examples.ts';

const url = (start, end = '${component}:${version}') => `oreg_url=${start}${end}`;
const MIRROR = 'mirror.example.com/openshift/origin-';
const set = (...vars) => ({ vars });
const enterprise = (build, ...vars) => ({ build, vars: [...ENTERPRISE, ...vars] });

const OLD = { ...USED, installedVersion: '3.11.43' };

export const WITH_ETCD_ON_NODE = {
  playbook: 'upgrade',
  build: '3.11.92',
  master: OLD,
  node: OLD,
  more: hostsIn(['etcd'], NODE),
};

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
    ['node-passed-over', WITH_ETCD_ON_NODE],
    ['downgrade', { ...upgrade, build: '3.10.50' }],
    ['other-line', { build: '3.10.29', vars: ['openshift_release="3.9"'] }],
    [
      'ahead-of-masters',
      {
        playbook: 'scaleup-node',
        vars: ['openshift_version=3.11.0'],
        master: { ...USED, installedVersion: '3.10.0' },
        more: `${hostsIn(['new_nodes'], 'new.example.com openshift_node_group_name=node-config-compute')}[OSEv3:children]\nnew_nodes\n`,
      },
    ],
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
  'malformed-image': [
    ['bad-tag', set('openshift_image_tag=v3.11*')],
    ['scheme', set(url(`https://${MIRROR}`))],
    ['tagged-repository', enterprise('3.11.1')],
    ['tagged-repository', set('openshift_cluster_monitoring_operator_grafana_image=grafana/grafana:5.2.1')],
    ['pattern-not-matched', set(url('mirror.example.com/okd/origin-'))],
    ['placeholder', set(url(MIRROR, '$component:$version'))],
    ['no-component', set(url(MIRROR, ':'))],
    ['not-a-name', set('openshift_web_console_image=mirror.example.com/OKD/console:v3.11')],
    ['version-for-name', set('openshift_cockpit_deployer_image=v3.11')],
    ['other-registry', set(url('registry.access.redhat.com/openshift/origin-'))],
  ],
  'unavailable-version': [
    ['no-version', set(url('docker.io/openshift/origin-', '${component}'))],
    ['tag-without-v', set('openshift_image_tag=3.11.0')],
    ['image-of-other-line', set('openshift_console_image_name=docker.io/openshift/origin-console:v3.10')],
    ['origin-has-one-version', set('openshift_release=3.11.43')],
    ['origin-has-one-version', set('openshift_pkg_version=-3.11.43')],
    ['enterprise-has-no-zero', enterprise('3.11.146', 'openshift_image_tag=v3.11.0')],
    ['package-without-star', set('openshift_pkg_version="-3.11"')],
  ],
  'unreachable-image': [
    ['blocked-registry', set('openshift_docker_blocked_registries=docker.io')],
    ['no-login', { build: '3.10.83', vars: [ENTERPRISE[0], url('registry.redhat.io/openshift3/ose-')] }],
    ['no-login', enterprise('3.11.43', url('satellite.example.com:5000/org-ose-'))],
  ],
  'image-off-mirror': [
    ['sub-path-lost', enterprise('3.10.47', url('mirror.example.com/proxy/openshift3/ose-'))],
    ['mirror-only-searched', set('openshift_docker_additional_registries=mirror.example.com:5000')],
    ['mirror-not-taken', set(url('mirror:5000/openshift/origin-'))],
    [
      'login-tested-elsewhere',
      { ...enterprise('3.11.146', url('mirror.example.com/ocp/ose-')), playbook: 'prerequisites' },
    ],
  ],
  'add-on-off-mirror': [
    ['mirror-ignored', set(url(MIRROR))],
    ['mirror-ignored', enterprise('3.10.29', url('mirror.example.com/openshift3/ose-'))],
  ],
};
