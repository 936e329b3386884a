/** Storage as the sample inventories set it up, with the hosts and the switches that it needs. */
import type { Dict } from '../../../ansible/python/value.ts';
import { type Draft, type Feature, features, hostIn } from '../draft.ts';
import { dnsLabel } from '../name-styles.ts';
import { prefixed } from '../subjects/storage.ts';
import { isEnterpriseDraft, registryHost, siteName } from '../values.ts';
import { switchedOn } from './by-name.ts';

const GLUSTER_SWITCHES =
  'storageclass storageclass_default block_deploy block_storageclass s3_deploy use_default_selector wipe';
const GLUSTER_IMAGES = { image: 'server', heketi_image: 'volmanager', block_image: 'gluster-block-prov' };

/** Three storage hosts, in the cluster or beside it. */
function glusterCluster(draft: Draft, group: string, isNative: boolean): void {
  const { dice, vars } = draft;
  const own = group === 'glusterfs' ? '' : 'registry_';
  for (const number of [1, 2, 3]) {
    const host = hostIn(draft, `${own ? 'store' : 'gluster'}${number}`, group, ...(isNative ? ['nodes'] : []));
    host.vars.glusterfs_devices = ['/dev/sdb'];
    if (!isNative) host.vars.glusterfs_ip = host.machine.ip ?? '';
  }
  const settings: Dict = isNative ? {} : { is_native: false, heketi_is_native: true, heketi_executor: 'ssh' };
  dice.times(0, 2, () => Object.assign(settings, { [dice.pick(GLUSTER_SWITCHES.split(' '))]: dice.chance(0.5) }));
  if (dice.chance(0.2)) settings.namespace = dnsLabel(dice);
  Object.assign(vars, prefixed(`openshift_storage_glusterfs_${own}`, settings));
  if (own) vars.openshift_hosted_registry_storage_kind ??= 'glusterfs';
}

const gluster: Feature = (draft) => {
  const { dice, vars, groups, build, version } = draft;
  if (groups.glusterfs || groups.glusterfs_registry) return;
  const isNative = dice.chance(0.7);
  for (const group of dice.weighted(
    [4, ['glusterfs']],
    [2, ['glusterfs_registry']],
    [1, ['glusterfs', 'glusterfs_registry']],
  ))
    glusterCluster(draft, group, isNative);
  // The enterprise product's manual asks for images of a fixed version.
  if (!isEnterpriseDraft(draft) && dice.chance(0.7)) return;
  const [registry, tag] = [registryHost(draft), dice.pick([build.line, version])];
  // An exact tag ends with the number of that image's own build.
  const isExact = tag === version && dice.chance(0.7);
  for (const [name, image] of Object.entries(GLUSTER_IMAGES))
    vars[`openshift_storage_glusterfs_${name}`] =
      `${registry}/rhgs3/rhgs-${image}-rhel7:v${tag}${isExact ? `-${dice.int(1, 20)}` : ''}`;
};

/** A volume on the cluster's own NFS host or on another, or one that the cloud makes. */
function volumeFor(component: string): Feature {
  return (draft) => {
    const { dice, vars, groups } = draft;
    const canBeDynamic = component !== 'hosted_registry' && vars.openshift_cloudprovider_kind !== undefined;
    const settings: Dict =
      canBeDynamic && dice.chance(0.6)
        ? { kind: 'dynamic' }
        : {
            kind: 'nfs',
            nfs_directory: '/exports',
            volume_name: component.replace('hosted_', ''),
            volume_size: `${dice.int(1, 50)}Gi`,
          };
    if (settings.kind === 'nfs') {
      settings.access_modes = [component === 'hosted_registry' ? 'ReadWriteMany' : 'ReadWriteOnce'];
      if (dice.chance(0.5)) settings.host = siteName(draft, 'filer');
      else hostIn(draft, groups.nfs?.[0] ?? dice.pick(['nfs', groups.masters?.[0] ?? 'nfs']), 'nfs');
      // The product supports NFS for the registry alone, and the sample inventory has it without this switch.
      if (component !== 'hosted_registry' || dice.chance(draft.build.does.registryMayUseNfs ? 0.3 : 0.9))
        vars.openshift_enable_unsupported_configurations = true;
    }
    Object.assign(vars, switchedOn(draft, component), prefixed(`openshift_${component}_storage_`, settings));
  };
}

export const storage: Feature = features(
  [gluster],
  [volumeFor('hosted_registry')],
  ['logging', 'metrics'].map(volumeFor),
);
