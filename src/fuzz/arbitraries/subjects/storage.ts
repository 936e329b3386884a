import mapKeys from 'lodash/mapKeys.js';
import type { Dict } from '../../../ansible/python/value.ts';
import { type Feature, hostIn, type Subject, variable, variables } from '../draft.ts';
import { orOnServices } from '../services.ts';

const REGISTRY = 'openshift_hosted_registry_storage_';
const GLUSTER = 'openshift_storage_glusterfs_';
const GROUPS = ['glusterfs', 'glusterfs_registry'];
const COMPONENTS = [
  'hosted_registry',
  'hosted_registry_glusterfs',
  'hosted_router',
  'hosted_etcd',
  'logging',
  'loggingops',
  'metrics',
];

export function prefixed(prefix: string, settings: Dict): Dict {
  return mapKeys(settings, (_, name) => prefix + name);
}

/** Each choice, after what they all need. */
export function alongWith(needed: Dict | Feature, choices: Feature[]): Feature[] {
  return choices.map((choice) => (draft) => {
    if (typeof needed === 'function') needed(draft);
    else Object.assign(draft.vars, needed);
    choice(draft);
  });
}

const nfsHost: Feature = (draft) => void hostIn(draft, draft.groups.nfs?.[0] ?? 'master', 'nfs');

/** The same settings for each component's volume. */
function volumesOf(components: string[], sets: Dict[]): Feature[] {
  const each = components.flatMap((component) => sets.map((set) => prefixed(`openshift_${component}_storage_`, set)));
  return alongWith({ openshift_enable_unsupported_configurations: true }, variables(...each));
}

function volumes(...sets: Dict[]): Feature[] {
  return volumesOf(COMPONENTS, sets);
}

/** Only 3.9 has volumes for Prometheus, and heeds all the old names. */
const VOLUMES_ON_SERVICES = volumesOf(
  [
    'prometheus',
    'prometheus_alertmanager',
    'prometheus_alertbuffer',
    'hosted_metrics',
    'hosted_logging',
    'hosted_loggingops',
  ],
  [
    { kind: 'nfs' },
    { kind: 'hostpath' },
    { kind: 'nfs', host: 'nfs.example.com' },
    { kind: 'nfs', host: 'nfs.example.com', volume_name: 2018 },
  ],
);

function images(server: string, heketi = server, block = server): Dict {
  const registry = 'registry.example.com:5000/rhgs3/rhgs';
  return prefixed(GLUSTER, {
    image: `${registry}-server-rhel7${server}`,
    heketi_image: `${registry}-volmanager-rhel7${heketi}`,
    block_image: `${registry}-gluster-block-prov-rhel7${block}`,
  });
}

function glusterOn(group: string, labels: string[], ...joined: string[]): Feature {
  return (draft) => {
    for (const label of labels) hostIn(draft, label, group, ...joined).vars.glusterfs_devices = ['/dev/sdb'];
  };
}

const THREE = ['master', 'node1', 'node2'];
const PINNED = images(':v3.11');
const EXTERNAL = prefixed(GLUSTER, { is_native: false, heketi_url: 'heketi.example.com' });
const ENTERPRISE = {
  openshift_deployment_type: 'openshift-enterprise',
  oreg_auth_user: 'reader',
  oreg_auth_password: 'demo',
};

/** Each choice, on either cluster, with its hosts outside OpenShift. */
function onExternalGluster(choices: Feature[]): Feature[] {
  return GROUPS.flatMap((group) => alongWith(glusterOn(group, ['gluster']), alongWith(EXTERNAL, choices)));
}

const LOCAL_CLASSES = variable('openshift_persistentlocalstorage_classes', ['fast'], 'fast', [], 3, null);

export function portRules(role: string): Feature[] {
  const rules = [{ service: 'web', port: '8080/tcp' }, { service: 'web', port: 8080 }, '8080/tcp'];
  return variable(`r_openshift_${role}_os_firewall_allow`, ...rules.map((rule) => [rule]));
}

const SETTINGS: Feature[][] = [
  [
    ...alongWith(nfsHost, variables({ [`${REGISTRY}kind`]: 'nfs', openshift_enable_unsupported_configurations: true })),
    ...variables(
      prefixed('openshift_hosted_etcd_storage_', { kind: 'nfs', host: 'nfs.example.com', labels: { storage: 'etcd' } }),
      prefixed(REGISTRY, { kind: 'openstack', openstack_filesystem: 'ext4', openstack_volumeID: 'demo' }),
    ),
    ...orOnServices(
      variables(
        prefixed(REGISTRY, { kind: 'vsphere', access_modes: ['ReadWriteOnce'] }),
        prefixed('openshift_persistentlocalstorage_', { enabled: true, classes: ['fast'] }),
      ),
      variables(prefixed('openshift_prometheus_storage_', { kind: 'openstack', openstack_volumeID: 'demo' })),
    ),
  ],
  [
    ...onExternalGluster(variables(PINNED, { ...PINNED, [`${REGISTRY}kind`]: 'glusterfs' })),
    ...alongWith(PINNED, [glusterOn('glusterfs', THREE, 'nodes')]),
  ],
];

const MISTAKES: Feature[][] = [
  alongWith(
    ({ groups }) => void Object.assign(groups, { glusterfs: groups.glusterfs ?? [] }),
    variables({}, prefixed(REGISTRY, { kind: 'glusterfs', glusterfs_ips: ['10.0.9.1'] })),
  ),
  [
    ...alongWith(nfsHost, portRules('storage_nfs')),
    ...alongWith(PINNED, onExternalGluster(portRules('storage_glusterfs'))),
    ...alongWith(glusterOn('glusterfs', ['master']), portRules('storage_glusterfs')),
  ],
  volumes(
    ...['nfs', 'hostpath', 'glusterfs', 'openstack', 'object', 'vsphere', 'NFS', 's3', ''].map((kind) => ({ kind })),
  ),
  volumes(
    ...[true, false, 'false'].flatMap((isOn) => ['nfs', 'hostpath', 'ceph'].map((kind) => ({ kind, create_pv: isOn }))),
    ...['ReadWriteOnce', ['ReadWriteOnce'], ['ReadWriteMany'], []].map((modes) => ({
      kind: 'hostpath',
      access_modes: modes,
    })),
  ),
  [
    ...volumes(
      ...['nfs.example.com', '', null].map((host) => ({ kind: 'nfs', host, create_pv: true })),
      { kind: 'nfs', host: 'nfs.example.com', volume_name: 2018 },
      { kind: 'nfs', host: 'nfs.example.com', nfs_directory: ['/exports'] },
    ),
    ...alongWith(
      nfsHost,
      volumes({ kind: 'nfs' }, { kind: 'nfs', access_modes: 'ReadWriteMany', labels: 'a=b', volume_size: 5 }),
    ),
  ],
  [
    ...['volume', 'volume_claims'].flatMap((kind) =>
      variable(
        `openshift_persistent_${kind}_extras`,
        [{ name: 'extra' }],
        { name: 'extra' },
        'extra',
        null,
        '[{"name": null}]',
      ),
    ),
    ...LOCAL_CLASSES,
    ...alongWith({ openshift_persistentlocalstorage_enabled: false }, LOCAL_CLASSES),
  ],
  [{}, ...[['10.0.9.1'], '10.0.9.1', [], ''].map((ips) => ({ glusterfs_ips: ips }))].flatMap((source) =>
    variables(
      ...[{ kind: 'glusterfs' }, ...[true, false, 'false', 'later'].map((swap) => ({ glusterfs_swap: swap }))].map(
        (use) => prefixed(REGISTRY, { ...source, ...use }),
      ),
    ),
  ),
  GROUPS.flatMap((group) => [
    ...alongWith(PINNED, [
      glusterOn(group, ['master']),
      glusterOn(group, ['master', 'node1'], 'nodes'),
      glusterOn(group, ['master', 'gluster1', 'gluster2']),
      (draft) => {
        for (const label of THREE) hostIn(draft, label, group, 'nodes');
        draft.vars[`${GLUSTER}wipe`] = true;
      },
    ]),
    ...alongWith(
      glusterOn(group, ['master']),
      variables({}, prefixed(GLUSTER, { is_native: 'false' }), prefixed(GLUSTER, { registry_is_native: false })),
    ),
  ]),
  orOnServices(
    alongWith(
      ENTERPRISE,
      onExternalGluster(
        variables(
          {},
          ...[':latest', '', ':v3.11.1-5', ':latest-1', '@sha256:0123'].map((tag) => images(tag)),
          images(':v3.11.1-5', ':v3.11.1-2', ':v3.11.1'),
          images(':v3.11', ':v3.10'),
          images(':latest', ':latest', ':v3.11'),
          { ...images(':v3.11', ':latest'), [`${GLUSTER}heketi_is_native`]: true },
          prefixed(GLUSTER, { block_deploy: false }),
          prefixed(GLUSTER, { block_image: 'registry.example.com/storage/block:latest' }),
        ),
      ),
    ),
    VOLUMES_ON_SERVICES,
  ),
  alongWith(
    PINNED,
    onExternalGluster(
      [GLUSTER, `${GLUSTER}registry_`].flatMap((cluster) => [
        ...variable(`${cluster}nodeselector`, 'a=b,c=d', 'storage', 'a=b=c', '', { a: 'b' }),
        ...variable(`${cluster}storageclass`, 'fast', 'false', 'yes'),
        ...variables(
          prefixed(cluster, { s3_account: 'shop', s3_user: 'reader', s3_password: 'demo', block_storageclass: true }),
          prefixed(cluster, {
            heketi_is_native: true,
            heketi_executor: 'ssh',
            heketi_ssh_keyfile: '{{ inventory_dir }}/missing',
          }),
        ),
      ]),
    ),
  ),
];

export const STORAGE_DRAWS: Subject = { settings: SETTINGS, mistakes: MISTAKES };
