/** What the installer's own facts show of `hostname -f`. */

import { dictOf, someText } from '../../ansible/python/loose-data.ts';
import type { Dict } from '../../ansible/python/value.ts';
import { parseAddress, shortName } from '../../support/network.ts';

export function isNameOf(name: string, hostname: string): boolean {
  return shortName(name).toLowerCase() === shortName(hostname).toLowerCase();
}

/**
 * `hostname` and `public_hostname` both start as what `hostname -f` prints, in lower case. These are the ones that
 * nothing is known to have replaced: not a `given` value, the cloud's metadata, or the address that stands in for a bad name.
 */
export function detectedNames(openshift: Dict, given: Dict): string[] {
  const [common, cloud] = [dictOf(openshift.common), dictOf(dictOf(openshift.provider).network)];
  const names = ['hostname', 'public_hostname'].flatMap((key) => {
    const name = someText(common[key]);
    if (name === undefined || name === given[key] || name === cloud[key]) return [];
    return name === name.toLowerCase() && parseAddress(name) === undefined ? [name] : [];
  });
  return [...new Set(names)];
}
