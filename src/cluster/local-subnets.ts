import { isClustersDevice } from '../contract/interfaces.ts';
import type { HostResult } from '../contract/result.ts';
import { isOn, settingText } from '../contract/settings.ts';
import { memoLast } from '../support/memo.ts';
import type { Network } from '../support/network.ts';
import { formatAddress, networkOf, parseAddress, parseNetwork } from '../support/network.ts';

/** A network that a host is on by itself. */
export interface LocalSubnet {
  readonly network: Network;
  /** As in `192.168.56.0/24 on eth1`. */
  readonly title: string;
  readonly isDockers?: true;
  /** Nothing shows it, but it is the default. */
  readonly isAssumed?: true;
}

export const DOCKERS_DEFAULT = '172.17.0.0/16';

const bridgeNetwork = memoLast(parseNetwork);

function dockersBridge(host: HostResult): LocalSubnet[] {
  if (isOn(host, 'openshift_use_crio_only')) return [];
  const chosen = /--bip[= ]+(\S+)/.exec(settingText(host, 'openshift_docker_options'))?.[1];
  const seen = host.machine.interfaces?.find(({ name }) => name === 'docker0');
  const cidr = chosen ?? (seen && `${seen.ip}/${seen.prefix ?? 16}`);
  const network = bridgeNetwork(cidr ?? DOCKERS_DEFAULT);
  return network ? [{ network, title: "Docker's bridge", isDockers: true, ...(!cidr && { isAssumed: true }) }] : [];
}

export function localSubnetsOf(host: HostResult): LocalSubnet[] {
  const own = (host.machine.interfaces ?? [])
    .filter(({ name, ip }) => name !== 'docker0' && (ip === host.machine.ip || !isClustersDevice(name)))
    .map(({ name, ip, prefix = 32 }) => {
      const network = networkOf(parseAddress(ip) as number, prefix);
      return { network, title: `${formatAddress(network.first)}/${prefix} on ${name}` };
    });
  return [...own, ...dockersBridge(host)];
}
