/** The servers outside the cluster that a host must reach, where their addresses are known. */
import { dictOf } from '../ansible/python/loose-data.ts';
import { asText } from '../ansible/python/text.ts';
import type { HostResult } from '../contract/result.ts';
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

export function outsideServersOf({ machine, facts }: HostResult): OutsideServer[] {
  const { http_proxy: http, https_proxy: https, kube_svc_ip: ownDns } = facts?.common ?? {};
  if (!http && !https && !machine.facts) return [];
  const proxies = [...new Set([http, https].flatMap((url) => proxyAuthority(asText(url)).split(':', 1)))];
  const resolvers = [dictOf(machine.facts?.ansible_dns).nameservers ?? []].flat().map(asText);
  const named = (title: string, names: string[]): OutsideServer[] =>
    names.flatMap((name) => {
      const address = name && resolveOn(machine, name)?.address;
      return address && address !== ownDns ? { title, address } : [];
    });
  return [...named('the proxy', proxies), ...named('the name server', resolvers)];
}
