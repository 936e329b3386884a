import type { MachineSpec } from '../../../contract/machine.ts';
import type { Playbook } from '../../../contract/setup.ts';
import { type Draft, type Feature, fileBeside, hostIn, type Subject, variable, variables } from '../draft.ts';
import { orOnServices } from '../services.ts';
import { markInstalled } from '../used-hosts.ts';

const NEW_GROUPS: Partial<Record<Playbook, readonly string[]>> = {
  'scaleup-node': ['new_nodes'],
  'scaleup-master': ['new_masters', 'new_nodes'],
  'scaleup-etcd': ['new_etcd'],
};

function isLater({ playbook }: Draft): boolean {
  return playbook in NEW_GROUPS || playbook.startsWith('upgrade');
}

/** Lists the host that a scale-up is to add. */
export const addNewHost: Feature = (draft) => {
  const groups = NEW_GROUPS[draft.playbook];
  if (!groups) return;
  const { dice, hosts, groups: listed } = draft;
  // etcd may grow onto a master that has none.
  const master = hosts.find(({ isMaster, label }) => isMaster && !listed.etcd?.includes(label));
  const label = draft.playbook === 'scaleup-etcd' && master && dice.chance(0.5) ? master.label : 'new';
  hostIn(draft, label, ...groups);
  // One inventory often serves for the master's scale-up and then for that of its etcd.
  if (groups.includes('new_masters') && dice.chance(0.2)) hostIn(draft, label, 'new_etcd');
  if (dice.chance(0.15)) hostIn(draft, 'new2', ...groups);
};

/** These features describe a cluster that exists, and so leave other playbooks' cases alone. */
function later(...features: Feature[]): Feature[] {
  return features.map((feature) => (draft) => isLater(draft) && feature(draft));
}

function inScaleUps(...features: Feature[]): Feature[] {
  return features.map((feature) => (draft) => draft.playbook in NEW_GROUPS && feature(draft));
}

/** `back` is how many lines before the build's. */
function installed(back: number, patch: number): Feature {
  return ({ hosts, build }) => {
    for (const { label, machine } of hosts)
      if (label !== 'new') machine.installedVersion = `3.${Number(build.line.slice(2)) - back}.${patch}`;
  };
}

function machineOf({ hosts }: Draft, label: string | undefined): MachineSpec {
  return hosts.find((host) => host.label === label)?.machine ?? {};
}

function firstMasterHas(machine: MachineSpec): Feature {
  return (draft) => Object.assign(machineOf(draft, draft.groups.masters?.[0]), machine);
}

function without(...names: string[]): Feature {
  return ({ groups, hosts }) => {
    for (const name of names) delete groups[name];
    const listed = new Set(Object.values(groups).flat());
    hosts.splice(0, hosts.length, ...hosts.filter(({ label }) => listed.has(label)));
  };
}

function joining(label: string, ...groups: string[]): Feature {
  return (draft) => hostIn(draft, label, ...groups);
}

function uninstalled(group: string): Feature {
  return (draft) => {
    const machine = machineOf(draft, draft.groups[group]?.at(-1));
    for (const key of ['installedVersion', 'bootstrapped', 'localFacts', 'masterConfig'] as const) delete machine[key];
  };
}

function pinning(patch: number, ...names: string[]): Feature {
  return ({ vars, build }) => {
    for (const name of names) vars[name] = `${name.endsWith('tag') ? 'v' : ''}${build.line}.${patch}`;
  };
}

const HOOKS = [
  ...['pre_hook', 'hook', 'post_hook'].map((stage) => `openshift_master_upgrade_${stage}`),
  ...['pre_drain_hook', 'pre_hook', 'hook', 'post_hook'].map((stage) => `openshift_node_upgrade_${stage}`),
];

const secondNewHost: Feature = (draft) => hostIn(draft, 'newer', ...(NEW_GROUPS[draft.playbook] ?? []));

const newGlusterNode: Feature = (draft) => {
  if (!NEW_GROUPS[draft.playbook]?.includes('new_nodes')) return;
  hostIn(draft, 'new', 'glusterfs').vars.glusterfs_devices = ['/dev/vdb'];
};

const oldGlusterNode: Feature = (draft) => {
  hostIn(draft, 'storage', 'nodes', 'glusterfs').vars.glusterfs_devices = ['/dev/vdb'];
  markInstalled(draft);
};

const masterThatIsNoNode: Feature = ({ groups }) => {
  const nodes = groups.nodes?.filter((label) => label !== groups.masters?.[0]) ?? [];
  if (nodes.length > 0) groups.nodes = nodes;
};

const passwordAlone: Feature = ({ vars }) => {
  Object.assign(vars, {
    oreg_url: 'mirror.example.com/openshift3/ose-${component}:${version}',
    oreg_auth_password: 'demo',
  });
  delete vars.oreg_auth_user;
};

/** It lacks the keys from which new masters that run as services take their pod network. */
const LISTED_NETWORKS = {
  networkConfig: {
    clusterNetworks: [{ cidr: '10.4.0.0/14', hostSubnetLength: 8 }],
    serviceNetworkCIDR: '172.26.0.0/16',
  },
};

const UNMOUNTED_LOG = {
  ...LISTED_NETWORKS,
  oauthConfig: { identityProviders: [] },
  auditConfig: { auditFilePath: '/var/log/audit.log' },
};

const newHostInContainers: Feature = (draft) => {
  hostIn(draft, 'new').vars.containerized = true;
};

export const LATER_RUNS_DRAWS: Subject = {
  settings: [
    later(firstMasterHas({ nodeConfig: {} })),
    variable('openshift_rolling_restart_mode', 'services', 'system'),
    HOOKS.flatMap((name) => variable(name, (draft) => fileBeside(draft, 'hook.yml', '- debug: msg=hook\n'))),
    variables(
      { openshift_upgrade_nodes_serial: '20%', openshift_upgrade_nodes_max_fail_percentage: 49 },
      { openshift_upgrade_nodes_label: 'region=infra' },
      { openshift_certificate_expiry_warning_days: 30, openshift_certificate_expiry_fail_on_warn: false },
      { docker_upgrade: false, openshift_etcd_backup: false, openshift_reconcile_sccs_reject_change: false },
    ),
  ],
  mistakes: [
    inScaleUps(without('new_nodes'), without('new_masters'), without('new_etcd'), without('etcd'), without('nodes')),
    inScaleUps(
      secondNewHost,
      joining('newer', 'new_masters'),
      joining('newer', 'new_masters', 'new_nodes'),
      joining('newer', 'new_nodes'),
      joining('new', 'nodes'),
      joining('new', 'masters', 'nodes'),
    ),
    inScaleUps(newGlusterNode, (draft) => {
      newGlusterNode(draft);
      draft.vars.openshift_storage_glusterfs_nodeselector = 'storage';
    }),
    inScaleUps(
      ...orOnServices(
        [
          (draft) => Object.assign(hostIn(draft, 'new').vars, { openshift_kubelet_name_override: 'new.example.com' }),
          (draft) => Object.assign(hostIn(draft, 'new').vars, { openshift_node_group_name: 'node-config-typo' }),
          ...variables({ skip_sanity_checks: true, openshift_node_group_name: 'node-config-typo' }),
        ],
        [
          (draft) => delete machineOf(draft, draft.groups.masters?.[0]).masterConfig,
          firstMasterHas({ masterConfig: LISTED_NETWORKS }),
          newHostInContainers,
        ],
      ),
    ),
    later(masterThatIsNoNode, without('etcd'), joining('newer', 'new_nodes'), oldGlusterNode),
    later(
      firstMasterHas({ localFacts: { cloudprovider: { kind: 'gce' } } }),
      firstMasterHas({ localFacts: {} }),
      firstMasterHas({ masterConfig: UNMOUNTED_LOG }),
    ),
    later(installed(0, 200), installed(1, 43), installed(2, 1), uninstalled('masters'), uninstalled('nodes')),
    later(
      pinning(50, 'openshift_version'),
      pinning(43, 'openshift_release'),
      pinning(4, 'openshift_version', 'openshift_image_tag'),
    ),
    later(
      firstMasterHas({ masterConfig: { oauthConfig: { identityProviders: [] } } }),
      firstMasterHas({ nodeConfig: { nodeName: 'other.example.com' } }),
    ),
    variable('openshift_rolling_restart_mode', 'service', '', true),
    HOOKS.flatMap((name) => variable(name, '{{ inventory_dir }}/missing.yml', 'hooks/drain.yml', '')),
    later(
      ...variable(
        'openshift_hosted_routers',
        [{ name: 'router' }],
        [{ name: 'router', namespace: 'default' }],
        'router',
        [],
      ),
      ...orOnServices(
        variable('openshift_node_groups', '[node-config-master]', [{ labels: [] }]),
        variable('openshift_node_labels', 'region=infra', [{ region: 'infra' }]),
      ),
    ),
    [passwordAlone, ...variables({ oreg_auth_user: 'reader' })],
  ],
};
