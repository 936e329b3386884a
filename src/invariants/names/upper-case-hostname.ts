import { hasMasterPods, hasServices } from '../../contract/settings.ts';
import { assumingNames, type Invariant } from '../invariant.ts';

export const upperCaseHostname = {
  id: 'upper-case-hostname',
  severity: 'error',
  claim: "A node's name is in lower case. Only the vsphere and openstack providers leave capitals in it.",
  symptom: 'A node is missing from `oc get nodes`.',
  check: (result, cluster, report) => {
    for (const [host, { node }] of cluster) {
      const { name, namedBy } = node;
      if (name === name.toLowerCase()) continue;
      const source = namedBy === 'openstack' ? "the instance's name" : '`hostname`';
      report(host, {
        cause: 'capitals',
        message: `the node name ${name} has capitals, so the node cannot register${hasServices(result) ? '' : ' and its static pods are invalid'}`,
        why: `With this cloud provider the kubelet takes ${source} as it is. The installer lower-cases it, and never checks it.`,
        remedy: `Change ${source} to ${name.toLowerCase()}.`,
        stopsAt: hasMasterPods(result, host) ? 'control-plane' : 'approval',
        assuming: namedBy === 'hostname' && assumingNames(host),
      });
    }
  },
} as const satisfies Invariant;
