/**
 * Does what the installer's manual asks of its user, where settings that were drawn apart have left that undone. It runs
 * nothing: whatever is still refused is valid input on which the installer trips.
 */
import { isRemoved } from '../../installer/refusals/removed.ts';
import type { Feature } from './draft.ts';
import { clusterName } from './settings/names.ts';
import { siteName } from './values.ts';

const NAME_OVERRIDE = 'openshift_kubelet_name_override';

const dropsRemoved: Feature = ({ vars, extraVars, hosts, build }) => {
  for (const given of [vars, extraVars, ...hosts.map((host) => host.vars)])
    for (const name in given) if (isRemoved(name, build.does)) delete given[name];
};

/** The override is for nodes that had another name before, and the run that prepares a host says so. */
const keepsOverrideToOldHosts: Feature = ({ playbook, hosts, build }) => {
  if (build.does.refusesNameOverride === 'never' || (playbook !== 'prerequisites' && !playbook.startsWith('scaleup')))
    return;
  for (const { vars, machine } of hosts)
    if (playbook === 'prerequisites' || !machine.installedVersion) delete vars[NAME_OVERRIDE];
};

/** Builds that compare a node's old name with its new one ask for the override where they differ. */
const keepsNodeNames: Feature = ({ playbook, hosts, build }) => {
  if (!playbook.startsWith('upgrade') || build.does.upgradeChecksNodeName === 'no') return;
  for (const { vars, machine } of hosts) {
    const name = machine.nodeConfig?.nodeName;
    if (name !== undefined && name !== machine.hostname) vars[NAME_OVERRIDE] = name;
  }
};

const allowsOwnRegistries: Feature = ({ vars }) => {
  if (Object.keys(vars).some((name) => /^openshift_docker_\w+_registries$/.test(name)))
    delete vars.openshift_master_image_policy_allowed_registries_for_import;
};

/** As a system container, CRI-O does not go with a node in Docker. */
const installsCrioFromPackages: Feature = ({ vars, hosts }) => {
  const isSet = (name: string): boolean => [vars, ...hosts.map((host) => host.vars)].some((given) => given[name]);
  if (isSet('openshift_use_crio') && isSet('containerized')) vars.openshift_crio_use_rpm = true;
};

const namesCluster: Feature = (draft) => {
  const { hosts, vars, dice, build } = draft;
  const isOptional = build.does.clusterHostnameCheck === 'none';
  if (hosts.filter(({ isMaster }) => isMaster).length > 1 && !(isOptional && dice.chance(0.3)))
    vars.openshift_master_cluster_hostname ??= clusterName(draft);
};

/** The sample inventory sets it, though it has a default. */
const namesSubdomain: Feature = (draft) => {
  if (draft.dice.chance(0.5)) draft.vars.openshift_master_default_subdomain ??= siteName(draft, 'apps');
};

export const makeSound: Feature = (draft) => {
  for (const duty of [
    dropsRemoved,
    keepsOverrideToOldHosts,
    keepsNodeNames,
    allowsOwnRegistries,
    installsCrioFromPackages,
    namesCluster,
    namesSubdomain,
  ])
    duty(draft);
};
