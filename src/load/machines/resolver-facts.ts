/** What gathered facts tell of how a host resolves names. */
import { someText } from '../../ansible/python/loose-data.ts';
import { type Dict, isDict } from '../../ansible/python/value.ts';
import type { MachineSpec } from '../../contract/machine.ts';

const LOCALHOST = /^localhost\d?(\.|$)/;

export function searchDomainsIn({ ansible_dns: resolver }: Dict): MachineSpec['searchDomains'] {
  return isDict(resolver) ? [resolver.search].flat().flatMap((domain) => someText(domain) ?? []) : undefined;
}

/** `ansible_fqdn` is the name of the address that the hostname resolves to, so it gives away a hostname on loopback. */
export function recordsIn(facts: Dict): MachineSpec['dns'] {
  const [hostname, reverse = ''] = [someText(facts.ansible_nodename), someText(facts.ansible_fqdn)];
  return hostname && LOCALHOST.test(reverse) && !LOCALHOST.test(hostname) ? { [hostname]: '127.0.0.1' } : undefined;
}
