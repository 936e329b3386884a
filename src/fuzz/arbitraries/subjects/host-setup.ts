/** What the prerequisites check and set up. */
import type { Dict } from '../../../ansible/python/value.ts';
import type { MachineSpec } from '../../../contract/machine.ts';
import { mergedMachine } from '../../../contract/machine.ts';
import { type Feature, fileBeside, hostVariable, type Subject, variable, variables } from '../draft.ts';
import { orOnServices } from '../services.ts';

const SECOND_ADDRESS = '192.168.7.5';
const SECOND_INTERFACE = [{ name: 'eth1', ip: SECOND_ADDRESS }];
const REPOSITORY = { id: 'extras', name: 'extras', baseurl: 'https://repo.example.com/extras', enabled: 1 };
const VOLUME = { device: '/dev/sdc', path: '/var/lib/origin', filesystem: 'xfs' };
const LOGIN = { host: 'quay.example.com', user: 'reader', password: 'demo' };
const OVERLAY = { container_runtime_docker_storage_type: 'overlay2' };
const ENTERPRISE = { openshift_deployment_type: 'openshift-enterprise', oreg_auth_user: 'a', oreg_auth_password: 'b' };

/** Describes the first host further, and sets variables on its line. */
function firstHost(spec: (name: string) => MachineSpec, own: Dict = {}, shared: Dict = {}): Feature {
  return ({ hosts: [host], vars }) => {
    if (!host) return;
    Object.assign(host.machine, mergedMachine(host.machine, spec(host.name)));
    Object.assign(host.vars, own);
    Object.assign(vars, shared);
  };
}

function lookups(own: Dict): Feature[] {
  return [
    ...[null, '10.9.9.9', '127.0.0.1'].map((address) => firstHost((name) => ({ dns: { [name]: address } }), own)),
    firstHost((name) => ({ dns: { [name]: SECOND_ADDRESS }, interfaces: SECOND_INTERFACE }), own),
    firstHost(() => ({ dns: { '*.example.com': '10.9.9.9' } }), own),
  ];
}

const KERNELS = [
  ['7.5', '3.10.0-862.14.4.el7.x86_64'],
  ['7.6', '3.10.0-957.el7.x86_64'],
  ['7.6', '3.10.0-957.21.3.el7.x86_64'],
  ['7.7', '3.10.0-1062.1.1.el7.x86_64'],
  ['7.4', '3.10.0-693.11.6.el7.x86_64'],
] as const;

const SELINUX: Dict[] = [{ status: 'disabled' }, { status: 'enabled', mode: 'permissive', type: 'targeted' }];

export const UNFIT_MACHINES: Feature[] = [
  ...KERNELS.map(([release, kernel]) =>
    firstHost(() => ({ facts: { ansible_distribution_version: release, ansible_kernel: kernel } })),
  ),
  ...SELINUX.map((selinux) => firstHost(() => ({ facts: { ansible_selinux: selinux } }), {}, ENTERPRISE)),
];

function namedCertificate(more: Dict, hasSigner: boolean): Feature {
  return (draft) => {
    const [certfile, keyfile] = [fileBeside(draft, 'api.crt'), fileBeside(draft, 'api.key')];
    const signer: Dict = hasSigner ? { cafile: fileBeside(draft, 'signer.crt') } : {};
    const certificate = { certfile, keyfile, names: ['api.example.com'], ...signer };
    Object.assign(draft.vars, { openshift_master_named_certificates: [certificate] }, more);
  };
}

const SYSTEM_DOCKER = { openshift_docker_use_system_container: true };
const CRIO_IN_CONTAINERS = { openshift_use_crio: true, containerized: true, openshift_release: 'v3.9' };

/** Where Docker and CRI-O may be system containers. */
const RUNTIME_CONTAINERS = variables(
  { ...SYSTEM_DOCKER, openshift_docker_options: '--log-level=warn' },
  { ...SYSTEM_DOCKER, openshift_docker_log_options: 'max-size=1m max-file=3' },
  { ...SYSTEM_DOCKER, openshift_docker_log_options: 'max-size=1m,max-file=3' },
  CRIO_IN_CONTAINERS,
  { ...CRIO_IN_CONTAINERS, openshift_crio_use_rpm: true },
);

const OTHER_RUNTIME_SETTINGS = variables(
  { docker_version: '1.8.2' },
  { ...SYSTEM_DOCKER, docker_version: 1.13 },
  { openshift_docker_use_etc_containers: true, openshift_docker_blocked_registries: true },
);

export const HOST_SETUP_DRAWS: Subject = {
  settings: [
    variable('openshift_additional_repos', [REPOSITORY], []),
    variables({ os_firewall_use_firewalld: true }, { os_firewall_enabled: false }, { openshift_clock_enabled: false }),
    variables(
      { openshift_use_crio: true },
      { docker_version: '1.13.1' },
      { ...OVERLAY, container_runtime_docker_storage_setup_device: '/dev/sdb' },
      { container_runtime_extra_storage: [VOLUME] },
      { openshift_docker_additional_registries: 'a.example.com,b.example.com' },
      { openshift_docker_insecure_registries: ['a.example.com'], openshift_docker_options: '--log-level=warn' },
      { openshift_additional_registry_credentials: [LOGIN] },
      { rhsub_user: 'reader', rhsub_pass: 'demo' },
    ),
  ],
  mistakes: [
    hostVariable('openshift_kubelet_name_override', ({ name }) => name),
    [
      ...lookups({}),
      ...lookups({ openshift_kubelet_name_override: 'kubelet.example.com' }).slice(0, 2),
      ...[null, '10.9.9.9'].map((address) =>
        firstHost(() => ({ dns: { '*.nodes.example.com': address } }), { openshift_hostname: 'a.nodes.example.com' }),
      ),
      firstHost((name) => ({ dns: { [name]: null } }), {}, { openshift_hostname_check: false }),
      firstHost((name) => ({ dns: { [name]: null } }), {}, { skip_validate_hostnames: 'false' }),
      firstHost(() => ({}), { openshift_ip: SECOND_ADDRESS }),
      firstHost(() => ({}), { openshift_ip: SECOND_ADDRESS, openshift_ip_check: false }),
      firstHost(() => ({ interfaces: SECOND_INTERFACE }), { openshift_ip: SECOND_ADDRESS }),
    ],
    UNFIT_MACHINES,
    orOnServices(
      [
        namedCertificate({}, false),
        namedCertificate({}, true),
        namedCertificate({ openshift_named_certificate_omit_cafile: 'false' }, false),
      ],
      OTHER_RUNTIME_SETTINGS,
    ),
    variable(
      'openshift_additional_repos',
      [{ id: 'extras', baseurl: REPOSITORY.baseurl }],
      [{ name: 'extras' }],
      REPOSITORY,
      REPOSITORY.baseurl,
      '',
      false,
    ),
    variable('docker_version', '1.12.6', 1.13, '', '18.09.1', 'latest'),
    variables(
      { container_runtime_extra_storage: [{ device: '/dev/sdc', filesystem: 'xfs' }] },
      { container_runtime_extra_storage: VOLUME },
      { container_runtime_extra_storage: '/dev/sdc' },
      {
        ...OVERLAY,
        container_runtime_docker_storage_setup_device: '/dev/sdb',
        docker_storage_setup_options: { vg: 'a' },
      },
      { ...OVERLAY, docker_storage_setup_options: { vg: 'a' } },
      { ...OVERLAY, docker_storage_extra_options: false },
      { openshift_docker_additional_registries: { 'a.example.com': 5000 } },
      { openshift_docker_additional_registries: false },
      { openshift_docker_additional_registries: '' },
      { openshift_docker_blocked_registries: false },
      { openshift_use_crio: true, r_crio_os_firewall_allow: [{ service: 'crio', port: 10010 }] },
    ),
    orOnServices(
      [
        ...variable('oreg_auth_user', 'reader'),
        ...variable(
          'openshift_additional_registry_credentials',
          [{ host: LOGIN.host, user: 'a' }],
          LOGIN,
          LOGIN.host,
          '',
        ),
      ],
      RUNTIME_CONTAINERS,
    ),
  ],
};
