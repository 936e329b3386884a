import type { Dict } from '../../../ansible/python/value.ts';
import type { Build } from '../../../builds/build.ts';
import type { Platform } from '../../../contract/machine.ts';
import { providerVariables } from '../../../installer/refusals/provider.ts';
import type { Feature } from '../draft.ts';

const prefixed = (kind: string, names: string): Dict =>
  Object.fromEntries(names.split(' ').map((name) => [`openshift_cloudprovider_${kind}_${name}`, 'demo']));

/** What the sample inventory gives beyond what the sanity checks ask for. */
const DOCUMENTED: Readonly<Record<string, Dict>> = {
  gce: { openshift_gcp_project: 'demo', openshift_gcp_prefix: 'demo-' },
  openstack: {
    openshift_cloudprovider_openstack_auth_url: 'https://keystone.example.com:5000/v3',
    ...prefixed('openstack', 'username password tenant_name'),
  },
};

const OPTIONAL: Readonly<Record<string, Dict>> = {
  aws: prefixed('aws', 'access_key secret_key'),
  gce: { openshift_gcp_multizone: true, openshift_gcp_network_name: 'demo' },
  openstack: {
    ...prefixed('openstack', 'region domain_name'),
    openshift_cloudprovider_openstack_blockstorage_version: 'v2',
  },
  vsphere: prefixed('vsphere', 'folder network'),
};

export function providerSettings(platform: Platform, { does }: Build): Dict {
  const needed = providerVariables(platform, does).map((name) => [name, 'demo']);
  return { openshift_cloudprovider_kind: platform, ...Object.fromEntries(needed), ...DOCUMENTED[platform] };
}

/** Configures the provider of the cloud that the hosts are on, if it can work there. */
export const cloudProvider: Feature = ({ dice, hardware: { platform, metadata }, vars, build }) => {
  if (platform === 'none' || (metadata === 'unreachable' && platform !== 'openstack')) return;
  Object.assign(vars, providerSettings(platform, build), dice.chance(0.3) && OPTIONAL[platform]);
};
