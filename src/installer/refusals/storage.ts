import type { Inventory } from '../../ansible/inventory/inventory.ts';
import { asText } from '../../ansible/python/text.ts';
import { equal, isTruthy, type Value } from '../../ansible/python/value.ts';
import type { Problem } from '../../contract/refusal.ts';
import { memoLast } from '../../support/memo.ts';
import type { Host } from '../runtime/host.ts';
import { problem } from '../runtime/refusal.ts';
import { isYes, type Validator } from './validator.ts';

const REGISTRY_KIND = 'openshift_hosted_registry_storage_kind';
const GLUSTER_IPS = 'openshift_hosted_registry_storage_glusterfs_ips';
const NO_NFS = ['loggingops', 'logging', 'metrics'].map((service) => `openshift_${service}_storage_kind`);
const PROMETHEUS = ['_alertbuffer', '_alertmanager', ''].map((part) => `openshift_prometheus${part}_storage_kind`);
export const GLUSTER_IMAGES = ['', '_registry'].flatMap((cluster) =>
  ['', '_block', '_s3', '_heketi'].map((part) => `openshift_storage_glusterfs${cluster}${part}_image`),
);

/** The storage variables that old ones still set on some builds. */
export const HOSTED_STORAGE = NO_NFS.map((name) => [name.replace('_', '_hosted_'), name] as const);

const storageKinds = memoLast((inventory: Inventory) =>
  [...inventory.mentioned].filter((name) => /^openshift_.*_storage_kind/.test(name)),
);

export const oneNfsHostAtMost: Validator = (host) =>
  host.run.groups.nfs.length > 1 && problem('storage', undefined, 'the nfs group has more than one host', 'Keep one.');

/** `hostvars` leaves a template that reads an undefined variable as it is. */
function throughHostvars({ vars }: Host, name: string): Value | undefined {
  return vars.attempt(name).error?.missing ? undefined : vars.get(name);
}

export const dynamicStorageHasProvider: Validator = (host) => {
  const dynamic = storageKinds(host.run.inventory).find((name) => throughHostvars(host, name) === 'dynamic');
  if (!dynamic || !host.vars.flag('dynamic_volumes_check', true)) return;
  if (host.vars.flag('openshift_master_dynamic_provisioning_enabled') || host.vars.has('openshift_cloudprovider_kind'))
    return;
  const remedy = 'Configure a cloud provider, or set openshift_master_dynamic_provisioning_enabled=true.';
  return problem('storage', dynamic, `${dynamic} is dynamic, but nothing provisions volumes`, remedy);
};

export const glusterRegistryHasOneSource: Validator = (host) => {
  if (host.vars.get(REGISTRY_KIND) !== 'glusterfs' || equal(host.vars.get(GLUSTER_IPS) ?? [], [])) return;
  const message = `both ${GLUSTER_IPS} and a glusterfs_registry group are given`;
  return host.run.inventory.groups.has('glusterfs_registry') && problem('storage', GLUSTER_IPS, message, 'Keep one.');
};

export const nfsIsSupported: Validator = (host) => {
  const { does } = host;
  if (
    storageKinds(host.run.inventory).length === 0 ||
    isYes(host.vars.get('openshift_enable_unsupported_configurations'))
  )
    return;
  const kinds = [
    ...(does.registryMayUseNfs ? [] : [REGISTRY_KIND]),
    ...NO_NFS,
    ...(does.prometheusMayUseNfs ? [] : PROMETHEUS),
  ];
  const remedy = 'Use other storage, or set openshift_enable_unsupported_configurations=true.';
  return kinds
    .filter((name) => host.vars.get(name) === 'nfs')
    .map((name) => HOSTED_STORAGE.find(([, current]) => current === name && !host.vars.definition(name))?.[0] ?? name)
    .map((name) => problem('storage', name, `${name}=nfs is unsupported`, remedy));
};

export const glusterImagesHaveTags: Validator = (host) => {
  if (!host.does.checksGlusterImages) return;
  const untagged: Problem[] = [];
  for (const name of GLUSTER_IMAGES) {
    const image = host.vars.get(name);
    // The real check gives up at the first unset variable, and forgets what it had found.
    if (!isTruthy(image)) return;
    if (!/:[^/]*$/.test(asText(image))) untagged.push(problem('storage', name, `${name} has no tag`, 'Add :VERSION.'));
  }
  return untagged;
};
