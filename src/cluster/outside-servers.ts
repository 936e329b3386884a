/** The servers outside the cluster that a host must reach, where their addresses are known. */
import { dictOf } from '../ansible/python/loose-data.ts';
import { asText } from '../ansible/python/text.ts';
import type { HostResult } from '../contract/result.ts';
import { memoRecent } from '../support/memo.ts';
import { resolveOn } from './resolver.ts';

export interface OutsideServer {
  /** As in `the proxy`. */
  readonly title: string;
  readonly address: string;
}

/** The host and port of a proxy's URL, without its credentials. */
export function proxyAuthority(url: string): string {
  return url
    .slice(url.lastIndexOf('@') + 1)
    .replace(/^\w+:\/\//, '')
    .replace(/\/.*/, '');
}

/** Most hosts have the same proxies. */
const proxyNames = memoRecent((urls) => [...new Set(urls.flatMap((url) => proxyAuthority(url).split(':', 1)))]);

export function outsideServersOf({ machine, facts }: HostResult): OutsideServer[] {
  const { http_proxy: http, https_proxy: https, kube_svc_ip: ownDns } = facts?.common ?? {};
  const servers: OutsideServer[] = [];
  const add = (title: string, name: string): void => {
    const address = name && resolveOn(machine, name)?.address;
    if (address && address !== ownDns) servers.push({ title, address });
  };
  if (http || https) for (const name of proxyNames([asText(http), asText(https)])) add('the proxy', name);
  const resolvers = machine.facts && dictOf(machine.facts.ansible_dns).nameservers;
  if (resolvers) for (const name of [resolvers].flat()) add('the name server', asText(name));
  return servers;
}
