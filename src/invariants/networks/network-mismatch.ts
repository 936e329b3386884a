import { networksOf } from '../../cluster/networks.ts';
import type { HostResult, Networks } from '../../contract/result.ts';
import type { Invariant } from '../invariant.ts';

const PARTS: readonly (readonly [key: keyof Networks, title: string, variable: string])[] = [
  ['services', 'service network', 'openshift_portal_net'],
  ['pods', 'pod network', 'osm_cluster_network_cidr'],
  ['subnetLength', 'host subnet length', 'osm_host_subnet_length'],
];

const hasKnownConfig = ({ written, machine }: HostResult): boolean =>
  Boolean(written.masterConfig ?? machine.masterConfig?.networkConfig);

export const networkMismatch = {
  id: 'network-mismatch',
  severity: 'error',
  claim: 'All masters have the same service and pod networks.',
  symptom: 'Services get addresses that the nodes do not route, or the controllers exit when that master leads them.',
  check: ({ extent, hosts }, _cluster, report) => {
    if (extent !== 'whole') return;
    const [first, ...others] = hosts.filter((host) => host.isMaster && hasKnownConfig(host));
    for (const master of others) {
      const [own, usual] = [networksOf(master), networksOf(first as HostResult)];
      for (const [key, title, variable] of PARTS) {
        const [mine, theirs] = [own[key]?.trim(), usual[key]?.trim()];
        if (!mine || !theirs || mine === theirs) continue;
        report(master, {
          cause: 'masters-differ',
          message: `its ${title} is ${mine}, but that of ${first?.name} is ${theirs}`,
          why: "Each master's config is made from that host's own variables and stored facts.",
          remedy: `Set ${variable} once, for all hosts, and fix any master config that is there already.`,
          variable,
        });
      }
    }
  },
} as const satisfies Invariant;
