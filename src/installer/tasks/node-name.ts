/** What the installer calls a node, and what it does to the files that tell the kubelet its name. */
import { rendered } from '../../ansible/templates/result.ts';
import { nodeNameKey } from '../facts/node.ts';
import { type Host, printed } from '../runtime/host.ts';

export const OVERRIDE = 'openshift_kubelet_name_override';
export const FIXED_NAME = 'l_kubelet_node_name';

export interface NodeName {
  readonly name: string;
  /** Where the installer has it from. `stored` is a fact that an earlier run left. */
  readonly origin: 'variable' | 'hostname' | 'fqdn' | 'metadata' | 'gce' | 'stored';
  readonly variable?: string;
}

/** A task that fails or times out unless the node has that name. */
export interface NameUse extends NodeName {
  /** `drain` and `manage` need the node as the run finds it; `await` and `approve` as its kubelet comes up. */
  readonly task: 'await' | 'approve' | 'drain' | 'manage';
}

export interface NodeFiles {
  /** node-config.yaml is deleted, or written with this `nodeName`. Otherwise it stays as it is found. */
  config?: 'deleted' | { readonly nodeName: string };
  /** The `nodeName` of the bootstrap config, which counts only while there is no node-config.yaml. */
  bootstrapName?: string;
  /** What /etc/sysconfig/KUBELET_HOSTNAME_OVERRIDE is set to. */
  override?: string;
  /** How the sync daemon set replaces node-config.yaml. Absent on a node that it leaves alone. */
  sync?: 'plain' | 'with-override';
}

function originOf(host: Host): Omit<NodeName, 'name'> {
  const { stored = {}, does, facts } = host;
  const key = nodeNameKey(stored, does);
  if (key === 'gce') return { origin: 'gce' };
  if (stored.common?.[key] === undefined) {
    if (key === 'raw_hostname') return { origin: 'hostname' };
    return { origin: facts?.context.provider?.network.hostname === facts?.common.hostname ? 'metadata' : 'fqdn' };
  }
  const isGiven = key === 'hostname' && host.definition(does.hostnameVariable);
  return isGiven ? { origin: 'variable', variable: does.hostnameVariable } : { origin: 'stored' };
}

function nameInFacts(host: Host): NodeName | undefined {
  const name = host.facts?.node?.nodename;
  return name === undefined ? undefined : { name: printed(name), ...originOf(host) };
}

/** Later builds settle on a name during initialisation, and keep it whatever the facts say afterwards. */
export function fixNodeName(host: Host): void {
  const override = host.does.hostnameVariable === OVERRIDE ? host.get(OVERRIDE) : undefined;
  const value = override === undefined ? host.facts?.node?.nodename : rendered(override);
  if (value === undefined) return;
  host.assign(FIXED_NAME, value, {
    why: `${override === undefined ? 'node.nodename' : OVERRIDE}, fixed from here on`,
    inputs: [override === undefined ? 'node.nodename' : `vars.${OVERRIDE}`],
    behaviour: 'fixesNodeNameAtInit',
  });
  const variable = host.run.inventory.extraVar(FIXED_NAME) ? FIXED_NAME : override === undefined ? undefined : OVERRIDE;
  host.fixedNodeName = variable
    ? { name: printed(host.get(FIXED_NAME)), origin: 'variable', variable }
    : nameInFacts(host);
}

export function nodeNameOf(host: Host): NodeName | undefined {
  return host.fixedNodeName ?? nameInFacts(host);
}

/** Every task lower-cases the name, but for the install's approval of certificate requests. */
export function addressNode(host: Host, task: NameUse['task'], { keepsCase = false } = {}): void {
  const found = nodeNameOf(host);
  if (!found) return;
  const { name, origin, variable } = found;
  host.nameUses.push({ task, name: keepsCase ? name : name.toLowerCase(), origin, variable });
}

export function startSyncing({ nodeFiles, does }: Host): void {
  nodeFiles.sync = does.nameOverrideFile === 'unknown' ? 'plain' : 'with-override';
}

export function writeBootstrapConfig(host: Host): void {
  const { nodeFiles, does } = host;
  if (does.installDeletesNodeConfig) nodeFiles.config = 'deleted';
  if (does.azureNamesNode && host.get('openshift_cloudprovider_kind') === 'azure')
    nodeFiles.bootstrapName = printed(host.get(OVERRIDE));
}

export function writeNameOverride(host: Host): void {
  if (host.does.nameOverrideFile === 'written' && host.has(OVERRIDE))
    host.nodeFiles.override = printed(host.get(OVERRIDE));
}
