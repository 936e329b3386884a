import { asText } from '../../ansible/python/text.ts';
import { usesSdn } from '../../cluster/networks.ts';
import { SDN_OVERHEAD } from '../../contract/openshift.ts';
import type { HostResult } from '../../contract/result.ts';
import type { Diagnosis, Invariant } from '../invariant.ts';
import { UNEXPLAINED } from '../invariant.ts';

const VARIABLE = 'openshift_node_sdn_mtu';

/** That of the interface with the node's address, where it is known. */
function nodeMtu({ machine, facts }: HostResult): number | undefined {
  const address = facts?.common.ip;
  return address === machine.ip ? machine.mtu : machine.interfaces?.find(({ ip }) => ip === address)?.mtu;
}

function diagnose({ localFacts, account }: HostResult, isOutline = false): Pick<Diagnosis, 'cause' | 'why'> {
  // An outline has an MTU only where the inventory gives one.
  if (isOutline || localFacts?.node?.sdn_mtu !== undefined)
    return { cause: 'set-too-large', why: `VXLAN adds ${SDN_OVERHEAD} bytes to each packet.` };
  if (account?.missedInterface)
    return {
      cause: 'not-detected',
      why: "The installer does not find the host's interface, and so does not use its MTU.",
    };
  return UNEXPLAINED;
}

export const mtuTooLarge = {
  id: 'mtu-too-large',
  severity: 'error',
  claim: "The MTU of the OpenShift SDN fits within the MTU of the host's interface.",
  symptom:
    'Small requests between pods succeed, and large ones hang, such as TLS handshakes and pushes to the registry.',
  check: ({ isOutline }, cluster, report) => {
    for (const host of cluster.keys()) {
      const known = nodeMtu(host);
      const limit = known ?? host.machine.mtu;
      const [mtu, room] = [Number(asText(host.facts?.node?.sdn_mtu)), limit - SDN_OVERHEAD];
      if (!(mtu > room) || !usesSdn(host)) continue;
      report(host, {
        ...diagnose(host, isOutline),
        message: `the SDN MTU is ${mtu}, but an interface of MTU ${limit} leaves room for ${room}`,
        remedy: `Set ${VARIABLE}=${room}.`,
        variable: VARIABLE,
        assuming: (host.machine.assumed.whole || known === undefined) && `the interface's MTU is ${limit}`,
      });
    }
  },
} as const satisfies Invariant;
