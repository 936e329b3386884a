/** What a machine answers when the playbooks ask. It runs RHEL 7.5, with NetworkManager and SELinux on. */

import { dumpJson } from '../../ansible/python/json.ts';
import { someText } from '../../ansible/python/loose-data.ts';
import { fromValue } from '../../ansible/python/objects.ts';
import type { Dict } from '../../ansible/python/value.ts';
import { interfaceFacts } from '../../contract/interfaces.ts';
import type { Machine, Platform } from '../../contract/machine.ts';
import { resolverFact } from '../../contract/machine.ts';
import { shortName } from '../../support/network.ts';
import type { SimulatedHost } from './protocol.ts';

const HARDWARE: Readonly<Record<Platform, [vendor: string, product: string, version: string, hypervisor: string]>> = {
  none: ['Dell Inc.', 'PowerEdge R640', 'NA', 'NA'],
  openstack: ['Red Hat', 'OpenStack Compute', '14.1.0', 'openstack'],
  aws: ['Xen', 'HVM domU', '4.2.amazon', 'xen'],
  gce: ['Google', 'Google Compute Engine', 'NA', 'kvm'],
  azure: ['Microsoft Corporation', 'Virtual Machine', '7.0', 'VirtualPC'],
  vsphere: ['VMware, Inc.', 'VMware Virtual Platform', 'None', 'VMware'],
};

const SYSTEM: Dict = {
  ansible_distribution: 'RedHat',
  ansible_distribution_version: '7.5',
  ansible_distribution_major_version: '7',
  ansible_os_family: 'RedHat',
  ansible_kernel: '3.10.0-862.el7.x86_64',
  ansible_pkg_mgr: 'yum',
  ansible_service_mgr: 'systemd',
  ansible_selinux: { status: 'enabled', mode: 'enforcing', type: 'targeted' },
  ansible_architecture: 'x86_64',
  ansible_machine: 'x86_64',
  ansible_memtotal_mb: 32000,
  ansible_processor_vcpus: 8,
  ansible_python: { version: { major: 2, minor: 7 }, executable: '/usr/bin/python' },
  ansible_python_version: '2.7.5',
  ansible_date_time: {
    epoch: '1540000000',
    date: '2018-10-20',
    time: '01:46:40',
    iso8601: '2018-10-20T01:46:40Z',
    iso8601_basic: '20181020T014640000000',
    iso8601_basic_short: '20181020T014640',
  },
  ansible_env: { PATH: '/usr/bin', HOME: '/root' },
  ansible_user_id: 'root',
  ansible_user_dir: '/root',
  ansible_all_ipv6_addresses: [],
  ansible_lo: { device: 'lo', mtu: 65536, ipv4: { address: '127.0.0.1' } },
};

/** The adaptor takes whatever is computed from this for unknown. */
const UNKNOWN_FACT: Dict = { __unknown__: true };

function gatheredFacts(machine: Machine): Dict {
  const { hostname, fqdn, platform, facts } = machine;
  const [vendor, product, version, hypervisor] = HARDWARE[platform];
  return {
    ...SYSTEM,
    ...interfaceFacts(machine),
    ansible_dns: resolverFact(machine),
    ansible_nodename: hostname,
    ansible_hostname: shortName(hostname),
    ansible_fqdn: fqdn || hostname,
    ansible_domain: (fqdn ?? '').split('.').slice(1).join('.'),
    ansible_system_vendor: vendor,
    ansible_product_name: product,
    ansible_product_version: version,
    ansible_virtualization_type: hypervisor,
    ansible_virtualization_role: hypervisor === 'NA' ? 'NA' : 'guest',
    // The usual kernel would be too old for a later release.
    ...(facts?.ansible_distribution_version !== undefined && { ansible_kernel: UNKNOWN_FACT }),
    ...facts,
  };
}

function filesOf({
  localFacts,
  masterConfig,
  nodeConfig = {},
  installedVersion,
  bootstrapped,
}: Machine): Record<string, string> {
  // JSON is YAML too.
  const text = (data: Dict): string => dumpJson(fromValue(data));
  const configsIn = (base: string): Record<string, string> => ({
    ...(masterConfig && { [`${base}/master/master-config.yaml`]: text(masterConfig) }),
    ...(installedVersion && { [`${base}/node/node-config.yaml`]: text(nodeConfig) }),
    ...(bootstrapped && { [`${base}/node/bootstrap-node-config.yaml`]: '' }),
  });
  // Some tasks look in the folder that the fact file names, and the rest in the usual one.
  const storedBase = someText(localFacts?.common?.config_base);
  return {
    ...(localFacts && { '/etc/ansible/facts.d/openshift.fact': text(localFacts) }),
    ...(installedVersion && { '/usr/bin/openshift': '' }),
    ...configsIn('/etc/origin'),
    ...(storedBase && configsIn(storedBase)),
  };
}

export function simulatedHost(machine: Machine, offered: string, isWhole: boolean): SimulatedHost {
  const { hostname, fqdn, ip, platform, metadata, installedVersion } = machine;
  return {
    ip,
    platform,
    metadata,
    offered,
    facts: gatheredFacts(machine),
    files: filesOf(machine),
    // Only a whole run goes on to compare the scheduler's config with the defaults.
    unknownFiles: isWhole && installedVersion ? ['/etc/origin/master/scheduler.json'] : [],
    commands: {
      hostname,
      'hostname -f': fqdn || null,
      '/usr/bin/openshift version': installedVersion ? `openshift v${installedVersion}` : null,
    },
    dns: machine.dns ?? {},
    ownNames: [hostname, fqdn ?? hostname, ip],
    images: Object.keys(machine.images ?? {}),
  };
}
