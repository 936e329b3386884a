/** What the role openshift_hosted needs for the registry, its route and its storage. */
import { isDict, isTruthy, type Value } from '../../../ansible/python/value.ts';
import { rendered } from '../../../ansible/templates/result.ts';
import { problem } from '../../runtime/refusal.ts';
import { allOf, type Condition, equals, not, on, oneOf, truthy } from '../conditions.ts';
import { openPorts } from '../firewall.ts';
import type { Row } from '../rows.ts';
import { BARE_CONDITION, LIST, MAPPING, required } from '../shapes.ts';
import type { Validator } from '../validator.ts';
import { hasGlusterNodes } from './gluster.ts';
import { OBJECT_STORAGE_ROWS, usesCloudFront } from './object-storage.ts';
import { ROUTE_ROWS } from './registry-route.ts';
import { REGISTRY_KIND, SWAP } from './volumes.ts';

const REGISTRY = 'openshift_hosted_registry';
const STORAGE = `${REGISTRY}_storage`;

export const managesRegistry = on('openshift_hosted_manage_registry', true);
export const isRegistrySecure = not(on('openshift_docker_hosted_registry_insecure'));

function isCombinable(value: Value): boolean {
  return isDict(value) || (Array.isArray(value) && value.every(isCombinable));
}

const VOLUMES: Row = { variable: `${REGISTRY}_volumes`, shape: LIST };
const ENVIRONMENT: Row = { variable: `${REGISTRY}_env_vars`, shape: { wants: MAPPING.wants, fits: isCombinable } };

const hasProxy: Condition = ({ facts }) => isTruthy(facts?.common.https_proxy) || isTruthy(facts?.common.http_proxy);
const hasObjectStorage = equals(REGISTRY_KIND, 'object');
const hasClaim = oneOf(
  ...['nfs', 'glusterfs', 'hostpath', 'openstack', 'vsphere'].map((kind) => equals(REGISTRY_KIND, kind)),
);

/** The environment may have been changed where it is not `isCertain`, and is then left unchecked. */
export function registryRows(isCertain?: Condition): Row[] {
  const environment = [{ when: isCertain, ...ENVIRONMENT }];
  return [
    openPorts('r_openshift_hosted_registry_os_firewall_allow'),
    {
      task: 'Update registry environment variables when pushing via dns',
      when: allOf(({ does }) => does.setsRegistryAddress, on('openshift_push_via_dns', true)),
      rows: environment,
    },
    { task: 'Update registry proxy settings for dc/docker-registry', when: hasProxy, rows: environment },
    { when: isRegistrySecure, rows: ROUTE_ROWS },
    { file: 'tasks/storage/object_storage.yml', reason: 'storage', when: hasObjectStorage, rows: OBJECT_STORAGE_ROWS },
    {
      // Once the registry is secured, these settings also hold what the cluster answered.
      when: not(isRegistrySecure),
      rows: [
        {
          when: hasObjectStorage,
          rows: [
            {
              file: 'tasks/storage/s3.yml',
              task: 'Append cloudfront secret registry volume to openshift_hosted_registry_volumes',
              when: usesCloudFront,
              ...VOLUMES,
            },
            {
              file: 'tasks/storage/object_storage.yml',
              task: 'Update openshift_hosted registry facts for storage',
              rows: environment,
            },
          ],
        },
        { task: 'Update openshift_hosted facts for persistent volumes', when: hasClaim, ...VOLUMES },
        {
          task: 'Create OpenShift registry',
          when: not(hasObjectStorage),
          variable: `${REGISTRY}_force`,
          shape: { wants: 'a list, such as [True]', fits: (value) => Array.isArray(value) || isDict(value) },
        },
      ],
    },
  ];
}

/** The hosts of a GlusterFS group replace the addresses that are given, even if it has none. */
const noEmptyGlusterGroup: Validator = ({ run }) => {
  const group = ['glusterfs_registry', 'glusterfs'].find((name) => run.inventory.groups.has(name));
  if (!group) return;
  const message = `the registry is to use the ${group} group, which is empty`;
  return problem('storage', undefined, message, 'Add the GlusterFS servers to the group, or remove it.');
};

export const REGISTRY_STORAGE_ROWS: Row[] = [
  {
    file: 'tasks/storage/glusterfs.yml',
    reason: 'storage',
    when: oneOf(equals(REGISTRY_KIND, 'glusterfs'), truthy(SWAP)),
    rows: [
      {
        task: 'Mount registry volume',
        when: not(hasGlusterNodes),
        rows: [
          { check: noEmptyGlusterGroup },
          {
            variable: `${STORAGE}_glusterfs_ips`,
            shape: required({
              wants: 'a list of addresses',
              fault: 'is empty',
              fits: (value) => isTruthy(rendered(value)),
            }),
            remedy: `List the GlusterFS servers in it or in a glusterfs_registry group. If the registry is not meant to use GlusterFS, remove ${SWAP} and choose another storage kind.`,
          },
        ],
      },
      { task: 'Activate registry maintenance mode', variable: SWAP, shape: BARE_CONDITION },
    ],
  },
];
