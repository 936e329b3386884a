/** Machines from the facts that Ansible's setup module gathers. What they do not show is left out. */

import pickBy from 'lodash/pickBy.js';
import { dictOf, someText } from '../../ansible/python/loose-data.ts';
import { type Dict, isDict, type Value } from '../../ansible/python/value.ts';
import type { MachineSpec, Platform, Stored } from '../../contract/machine.ts';
import { interfacesIn } from './interfaces.ts';
import { detectedNames, isNameOf } from './printed-name.ts';
import { recordsIn, searchDomainsIn } from './resolver-facts.ts';

/** The three clouds are told as the installer tells them. */
export function platformOf(facts: Dict): Platform | undefined {
  const [vendor, product] = [someText(facts.ansible_system_vendor) ?? '', someText(facts.ansible_product_name) ?? ''];
  const isXenGuest = facts.ansible_virtualization_type === 'xen' && facts.ansible_virtualization_role === 'guest';
  if (vendor === 'Google') return 'gce';
  if (vendor === 'Amazon EC2' || (isXenGuest && someText(facts.ansible_product_version)?.endsWith('.amazon')))
    return 'aws';
  if (product.includes('OpenStack')) return 'openstack';
  if (vendor.startsWith('VMware')) return 'vsphere';
  if (vendor === 'Microsoft Corporation' && product === 'Virtual Machine') return 'azure';
  return vendor || product ? 'none' : undefined;
}

/** Only the installer's own cache shows what `hostname -f` printed: `ansible_fqdn` is a reverse lookup. */
function fqdnOf(facts: Dict, stored: Stored | undefined): string | undefined {
  const openshift = dictOf(facts.openshift);
  const nameThen = dictOf(openshift.common).raw_hostname;
  const [nodename, reverse] = [someText(facts.ansible_nodename), someText(facts.ansible_fqdn)];
  if (!nodename || (nameThen && nameThen !== nodename)) return undefined;
  let names = detectedNames(openshift, stored?.common ?? {});
  // Where the two differ, the run may have stored either since the fact file was gathered.
  if (names.length > 1) names = names.filter((name) => isNameOf(name, nodename));
  const name = names.length > 1 ? names.find((one) => one === reverse?.toLowerCase()) : names[0];
  return name && ([nodename, reverse].find((spelling) => spelling?.toLowerCase() === name) ?? name);
}

/** The module adds to `no_proxy`, and hands on every other stored scalar as it is. */
function isOutdated(key: string, stored: Value, latest: Dict): boolean {
  if (key === 'no_proxy' ? key in latest : typeof stored === 'object') return false;
  return String(stored) !== String(latest[key]);
}

/**
 * The fact file, which is empty to anyone but root. A cache has it from before the run, and the run's own facts
 * from after it, which show the values that have been replaced or erased since.
 */
function storedOf(facts: Dict): Stored | undefined {
  const stored = pickBy(dictOf(dictOf(facts.ansible_local).openshift), isDict) as Stored;
  if (Object.keys(stored).length === 0) return undefined;
  const latest = dictOf(dictOf(facts.openshift).common);
  if (!stored.common || !('all_hostnames' in latest)) return stored;
  return { ...stored, common: pickBy(stored.common, (value, key) => !isOutdated(key, value, latest)) as Dict };
}

export function machineFromFacts(facts: Dict): MachineSpec {
  const network = dictOf(facts.ansible_default_ipv4);
  const localFacts = storedOf(facts);
  // The installer's own fact cache also holds what it found out.
  const { common, provider } = dictOf(facts.openshift);
  const { metadata } = dictOf(provider);
  const machine: MachineSpec = {
    hostname: someText(facts.ansible_nodename),
    fqdn: fqdnOf(facts, localFacts),
    ip: someText(network.address),
    mtu: Number(network.mtu) || undefined,
    interfaces: interfacesIn(facts),
    platform: platformOf(facts),
    dns: recordsIn(facts),
    searchDomains: searchDomainsIn(facts),
    metadata: isDict(metadata) ? metadata : undefined,
    localFacts,
    installedVersion: someText(facts.openshift_current_version ?? dictOf(common).version),
    bootstrapped: facts.openshift_is_bootstrapped === true || undefined,
    // A filter takes this mark out.
    facts: { ...facts, module_setup: true },
  };
  return pickBy(machine, (value) => value !== undefined);
}
