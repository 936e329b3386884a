import { inventory } from '../../support/cli.ts';
import { hostsIn, nodes } from '../examples.ts';

export const FLANNEL = ['openshift_use_flannel=true', 'openshift_use_openshift_sdn=false'];
export const S3 = ['account', 'user', 'password'].map((name) => `openshift_storage_glusterfs_s3_${name}=demo`);
export const LOGGING = ['openshift_logging_install_logging=true', 'openshift_logging_es_nodeselector={}'];
export const ON_NFS = [
  ...LOGGING,
  'openshift_logging_storage_kind=nfs',
  'openshift_logging_storage_host=nfs.example.com',
  'openshift_enable_unsupported_configurations=true',
];
export const HAWKULAR = 'openshift_metrics_hawkular_hostname';
export const CASSANDRA = ['openshift_metrics_install_metrics=true', 'openshift_metrics_cassandra_storage_type=dynamic'];

export const storingOn = (own = `glusterfs_devices='["/dev/sdb"]'`, group = 'glusterfs') =>
  hostsIn([group], `g[1:3].example.com ${own}`) + nodes('g[1:3].example.com');

export const BALANCER = hostsIn(['OSEv3:children'], 'lb') + hostsIn(['lb'], 'lb.example.com');
export const CONTAINERIZED = {
  vars: ['containerized=true', 'openshift_release="3.10"'],
  more: BALANCER,
};

export const ETCD_APART = { inventory: inventory().replace(/(?<=\[etcd\]\n).*/, 'etcd.example.com') };

export const COMPONENTS = {
  'ansible-too-new': [['results-renamed', { build: '3.11.118', ansible: '2.8' }]],
  'static-pod-missing': [
    ['no-kubelet', { ...ETCD_APART, build: '3.10.0-0.31.0' }],
    ['never-written', { ...ETCD_APART, build: '3.10.0-0.60.0' }],
  ],
  'no-pod-network': [['flannel-not-installed', { vars: FLANNEL }]],
  'component-fails': [
    ['container-config', { ...CONTAINERIZED, build: '3.10.183' }],
    ['no-devices', { more: storingOn('') }],
    ['devices-as-text', { more: storingOn('glusterfs_devices=/dev/sdb') }],
    ['s3-without-loop', { build: '3.11.38', vars: S3, more: storingOn() }],
    ['recursive-default', { vars: ON_NFS }],
  ],
  'invalid-route-host': [
    ['not-a-host-name', { vars: [CASSANDRA[0], `${HAWKULAR}=https://metrics.example.com/hawkular`] }],
  ],
  'unbound-claim': [['no-provisioner', { vars: CASSANDRA }]],
};
