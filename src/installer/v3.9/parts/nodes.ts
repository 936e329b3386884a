/** The roles of playbooks/openshift-node. */
import { parseLiteral } from '../../../ansible/python/literal.ts';
import { PyDict } from '../../../ansible/python/objects.ts';
import { isDict, type Value } from '../../../ansible/python/value.ts';
import { rendered } from '../../../ansible/templates/result.ts';
import { cloudProviderRole } from '../../parts/cloud-provider.ts';
import { DNSMASQ, NODE_ENVIRONMENT, PORT_LIST } from '../../parts/node-role.ts';
import { logRotation } from '../../parts/nodes.ts';
import { part } from '../../parts/part.ts';
import { openPorts } from '../../refusals/firewall.ts';
import { selinuxIsOn } from '../../refusals/machines.ts';
import type { Row } from '../../refusals/rows.ts';
import { ITERABLE, MAPPING, type Shape, TEXT } from '../../refusals/shapes.ts';
import type { Hosts, Steps } from '../../runtime/run.ts';
import { versionIsComparable } from './compared-version.ts';
import { nodeNetworkParts } from './network-plugins.ts';

/** The filter reads text as a Python literal, which a host's line in an INI file needs. */
const LABELS: Shape = {
  ...MAPPING,
  fits: (labels) => isDict(labels) || (typeof labels === 'string' && parseLiteral(labels) instanceof PyDict),
};

/** A deep merge takes a list of dictionaries too, unless it is empty. */
function canMerge(value: Value): boolean {
  return Array.isArray(value) ? value.length > 0 && value.every(canMerge) : isDict(value);
}

/** What the kubelet's arguments are made of. */
const KUBELET_ARGUMENTS: readonly Row[] = [
  {
    variable: 'openshift_node_labels',
    shape: LABELS,
    remedy: `Write it as "{'region': 'infra'}", with both kinds of quotes on a host's line.`,
  },
  {
    variable: 'openshift_node_kubelet_args',
    shape: { ...MAPPING, fits: (given) => canMerge(rendered(given)) },
    remedy: "Write it as {'max-pods': ['40']}, in an INI file on one line.",
  },
];

const CONFIG: readonly Row[] = [
  { task: 'Create kublet args config dir', rows: KUBELET_ARGUMENTS },
  { task: 'Create the Node config', variable: 'openshift_node_cipher_suites', shape: ITERABLE },
  { task: 'Create the Node config', check: versionIsComparable },
  NODE_ENVIRONMENT,
];

const ROWS: readonly Row[] = [
  { file: 'tasks/main.yml', task: 'fail', check: selinuxIsOn },
  { file: 'tasks/dnsmasq.yml', rows: DNSMASQ },
  // The list of packages is made even where containers need none.
  {
    file: 'tasks/install.yml',
    task: 'Install Node package, sdn-ovs, conntrack packages',
    variable: 'openshift_pkg_version',
    shape: TEXT,
  },
  PORT_LIST,
  openPorts('openshift_node_open_ports'),
  { file: 'tasks/config.yml', rows: CONFIG },
  {
    file: 'tasks/storage_plugins/glusterfs.yml',
    task: 'Install GlusterFS storage plugin dependencies',
    variable: 'osn_storage_plugin_deps',
    shape: ITERABLE,
  },
];

/** `playbooks/openshift-node/private/config.yml` */
export function nodeParts(hosts: Hosts): Steps {
  return [
    cloudProviderRole(hosts),
    part('roles/openshift_node', { hosts, reason: 'host-settings', rows: ROWS }),
    logRotation(hosts),
    ...nodeNetworkParts(hosts),
  ];
}
