import type { Behaviours } from '../../builds/behaviours.ts';
import { on } from '../refusals/conditions.ts';
import { firstMasterHasUrls } from '../refusals/new-hosts.ts';
import { firstMaster, masters } from '../runtime/hosts.ts';
import type { Steps } from '../runtime/run.ts';
import { buildSettings, endpointFacts, masterCloudFacts, startControlPlane } from '../steps/masters.ts';
import { certificateParts, masterFactsParts } from './certificates.ts';
import { cloudProviderRole } from './cloud-provider.ts';
import { CONTROL_PLANE_ROWS } from './control-plane-role.ts';
import { networkPluginParts } from './network-plugins.ts';
import { excluder, manageNodes, NODE_GROUP_CONFIG_MAPS, tuned } from './nodes.ts';
import { part } from './part.ts';

const ENDPOINTS: Steps = [
  excluder(masters),
  part('playbooks/openshift-master/private', { hosts: masters }),
  endpointFacts,
];

const CONTROL_PLANE: Steps = [
  part('roles/openshift_node_group', { hosts: masters }),
  ...masterFactsParts(masters),
  masterCloudFacts,
  cloudProviderRole(masters),
  part('roles/openshift_builddefaults', { hosts: masters }),
  part('roles/openshift_buildoverrides', { hosts: masters }),
  buildSettings,
  part('roles/openshift_control_plane', {
    hosts: masters,
    file: 'tasks/main.yml',
    reason: 'master-settings',
    rows: CONTROL_PLANE_ROWS,
  }),
  startControlPlane,
  tuned(masters),
];

const AS_NODES: Steps = [
  ...NODE_GROUP_CONFIG_MAPS,
  part('roles/openshift_bootstrap_autoapprover', {
    hosts: firstMaster,
    when: on('openshift_master_bootstrap_auto_approve'),
  }),
  manageNodes(masters),
];

const askFirstMaster = part('roles/openshift_node_group', {
  hosts: firstMaster,
  rows: [{ file: 'tasks/sync.yml', task: 'Verify api server is available', check: firstMasterHasUrls }],
});

/** `playbooks/openshift-master/private/config.yml` */
export function configureMasters(does: Behaviours): Steps {
  const first = does.storesEndpointsFirst ? [...ENDPOINTS, ...certificateParts] : [...certificateParts, ...ENDPOINTS];
  return [
    ...first,
    ...CONTROL_PLANE,
    ...networkPluginParts(does),
    ...AS_NODES,
    does.syncAsksFirstMaster && askFirstMaster,
  ];
}
