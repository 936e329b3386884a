/** What the registry needs of each provider of object storage. */
import { allOf, type Condition, equals, isSet, not } from '../conditions.ts';
import type { Row } from '../rows.ts';
import { lookedUpFile, required } from '../shapes.ts';

const STORAGE = 'openshift_hosted_registry_storage';
const PROVIDER = `${STORAGE}_provider`;
const CLOUDFRONT = `${STORAGE}_s3_cloudfront`;
const GCS_KEY = `${STORAGE}_gcs_keyfile`;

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

export const usesCloudFront = allOf(equals(PROVIDER, 's3'), hasCloudFront);

export const OBJECT_STORAGE_ROWS: Row[] = [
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
    ],
  },
  { task: 'Ensure the registry secret exists', when: not(isSet(GCS_KEY)), rows: CONFIG_ROWS },
  {
    task: 'Ensure the registry secret exists for GCS',
    when: isSet(GCS_KEY),
    rows: [...CONFIG_ROWS, lookedUp(GCS_KEY)],
  },
];
