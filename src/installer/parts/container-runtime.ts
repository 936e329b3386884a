import { compareVersions } from '../../ansible/python/loose-version.ts';
import { asText, str } from '../../ansible/python/text.ts';
import type { Value } from '../../ansible/python/value.ts';
import { allOf, equals, isSet, not, on, oneOf, truthy } from '../refusals/conditions.ts';
import { openPorts } from '../refusals/firewall.ts';
import { eachTurn } from '../refusals/loops.ts';
import type { Row } from '../refusals/rows.ts';
import { ITERABLE, required, type Shape, TEXT, withKeys } from '../refusals/shapes.ts';
import type { Host } from '../runtime/host.ts';
import type { Hosts, Step } from '../runtime/run.ts';
import { isEnterprise } from '../tasks/images.ts';
import { part } from './part.ts';

const FOLDER = 'roles/container_runtime';
export const USES_CRIO = on('openshift_use_crio');
export const USES_DOCKER = not(on('openshift_use_crio_only'));

const STORAGE: readonly Row[] = [
  {
    file: 'tasks/docker_storage_setup_overlay.yml',
    task: 'Setup the docker-storage for overlay',
    when: equals('container_runtime_docker_storage_type', 'overlay2'),
    rows: [
      {
        when: not(equals('container_runtime_docker_storage_setup_device', '', '')),
        variable: 'docker_storage_setup_options',
        shape: withKeys('vg', 'data_size', 'storage_driver', 'root_lv_name', 'root_lv_size', 'root_lv_mount_path'),
      },
      { variable: 'docker_storage_extra_options', shape: ITERABLE },
    ],
  },
  {
    file: 'tasks/extra_storage_setup.yml',
    when: ({ does }) => does.mountsExtraStorage,
    rows: [
      {
        task: 'Create file system on extra volume device',
        variable: 'container_runtime_extra_storage',
        shape: eachTurn(withKeys('device', 'filesystem')),
      },
      {
        task: 'Create mount entry for extra volume',
        variable: 'container_runtime_extra_storage',
        shape: eachTurn(withKeys('path')),
      },
    ],
  },
];

const REGISTRIES: Shape = {
  wants: 'a list of registries, or their names with commas between',
  fits: (value) => typeof value === 'string' || Array.isArray(value),
};

export const ADDITIONAL_REGISTRIES = { variable: 'openshift_docker_additional_registries', shape: REGISTRIES };

const BLOCKED_REGISTRIES = {
  variable: 'openshift_docker_blocked_registries',
  // Any other value is rendered to text, in which a template can search.
  shape: { ...REGISTRIES, fits: (value: Value) => typeof value !== 'boolean' },
};

function addsEnterpriseRegistry({ does, vars }: Host): boolean {
  const goesByUrl = does.searchesRegistries === 'needs-url' || does.searchesRegistries === 'by-url';
  return !goesByUrl || asText(vars.peek('oreg_url')).includes(does.enterpriseRegistry);
}

export const ENTERPRISE_REGISTRY: Row = {
  file: 'tasks/common/pre.yml',
  task: 'Add enterprise registry, if necessary',
  when: allOf(isEnterprise, not(equals('openshift_docker_ent_reg', ''))),
  rows: [
    {
      when: ({ does }) => does.searchesRegistries === 'needs-url',
      variable: 'oreg_url',
      shape: required('registry.redhat.io/openshift3/ose-${component}:${version}, which is its default'),
    },
    { when: allOf(USES_DOCKER, addsEnterpriseRegistry), ...ADDITIONAL_REGISTRIES },
    {
      when: allOf(({ does }) => does.looksAmongBlockedRegistries, USES_DOCKER, truthy('oreg_url')),
      ...BLOCKED_REGISTRIES,
    },
  ],
};

export function dockerIsAtLeast(oldest: string): Row {
  return {
    file: 'tasks/docker_sanity.yml',
    task: 'Error out if requested Docker is too old',
    variable: 'docker_version',
    shape: {
      wants: `version ${oldest} or later`,
      fits: (version) => version !== '' && compareVersions(str(version), oldest) >= 0,
    },
  };
}

export const DOCKER_VERSION_AS_TEXT = {
  variable: 'docker_version',
  shape: TEXT,
  remedy: 'Give all three parts, as in 1.13.1, so that it is not read as a number.',
};

const DOCKER_VERSION: readonly Row[] = [
  dockerIsAtLeast('1.13'),
  {
    file: 'tasks/package_docker.yml',
    task: 'Install Docker',
    when: ({ does }) => does.alwaysInstallsDocker,
    ...DOCKER_VERSION_AS_TEXT,
  },
];

/** The node role repeats these tasks under other names. */
export function registryLogins(mainTask: string, additionalTask: string): Row {
  return {
    file: 'tasks/registry_auth.yml',
    reason: 'registry-credentials',
    when: ({ does }) => does.logsInToRegistries !== 'once',
    rows: [
      {
        task: mainTask,
        when: isSet('oreg_auth_user'),
        variable: 'oreg_auth_password',
        shape: required('the password of oreg_auth_user'),
      },
      {
        task: additionalTask,
        when: ({ does }) => does.logsInToRegistries === 'several',
        variable: 'openshift_additional_registry_credentials',
        shape: eachTurn(withKeys('host', 'password')),
      },
    ],
  };
}

const LOGINS = registryLogins('Create credentials for oreg_url', 'Create for any additional registries');

export const WRITTEN_REGISTRIES: Row = {
  file: 'tasks/update_registries.yml',
  task: 'Update registries.conf',
  ...ADDITIONAL_REGISTRIES,
};

export const CRIO_PORTS = openPorts('r_crio_os_firewall_allow', 'tasks/crio_firewall.yml');

const RUNTIMES: readonly Row[] = [
  ENTERPRISE_REGISTRY,
  { when: USES_DOCKER, rows: DOCKER_VERSION },
  { ...WRITTEN_REGISTRIES, when: (host) => host.does.searchesRegistries === 'written' || USES_CRIO(host) },
  {
    file: 'tasks/update_registries.yml',
    task: 'Update registries.conf',
    when: ({ does }) => does.searchesRegistries === 'written',
    ...BLOCKED_REGISTRIES,
  },
  LOGINS,
  { when: USES_CRIO, rows: [CRIO_PORTS] },
];

export function containerStorage(hosts: Hosts): Step {
  return part(FOLDER, { hosts, reason: 'host-settings', rows: STORAGE });
}

export function containerRuntime(hosts: Hosts): Step {
  return part(FOLDER, { hosts, when: oneOf(USES_DOCKER, USES_CRIO), reason: 'host-settings', rows: RUNTIMES });
}

export function runtimeRegistryAuth(hosts: Hosts): Step {
  return part(FOLDER, { hosts, rows: [LOGINS] });
}
