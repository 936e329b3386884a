import type { Behaviours } from '../../builds/behaviours.ts';
import { isSet, on } from '../refusals/conditions.ts';
import { CONTROL_PLANE_ROWS } from '../refusals/control-plane.ts';
import { firstMaster, masters } from '../runtime/hosts.ts';
import type { Steps } from '../runtime/run.ts';
import { buildSettings, endpointFacts, masterCloudFacts, startControlPlane } from '../steps/masters.ts';
import { certificateParts, masterFactsParts } from './certificates.ts';
import { part } from './part.ts';

const ENDPOINTS: Steps = [
  part('roles/openshift_excluder', { hosts: masters }),
  part('playbooks/openshift-master/private', { hosts: masters }),
  endpointFacts,
];

const CONTROL_PLANE: Steps = [
  ...masterFactsParts(masters),
  masterCloudFacts,
  part('roles/openshift_cloud_provider', { hosts: masters, when: isSet('openshift_cloudprovider_kind') }),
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
  part('roles/tuned', { hosts: masters }),
  part('roles/openshift_node_group', { hosts: firstMaster }),
  part('roles/openshift_bootstrap_autoapprover', {
    hosts: firstMaster,
    when: on('openshift_master_bootstrap_auto_approve'),
  }),
  part('roles/openshift_manage_node', { hosts: masters }),
];

/** `playbooks/openshift-master/private/config.yml` */
export function configureMasters(does: Behaviours): Steps {
  const first = does.storesEndpointsFirst ? [...ENDPOINTS, ...certificateParts] : [...certificateParts, ...ENDPOINTS];
  return [...first, ...CONTROL_PLANE];
}
