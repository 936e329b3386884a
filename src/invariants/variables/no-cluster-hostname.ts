import type { Invariant } from '../invariant.ts';

const VARIABLE = 'openshift_master_cluster_hostname';

export const noClusterHostname = {
  id: 'no-cluster-hostname',
  severity: 'warning',
  claim: 'A cluster with several masters has a cluster hostname, so that the nodes do not depend on one master.',
  symptom: 'The cluster comes up, but its nodes depend on one master.',
  check: ({ extent, given, groups: { firstMaster }, refusals }, _cluster, report) => {
    if (extent !== 'whole' || !firstMaster) return;
    const { size } = new Set(['masters', 'new_masters'].flatMap((group) => given.groups.get(group) ?? []));
    const setting = size > 1 && firstMaster.setting(VARIABLE);
    if (size < 2 || (setting && setting.value !== '')) return;
    if (refusals.some(({ reason }) => reason === 'cluster-hostname')) return;
    report(firstMaster, {
      cause: 'each-its-own-name',
      message: `there are ${size} masters, but ${VARIABLE} is not set`,
      why: "Each master then gives its own name as the API's, and the nodes are given the first master's.",
      remedy: `Set ${VARIABLE} to the load balancer's name.`,
      variable: VARIABLE,
    });
  },
} as const satisfies Invariant;
