import { CLUSTER_NAME, configured, hostsIn, NET, NO_ACCOUNT, PODS, secondMaster } from '../examples.ts';

export const HTPASSWD_PROVIDER =
  "openshift_master_identity_providers=[{'name': 'local', 'kind': 'HTPasswdPasswordIdentityProvider'}]";
export const usersWith = (entry) => `openshift_master_htpasswd_users={'ann': '${entry}'}`;
export const CASSANDRA = [
  'openshift_metrics_install_metrics=true',
  'openshift_metrics_cassandra_pvc_storage_class_name=fast',
];

export const VARIABLES = {
  'skipped-check': [['hidden-refusal', { vars: ['skip_sanity_checks=True', 'openshift_use_flannel=True'] }]],
  'misspelt-variable': [
    ['near-name', { vars: ['openshift_protal_net=172.24.0.0/16'] }],
    ['near-name', { vars: ['openshift_protal_net=172.24.0.0/16', NET] }],
  ],
  'dead-variable': [
    ['no-longer-read', { vars: ['openshift_master_cluster_method=native'] }],
    ['no-longer-read', { vars: ['openshift_service_catalog_image_version=v3.11'] }],
    [
      'not-yet-read',
      { build: '3.11.16', vars: ['openshift_cluster_monitoring_operator_prometheus_storage_class_name=fast'] },
    ],
  ],
  'unknown-variable': [['never-read', { vars: ['openshift_site_owner=operations'] }]],
  'idle-setting': [['companion-missing', { vars: CASSANDRA }]],
  'unseen-variable': [
    ['not-on-masters', { node: {}, nodeVars: 'openshift_master_default_subdomain=apps.example.com' }],
    ['outside-the-group', { more: hostsIn(['lb'], 'lb.example.com') }],
    ['read-as-host', { more: 'debug_level=4\n' }],
  ],
  'value-misread': [
    ['comment-in-value', { vars: ['openshift_enable_olm=true # for the operators'] }],
    ['text-is-true', { vars: ['openshift_use_external_openvswitch=false'] }],
  ],
  'repeated-key': [['last-one-wins', { vars: ['debug_level=2', 'debug_level=4'] }]],
  'unhashed-password': [
    ['plain-text', { vars: [HTPASSWD_PROVIDER, usersWith('hunter2')] }],
    ['other-hash', { vars: [HTPASSWD_PROVIDER, usersWith('$6$salt$hash')] }],
  ],
  'no-cluster-hostname': [['each-its-own-name', secondMaster()]],
  'setting-ignored': [
    ['fact-file-deleted', { build: '3.10.0-0.47.0', vars: [NET] }],
    ['fact-file-deleted', { build: '3.10.0-0.47.0', vars: ['openshift_http_proxy=http://proxy.example.com'] }],
    [
      'existing-config-wins',
      {
        vars: [`${PODS}=10.64.0.0/14`],
        master: configured({
          serviceNetworkCIDR: '172.30.0.0/16',
          clusterNetworks: [{ cidr: '10.128.0.0/14', hostSubnetLength: 9 }],
        }),
      },
    ],
    [
      'exported-to-systemd',
      {
        build: '3.9.103',
        playbook: 'prerequisites',
        vars: ['openshift_use_crio=true', 'openshift_https_proxy=http://proxy.example.com'],
      },
    ],
    ['newer-name-wins', { vars: [`${PODS}=10.64.0.0/14`, 'openshift_cluster_network_cidr=10.96.0.0/14'] }],
    ['first-master-wins', { vars: [CLUSTER_NAME, NET], ...secondMaster('openshift_portal_net=172.25.0.0/16') }],
    ['openshift-hostname-unread', { build: '3.11.73', vars: ['openshift_hostname=alias.example.com'] }],
    ['openshift-ip-unread', { vars: ['openshift_ip=10.0.0.9'] }],
    [
      'unexplained',
      { vars: [NET], alter: { written: { masterConfig: { serviceNetworkCIDR: '172.30.0.0/16' } }, ...NO_ACCOUNT } },
    ],
  ],
  'stale-fact': [
    ['never-erased', { master: { localFacts: { cloudprovider: { kind: 'aws' } } } }],
    [
      'never-erased',
      {
        vars: ["osm_controller_args={'b': ['2']}"],
        master: { localFacts: { master: { controller_args: { a: ['1'], b: ['1'] } } } },
      },
    ],
  ],
};
