import type { Behaviours } from '../../builds/behaviours.ts';
import { allOf, equals, isSet, not, on, truthy } from '../refusals/conditions.ts';
import { givenAddressIsOwn, hostnameResolvesToHost } from '../refusals/machines.ts';
import type { Row } from '../refusals/rows.ts';
import { union } from '../runtime/groups.ts';
import { nodes } from '../runtime/hosts.ts';
import type { Hosts, Step, Steps } from '../runtime/run.ts';
import { containerRuntime, containerStorage } from './container-runtime.ts';
import { excluder } from './nodes.ts';
import { part } from './part.ts';

const OVERRIDE = 'openshift_kubelet_name_override';
const IS_ON_AZURE = equals('openshift_cloudprovider_kind', 'azure');

/** The installer has no groups of its own yet, so this is the inventory's, even while nodes are being added. */
const listedNodes: Hosts = ({ groups, inventory }) => {
  if (!inventory.mentioned.has(OVERRIDE)) return [];
  const listed = new Set(inventory.groups.get('nodes'));
  return groups.all.filter(({ name }) => listed.has(name));
};

const NO_OVERRIDE: Row = {
  file: 'prerequisites.yml',
  task: 'Fail when openshift_kubelet_name_override is defined',
  reason: 'name-override',
  when: (host) => host.does.refusesNameOverride === 'always' || !IS_ON_AZURE(host),
  variable: OVERRIDE,
  shape: { wants: 'nothing', fault: 'is set for a host that is yet to be installed', fits: () => false },
  remedy: 'Remove it, and give the host the hostname that its node should have. It is meant for upgrades.',
};

/** Here and below, `added` has the hosts of a scale-up. */
export function nameOverrideParts(does: Behaviours, added: Hosts = listedNodes): Steps {
  return [does.refusesNameOverride !== 'never' && part('playbooks', { hosts: added, rows: [NO_OVERRIDE] })];
}

export const HOSTNAME_VALIDATION: Step = part('playbooks/init', {
  hosts: nodes,
  file: 'validate_hostnames.yml',
  when: not(truthy('skip_validate_hostnames')),
  rows: [
    {
      task: (does) => `Validate ${does.looksUpEveryNode ? 'openshift_hostname' : OVERRIDE} when defined`,
      when: allOf((host) => host.does.looksUpEveryNode || isSet(OVERRIDE)(host), on('openshift_hostname_check', true)),
      check: hostnameResolvesToHost,
    },
    {
      task: 'Validate openshift_ip exists on node when defined',
      when: allOf(({ does }) => does.checksGivenAddress, on('openshift_ip_check', true)),
      check: givenAddressIsOwn,
    },
  ],
});

const firewalled: Hosts = ({ groups }) => union(groups.masters, groups.etcd, groups.lb, groups.nfs, groups.nodes);

/** All that follows initialisation. */
export function prerequisiteParts(added: Hosts | undefined, runsContainers: Hosts): Steps {
  return [
    HOSTNAME_VALIDATION,
    part('roles/os_firewall', { hosts: added ?? firewalled }),
    containerStorage(runsContainers),
    excluder(runsContainers),
    containerRuntime(runsContainers),
  ];
}
