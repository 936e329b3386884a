/** What a name resolves to on a machine, as far as its `dns` tells. */
import type { Machine } from '../contract/machine.ts';
import { DEFAULT_DNS_DOMAIN } from '../contract/openshift.ts';
import { memo } from '../support/memo.ts';
import { parseAddress } from '../support/network.ts';

export interface Resolution {
  /** Null if the name does not resolve. */
  readonly address: string | null;
  /** The record that answered for a name that has none of its own. */
  readonly wildcard?: string;
}

const LOOPBACK = '127.0.0.1';

/** A pod's resolver takes six search domains, and three of them are the cluster's. */
const HOSTS_DOMAINS_IN_POD = 3;

/** A pod tries a name with fewer dots than this under each search domain, before it tries it as it is. */
const NDOTS = 5;

export const canonicalName = (name: string): string => name.toLowerCase().replace(/\.$/, '');

export function parentDomain(name: string): string {
  const dot = name.indexOf('.');
  return dot < 0 ? '' : name.slice(dot + 1);
}

export const isLoopback = (address: string): boolean => address.startsWith('127.') || address === '::1';

const zoneOf = memo((dns: NonNullable<Machine['dns']>) => {
  const records = new Map(Object.entries(dns).map(([name, address]) => [canonicalName(name), address]));
  const existing = new Set<string>();
  for (const [name, address] of records) {
    if (address === null) continue;
    for (let part = name; part && !existing.has(part); part = parentDomain(part)) existing.add(part);
  }
  return { records, existing };
});

function recordFor(dns: NonNullable<Machine['dns']>, name: string): Resolution | undefined {
  const { records, existing } = zoneOf(dns);
  const own = records.get(name);
  if (own !== undefined) return { address: own };
  // A wildcard answers at any depth, but not below a name that exists.
  for (let domain = parentDomain(name); domain; domain = parentDomain(domain)) {
    const address = records.get(`*.${domain}`);
    if (address !== undefined) return { address, wildcard: `*.${domain}` };
    if (existing.has(domain)) break;
  }
  return undefined;
}

/** Undefined if nothing is known of the name, or only its IPv6 address. */
export function resolveOn({ dns, hostname, fqdn }: Machine, written: string): Resolution | undefined {
  if (parseAddress(written) !== undefined) return { address: written };
  const name = canonicalName(written);
  const found = dns && recordFor(dns, name);
  if (!found) return name === 'localhost' || name === 'localhost.localdomain' ? { address: LOOPBACK } : undefined;
  // A host usually has its own name in /etc/hosts, which comes before any wildcard.
  if (found.wildcard && [hostname, fqdn].some((own) => own?.toLowerCase() === name)) return undefined;
  const { address } = found;
  return address === null || isLoopback(address) || parseAddress(address) !== undefined ? found : undefined;
}

/** The host's search domains that its pods have after the cluster's own. */
export function podSearchDomains({ searchDomains = [] }: Machine): string[] {
  const domains = new Set(searchDomains.map(canonicalName));
  domains.delete(DEFAULT_DNS_DOMAIN);
  return [...domains].slice(0, HOSTS_DOMAINS_IN_POD);
}

/** What answers a pod on that machine for a name, before the name is tried as it is. */
export function searchedInPod(machine: Machine, name: string): (Resolution & { readonly domain: string }) | undefined {
  if (parseAddress(name) !== undefined || name.split('.').length > NDOTS) return undefined;
  for (const domain of podSearchDomains(machine)) {
    const found = resolveOn(machine, `${name}.${domain}`);
    if (found?.address) return { ...found, domain };
  }
  return undefined;
}
