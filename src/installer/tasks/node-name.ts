/** What the installer calls a node, and what it does to the files that tell the kubelet its name. */

import { asText } from '../../ansible/python/text.ts';
import { rendered } from '../../ansible/templates/result.ts';
import type { NameOrigin } from '../../contract/account.ts';
import { NAME_OVERRIDE } from '../../contract/openshift.ts';
import type { NameUse } from '../../contract/result.ts';
import type { Host, NodeName } from '../runtime/host.ts';

const FIXED_NAME = 'l_kubelet_node_name';

function originOf(host: Host): NameOrigin {
  const { stored = {}, does, facts } = host;
  const key = host.run.module.nodeNameKey(stored, does);
  if (key === 'gce') return { from: 'gce' };
  if (stored.common?.[key] === undefined) {
    if (key === 'raw_hostname') return { from: 'hostname' };
    return { from: facts?.context.provider?.network.hostname === facts?.common.hostname ? 'metadata' : 'fqdn' };
  }
  const isGiven = key === 'hostname' && host.vars.definition(does.hostnameVariable);
  return isGiven ? { from: 'variable', variable: does.hostnameVariable } : { from: 'stored' };
}

function nameInFacts(host: Host): NodeName | undefined {
  const name = host.facts?.node?.nodename;
  return name === undefined ? undefined : { name: asText(name), origin: originOf(host) };
}

/** Later builds settle on a name during initialisation, and keep it whatever the facts say afterwards. */
export function fixNodeName(host: Host): void {
  const override = host.does.hostnameVariable === NAME_OVERRIDE ? host.vars.get(NAME_OVERRIDE) : undefined;
  const value = override === undefined ? host.facts?.node?.nodename : rendered(override);
  if (value === undefined) return;
  host.vars.assign(FIXED_NAME, value, {
    why: `${override === undefined ? 'node.nodename' : NAME_OVERRIDE}, fixed from here on`,
    inputs: [override === undefined ? 'node.nodename' : `vars.${NAME_OVERRIDE}`],
    behaviour: 'fixesNodeNameAtInit',
  });
  const variable = host.run.inventory.extraVar(FIXED_NAME)
    ? FIXED_NAME
    : override === undefined
      ? undefined
      : NAME_OVERRIDE;
  host.fixedNodeName = variable
    ? { name: asText(host.vars.get(FIXED_NAME)), origin: { from: 'variable', variable } }
    : nameInFacts(host);
}

export function nodeNameOf(host: Host): NodeName | undefined {
  return host.fixedNodeName ?? nameInFacts(host);
}

/** Every task lower-cases the name, but for the install's approval of certificate requests. */
export function addressNode(host: Host, task: NameUse['task'], meets: NameUse['meets']): void {
  const found = nodeNameOf(host);
  if (!found) return;
  const name = task === 'approve' && meets === 'started' ? found.name : found.name.toLowerCase();
  host.effects.nameUses.push({ task, name, meets, origin: found.origin });
}

export function configureProvider(host: Host): void {
  host.kubelet.provider = asText(host.vars.get('openshift_cloudprovider_kind')) || undefined;
}

export function startSyncing({ kubelet, does }: Host): void {
  kubelet.sync = does.nameOverrideFile === 'unknown' ? 'plain' : 'with-override';
}

export function writeBootstrapConfig(host: Host): void {
  const { kubelet, does } = host;
  if (does.installDeletesNodeConfig) kubelet.config = 'deleted';
  if (does.azureNamesNode && kubelet.provider === 'azure') kubelet.bootstrapName = asText(host.vars.get(NAME_OVERRIDE));
}

export function writeNameOverride(host: Host): void {
  if (host.does.nameOverrideFile === 'written' && host.vars.has(NAME_OVERRIDE))
    host.kubelet.override = asText(host.vars.get(NAME_OVERRIDE));
}
