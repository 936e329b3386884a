/** All that follows initialisation in playbooks/prerequisites.yml. */

import { isTruthy } from '../../../ansible/python/value.ts';
import { rendered } from '../../../ansible/templates/result.ts';
import {
  ADDITIONAL_REGISTRIES,
  CRIO_PORTS,
  containerStorage,
  DOCKER_VERSION_AS_TEXT,
  dockerIsAtLeast,
  ENTERPRISE_REGISTRY,
  USES_CRIO,
  USES_DOCKER,
} from '../../parts/container-runtime.ts';
import { repositoryParts } from '../../parts/initialisation.ts';
import { part } from '../../parts/part.ts';
import { HOSTNAME_VALIDATION } from '../../parts/prerequisites.ts';
import { allOf, type Condition, not, on } from '../../refusals/conditions.ts';
import type { Row } from '../../refusals/rows.ts';
import { itemsOf, type Shape } from '../../refusals/shapes.ts';
import { all, nodes, those, together } from '../../runtime/hosts.ts';
import { problem } from '../../runtime/refusal.ts';
import type { Hosts, Steps } from '../../runtime/run.ts';
import { isContainerized } from '../steps/basic-facts.ts';
import { isSystemContainer } from '../steps/images.ts';
import { dockerExcluder } from './excluder.ts';

const DOCKER_IS_SYSTEM_CONTAINER = on('openshift_docker_use_system_container');

const isNodeOrMaster: Condition = (host) => host.run.groups.isNode(host) || host.run.groups.masters.includes(host);

/** The template passes over a list that is switched off, and loops over any other. */
const LISTED_REGISTRIES: Shape = { ...ADDITIONAL_REGISTRIES.shape, fits: (value) => value !== true };

const DOCKER_PACKAGE: readonly Row[] = [
  ENTERPRISE_REGISTRY,
  dockerIsAtLeast('1.9.1'),
  {
    file: 'tasks/package_docker.yml',
    task: 'Place additional/blocked/insecure registries in /etc/containers/registries.conf',
    when: on('openshift_docker_use_etc_containers'),
    rows: ['additional', 'insecure', 'blocked'].map((kind) => ({
      variable: `openshift_docker_${kind}_registries`,
      shape: LISTED_REGISTRIES,
    })),
  },
];

const LOG_OPTIONS: Shape = {
  wants: 'a list such as ["max-size=1m", "max-file=3"], or those options with commas between',
  fits: (value) =>
    (typeof value === 'string' ? value.split(',') : itemsOf(rendered(value)))?.every(
      (option) => typeof option === 'string' && option.split('=').length === 2,
    ) ?? false,
};

const DOCKER_CONTAINER: readonly Row[] = [
  {
    task: 'Fail quickly if openshift_docker_options are set',
    variable: 'openshift_docker_options',
    shape: { wants: 'nothing', fault: 'is set, but Docker is a system container', fits: (value) => !isTruthy(value) },
    remedy: 'Remove it, or set openshift_docker_use_system_container=false.',
  },
  ENTERPRISE_REGISTRY,
  { task: 'Install Docker so we can use the client', ...DOCKER_VERSION_AS_TEXT },
  {
    task: 'Configure Container Engine',
    variable: 'openshift_docker_log_options',
    shape: LOG_OPTIONS,
    remedy: 'Write it as in max-size=1m,max-file=3.',
  },
];

const crioIsSystemContainer = allOf(({ does }) => does.crioIsSystemContainer, not(on('openshift_crio_use_rpm')));

const CRIO_BESIDE_DOCKER = problem(
  'host-settings',
  'openshift_use_crio',
  'CRI-O as a system container cannot serve a node that runs in Docker',
  'Set openshift_use_system_containers=true or openshift_crio_use_rpm=true, or drop containerized.',
);

const INSECURE_REGISTRIES: Shape = {
  ...ADDITIONAL_REGISTRIES.shape,
  fits: (value) => itemsOf(rendered(value))?.every((name) => typeof name === 'string') ?? false,
};

const CRIO: readonly Row[] = [
  {
    file: 'tasks/systemcontainer_crio.yml',
    task: 'Check we are not using node as a Docker container with CRI-O',
    when: crioIsSystemContainer,
    check: (host) => isContainerized(host) && !isSystemContainer(host, 'node') && CRIO_BESIDE_DOCKER,
  },
  {
    file: 'tasks/package_crio.yml',
    task: 'Create the CRI-O configuration',
    rows: [ADDITIONAL_REGISTRIES, { variable: 'openshift_docker_insecure_registries', shape: INSECURE_REGISTRIES }],
  },
  CRIO_PORTS,
];

const RUNTIMES: readonly Row[] = [
  { when: allOf(USES_DOCKER, not(DOCKER_IS_SYSTEM_CONTAINER)), rows: DOCKER_PACKAGE },
  {
    file: 'tasks/systemcontainer_docker.yml',
    when: allOf(USES_DOCKER, DOCKER_IS_SYSTEM_CONTAINER),
    rows: DOCKER_CONTAINER,
  },
  { when: allOf(USES_CRIO, isNodeOrMaster), rows: CRIO },
];

export const runsContainers = together(nodes, those(all, isContainerized));

export function runtimeParts(withRepositories: Hosts, withRuntime: Hosts): Steps {
  return [
    ...repositoryParts(withRepositories),
    containerStorage(those(withRuntime, isNodeOrMaster)),
    dockerExcluder(withRuntime),
    part('roles/container_runtime', { hosts: withRuntime, reason: 'host-settings', rows: RUNTIMES }),
  ];
}

/** `added` has the hosts of a scale-up. */
export function prerequisiteParts(added?: Hosts): Steps {
  return [HOSTNAME_VALIDATION, ...runtimeParts(added ?? all, added ?? runsContainers)];
}
