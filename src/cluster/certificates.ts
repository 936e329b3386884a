/** Which certificate a server shows for a name. */
import { asText } from '../ansible/python/text.ts';
import type { Value } from '../ansible/python/value.ts';
import { parseAddress } from '../support/network.ts';
import { canonicalName, parentDomain } from './resolver.ts';

/** The entry that holds for a name. A wildcard stands for the first label alone, and never for part of an address. */
export function entryCovering(entries: readonly Value[], name: string): string | undefined {
  const wildcard = parseAddress(name) === undefined && `*.${parentDomain(name)}`;
  const names = entries.map((entry) => canonicalName(asText(entry).trim()));
  return names.find((entry) => entry === name) ?? names.find((entry) => entry === wildcard);
}
