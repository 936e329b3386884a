import { HOSTNAME_LABEL } from '../cluster/cluster.ts';
import { registrationOf } from '../cluster/kubelet.ts';
import { type Invariant, isMadeUp } from './invariant.ts';

export const nodeLabelledByIp: Invariant = {
  id: 'node-labelled-by-ip',
  severity: 'error',
  claim: "A node's hostname label and external ID are not an address in place of its name.",
  check: (_run, cluster, report) => {
    for (const [host, { name, labels }] of cluster) {
      const label = labels[HOSTNAME_LABEL];
      if (label === registrationOf(host).hostname) continue;
      const address = isMadeUp(host, label) ? 'its IP address' : label;
      const isAsked = host.does.writesNodeIp === 'if-asked';
      report(host, {
        cause: 'node-ip-overrides-name',
        message: `the node ${name} is labelled ${address}`,
        evidence: { nodeName: name, nodeIP: address, [HOSTNAME_LABEL]: address, externalID: address },
        why: `${isAsked ? 'openshift_set_node_ip makes the installer write' : 'This build always writes'} nodeIP to the node config, and the node then takes that address for its hostname.`,
        remedy: isAsked
          ? 'Remove openshift_set_node_ip.'
          : 'Use a build that writes nodeIP only if asked, or delete it from the node config and register the node again.',
        variable: isAsked ? 'openshift_set_node_ip' : undefined,
      });
    }
  },
};
