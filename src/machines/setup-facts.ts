/** Machines from the facts that Ansible's setup module gathers. */
import { type Dict, isDict, type Value } from '../python/value.ts';
import type { MachineSpec, Platform, Stored } from './machine.ts';

function text(value: Value | undefined): string | undefined {
  return typeof value === 'string' && value ? value : undefined;
}

function dict(value: Value | undefined): Dict {
  return isDict(value) ? value : {};
}

/** The three clouds are told as the installer tells them. */
function platformOf(facts: Dict): Platform {
  const [vendor, product] = [text(facts.ansible_system_vendor) ?? '', text(facts.ansible_product_name) ?? ''];
  const isXenGuest = facts.ansible_virtualization_type === 'xen' && facts.ansible_virtualization_role === 'guest';
  if (vendor === 'Google') return 'gce';
  if (vendor === 'Amazon EC2' || (isXenGuest && text(facts.ansible_product_version)?.endsWith('.amazon'))) return 'aws';
  if (product.includes('OpenStack')) return 'openstack';
  if (vendor.startsWith('VMware')) return 'vsphere';
  return vendor === 'Microsoft Corporation' && product === 'Virtual Machine' ? 'azure' : 'none';
}

/** A module's result wraps the facts; a fact cache holds them bare. */
export function factsIn(data: Value | undefined): Dict | undefined {
  const facts = isDict(data) && isDict(data.ansible_facts) ? data.ansible_facts : data;
  return isDict(facts) && Object.keys(facts).some((key) => key.startsWith('ansible_')) ? facts : undefined;
}

export function machineFromFacts(facts: Dict): MachineSpec {
  const network = dict(facts.ansible_default_ipv4);
  const stored = dict(facts.ansible_local).openshift;
  // The installer's own fact cache also holds what it found out.
  const { metadata } = dict(dict(facts.openshift).provider);
  const machine: MachineSpec = {
    hostname: text(facts.ansible_nodename) ?? text(facts.ansible_hostname),
    fqdn: text(facts.ansible_fqdn),
    ip: text(network.address),
    mtu: typeof network.mtu === 'number' ? network.mtu : undefined,
    platform: platformOf(facts),
    metadata: isDict(metadata) ? metadata : undefined,
    localFacts: isDict(stored)
      ? (Object.fromEntries(Object.entries(stored).filter(([, section]) => isDict(section))) as Stored)
      : undefined,
    installedVersion: text(facts.openshift_current_version),
    bootstrapped:
      facts.openshift_is_bootstrapped === true || dict(dict(stored).node).bootstrapped === true || undefined,
    facts,
  };
  return Object.fromEntries(Object.entries(machine).filter(([, value]) => value !== undefined));
}
