/** A host's addresses and names, from what `ip` prints and from the resolver's files. */
import uniqBy from 'lodash/uniqBy.js';
import { isClustersDevice } from '../../../contract/interfaces.ts';
import type { Interface, MachineSpec } from '../../../contract/machine.ts';
import { parseAddress } from '../../../support/network.ts';

const wordsByLine = (text: string): string[][] =>
  text.split('\n').map((line) =>
    line
      .replace(/[#;].*/, '')
      .trim()
      .split(/\s+/),
  );

/** From `ip address` or `ip link`, with a line or a paragraph for each device. */
function interfacesOf(printed: string): Interface[] {
  const [found, mtus] = [[] as Interface[], new Map<string, number>()];
  let name = '';
  for (const line of printed.split('\n')) {
    const heading = /^\d+: ([^\s:@]+)(?:.* mtu (\d+))?/.exec(line);
    name = heading?.[1] ?? name;
    if (heading?.[2]) mtus.set(name, Number(heading[2]));
    const [, ip = '', prefix = '32'] = /\binet ([\d.]+)(?:\/(\d+))?/.exec(line) ?? [];
    if (parseAddress(ip) !== undefined && !isClustersDevice(name)) found.push({ name, ip, prefix: Number(prefix) });
  }
  return uniqBy(found, 'ip').map((device) => ({
    ...device,
    ...(mtus.has(device.name) && { mtu: mtus.get(device.name) }),
  }));
}

/** From `ip route` or `route -n`, both of which print the preferred route first. */
function defaultRouteIn(printed: string): { device?: string; source?: string } {
  const lines = wordsByLine(printed);
  const route = lines.find((words) => words[0] === 'default' && !words.includes('table') && !words[2]?.includes(':'));
  const after = (word: string): string | undefined =>
    route?.includes(word) ? route[route.indexOf(word) + 1] : undefined;
  const classic = lines.find(([target, , mask]) => target === '0.0.0.0' && mask === '0.0.0.0');
  return { device: after('dev') ?? classic?.at(-1), source: after('src') };
}

export function addressesFrom(devices: string, routes: string): Pick<MachineSpec, 'ip' | 'mtu' | 'interfaces'> {
  const [interfaces, { device, source }] = [interfacesOf(devices), defaultRouteIn(routes)];
  const outer = interfaces.filter(({ name }) => !/^(docker|virbr)/.test(name));
  const usual =
    interfaces.find(({ ip }) => ip === source) ??
    interfaces.find(({ name }) => name === device) ??
    (outer.length === 1 ? outer[0] : undefined);
  return { ip: usual?.ip, mtu: usual?.mtu, interfaces: interfaces.length > 0 ? interfaces : undefined };
}

/** The IPv4 records of /etc/hosts, but for the usual names of loopback. The first of a name wins. */
export function hostsRecords(text: string): MachineSpec['dns'] {
  const records = wordsByLine(text)
    .filter(([address = '']) => parseAddress(address) !== undefined)
    .flatMap(([address, ...names]) => names.map((name) => [name.toLowerCase(), address as string] as const))
    .filter(([name]) => !/^localhost\d?(\.|$)/.test(name));
  return records.length > 0 ? Object.fromEntries(uniqBy(records, 0)) : undefined;
}

/** The first name on the line of /etc/hosts that has this one, which is what `hostname -f` finds there. */
export function firstNameWith(text: string, name: string): string | undefined {
  const has = (words: string[]): boolean => words.slice(1).some((word) => word.toLowerCase() === name.toLowerCase());
  return wordsByLine(text).find(has)?.[1];
}

/** As Ansible's `ansible_dns`. */
export function resolverSettings(text: string): { nameservers: string[]; search: string[] } {
  const lines = wordsByLine(text);
  return {
    nameservers: lines.flatMap(([key, ...values]) => (key === 'nameserver' ? values : [])),
    search: lines.findLast(([key]) => key === 'search' || key === 'domain')?.slice(1) ?? [],
  };
}
