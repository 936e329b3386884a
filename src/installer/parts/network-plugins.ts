/** The roles of the network plugins. */
import type { Behaviours } from '../../builds/behaviours.ts';
import { type Condition, equals, isSet, not, on, oneOf } from '../refusals/conditions.ts';
import { USES_FIREWALLD } from '../refusals/firewall.ts';
import type { Row } from '../refusals/rows.ts';
import { filesOf, required } from '../refusals/shapes.ts';
import type { Validator } from '../refusals/validator.ts';
import { firstMaster, masters, nodes } from '../runtime/hosts.ts';
import { problem } from '../runtime/refusal.ts';
import type { Hosts, Step, Steps } from '../runtime/run.ts';
import { part } from './part.ts';

export function plugin(name: string, role: string, hosts: Hosts, rows: readonly Row[] = []): Step {
  return part(`roles/${role}`, { hosts, when: on(`openshift_use_${name}`), reason: 'network-plugins', rows });
}

export function needs(name: string, variables: readonly string[]): Row[] {
  return variables.map((variable) => ({ variable, shape: required(`the value that ${name} is to use`) }));
}

function nuageNeeds(eras: readonly Behaviours['nuageNeeds'][], ...variables: string[]): Row {
  return { when: ({ does }) => eras.includes(does.nuageNeeds), rows: needs('Nuage', variables) };
}

export const NUAGE: Row = {
  file: 'tasks/main.yaml',
  rows: [
    {
      task: 'Set the Nuage VRS mount dir for daemon sets install',
      ...nuageNeeds(['personality', 'network'], 'nuage_personality'),
    },
    ...Object.entries({ certificate: 'vsd_user_cert_file', key: 'vsd_user_key_file' }).map(([kind, variable]) => ({
      task: `Install Nuage VSD user ${kind}`,
      variable,
      shape: required(filesOf(variable)),
      remedy: `Set it to the path of the VSD user's ${kind}.`,
    })),
    {
      task: 'Create Nuage master daemon set yaml file',
      rows: needs('Nuage', ['vsd_api_url', 'vsp_version', 'enterprise', 'domain', 'vsd_user']),
    },
    {
      task: 'Create Nuage node daemon set yaml file',
      rows: [
        ...needs('Nuage', ['openshift_master_cluster_hostname']),
        nuageNeeds(['controllers'], 'vsc_active_ip', 'vsc_standby_ip'),
        nuageNeeds(['network'], 'osm_cluster_network_cidr'),
        nuageNeeds(['personality', 'network'], 'vrs_bridge_mtu_config'),
      ],
    },
  ],
};

const calicoEtcd = (...names: string[]): string[] => names.map((name) => `calico_etcd_${name}`);
export const CALICO_CLIENT = calicoEtcd('ca_cert_file', 'cert_file', 'key_file', 'endpoints');
const CALICO_SERVER = calicoEtcd(
  ...['initial_cluster', 'generate_certs', 'service_ip', 'clients_port', 'peers_port', 'cert_dir', 'mount'],
);

export const anyIsSet = (variables: readonly string[]): Condition => oneOf(...variables.map(isSet));

/** Only the masters that a run configures are given that list. */
const firstMasterListsEtcd: Validator = ({ run }) =>
  run.groups.firstMaster?.vars.has('openshift_master_etcd_urls') === false &&
  problem(
    'network-plugins',
    'openshift_use_calico',
    "Calico takes etcd's URLs from the first master, which has none while masters are being added",
    "Set openshift_master_etcd_urls to the list of etcd's URLs for this run.",
  );

const CALICO: Row = {
  file: 'tasks/certs.yml',
  rows: [
    {
      task: 'Calico Node | Error if invalid cert arguments',
      when: anyIsSet(CALICO_CLIENT),
      rows: needs('Calico', CALICO_CLIENT),
    },
    {
      task: 'Calico Node | Error if using separate etcd with invalid arguments',
      when: (host) => host.does.calico !== 'shared-etcd' && anyIsSet(CALICO_SERVER)(host),
      rows: needs('Calico', [...CALICO_CLIENT, ...CALICO_SERVER]),
    },
    {
      task: 'Calico Node | Set etcd cert location facts',
      when: not(anyIsSet(CALICO_CLIENT)),
      check: firstMasterListsEtcd,
    },
  ],
};

/** Its templates also read a value that only the cluster has, so they are not bound to fail. */
const NSX: Row = {
  file: 'tasks/main.yml',
  task: 'NSX | Create auth secret from cert',
  when: isSet('nsx_api_cert'),
  rows: needs('NSX', ['nsx_api_private_key']),
};

const NSX_NODE: Row = {
  file: 'tasks/main.yml',
  rows: [
    { task: 'NSX | Download CNI rpm', rows: needs('NSX', ['nsx_cni_url']) },
    {
      task: 'NSX | Download NSX rpms',
      when: not(equals('nsx_node_type', 'BAREMETAL')),
      rows: needs('NSX', ['nsx_ovs_url', 'nsx_kmod_ovs_url']),
    },
  ],
};

const ACI: Row = {
  file: 'tasks/firewall.yml',
  task: 'Add firewalld allow rules',
  when: (host) => host.does.installsAci === 'without-firewalld' && USES_FIREWALLD(host),
  check: () =>
    problem(
      'network-plugins',
      'os_firewall_use_firewalld',
      "this build cannot open ACI's ports in firewalld",
      'Use a later build, or set os_firewall_use_firewalld=false.',
    ),
};

const CONTRAIL: Row = {
  file: 'tasks/main.yaml',
  task: 'fail',
  when: on('openshift_use_crio_only'),
  check: () => problem('network-plugins', 'openshift_use_crio_only', 'Contrail needs Docker', 'Remove it.'),
};

const NESTED_CONTRAIL: Row = {
  file: 'tasks/os_contrail_nested.yaml',
  task: 'Create the contrail nested template file',
  when: on('nested_mode_contrail'),
  variable: 'contrail_nested_masters_ip',
  shape: required("the addresses of Contrail's controllers"),
};

/** These follow the control plane's role in its play. */
export function networkPluginParts(does: Behaviours): Steps {
  return [
    plugin('nuage', 'nuage_master', masters, [NUAGE]),
    plugin('calico', does.calico === 'renamed' ? 'calico' : 'calico_master', masters, [CALICO]),
    does.installsNsx && plugin('nsx', 'nsx', firstMaster, [NSX]),
    does.installsAci !== 'no' && plugin('aci', 'aci', masters, [ACI]),
    does.installsContrail && plugin('contrail', 'contrail_master', masters, [CONTRAIL, NESTED_CONTRAIL]),
    plugin('kuryr', 'kuryr', masters),
  ];
}

/** These belong to the first master's additional config. */
export const CLUSTER_NETWORK: Steps = [
  part('roles/openshift_sdn', { hosts: firstMaster, when: on('openshift_use_openshift_sdn', true) }),
  plugin('flannel', 'flannel_register', firstMaster),
];

export function nodeNetworkParts(does: Behaviours): Steps {
  return [
    does.nuageNeeds === 'network' && plugin('nuage', 'nuage_node', nodes),
    does.calico !== 'shared-etcd' && plugin('calico', does.calico === 'renamed' ? 'calico_node' : 'calico', nodes),
    does.installsNsx && plugin('nsx', 'nsx_node', nodes, [NSX_NODE]),
    does.installsAci !== 'no' && plugin('aci', 'aci', nodes, [ACI]),
  ];
}
