import { HOSTNAME_LABEL } from '../../contract/outcome.ts';
import type { Diagnosis } from '../invariant.ts';
import { type Invariant, isMadeUp, UNEXPLAINED } from '../invariant.ts';

const TAKEN = 'nodeIP to the node config, and the node then takes that address for its hostname.';

const CAUSES: Readonly<Record<'always' | 'asked', Diagnosis>> = {
  always: {
    cause: 'node-ip-overrides-name',
    why: `This build always writes ${TAKEN}`,
    remedy:
      'Use a build that writes nodeIP only if asked, or delete it from the node config and register the node again.',
  },
  asked: {
    cause: 'node-ip-overrides-name',
    why: `openshift_set_node_ip makes the installer write ${TAKEN}`,
    remedy: 'Remove openshift_set_node_ip.',
    variable: 'openshift_set_node_ip',
  },
};

export const nodeLabelledByIp = {
  id: 'node-labelled-by-ip',
  severity: 'error',
  claim: "A node's hostname label and external ID hold a name, not an IP address.",
  symptom: '`oc get nodes` shows an address where a name should be.',
  neverStops: true,
  check: (_result, cluster, report) => {
    for (const [host, { node, kubelet }] of cluster) {
      const label = node.labels[HOSTNAME_LABEL];
      if (label === kubelet.last.hostname) continue;
      const address = isMadeUp(host, label) ? 'its IP address' : label;
      report(host, {
        message: `the node ${node.name} is labelled ${address}`,
        evidence: { nodeName: node.name, nodeIP: address, [HOSTNAME_LABEL]: address, externalID: address },
        ...(host.account?.nodeIp ? CAUSES[host.account.nodeIp] : UNEXPLAINED),
      });
    }
  },
} as const satisfies Invariant;
