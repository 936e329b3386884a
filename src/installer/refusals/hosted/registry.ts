/** What the role openshift_hosted needs for the registry, its route and its storage. */
import { isDict, isTruthy, type Value } from '../../../ansible/python/value.ts';
import { rendered } from '../../../ansible/templates/result.ts';
import { allOf, type Condition, equals, isSet, not, on, oneOf, truthy } from '../conditions.ts';
import { openPorts } from '../firewall.ts';
import type { Row } from '../rows.ts';
import {
  among,
  BARE_CONDITION,
  entriesOf,
  filesOf,
  LIST,
  lookedUpFile,
  MAPPING,
  required,
  withKeys,
} from '../shapes.ts';
import { hasGlusterNodes } from './gluster.ts';
import { CERTIFICATE_FILES, certificateFiles } from './router.ts';
import { REGISTRY_KIND, SWAP } from './volumes.ts';

const REGISTRY = 'openshift_hosted_registry';
const STORAGE = `${REGISTRY}_storage`;
const TERMINATION = `${REGISTRY}_routetermination`;
const CERTIFICATES = `${REGISTRY}_routecertificates`;
const PROVIDER = `${STORAGE}_provider`;
const CLOUDFRONT = `${STORAGE}_s3_cloudfront`;
const GCS_KEY = `${STORAGE}_gcs_keyfile`;

export const managesRegistry = on('openshift_hosted_manage_registry', true);
export const isRegistrySecure = not(on('openshift_docker_hosted_registry_insecure'));

/** Python's `in`, which also searches text and lists. */
function mentions(value: Value, key: string): boolean {
  if (isDict(value)) return key in value;
  return (typeof value === 'string' || Array.isArray(value)) && value.includes(key);
}

const hasOwnCertificate: Condition = ({ vars }) => {
  const given = vars.peek(CERTIFICATES) ?? null;
  return mentions(given, 'certfile') && mentions(given, 'keyfile');
};

const CERTIFICATE_COPIES: Row[] = [
  {
    variable: CERTIFICATES,
    shape: {
      wants: `a dictionary whose ${CERTIFICATE_FILES.join(', ')} are paths`,
      fits: (value) => isDict(value) && certificateFiles(value).every((file) => typeof file === 'string'),
    },
  },
  {
    task: 'Retrieve provided certificate files',
    variable: CERTIFICATES,
    shape: filesOf(CERTIFICATES, certificateFiles),
  },
];

const ROUTE_ROWS: Row[] = [
  {
    file: 'tasks/secure/reencrypt.yml',
    when: equals(TERMINATION, 'reencrypt'),
    rows: [
      {
        task: 'Validate route termination configuration',
        variable: CERTIFICATES,
        shape: required(withKeys(...CERTIFICATE_FILES)),
        remedy: `Give it ${CERTIFICATE_FILES.join(', ')}, or set ${TERMINATION}=passthrough.`,
      },
      { task: 'Configure a reencrypt route for docker-registry', rows: CERTIFICATE_COPIES },
    ],
  },
  {
    file: 'tasks/secure/passthrough.yml',
    when: equals(TERMINATION, 'passthrough', 'passthrough'),
    rows: [
      { task: 'Configure provided certificate file paths', when: hasOwnCertificate, rows: CERTIFICATE_COPIES },
      {
        task: 'Retrieve provided certificate files',
        variable: CERTIFICATES,
        shape: { wants: MAPPING.wants, fits: (value) => entriesOf(value) !== undefined },
      },
      {
        file: 'tasks/secure.yml',
        task: 'Generate self-signed docker-registry certificates',
        variable: CERTIFICATES,
        shape: {
          wants: 'a dictionary with both certfile and keyfile, or neither',
          fits: (value) => mentions(value, 'certfile') === mentions(value, 'keyfile'),
        },
      },
    ],
  },
  {
    file: 'tasks/secure.yml',
    task: 'Generate self-signed docker-registry certificates',
    variable: TERMINATION,
    shape: among('passthrough', 'reencrypt'),
  },
];

function given(variable: string, wants: string): Row {
  return { variable, shape: required({ wants, fault: 'is empty', fits: (value) => value !== null }) };
}

function lookedUp(variable: string): Row {
  return { variable, shape: lookedUpFile(variable) };
}

/** What the registry's config takes from the inventory, with no default, for each other provider. */
const PROVIDER_SETTINGS = {
  azure_blob: { accountname: "the account's name", accountkey: "the account's key", container: "the container's name" },
  swift: {
    authurl: "Keystone's URL",
    username: "the user's name",
    password: "the user's password",
    container: "the container's name",
  },
  gcs: { bucket: "the bucket's name" },
};

const CONFIG_ROWS: Row[] = Object.entries(PROVIDER_SETTINGS).map(([provider, settings]) => ({
  when: equals(PROVIDER, provider),
  rows: Object.entries(settings).map(([key, wants]) => ({
    variable: `${STORAGE}_${provider}_${key}`,
    shape: required(wants),
  })),
}));

const hasCloudFront: Condition = ({ vars }) =>
  vars.has(`${CLOUDFRONT}_baseurl`) && vars.peek(`${CLOUDFRONT}_baseurl`) !== null;

function isCombinable(value: Value): boolean {
  return isDict(value) || (Array.isArray(value) && value.every(isCombinable));
}

const ENVIRONMENT: Row = { variable: `${REGISTRY}_env_vars`, shape: { wants: MAPPING.wants, fits: isCombinable } };

const OBJECT_STORAGE_ROWS: Row[] = [
  { task: 'include_tasks', variable: PROVIDER, shape: required('s3, azure_blob, swift or gcs') },
  {
    file: 'tasks/storage/s3.yml',
    when: equals(PROVIDER, 's3'),
    rows: [
      {
        task: 'Assert that S3 variables are provided for registry_config template',
        rows: [
          given(`${STORAGE}_s3_bucket`, "the bucket's name"),
          given(`${STORAGE}_s3_region`, "the bucket's region"),
        ],
      },
      {
        task: 'If cloudfront is being used, assert that we have all the required variables',
        when: isSet(`${CLOUDFRONT}_baseurl`),
        rows: [
          given(`${CLOUDFRONT}_privatekeyfile`, "the path of CloudFront's private key"),
          given(`${CLOUDFRONT}_keypairid`, "the id of CloudFront's key pair"),
        ],
      },
      {
        task: 'Create registry secret for cloudfront',
        when: hasCloudFront,
        ...lookedUp(`${CLOUDFRONT}_privatekeyfile`),
      },
      {
        task: 'Append cloudfront secret registry volume to openshift_hosted_registry_volumes',
        when: allOf(hasCloudFront, not(isRegistrySecure)),
        variable: `${REGISTRY}_volumes`,
        shape: LIST,
      },
    ],
  },
  { task: 'Ensure the registry secret exists', when: not(isSet(GCS_KEY)), rows: CONFIG_ROWS },
  {
    task: 'Ensure the registry secret exists for GCS',
    when: isSet(GCS_KEY),
    rows: [...CONFIG_ROWS, lookedUp(GCS_KEY)],
  },
  { task: 'Update openshift_hosted registry facts for storage', when: not(isRegistrySecure), ...ENVIRONMENT },
];

const hasProxy: Condition = ({ facts }) => isTruthy(facts?.common.https_proxy) || isTruthy(facts?.common.http_proxy);
const hasObjectStorage = equals(REGISTRY_KIND, 'object');
const hasClaim = oneOf(
  ...['nfs', 'glusterfs', 'hostpath', 'openstack', 'vsphere'].map((kind) => equals(REGISTRY_KIND, kind)),
);

export const REGISTRY_ROWS: Row[] = [
  openPorts('r_openshift_hosted_registry_os_firewall_allow'),
  {
    task: 'Update registry environment variables when pushing via dns',
    when: allOf(({ does }) => does.setsRegistryAddress, on('openshift_push_via_dns', true)),
    ...ENVIRONMENT,
  },
  { task: 'Update registry proxy settings for dc/docker-registry', when: hasProxy, ...ENVIRONMENT },
  { when: isRegistrySecure, rows: ROUTE_ROWS },
  { file: 'tasks/storage/object_storage.yml', reason: 'storage', when: hasObjectStorage, rows: OBJECT_STORAGE_ROWS },
  {
    // Once the registry is secured, these settings also hold what the cluster answered.
    when: not(isRegistrySecure),
    rows: [
      {
        task: 'Update openshift_hosted facts for persistent volumes',
        when: hasClaim,
        variable: `${REGISTRY}_volumes`,
        shape: LIST,
      },
      {
        task: 'Create OpenShift registry',
        when: not(hasObjectStorage),
        variable: `${REGISTRY}_force`,
        shape: { wants: 'a list, such as [True]', fits: (value) => Array.isArray(value) || isDict(value) },
      },
    ],
  },
];

export const REGISTRY_STORAGE_ROWS: Row[] = [
  {
    file: 'tasks/storage/glusterfs.yml',
    reason: 'storage',
    when: oneOf(equals(REGISTRY_KIND, 'glusterfs'), truthy(SWAP)),
    rows: [
      {
        task: 'Mount registry volume',
        when: not(hasGlusterNodes),
        variable: `${STORAGE}_glusterfs_ips`,
        shape: required({
          wants: 'a list of addresses',
          fault: 'is empty',
          fits: (value) => isTruthy(rendered(value)),
        }),
        remedy: `List the GlusterFS servers in it or in a glusterfs_registry group. If the registry is not meant to use GlusterFS, remove ${SWAP} and choose another storage kind.`,
      },
      { task: 'Activate registry maintenance mode', variable: SWAP, shape: BARE_CONDITION },
    ],
  },
];
