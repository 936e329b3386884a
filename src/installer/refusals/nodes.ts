import { parseLiteral } from '../../ansible/python/literal.ts';
import { PyDict } from '../../ansible/python/objects.ts';
import { asText } from '../../ansible/python/text.ts';
import { isDict, isTruthy, type Value } from '../../ansible/python/value.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import type { Problem } from '../../contract/refusal.ts';
import { memo } from '../../support/memo.ts';
import type { Host } from '../runtime/host.ts';
import { problem } from '../runtime/refusal.ts';
import { isYes, type Validator } from './validator.ts';
import { installedVersionOf, notInstalled } from './versions.ts';

const GROUPS = 'openshift_node_groups';
const GROUP_NAME = 'openshift_node_group_name';
const SDN = 'openshift_use_openshift_sdn';
const FLANNEL = 'openshift_use_flannel';
const DROP_FLANNEL = `Remove ${FLANNEL}, since late builds no longer install flannel. On one that does, set ${SDN}=false instead.`;
const PLUGINS = ['flannel', 'nuage', 'contiv', 'calico', 'kuryr', 'nsx'].map((plugin) => `openshift_use_${plugin}`);

export function dnsmasqIsOn(variable: string): Validator {
  const off = problem('dnsmasq', variable, `${variable} is off, which is unsupported`, 'Remove it.');
  return ({ does, vars }) => does.requiresDnsmasq && !vars.flag(variable, true) && off;
}

/** Those of the switches that are on, and the SDN's, which is on by default. */
export function pluginsOn({ vars }: Host, switches: readonly string[]): string[] {
  const on = switches.filter((name) => isYes(vars.get(name)));
  return isYes(vars.get(SDN) ?? true) ? [...on, SDN] : on;
}

export function severalPlugins(on: readonly string[]): Problem | undefined {
  if (on.length < 2) return;
  const usual = on.includes(SDN) ? `Set ${SDN}=false: it is on by default.` : 'Keep one.';
  const remedy = on[0] === FLANNEL && on[1] === SDN ? DROP_FLANNEL : usual;
  return problem('network-plugins', on[0], `several network plugins are on: ${on.join(', ')}`, remedy);
}

export const oneNetworkPluginAtMost: Validator = (host) =>
  severalPlugins(pluginsOn(host, PLUGINS).filter((name) => host.does.nsxIsNetworkPlugin || !name.endsWith('nsx')));

export const hostnamesFit: Validator = (host) => {
  const own = host.does.fixesNodeNameAtInit ? 'openshift_kubelet_name_override' : 'openshift_hostname';
  const name = ['openshift_public_hostname', own].find((variable) => {
    const value = host.vars.get(variable);
    return isTruthy(value) && (typeof value !== 'string' || value.length > 63);
  });
  return (
    name !== undefined &&
    problem('hostname-length', name, `${name} is not text of at most 63 characters`, 'Use a shorter name.')
  );
};

export const defaultGroups = memo((does: Behaviours): Value[] => {
  const kinds = ['master', 'infra', 'compute', ...(does.hasCombinedNodeGroups ? ['master-infra', 'all-in-one'] : [])];
  const names = kinds.map((kind) => `node-config-${kind}`);
  return does.hasCrioNodeGroups ? [...names, ...names.map((name) => `${name}-crio`)] : names;
});

/** The default groups for CRI-O take their labels from this selector. */
function crioLabelsProblem({ does, vars }: Host): Problem | undefined {
  const variable = 'openshift_crio_docker_gc_node_selector';
  const selector = does.hasCrioNodeGroups ? vars.peek(variable) : undefined;
  if (selector === undefined || isDict(selector)) return undefined;
  if (typeof selector === 'string' && parseLiteral(selector) instanceof PyDict) return undefined;
  return problem(
    'node-group',
    variable,
    `${variable} is not a dictionary of labels`,
    "Write it as {'runtime': 'cri-o'}.",
  );
}

/** The names of the first master's node groups, or what is wrong with them. */
export function nodeGroupNames(firstMaster: Host): Value[] | Problem {
  const groups = firstMaster.vars.get(GROUPS);
  if (groups === undefined) return crioLabelsProblem(firstMaster) ?? defaultGroups(firstMaster.does);
  const malformed = (fault: string, remedy: string): Problem =>
    problem('node-group', GROUPS, `${GROUPS} ${fault}`, remedy);
  if (!Array.isArray(groups) || groups.length === 0 || !groups.every(isDict)) {
    return malformed('is not read as a list of groups', 'In an INI file, write it as a Python literal on one line.');
  }
  const names = groups.map((group) => group.name ?? null);
  if (names.includes(null) || new Set(names).size < names.length)
    return malformed('lacks or repeats a name', 'Name each group once.');
  if (!groups.every(({ labels }) => Array.isArray(labels)))
    return malformed('has a group without labels', 'Give each a list of labels.');
  const labels = groups.flatMap((group) => group.labels);
  // The check puts them in sets, which cannot hold these.
  if ([...names, ...labels].some((item) => Array.isArray(item) || isDict(item)))
    return malformed('has a name or a label that is not text', "Write each label as 'key=value'.");
  const missing = ['master', 'infra']
    .map((role) => `node-role.kubernetes.io/${role}=true`)
    .find((label) => !labels.includes(label));
  return missing ? malformed(`has no group labelled ${missing}`, 'Add that label to a group.') : names;
}

export function nodeGroupIsAmong(names: readonly Value[]): Validator {
  return (host) => {
    const name = host.vars.get(GROUP_NAME);
    if (isTruthy(name) && names.includes(name as Value)) return;
    const message = isTruthy(name)
      ? `${GROUP_NAME}=${asText(name)} names none of the node groups`
      : `a node has no ${GROUP_NAME}`;
    return problem(
      'node-group',
      GROUP_NAME,
      message,
      `Set it to one of ${
        names
          .map(asText)
          .filter((known) => !known.endsWith('-crio'))
          .join(', ') || 'them'
      }.`,
    );
  };
}

export const hasNodeConfig: Validator = (host) => installedVersionOf(host) === undefined && notInstalled();

export const nodeKeepsItsName: Validator = (host) => {
  const [configured, found] = [asText(host.machine.nodeConfig?.nodeName), host.vars.get('l_kubelet_node_name')];
  if (configured === '' || found === undefined || configured === found) return;
  // The first builds with this check trip over their own message.
  const reason = host.does.upgradeChecksNodeName === 'misspelt' ? 'undefined-variable' : 'node-name-changed';
  const message = `the node config says ${configured}, but the installer finds ${asText(found)}`;
  return problem(
    reason,
    'openshift_kubelet_name_override',
    message,
    `Set openshift_kubelet_name_override=${configured} for the host.`,
  );
};

/** The first task that names the masters fails, whichever that is. */
export const NO_MASTERS = problem('undefined-variable', undefined, 'there is no first master', 'Add a masters group.');
