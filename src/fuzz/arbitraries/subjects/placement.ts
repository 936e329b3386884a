/** Selectors, and the labels and edits of the nodes that they are to match. */
import type { Value } from '../../../ansible/python/value.ts';
import { NODE_GROUP_NAME, NODE_GROUPS, ROLES, roleLabel } from '../../../contract/placement.ts';
import { type Feature, hostIn, hostVariable, type Subject, variable } from '../draft.ts';

const INFRA = roleLabel('infra');

function inGroups(ofMasters: string, ofOthers: string): Feature {
  return hostVariable(
    NODE_GROUP_NAME,
    ({ isMaster }) => `node-config-${isMaster ? ofMasters : ofOthers}`,
  )[0] as Feature;
}

/** Labels count only where the case itself names each node's group. */
function labelled(...features: Feature[]): Feature[] {
  return features.map((feature) => (draft) => {
    inGroups('all-in-one', 'compute')(draft);
    feature(draft);
  });
}

function groups(edits: Value[], ...labels: string[]): Value {
  const roles = ROLES.map((role) => `${roleLabel(role)}=true`);
  return [
    { name: 'node-config-all-in-one', labels: [...roles, ...labels], edits },
    { name: 'node-config-compute', labels: roles.slice(-1) },
  ];
}

const edited = (flag: string, value: Value): Value => groups([{ key: `kubeletArguments.${flag}`, value }]);

export const PLACEMENT_DRAWS: Subject = {
  settings: [],
  mistakes: [
    [
      inGroups('master', 'compute'),
      inGroups('master-infra', 'infra'),
      inGroups('infra', 'compute'),
      inGroups('all-in-one', 'master'),
      inGroups('all-in-one-crio', 'compute'),
      ...labelled((draft) => hostIn(draft, 'spare', 'masters')),
    ],
    labelled(
      ...variable('openshift_hosted_router_selector', 'region=infra', `${INFRA}=true`),
      ...variable('openshift_web_console_nodeselector', { region: 'infra' }, { [INFRA]: true }, { [INFRA]: 'true' }),
      ...variable('osm_default_node_selector', 'region=primary', ''),
      ...variable('openshift_hosted_router_replicas', 1, 5),
    ),
    labelled(
      ...variable(
        NODE_GROUPS,
        edited('max-pods', 40),
        edited('max-pods', ['40']),
        edited('max-pod', ['40']),
        edited('node-labels', ['region=infra']),
        groups([], 'region:infra'),
      ),
    ),
  ],
};
