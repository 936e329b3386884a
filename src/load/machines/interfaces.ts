import uniqBy from 'lodash/uniqBy.js';
import { dictOf, someText } from '../../ansible/python/loose-data.ts';
import { type Dict, own } from '../../ansible/python/value.ts';
import { factOfDevice, isClustersDevice } from '../../contract/interfaces.ts';
import type { Interface } from '../../contract/machine.ts';
import { parseAddress } from '../../support/network.ts';

function prefixOf(netmask: string | undefined): number | undefined {
  const mask = parseAddress(netmask ?? '');
  return mask === undefined ? undefined : Math.clz32(~mask);
}

/** An entry for each IPv4 address in gathered facts. Undefined if they show none. */
export function interfacesIn(facts: Dict): Interface[] | undefined {
  const names = [facts.ansible_interfaces].flat().flatMap((name) => someText(name) ?? []);
  const found = names
    .filter((name) => !isClustersDevice(name))
    .flatMap((name) => {
      const { ipv4, ipv4_secondaries: further = [], mtu } = dictOf(own(facts, factOfDevice(name)));
      return [ipv4, further].flat().map((address) => ({ name, mtu, address: dictOf(address) }));
    });
  const route = dictOf(facts.ansible_default_ipv4);
  if (route.netmask && !found.some(({ address }) => address.address === route.address))
    found.push({ name: someText(route.interface) ?? 'default', mtu: route.mtu, address: route });
  const interfaces = found.flatMap(({ name, mtu, address }) => {
    const [ip = '', prefix] = [someText(address.address), prefixOf(someText(address.netmask))];
    if (parseAddress(ip) === undefined) return [];
    return [{ name, ip, ...(prefix !== undefined && { prefix }), ...(Number(mtu) >= 68 && { mtu: Number(mtu) }) }];
  });
  return interfaces.length > 0 ? uniqBy(interfaces, 'ip') : undefined;
}
