/** What comes of a name or an address that the installer passes over. Only a whole run shows that. */
import { isPrivate, kubeletAddress, nodeSharing, ownsAddress } from '../../cluster/addresses.ts';
import { kubeletOf } from '../../cluster/kubelet.ts';
import { etcdListener, installersName } from '../../cluster/listeners.ts';
import { resolveOn } from '../../cluster/resolver.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import { firstSet } from '../../contract/settings.ts';
import type { Breach } from '../invariant.ts';
import { etcdBreaches } from '../names/etcd-unreachable.ts';

/** What to say in place of the usual. False if nothing is lost, or if another invariant tells of the harm. */
export type Effect = Partial<Pick<Breach, 'severity' | 'remedy'>> | false;

const REROUTE = 'put the default route on the interface that has that address';

function isNameKnown({ groups: { firstMaster } }: Result, host: HostResult): boolean {
  return firstMaster !== undefined && resolveOn(firstMaster.machine, installersName(host)) !== undefined;
}

const placesEtcd = (host: HostResult): boolean => firstSet(host, 'etcd_ip', 'etcd_listen_client_urls') !== undefined;

export function effectOfAddress(result: Result, host: HostResult, given: string): Effect {
  if (result.extent !== 'whole') return placesEtcd(host) ? { remedy: `Remove it, or ${REROUTE}.` } : {};
  if (etcdBreaches(result).some((one) => one.host === host && !one.breach.assuming)) return false;
  const { interfaces, ip } = host.machine;
  // Where the interfaces are not given, only two private addresses are taken for two networks.
  const mayBeOwn = interfaces ? ownsAddress(host, given) : isPrivate(ip) && isPrivate(given);
  if (!mayBeOwn) return { severity: 'warning', remedy: 'Remove it.' };
  const hasMovedEtcd = !placesEtcd(host) && etcdListener(host, 'listenClientUrls').sockets !== undefined;
  if (hasMovedEtcd && !isNameKnown(result, host))
    return { remedy: `Set etcd_ip=${given} for the host, or ${REROUTE}.` };
  const isToldOrKept = host.isMaster
    ? nodeSharing(result, host, host.written.master?.ip ?? '')
    : host.effects.isNode
      ? host.machine.dns && kubeletAddress(host, kubeletOf(host)) === given
      : placesEtcd(host);
  return !isToldOrKept && { severity: 'warning', remedy: `Remove it, or ${REROUTE}.` };
}

/** Where it is known what the host's own name resolves to, the invariants on names tell whether that name will do. */
export function effectOfName(result: Result, host: HostResult): Effect {
  return result.extent === 'whole' && isNameKnown(result, host) ? { severity: 'warning' } : {};
}
