/** playbooks/openshift-hosted: the router, the registry and their volumes. */
import type { Behaviours } from '../../builds/behaviours.ts';
import { allOf, type Condition, equals, on, oneOf } from '../refusals/conditions.ts';
import { isRegistrySecure, managesRegistry, REGISTRY_STORAGE_ROWS, registryRows } from '../refusals/hosted/registry.ts';
import { PROJECT_ROWS, ROUTER_ROWS } from '../refusals/hosted/router.ts';
import { LOCAL_STORAGE_ROWS, volumeRows } from '../refusals/hosted/volumes.ts';
import { firstMaster, nodes } from '../runtime/hosts.ts';
import type { Step, Steps } from '../runtime/run.ts';
import { part } from './part.ts';

const PROVIDERS_WITH_A_CLASS = ['aws', 'azure', 'gce', 'openstack', 'vsphere'];

export const defaultStorageClass = part('roles/openshift_default_storage_class', {
  hosts: firstMaster,
  when: oneOf(...PROVIDERS_WITH_A_CLASS.map((kind) => equals('openshift_cloudprovider_kind', kind))),
});

export function persistentVolumes(...further: string[]): Step {
  return part('roles/openshift_persistent_volumes', {
    hosts: firstMaster,
    file: 'tasks/main.yml',
    reason: 'storage',
    rows: volumeRows(further),
  });
}

const localStorage = [
  part('roles/openshift_persistentlocalstorage', {
    hosts: firstMaster,
    when: on('openshift_persistentlocalstorage_enabled'),
  }),
  part('playbooks/openshift-hosted/private', {
    hosts: nodes,
    file: 'create_persistent_volumes.yml',
    task: 'Create Persistent Local Storage Classes Directories',
    reason: 'storage',
    rows: LOCAL_STORAGE_ROWS,
  }),
];

export function routerAndRegistry(isEnvironmentCertain?: Condition): Step {
  return part('roles/openshift_hosted', {
    hosts: firstMaster,
    reason: 'hosted-settings',
    rows: [
      { file: 'tasks/create_projects.yml', rows: PROJECT_ROWS },
      { file: 'tasks/router.yml', rows: ROUTER_ROWS },
      {
        file: 'tasks/registry.yml',
        when: managesRegistry,
        rows: [...registryRows(isEnvironmentCertain), ...REGISTRY_STORAGE_ROWS],
      },
    ],
  });
}

export const registryConsole = part('roles/cockpit-ui', {
  hosts: firstMaster,
  when: allOf(managesRegistry, on('openshift_hosted_manage_registry_console', true), isRegistrySecure),
});

const dockerCleaner = part('roles/openshift_docker_gc', {
  hosts: firstMaster,
  when: on('openshift_crio_enable_docker_gc'),
});

export function hostedParts(does: Behaviours): Steps {
  return [
    defaultStorageClass,
    persistentVolumes(),
    ...(does.hasLocalStorage ? localStorage : []),
    routerAndRegistry(),
    registryConsole,
    dockerCleaner,
  ];
}
