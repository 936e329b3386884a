/** The machine that the installer's logged facts show. */

import { dictOf, someText } from '../../ansible/python/loose-data.ts';
import { type Dict, isDict, type Value } from '../../ansible/python/value.ts';
import type { MachineSpec, Platform } from '../../contract/machine.ts';
import { SDN_OVERHEAD } from '../../contract/openshift.ts';
import { parseAddress } from '../../support/network.ts';
import { detectedNames, isNameOf } from '../machines/printed-name.ts';

const CLOUDS: readonly Value[] = ['openstack', 'aws', 'gce'];

/** What one run's dumps of a host say. */
export interface Evidence {
  /** The `openshift` facts before the inventory's values were stored, if the log has them, and at the end. */
  readonly first: Dict;
  readonly last: Dict;
  /** The first `node.sdn_mtu`. */
  readonly sdnMtu: Value | undefined;
  /** The values that the log shows to come from variables or the fact file, as `-vvv` does. */
  readonly given: Dict;
  /** What the reporter's own `hostname -f` printed. */
  readonly pasted: string | undefined;
}

function cloudOf(provider: Value | undefined): MachineSpec {
  if (!isDict(provider) || !CLOUDS.includes(provider.name ?? '')) return {};
  if (!isDict(provider.metadata) || !isDict(provider.network)) return {};
  const { hostname, ip, public_hostname: publicName, public_ip: publicIp } = provider.network;
  // OpenStack's names are used only if they resolve.
  const resolving = [
    [publicName, publicIp],
    [hostname, ip],
  ].filter(([name]) => typeof name === 'string' && name && parseAddress(name.split(',')[0] ?? '') === undefined);
  return {
    platform: provider.name as Platform,
    metadata: provider.metadata,
    ...(provider.name === 'openstack' && resolving.length > 0 && { dns: Object.fromEntries(resolving) }),
  };
}

/** The module prints the MTU that it found as text, so a number came from a variable. */
function mtuOf({ sdnMtu, given }: Evidence): number | undefined {
  const mtu = typeof sdnMtu === 'string' && given.sdn_mtu === undefined ? Number(sdnMtu) + SDN_OVERHEAD : undefined;
  return Number.isInteger(mtu) && mtu !== 1500 ? mtu : undefined;
}

/** Both addresses are the default interface's until a variable replaces one. */
function addressOf({ first, given }: Evidence): string | undefined {
  const common = dictOf(first.common);
  const keys = first.provider ? ['ip'] : ['ip', 'public_ip'];
  return keys
    .filter((key) => given[key] !== common[key])
    .map((key) => someText(common[key]))
    .find((address) => address !== undefined && parseAddress(address) !== undefined);
}

export function loggedMachine(evidence: Evidence): MachineSpec {
  const { first, last, given, pasted } = evidence;
  const hostname = someText(dictOf(first.common).raw_hostname);
  const names = detectedNames(first, given);
  const fqdn = pasted ?? names.find((name) => !hostname || isNameOf(name, hostname));
  const [ip, mtu] = [addressOf(evidence), mtuOf(evidence)];
  return {
    ...(hostname && { hostname }),
    ...(fqdn && { fqdn }),
    ...(ip && { ip }),
    ...(mtu && { mtu }),
    ...cloudOf(last.provider),
  };
}
