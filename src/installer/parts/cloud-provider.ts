import type { Machine } from '../../contract/machine.ts';
import { isFromSetup } from '../../contract/machine-guesses.ts';
import { equals, isSet } from '../refusals/conditions.ts';
import type { Row } from '../refusals/rows.ts';
import { among, filesOf, required, type Shape } from '../refusals/shapes.ts';
import type { Validator } from '../refusals/validator.ts';
import { problem } from '../runtime/refusal.ts';
import type { Hosts, Step } from '../runtime/run.ts';
import { part } from './part.ts';

const KIND = 'openshift_cloudprovider_kind';
const OPENSTACK_CONFIG = 'openshift_cloudprovider_openstack_conf_file';

/** Ansible's setup module does not ask for the metadata, so its facts do not show that to be out of reach. */
function mayBeOnEc2({ assumed, platform, facts }: Machine): boolean {
  return assumed.whole || (platform === 'aws' && isFromSetup(facts));
}

const zoneIsKnown: Validator = ({ facts, machine }) =>
  facts?.provider === undefined &&
  !mayBeOnEc2(machine) &&
  problem(
    'provider-settings',
    KIND,
    "the aws provider needs the host's zone, and no cloud metadata gives it",
    `Let the host reach the metadata service of EC2, or drop ${KIND}.`,
  );

/** Ansible reads an import before it knows the host, and so cannot name the file that includes it. */
const importsAreFound: Validator = ({ does, run }) =>
  does.vsphereAccountTasks === 'imported' &&
  !run.inventory.extraVar(KIND) &&
  problem(
    'provider-settings',
    KIND,
    `this build cannot load vSphere's tasks if ${KIND} comes from the inventory`,
    'Use a later build.',
  );

function filled(wants: string): Shape {
  return required({ wants, fault: 'is blank', fits: (value) => value !== '' });
}

const ROWS: readonly Row[] = [
  {
    file: 'tasks/main.yml',
    task: 'include the defined cloud provider files',
    rows: [
      { variable: KIND, shape: among('aws', 'azure', 'gce', 'openstack', 'vsphere') },
      { when: equals(KIND, 'vsphere'), check: importsAreFound },
    ],
  },
  { file: 'tasks/aws.yml', task: 'Configure AWS cloud provider', when: equals(KIND, 'aws'), check: zoneIsKnown },
  {
    file: 'tasks/gce.yml',
    task: 'check variables are passed',
    when: equals(KIND, 'gce'),
    rows: [
      { variable: 'openshift_gcp_project', shape: filled("the project's ID") },
      { variable: 'openshift_gcp_prefix', shape: filled("the prefix of the instances' names") },
    ],
  },
  {
    file: 'tasks/openstack.yml',
    task: 'Create cloud config from local file',
    when: (host) => host.does.copiesOpenstackConfig && equals(KIND, 'openstack')(host),
    variable: OPENSTACK_CONFIG,
    shape: filesOf(OPENSTACK_CONFIG),
  },
  {
    file: 'tasks/vsphere.yml',
    task: 'Configure vsphere svc account',
    reason: 'undefined-variable',
    when: (host) => host.does.vsphereAccountTasks !== 'none' && equals(KIND, 'vsphere')(host),
    variable: 'openshift_master_hosts',
    shape: required('the list of the masters, for which this build has no default'),
  },
];

export function cloudProviderRole(hosts: Hosts): Step {
  return part('roles/openshift_cloud_provider', { hosts, when: isSet(KIND), reason: 'provider-settings', rows: ROWS });
}
