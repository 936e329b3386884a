import { choice, flag } from '../timeline.ts';

/** What the playbooks pass to the facts module. */
export const STORED_FACTS = {
  hostnameVariable: choice(
    {
      openshift_hostname: '`openshift_hostname` sets `common.hostname`.',
      none: 'No variable sets `common.hostname`.',
      openshift_kubelet_name_override: '`openshift_kubelet_name_override` sets `common.hostname`.',
    },
    {
      '3.10.0-0.27.0': ['openshift_hostname'],
      '3.10.54-1': ['none', '5ce580090'],
      '3.10.56-1': ['openshift_kubelet_name_override', 'de0282f5f'],
      '3.11.23-1': ['none', '8d3509838'],
      '3.11.30-1': ['openshift_kubelet_name_override', 'bb193f2d7'],
    },
  ),
  passesIp: flag(
    {
      true: '`openshift_ip` sets `common.ip`.',
      false: '`openshift_ip` does not set `common.ip`.',
    },
    {
      '3.10.0-0.27.0': [true],
      '3.11.116-1': [false, '9da0db77b'],
    },
  ),
  storesBootstrapped: flag(
    {
      true: '`node.bootstrapped` is stored.',
      false: '`node.bootstrapped` is not stored.',
    },
    {
      '3.10.0-0.27.0': [true],
      '3.11.0-0.25.0': [false, '84b4fdb45'],
    },
  ),
  masterPlayStoresBootstrapped: flag(
    {
      true: 'The master play stores `node.bootstrapped` as true before it waits for pods.',
      false: 'The master play does not store `node.bootstrapped` before it waits for pods.',
    },
    {
      '3.10.0-0.27.0': [true],
      '3.10.42-1': [false, '6fb3e1bbe'],
      '3.11.0-0.12.0': [false, 'cbf1793d1'],
    },
  ),
  nodesStoreClusterHostname: flag(
    {
      true: 'Every node stores the cluster hostname, and so gains a `master` section.',
      false: 'Only masters store the cluster hostname.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.9-1': [true, '1c15b9fe3'],
      '3.11.0-0.5.0': [true, '0c7b5ae59'],
    },
  ),
  podNetworkFrom: choice(
    {
      facts: 'The pod network reaches the master config through facts.',
      'variables-with-space':
        'The pod network reaches the master config from variables, with a stray space in the default subnet length.',
      variables: 'The pod network reaches the master config from variables.',
    },
    {
      '3.10.0-0.27.0': ['facts'],
      '3.10.0-0.38.0': ['variables-with-space', '64921e862'],
      '3.10.0-0.56.0': ['variables', '35c76a19b'],
    },
  ),
  storesAuditConfig: flag(
    {
      true: '`master.audit_config` is stored.',
      false: '`master.audit_config` is not stored.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.30-1': [true, '05338b08a'],
      '3.11.0-0.17.0': [true, '398edd95d'],
    },
  ),
  storesAuditPolicyFile: flag(
    {
      true: '`master.audit_policyfile` is stored.',
      false: '`master.audit_policyfile` is not stored.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.116-1': [true, 'd2e2a2e86'],
    },
  ),
  storesGithubCa: flag(
    {
      true: '`master.github_ca` is stored.',
      false: '`master.github_ca` is not stored.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.43-1': [true, '28fc23df5'],
    },
  ),
};
