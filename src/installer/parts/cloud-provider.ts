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

function filled(wants: string): Shape {
  return required({ wants, fault: 'is blank', fits: (value) => value !== '' });
}

const ROWS: readonly Row[] = [
  {
    file: 'tasks/main.yml',
    task: 'include the defined cloud provider files',
    variable: KIND,
    shape: among('aws', 'azure', 'gce', 'openstack', 'vsphere'),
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
];

export function cloudProviderRole(hosts: Hosts): Step {
  return part('roles/openshift_cloud_provider', { hosts, when: isSet(KIND), reason: 'provider-settings', rows: ROWS });
}
