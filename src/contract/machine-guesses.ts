/** What is assumed where gathered facts only resemble the one that is needed. */

import pick from 'lodash/pick.js';
import { dictOf, someText } from '../ansible/python/loose-data.ts';
import type { Dict } from '../ansible/python/value.ts';
import { shortName } from '../support/network.ts';
import type { MachineSpec, Stored } from './machine.ts';

/** As opposed to a few facts that were written down for templates. The mark is Ansible's own. */
export function isFromSetup(facts: Dict | undefined): facts is Dict {
  return facts?.module_setup === true;
}

/** `ansible_hostname` is cut at the first dot, so it can only tell against the inventory's name. */
export function likelyHostname(inventoryName: string, facts: Dict | undefined): string {
  const short = isFromSetup(facts) ? someText(facts.ansible_hostname) : undefined;
  return short === undefined || short === shortName(inventoryName) ? inventoryName : short;
}

/** `ansible_fqdn` is a reverse lookup of the address, so it hints at `hostname -f` only if it extends a short name. */
export function likelyFqdn(hostname: string, facts: Dict | undefined): string {
  const reverse = someText(facts?.ansible_fqdn);
  if (reverse === undefined || hostname.includes('.')) return hostname;
  return reverse.toLowerCase().startsWith(`${hostname.toLowerCase()}.`) ? reverse : hostname;
}

/** These have no default, so a run that has them has stored them. */
const ONLY_STORED = ['common.http_proxy', 'common.https_proxy', 'node.bootstrapped', 'cloudprovider.kind'];

/** The fact file; or, where the installer's cache shows none from before its run, what that run has surely stored. */
export function likelyFactFile({ localFacts, facts }: MachineSpec): Stored | undefined {
  if (localFacts !== undefined || !facts?.openshift) return localFacts;
  const stored = pick(facts.openshift, ONLY_STORED);
  return Object.keys(stored).length > 0 ? (stored as Stored) : undefined;
}

/** Whether the fact file may hold more than is known of it. */
export function hidesFactFile(facts: Dict, known: Dict | null | undefined): boolean {
  if (!isFromSetup(facts) || known === null) return false;
  // A cache also has the facts of the installer's run, which name the file's sections at its end.
  const { common, current_config: config } = dictOf(facts.openshift);
  const { roles } = dictOf(config);
  if (known) return Array.isArray(roles) && roles.some((role) => !Object.hasOwn(known, String(role)));
  const isRoot = (facts.ansible_effective_user_id ?? 0) === 0 && (facts.ansible_user_id ?? 'root') === 'root';
  return (
    !isRoot || common !== undefined || facts.ansible_local === undefined || 'openshift' in dictOf(facts.ansible_local)
  );
}
