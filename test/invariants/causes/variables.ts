import { CLUSTER_NAME, configured, NET, NO_ACCOUNT, PODS, secondMaster } from '../examples.ts';

export const VARIABLES = {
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
