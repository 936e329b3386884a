/** What nodes are: their groups and labels, their runtime and their system. */
import type { Dict } from '../../../ansible/python/value.ts';
import { INVENTORY_LABELS, NODE_GROUP_NAME, NODE_GROUPS, type Role, roleLabel } from '../../../contract/placement.ts';
import { type Draft, type DraftHost, type Feature, features, variable } from '../draft.ts';
import { runsServices } from '../services.ts';
import { isEnterpriseDraft } from '../values.ts';

/** The masters take the roles that no other node has. */
function rolesOf({ hosts, groups }: Draft, { label, isMaster }: DraftHost): Role[] {
  const roleOf = (other: string): Role => (other.includes('infra') ? 'infra' : 'compute');
  if (!isMaster) return [roleOf(label)];
  const taken = hosts
    .filter((host) => !host.isMaster && groups.nodes?.includes(host.label))
    .map((host) => roleOf(host.label));
  if (!taken.includes('compute')) return ['master', 'infra', 'compute'];
  return taken.includes('infra') ? ['master'] : ['master', 'infra'];
}

const groupName = (roles: readonly Role[]): string =>
  `node-config-${roles.length === 3 ? 'all-in-one' : roles.join('-')}`;

const EDITS: readonly Dict[] = [
  { key: 'kubeletArguments.max-pods', value: ['110'] },
  { key: 'kubeletArguments.kube-reserved', value: ['cpu=200m,memory=512Mi'] },
  { key: 'networkConfig.mtu', value: 1400 },
];

/** Puts each node in a group that has its roles. The inventory defines the groups if it is to, or if the build lacks them. */
function grouped(isOwn: boolean, suffix = ''): Feature {
  return (draft) => {
    const { dice, hosts, vars, build } = draft;
    const defined = new Map<string, Dict>();
    const edits = isOwn && dice.chance(0.6) && { edits: [dice.pick(EDITS)] };
    for (const host of hosts) {
      const roles = rolesOf(draft, host);
      if (runsServices(draft)) {
        host.vars[INVENTORY_LABELS] = { region: roles.includes('infra') ? 'infra' : 'primary', zone: 'default' };
        continue;
      }
      const name = groupName(roles) + suffix;
      host.vars[NODE_GROUP_NAME] = name;
      defined.set(name, { name, labels: roles.map((role) => `${roleLabel(role)}=true`), ...edits });
    }
    if (defined.size === 0 || (!isOwn && build.does.hasCombinedNodeGroups)) return;
    // Hosts that join later are in these.
    for (const role of ['master', 'compute'])
      if (!defined.has(`node-config-${role}`))
        defined.set(`node-config-${role}`, { name: `node-config-${role}`, labels: [`${roleLabel(role)}=true`] });
    vars[NODE_GROUPS] = [...defined.values()];
  };
}

const crio: Feature = (draft) => {
  const { dice, vars, hosts, build } = draft;
  if (dice.chance(0.2)) {
    dice.pick(hosts).vars.openshift_use_crio = true;
    return;
  }
  vars.openshift_use_crio = true;
  if (dice.chance(0.35)) vars.openshift_use_crio_only = true;
  if (dice.chance(0.3)) vars.openshift_crio_use_rpm = true;
  if (build.does.hasCrioNodeGroups && !(NODE_GROUPS in vars) && dice.chance(0.7)) grouped(false, '-crio')(draft);
};

/** Each release with the last kernel that it got. */
const RHEL = [
  ['7.4', '3.10.0-693.21.1.el7.x86_64'],
  ['7.5', '3.10.0-862.46.1.el7.x86_64'],
  ['7.6', '3.10.0-957.27.2.el7.x86_64'],
  ['7.7', '3.10.0-1062.18.1.el7.x86_64'],
  ['7.9', '3.10.0-1160.el7.x86_64'],
] as const;

const system: Feature = (draft) => {
  const { dice, hosts } = draft;
  const [release, kernel] = dice.pick(RHEL);
  const facts = {
    ansible_distribution: isEnterpriseDraft(draft) ? 'RedHat' : dice.pick(['CentOS', 'RedHat']),
    ansible_distribution_version: release,
    ansible_kernel: kernel,
    ansible_architecture: dice.weighted([5, 'x86_64'], [1, 'ppc64le']),
  };
  for (const { machine } of hosts) machine.facts = { ...facts, ...machine.facts };
};

/** As the sample inventory for any cluster has them. */
const emptyGroups: Feature = ({ dice, groups }) => {
  for (const group of ['lb', 'nfs', 'glusterfs', 'glusterfs_registry', 'new_masters', 'new_nodes', 'new_etcd'])
    if (dice.chance(0.4)) groups[group] ??= [];
};

export const nodeSettings: Feature = features(
  [grouped(false)],
  [grouped(true)],
  [crio],
  [system, emptyGroups],
  [...variable('openshift_node_bootstrap', false, true), ...variable('openshift_set_node_ip', true, true, false)],
);
