import type { Behaviours } from '../../builds/behaviours.ts';
import { problem } from '../runtime/refusal.ts';
import type { Validator } from './validator.ts';

const AZURE = ['client_id', 'client_secret', 'tenant_id', 'subscription_id', 'resource_group', 'location'];
const AZURE_NETWORK = ['cloud', 'vnet_name', 'security_group_name', 'availability_set_name'];
const VSPHERE = ['username', 'password', 'host', 'datacenter', 'datastore'];

/** The variables that a cloud provider cannot do without. */
export function providerVariables(kind: string, does: Behaviours): string[] {
  const settings = (names: string[]): string[] => names.map((name) => `openshift_cloudprovider_${kind}_${name}`);
  if (kind === 'aws') return ['openshift_clusterid'];
  if (kind === 'azure') return settings(does.azureNeedsNetworkSettings ? [...AZURE, ...AZURE_NETWORK] : AZURE);
  return kind === 'vsphere' ? settings(VSPHERE) : [];
}

export function providerIsComplete(kind: string): Validator {
  return (host) => {
    if (host.vars.get('openshift_cloudprovider_kind') !== kind) return;
    const missing = providerVariables(kind, host.does).filter((name) => !host.vars.has(name));
    const message = `the ${kind} provider needs ${missing.join(', ')}`;
    const remedy = `Set ${missing.length > 1 ? 'them' : 'it'}, or drop openshift_cloudprovider_kind.`;
    return missing.length > 0 && problem('provider-settings', 'openshift_cloudprovider_kind', message, remedy);
  };
}
