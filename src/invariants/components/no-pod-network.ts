import { usesSdn } from '../../cluster/networks.ts';
import { placementOf } from '../../cluster/placement.ts';
import { isOn } from '../../contract/settings.ts';
import type { Invariant } from '../invariant.ts';
import { haltWithout } from '../placement/configured-nodes.ts';

const FLANNEL = 'openshift_use_flannel';
const NOT_READY = 'The nodes stay NotReady, and the kubelet says that its CNI config is uninitialized.';

/** With every plugin off, the user is taken to bring one. */
export const noPodNetwork = {
  id: 'no-pod-network',
  severity: 'error',
  claim: 'This build installs the chosen network plugin on the nodes.',
  symptom: NOT_READY,
  check: (result, _cluster, report) => {
    const { given, groups } = result;
    if (!given.variables.has(FLANNEL) || given.components().installsFlannel) return;
    const { isInstall, nodes } = placementOf(result);
    const master = groups.firstMaster;
    if (!isInstall || !master || !isOn(master, FLANNEL) || usesSdn(master)) return;
    report(master, {
      cause: 'flannel-not-installed',
      message: `${FLANNEL} is on, but no play of this build puts flannel on the nodes`,
      why: 'The installer still accepts the switch, and only tells etcd of the network.',
      remedy: `Remove ${FLANNEL} and openshift_use_openshift_sdn, or choose another plugin, such as Calico.`,
      variable: FLANNEL,
      symptom: NOT_READY,
      ...haltWithout(result, nodes),
    });
  },
} as const satisfies Invariant;
