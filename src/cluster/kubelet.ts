import { type Host, printed } from '../installer/host.ts';
import { isDict, type Value } from '../python/value.ts';

export interface Registration {
  readonly name: string;
  readonly namedBy: 'hostname' | 'node config' | 'aws' | 'openstack';
}

/** With these providers the kubelet asks the cloud, and ignores any configured name. */
function cloudName({ machine }: Host, provider: Value | undefined): Value | undefined {
  if (provider !== machine.platform || !isDict(machine.metadata)) return undefined;
  return provider === 'aws'
    ? machine.metadata['local-hostname']
    : provider === 'openstack'
      ? machine.metadata.name
      : undefined;
}

function configuredName(host: Host, provider: Value | undefined): Value | undefined {
  if (host.nodeConfig) return host.nodeConfig.nodeName;
  if (provider === 'vsphere') return undefined;
  // An install hands out a bootstrap config, which names no node; an upgrade keeps the name that it finds.
  if (host.run.setup.playbook === 'upgrade') return host.machine.nodeConfig?.nodeName;
  return provider === 'azure' && host.does.azureNamesNode ? host.get('openshift_kubelet_name_override') : undefined;
}

/** The name under which a host's kubelet registers. These rules come from Kubernetes' documentation, not from recordings. */
export function registration(host: Host): Registration {
  const provider = host.get('openshift_cloudprovider_kind');
  const fromCloud = host.nodeConfig ? '' : printed(cloudName(host, provider));
  if (fromCloud) return { name: fromCloud.toLowerCase(), namedBy: provider as 'aws' | 'openstack' };
  const configured = printed(configuredName(host, provider));
  return {
    name: (configured || host.machine.hostname).toLowerCase(),
    namedBy: configured ? 'node config' : 'hostname',
  };
}
