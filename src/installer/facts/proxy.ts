import { str } from '../../ansible/python/text.ts';
import type { Value } from '../../ansible/python/value.ts';
import { memoLast, memoRecent, oneCopyOf } from '../../support/memo.ts';
import { parseNetwork } from '../../support/network.ts';
import type { Common } from './common.ts';
import type { Context } from './context.ts';
import { Crash, text } from './crash.ts';

function generatesHosts(setting: Value | undefined): boolean {
  if (setting === undefined || typeof setting === 'boolean') return setting === true;
  if (/^(y|yes|t|true|on|1)$/i.test(str(setting))) return true;
  if (/^(n|no|f|false|off|0)$/i.test(str(setting))) return false;
  const fact = 'common.generate_no_proxy_hosts';
  throw new Crash(`${fact} is ${str(setting)}, neither true nor false`, 'Set it to true or false.', fact);
}

const requireExactNetwork = memoLast((portalNet: string): void => {
  const network = parseNetwork(portalNet);
  if (network && !network.hasHostBits && network.size > 1) return;
  const message = `with proxy settings, the service network ${portalNet} must start at its first address`;
  throw new Crash(message, "Write the network's own address, with no host bits set.", 'common.portal_net');
});

/** What `no_proxy` is made of. One of the lists names every host, so they are joined only when the fact is read. */
export interface NoProxyParts {
  /** Split at their commas. */
  readonly lists: string[];
  readonly entries: string[];
}

/** Undefined if there are no proxy settings. */
export function noProxyParts(common: Common, { stored, does, note }: Context): NoProxyParts | undefined {
  const { no_proxy: given, no_proxy_internal_hostnames: hosts } = common;
  if (common.http_proxy === undefined && common.https_proxy === undefined && given === undefined) return;
  const entries = typeof given === 'string' ? [] : [given ?? []].flat().map((entry) => text(entry, 'common.no_proxy'));
  const lists = [
    given,
    common.no_proxy_etcd_host_ips,
    does.noProxyHasMasterIps && common.no_proxy_master_ips,
    generatesHosts(common.generate_no_proxy_hosts) &&
      hosts !== undefined &&
      text(hosts, 'common.no_proxy_internal_hostnames'),
  ].filter((list) => typeof list === 'string');
  requireExactNetwork(common.portal_net as string);
  entries.push(
    common.kube_svc_ip,
    `.${text(common.dns_domain, 'common.dns_domain')}`,
    '.svc',
    text(common.hostname, 'common.hostname'),
  );
  if (does.noProxyHasMetadataAddress) entries.push('169.254.169.254');
  const clusterHostname = stored.master?.cluster_hostname;
  if (clusterHostname !== undefined && does.noProxyHasClusterHostname) {
    entries.push(text(clusterHostname, 'master.cluster_hostname'));
  }
  note?.('common.no_proxy', {
    rule: 'no-proxy',
    why: "the inventory's entries with the cluster's own names and addresses, sorted",
    inputs: ['localFacts.common.no_proxy', 'common.no_proxy_master_ips', 'common.no_proxy_internal_hostnames'],
  });
  return { lists, entries };
}

/** Hosts mostly have the same lists, and their own entries in them. They then share one text, made once. */
const joinerOf = memoRecent((lists) => {
  const listed = new Set(lists.flatMap((list) => list.split(',')));
  const join = memoRecent((extras) => oneCopyOf([...listed, ...extras].sort().join(',')));
  return (entries: readonly string[]) => join([...new Set(entries)].filter((entry) => !listed.has(entry)));
});

export function joinNoProxy({ lists, entries }: NoProxyParts): string {
  return joinerOf(lists)(entries);
}
