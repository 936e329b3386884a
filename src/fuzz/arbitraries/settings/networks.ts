import { type Draft, extraVariable, type Feature, features, hostVariable, variable } from '../draft.ts';
import { addressOf } from '../machines.ts';
import { cidrAround } from '../values.ts';

/** One in eight is drawn to hold the hosts, the other network or Docker's bridge, or to be small. */
function network(draft: Draft, usual: string, others: string): string {
  const { dice, hardware } = draft;
  if (dice.chance(7 / 8)) return usual;
  return dice.pick([
    cidrAround(hardware.firstAddress, dice.pick([8, 14, 16])),
    cidrAround(others, dice.int(12, 16)),
    cidrAround('172.17.0.0', dice.pick([14, 16])),
    usual.replace(/\d+$/, String(dice.int(22, 28))),
  ]);
}

function serviceNetwork(draft: Draft): string {
  const { dice } = draft;
  const start = dice.pick([
    `172.${dice.int(20, 31)}.0.0`,
    `10.${dice.int(200, 250)}.0.0`,
    `100.${dice.int(64, 99)}.128.0`,
  ]);
  return network(draft, cidrAround(start, dice.weighted([4, 16], [3, dice.int(14, 20)])), '10.128.0.0');
}

function podNetwork(draft: Draft): string {
  const { dice } = draft;
  const start = dice.weighted([5, `10.${dice.int(128, 199)}.0.0`], [1, `100.${dice.int(100, 127)}.0.0`]);
  return network(draft, cidrAround(start, dice.weighted([4, 14], [3, dice.int(12, 18)])), '172.30.0.0');
}

/** Mostly at or below what the interface allows once VXLAN has taken its 50 bytes. */
function sdnMtu({ dice, hardware: { mtu } }: Draft): number {
  return dice.weighted([3, mtu - 50], [3, dice.int(1200, mtu - 50)], [1, mtu], [1, 8951]);
}

/** Gives each host a second interface, and names its address in the variables. */
export function onSecondInterface(...names: string[]): Feature {
  return ({ dice, hosts }) => {
    const [subnet, mtu] = [`192.168.${dice.int(50, 59)}`, dice.pick([1500, 1500, 1400, 9000])];
    const name = dice.pick(['eth1', 'ens224', 'bond0', 'br-ex']);
    for (const host of hosts) {
      host.machine.interfaces ??= [{ name, ip: addressOf(host, subnet), prefix: 24, mtu }];
      for (const variable of names) host.vars[variable] = host.machine.interfaces[0]?.ip ?? '';
    }
  };
}

export const networks: Feature = features(
  [...variable('openshift_portal_net', serviceNetwork), extraVariable('openshift_portal_net', serviceNetwork)],
  variable('openshift_portal_net', serviceNetwork),
  [
    ...variable('openshift_master_portal_net', serviceNetwork),
    ...hostVariable('openshift_portal_net', ({ position }) => `172.${20 + (position % 10)}.0.0/16`),
  ],
  variable('osm_cluster_network_cidr', podNetwork),
  [
    ...variable('osm_host_subnet_length', ({ dice }) => dice.int(6, 12)),
    ...variable('openshift_master_ingress_ip_network_cidr', ({ dice }) => `172.${dice.int(28, 46)}.0.0/16`),
    ...variable(
      'os_sdn_network_plugin_name',
      ({ dice }) => `redhat/openshift-ovs-${dice.pick(['subnet', 'multitenant', 'networkpolicy'])}`,
    ),
  ],
  variable('openshift_node_sdn_mtu', sdnMtu),
  [onSecondInterface('openshift_ip'), ...hostVariable('openshift_ip', ({ machine }) => machine.ip ?? '')],
  [
    onSecondInterface(),
    onSecondInterface('openshift_ip', 'etcd_ip'),
    ...hostVariable('openshift_public_ip', (host) => addressOf(host, '198.51.100')),
  ],
);
