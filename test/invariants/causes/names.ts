import { MASTER, PROVIDERS } from '../../support/cases.ts';
import { using } from '../../support/results.ts';
import {
  ENTERPRISE,
  FROM_3_9,
  NAMED,
  NO_ACCOUNT,
  ON_GCE,
  OVERRIDE,
  onOpenstack,
  SHORT,
  USED,
  upgrade,
} from '../examples.ts';

export const NAMES = {
  'node-name-mismatch': [
    ['fqdn-names-pod', { build: '3.10.50', master: SHORT }],
    ['fqdn-names-pod', { build: '3.10.50', master: { hostname: 'm', facts: { ansible_fqdn: MASTER } } }],
    ['metadata-names-pod', { build: '3.11.0-0.12.0', master: onOpenstack('vm', 'vm.example.com') }],
    ['metadata-names-pod', { build: '3.10.50', vars: PROVIDERS.vsphere, master: onOpenstack('vm', 'vm.example.com') }],
    ['gce-shortens-name', { build: '3.10.50', vars: ['openshift_cloudprovider_kind=gce'], master: ON_GCE }],
    ['variable-names-pod', { vars: [OVERRIDE], build: '3.10.183', master: { fqdn: null } }],
    ['variable-names-pod', { node: { hostname: undefined }, nodeVars: OVERRIDE }],
    ['variable-names-pod', { vars: [OVERRIDE], master: { bootstrapped: true } }],
    ['variable-names-pod', { vars: [...PROVIDERS.openstack, OVERRIDE], master: onOpenstack('vm') }],
    ['stored-name', { master: { localFacts: { common: { raw_hostname: 'old' } } } }],
    ['config-names-node', { ...upgrade, node: { ...USED, ...NAMED } }],
    ['cloud-names-node', { vars: PROVIDERS.aws, master: { hostname: undefined, fqdn: 'a.example.com' } }],
    ['cloud-names-node', { vars: PROVIDERS.openstack, master: onOpenstack('vm') }],
    [
      'cloud-names-node',
      { build: '3.11.0-0.12.0', vars: PROVIDERS.openstack, master: onOpenstack('vm', 'vm.example.com') },
    ],
    ['override-file-renames-node', { build: '3.10.183', master: NAMED }],
    ['sync-drops-name', { build: '3.10.50', playbook: 'upgrade', master: FROM_3_9 }],
    [
      'sync-drops-name',
      { playbook: 'upgrade', master: FROM_3_9, vars: [...ENTERPRISE, `openshift_kubelet_name_override=${MASTER}`] },
    ],
    ['unexplained', { alter: using('manage', 'started', 'other') }],
    ['unexplained', { alter: using('await', 'started', 'other', { from: 'hostname' }) }],
  ],
  'node-labelled-by-ip': [
    ['node-ip-overrides-name', { build: '3.0.8' }],
    ['node-ip-overrides-name', { build: '3.0.16', vars: ['openshift_set_node_ip=true'], master: { ip: undefined } }],
    ['unexplained', { build: '3.0.8', alter: NO_ACCOUNT }],
  ],
  'invalid-node-name': [
    ['label-too-long', { vars: PROVIDERS.openstack, master: { hostname: 'a'.repeat(64), ...onOpenstack(MASTER) } }],
    ['not-a-dns-name', { master: { hostname: 'm_1' } }],
    ['not-a-dns-name', { vars: PROVIDERS.openstack, master: onOpenstack('my master') }],
    ['localhost', { node: { hostname: 'localhost' } }],
    ['duplicate', { node: { hostname: MASTER } }],
  ],
  'upper-case-hostname': [
    ['capitals', { vars: PROVIDERS.vsphere, master: { hostname: 'M.example.com' } }],
    ['capitals', { vars: PROVIDERS.openstack, master: { hostname: undefined, ...onOpenstack('M.example.com') } }],
  ],
  'url-mismatch': [['console-set-apart', { vars: ['openshift_master_api_port=443'] }]],
};
