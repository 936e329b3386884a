import { usesSdn } from '../cluster/networks.ts';
import { SDN_OVERHEAD } from '../installer/facts/node.ts';
import type { Invariant } from './invariant.ts';

const VARIABLE = 'openshift_node_sdn_mtu';

export const mtuTooLarge: Invariant = {
  id: 'mtu-too-large',
  severity: 'error',
  claim: 'With the OpenShift SDN, its MTU fits the interface.',
  check: (_run, cluster, report) => {
    for (const host of cluster.keys()) {
      const [mtu, room] = [Number(host.facts?.node?.sdn_mtu), host.machine.mtu - SDN_OVERHEAD];
      if (!(mtu > room) || !usesSdn(host)) continue;
      const isGiven = host.stored?.node?.sdn_mtu !== undefined;
      report(host, {
        cause: isGiven ? 'set-too-large' : 'not-detected',
        message: `the SDN MTU is ${mtu}, but an interface of MTU ${host.machine.mtu} leaves room for ${room}`,
        why: isGiven
          ? `VXLAN adds ${SDN_OVERHEAD} bytes to each packet.`
          : "The installer does not find the host's interface, and so does not use its MTU.",
        remedy: `Set ${VARIABLE}=${room}.`,
        variable: VARIABLE,
        // Only the default interface's MTU is known, and the node may have been given another's address.
        assuming:
          (host.machine.assumed.whole || host.facts?.common.ip !== host.machine.ip) &&
          `the interface's MTU is ${host.machine.mtu}`,
      });
    }
  },
};
