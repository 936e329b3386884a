import { asText } from '../../ansible/python/text.ts';
import { usesSdn } from '../../cluster/networks.ts';
import { SDN_OVERHEAD } from '../../contract/openshift.ts';
import { NODE_GROUPS } from '../../contract/placement.ts';
import type { HostResult, Result } from '../../contract/result.ts';
import type { Breach, Diagnosis, Invariant } from '../invariant.ts';
import { UNEXPLAINED } from '../invariant.ts';

const VARIABLE = 'openshift_node_sdn_mtu';

/** That of the interface with the node's address, where it is known. */
function nodeMtu({ machine, facts }: HostResult): number | undefined {
  const address = facts?.common.ip;
  return address === machine.ip ? machine.mtu : machine.interfaces?.find(({ ip }) => ip === address)?.mtu;
}

const factMtu = ({ facts }: HostResult): number => Number(asText(facts?.node?.sdn_mtu));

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

/** A node's own fact serves only until it has joined. It then takes its group's config, which the first master makes. */
function diagnoseGroup({ groups: { firstMaster } }: Result, mtu: number, room: number): Omit<Breach, 'message'> {
  if (firstMaster && factMtu(firstMaster) === mtu)
    return {
      cause: 'from-first-master',
      why: "Every node group's config has the first master's SDN MTU, whatever the MTU of the node is.",
      remedy: `Set ${VARIABLE}=${room} for all hosts.`,
      variable: VARIABLE,
      assuming: firstMaster.machine.assumed.whole && `the first master's MTU is ${firstMaster.machine.mtu}`,
    };
  if (!firstMaster?.setting(NODE_GROUPS)) return UNEXPLAINED;
  return {
    cause: 'edited-too-large',
    why: `VXLAN adds ${SDN_OVERHEAD} bytes to each packet.`,
    remedy: `Make the node group's edit of networkConfig.mtu ${room} or less.`,
    variable: NODE_GROUPS,
  };
}

export const mtuTooLarge = {
  id: 'mtu-too-large',
  severity: 'error',
  claim: "The MTU of the OpenShift SDN fits within the MTU of the host's interface.",
  symptom:
    'Small requests between pods succeed, and large ones hang, such as TLS handshakes and pushes to the registry.',
  check: (result, cluster, report) => {
    for (const host of cluster.keys()) {
      const known = nodeMtu(host);
      const limit = known ?? host.machine.mtu;
      const mtu = Number(host.written.nodeGroup?.mtu ?? factMtu(host));
      const room = limit - SDN_OVERHEAD;
      if (!host.facts || !(mtu > room) || !usesSdn(host)) continue;
      const breach: Omit<Breach, 'message'> =
        mtu === factMtu(host)
          ? { ...diagnose(host, result.isOutline), remedy: `Set ${VARIABLE}=${room}.`, variable: VARIABLE }
          : diagnoseGroup(result, mtu, room);
      report(host, {
        ...breach,
        message: `the SDN MTU is ${mtu}, but an interface of MTU ${limit} leaves room for ${room}`,
        assuming:
          host.machine.assumed.whole || known === undefined ? `the interface's MTU is ${limit}` : breach.assuming,
      });
    }
  },
} as const satisfies Invariant;
