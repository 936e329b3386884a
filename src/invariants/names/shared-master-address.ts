import { nodeSharing } from '../../cluster/addresses.ts';
import { configuredMasters } from '../../cluster/listeners.ts';
import { firstSet } from '../../contract/settings.ts';
import type { Invariant } from '../invariant.ts';
import { isCertain, moveAddress } from './broken-call.ts';
import { etcdBreaches } from './etcd-unreachable.ts';

export const sharedMasterAddress = {
  id: 'shared-master-address',
  severity: 'warning',
  claim: 'The other nodes can reach each master at the address that it advertises for the `kubernetes` service.',
  symptom: 'Pods on the other nodes, such as deployers, find the connection to the `kubernetes` service refused.',
  check: (result, _cluster, report) => {
    // The same address is at fault there, and the run does not get as far as this.
    if (etcdBreaches(result).some(isCertain)) return;
    for (const master of configuredMasters(result)) {
      const address = master.written.master?.ip;
      if (!address || !nodeSharing(result, master, address)) continue;
      report(master, {
        cause: 'service-endpoint',
        message: `the kubernetes service leads to ${address}, which other nodes have too`,
        why: "Its endpoint is the master's masterIP, which is the address of the default route unless the build is told another.",
        remedy: moveAddress(result),
        variable: firstSet(master, 'openshift_ip'),
      });
    }
  },
} as const satisfies Invariant;
