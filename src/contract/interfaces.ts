import uniqBy from 'lodash/uniqBy.js';
import type { Dict } from '../ansible/python/value.ts';
import type { Machine } from './machine.ts';

/** The facts that Ansible gathers on a machine's interfaces. That of the default route is eth0, unless it is named. */
export function interfaceFacts({ ip, mtu, interfaces = [] }: Pick<Machine, 'ip' | 'mtu' | 'interfaces'>): Dict {
  const name = interfaces.find((device) => device.ip === ip)?.name ?? 'eth0';
  const all = [{ name, ip, mtu }, ...interfaces.filter((device) => device.ip !== ip)];
  const devices = uniqBy(all, 'name').map(({ name: device, ip: address, mtu = 1500 }) => [
    factOfDevice(device),
    { device, mtu, ipv4: { address } },
  ]);
  return {
    ...Object.fromEntries(devices),
    ansible_interfaces: ['lo', ...new Set(all.map((device) => device.name))],
    ansible_all_ipv4_addresses: all.map((device) => device.ip),
    ansible_default_ipv4: { address: ip, interface: name, mtu },
  };
}

export function factOfDevice(name: string): string {
  return `ansible_${name.replace(/[-:]/g, '_')}`;
}

/** Loopback, and those that a network plugin makes inside the cluster's own networks. */
export function isClustersDevice(name: string): boolean {
  return /^(?:lo$|tun|br0$|lbr|ovs|veth|vxlan|cni|flannel|cali|kube-|nsx|contiv)/.test(name);
}
