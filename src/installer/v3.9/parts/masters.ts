/** The roles of playbooks/openshift-master. */
import { rendered } from '../../../ansible/templates/result.ts';
import { projectRequestTemplate } from '../../parts/additional-config.ts';
import { ADDITIONAL_CA, CUSTOM_CA, caFile, masterFactsRole } from '../../parts/certificates.ts';
import { GRANT_AND_PORTS } from '../../parts/control-plane-role.ts';
import { part } from '../../parts/part.ts';
import { type Condition, isSet, not, on } from '../../refusals/conditions.ts';
import type { Row } from '../../refusals/rows.ts';
import { lookedUpFile, type Shape } from '../../refusals/shapes.ts';
import { firstMaster } from '../../runtime/hosts.ts';
import type { Hosts, Step, Steps } from '../../runtime/run.ts';
import { vsphereTask } from './compared-version.ts';
import { PROVIDER_ROWS } from './identity-providers.ts';

const file = 'tasks/main.yml';
const USERS_FILE = 'openshift_master_htpasswd_file';

/** These files are read even where no provider needs them. */
const PROVIDER_FILES: Row = {
  task: 'Set master facts',
  rows: [{ variable: USERS_FILE, shape: lookedUpFile(USERS_FILE) }, caFile('request_header')],
};

export function masterFactsParts(hosts: Hosts): Steps {
  return [masterFactsRole(hosts), part('roles/openshift_master_facts', { hosts, file, rows: [PROVIDER_FILES] })];
}

export function authority(hosts: Hosts): Step {
  const rows: Row[] = [...CUSTOM_CA, { ...ADDITIONAL_CA, when: ({ does }) => does.trustsAdditionalCa }];
  return part('roles/openshift_ca', { hosts, file, reason: 'ca-certificate', rows });
}

/** Its templates also read what only the host can tell, so none of them is bound to fail. */
export function masterRole(hosts: Hosts): Step {
  const rows = [...GRANT_AND_PORTS, ...PROVIDER_ROWS, vsphereTask('configure vsphere svc account')];
  return part('roles/openshift_master', { hosts, file, reason: 'master-settings', rows });
}

const IMAGE_PATTERN: Shape = {
  wants: 'text such as registry.example.com/openshift3/ose-${component}:${version}',
  fits: (value) => typeof rendered(value) === 'string',
};

function registryPaths(role: string, when?: Condition): Step {
  return part(`roles/${role}`, {
    hosts: firstMaster,
    when,
    file,
    task: 'Modify registry paths if registry_url is not registry.access.redhat.com',
    reason: 'master-settings',
    rows: [
      { variable: 'oreg_url_master', shape: IMAGE_PATTERN },
      { when: not(isSet('oreg_url_master')), variable: 'oreg_url', shape: IMAGE_PATTERN },
    ],
  });
}

const HAS_EXAMPLES = on('openshift_install_examples', true);

export const EXAMPLE_PARTS: Steps = [
  registryPaths('openshift_examples', HAS_EXAMPLES),
  registryPaths('openshift_hosted_templates', not(HAS_EXAMPLES)),
];

/** `playbooks/openshift-master/private/additional_config.yml` */
export const ADDITIONAL_CONFIG_PARTS: Steps = [projectRequestTemplate(true), ...EXAMPLE_PARTS];
