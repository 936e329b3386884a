import type { Behaviours } from '../../../builds/behaviours.ts';
import { namedCertificates } from '../../parts/certificates.ts';
import { cloudProviderRole } from '../../parts/cloud-provider.ts';
import { logRotation } from '../../parts/nodes.ts';
import { etcd, masters } from '../../runtime/hosts.ts';
import type { Steps } from '../../runtime/run.ts';
import { buildSettingsIn, masterCloudFacts, namedCertificateFacts } from '../../steps/masters.ts';
import { authority, masterFactsParts, masterRole } from '../parts/masters.ts';
import { masterNetworkParts } from '../parts/network-plugins.ts';
import { nameEtcdMembers } from '../steps/cluster-facts.ts';
import { configuredMasterFacts, endpointFacts, masterFacts, sessionSecrets, startMasters } from '../steps/masters.ts';
import { writeMasters } from '../written/master.ts';

/** `playbooks/openshift-master/private/config.yml` */
export function configureMasters(does: Behaviours): Steps {
  return [
    does.storesEtcdHosts && nameEtcdMembers(etcd),
    ...masterFactsParts(masters),
    masterFacts(masters),
    namedCertificates,
    namedCertificateFacts,
    authority(masters),
    endpointFacts,
    sessionSecrets,
    configuredMasterFacts,
    masterCloudFacts,
    cloudProviderRole(masters),
    buildSettingsIn('roles/openshift_master/tasks/main.yml'),
    logRotation(masters),
    masterRole(masters),
    startMasters,
    ...writeMasters(masters, does.includesMasterConfig),
    ...masterNetworkParts(masters),
  ];
}
