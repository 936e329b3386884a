import { toBool } from '../../../ansible/templates/bool.ts';
import { managementParts } from '../../parts/management.ts';
import { required } from '../../refusals/shapes.ts';
import type { Step } from '../../runtime/run.ts';
import { isEnterprise } from '../../tasks/images.ts';

export const MANAGEMENT_PARTS: readonly Step[] = managementParts(['aws', 'gce'], {
  task: 'Ensure BETA software notice has been acknowledged',
  when: (host) => host.does.managementNeedsConsent && isEnterprise(host),
  variable: 'openshift_management_install_beta',
  shape: required({ wants: 'true, to accept that management is a beta', fault: 'is off', fits: toBool }),
});
