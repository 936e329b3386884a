/** The etcd hosts, as each master lists them. */
import memoize from 'lodash/memoize.js';
import { commonFacts } from '../groups.ts';
import { type Host, printed } from '../host.ts';
import type { Run } from '../run.ts';

/** The installer subtracts a string from a list, which drops every name that the string contains. */
function ownFirst(master: Host, members: readonly Host[]): number[] {
  const others = members.flatMap((host, position) => (master.name.includes(host.name) ? [] : position));
  return [members.indexOf(master), ...others];
}

export function assignEtcdVariables({ groups, does }: Run): void {
  const members = groups.etcd.filter((host) => host.facts);
  const [names, addresses] = [commonFacts(members, 'hostname'), commonFacts(members, 'ip')];
  const allAddresses = addresses.join(',');
  // Masters share these lists, which would otherwise grow with the square of their number.
  const urlsLike = memoize((pattern: string) => names.map((name) => pattern.replace('*', () => name)));
  for (const master of groups.masters) {
    const scheme = master.flag('openshift_master_etcd_use_ssl', true) ? 'https' : 'http';
    const urls = urlsLike(`${scheme}://*:${printed(master.get('etcd_client_port') ?? '2379')}`);
    const order = does.listsOwnEtcdFirst && members.includes(master) ? ownFirst(master, members) : undefined;
    master.assign('openshift_no_proxy_etcd_host_ips', order?.map((at) => addresses[at]).join(',') ?? allAddresses);
    master.assign('openshift_master_etcd_urls', order?.map((at) => urls[at] as string) ?? urls, {
      why: "each etcd host's common.hostname, with the client port",
      inputs: ['vars.etcd_client_port'],
      behaviour: 'listsOwnEtcdFirst',
    });
  }
}
