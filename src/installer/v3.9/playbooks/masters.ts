import type { Behaviours } from '../../../builds/behaviours.ts';
import { masters } from '../../runtime/hosts.ts';
import type { Steps } from '../../runtime/run.ts';
import { buildSettingsIn, masterCloudFacts, namedCertificateFacts } from '../../steps/masters.ts';
import { masterCertificateParts, masterFactsParts, masterRoleParts } from '../parts/masters.ts';
import { configuredMasterFacts, endpointFacts, masterFacts, sessionSecrets, startMasters } from '../steps/masters.ts';
import { writeMasters } from '../written/index.ts';

/** `playbooks/openshift-master/private/config.yml` */
export function configureMasters(does: Behaviours): Steps {
  return [
    masterFacts(masters),
    ...masterFactsParts(does, masters),
    namedCertificateFacts,
    ...masterCertificateParts(does, masters),
    endpointFacts,
    sessionSecrets,
    configuredMasterFacts,
    masterCloudFacts,
    buildSettingsIn('roles/openshift_master/tasks/main.yml'),
    ...masterRoleParts(does, masters),
    startMasters,
    ...writeMasters(does, masters),
  ];
}
