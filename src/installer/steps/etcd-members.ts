/** The etcd hosts, as each master lists them. */
import memoize from 'lodash/memoize.js';
import range from 'lodash/range.js';
import { asText } from '../../ansible/python/text.ts';
import { commonFacts } from '../runtime/groups.ts';
import type { Host } from '../runtime/host.ts';
import type { Run } from '../runtime/run.ts';

/** Gives a list about the members as a master has it: its own item first, and the others' after it. */
function ownFirst(master: Host, positions: ReadonlyMap<string, number>): <T>(list: readonly T[]) => T[] {
  // The installer subtracts a string from a list, which drops every name that the string contains.
  const { name } = master;
  const parts = range(name.length).flatMap((start) =>
    range(start, name.length).map((end) => name.slice(start, end + 1)),
  );
  const dropped = [...new Set(parts.flatMap((part) => positions.get(part) ?? []))].sort((a, b) => b - a);
  return (list) => {
    const ordered = list.toSpliced(0, 0, list[positions.get(name) as number] as (typeof list)[number]);
    for (const position of dropped) ordered.splice(position + 1, 1);
    return ordered;
  };
}

export function assignEtcdVariables({ groups, does }: Run, etcd = groups.etcd): void {
  const members = etcd.filter((host) => host.facts);
  const [names, addresses] = [commonFacts(members, 'hostname'), commonFacts(members, 'ip')];
  const positions = new Map(members.map(({ name }, position) => [name, position]));
  const allAddresses = addresses.join(',');
  // Masters share these lists, which would otherwise grow with the square of their number.
  const urlsLike = memoize((pattern: string) => names.map((name) => pattern.replace('*', () => name)));
  for (const master of groups.masters) {
    const scheme = master.vars.flag('openshift_master_etcd_use_ssl', true) ? 'https' : 'http';
    const urls = urlsLike(`${scheme}://*:${asText(master.vars.get('etcd_client_port') ?? '2379')}`);
    const order =
      does.listsOwnEtcdFirst && members.length > 1 && positions.has(master.name)
        ? ownFirst(master, positions)
        : undefined;
    master.vars.assign('openshift_no_proxy_etcd_host_ips', order?.(addresses).join(',') ?? allAddresses);
    master.vars.assign('openshift_master_etcd_urls', order?.(urls) ?? urls, {
      why: "each etcd host's common.hostname, with the client port",
      inputs: ['vars.etcd_client_port'],
      behaviour: 'listsOwnEtcdFirst',
    });
  }
}
