/** CloudForms, or ManageIQ. */
import { FILLED, hasMember, WAITING_NUMBER } from '../refusals/component-shapes.ts';
import { allOf, type Condition, equals, lacksGroup, on, oneOf } from '../refusals/conditions.ts';
import { fallsBackOnInfra } from '../refusals/placement.ts';
import type { Row } from '../refusals/rows.ts';
import { among, required, type Shape } from '../refusals/shapes.ts';
import type { Step } from '../runtime/run.ts';
import { componentPlaybook, componentRole } from './component.ts';

const TEMPLATE = 'openshift_management_app_template';
const STORAGE = 'openshift_management_storage_class';
const SELECTOR = 'openshift_management_nodeselector';
const LOCAL_SERVER = 'openshift_management_storage_nfs_local_hostname';
const WITH_EXTERNAL_DATABASE = ['miq-template-ext-db', 'cfme-template-ext-db'];
const DATABASE_KEYS = ['USER', 'PASSWORD', 'IP', 'PORT', 'NAME'].map((key) => `DATABASE_${key}`);

const manages = on('openshift_management_install_management');
const storesOn = (storage: string): Condition => equals(STORAGE, storage, 'nfs');
const hasExternalDatabase = oneOf(...WITH_EXTERNAL_DATABASE.map((template) => equals(TEMPLATE, template)));

const NFS_SERVER: Shape = { wants: "the NFS server's name", fits: (value) => value !== false && value !== 0 };

const DATABASE_PARAMETERS: Shape = {
  wants: `a dictionary with ${DATABASE_KEYS.join(', ')}`,
  fits: (value) => DATABASE_KEYS.every((key) => hasMember(value, key)),
};

/** `clouds` are the providers that can give it storage, and `firstly` has a line's own checks. */
export function managementParts(clouds: readonly string[], ...firstly: Row[]): Step[] {
  return [
    componentPlaybook('openshift-management', manages),
    componentRole('openshift_management', manages, {
      file: 'tasks/validate.yml',
      rows: [
        ...firstly,
        {
          task: `Ensure ${TEMPLATE} is valid`,
          variable: TEMPLATE,
          shape: among('miq-template', 'cfme-template', ...WITH_EXTERNAL_DATABASE),
        },
        {
          task: `Ensure ${STORAGE} is a valid type`,
          variable: STORAGE,
          shape: among('nfs', 'nfs_external', 'preconfigured', 'cloudprovider'),
        },
        {
          task: 'Ensure external NFS storage has a valid NFS server hostname defined',
          when: storesOn('nfs_external'),
          variable: 'openshift_management_storage_nfs_external_hostname',
          shape: required({ ...FILLED, wants: NFS_SERVER.wants }),
        },
        {
          task: 'Ensure local NFS storage has a valid NFS server to use',
          when: allOf(storesOn('nfs'), lacksGroup('nfs')),
          variable: LOCAL_SERVER,
          shape: required(NFS_SERVER),
          remedy: `Set it to ${NFS_SERVER.wants}, add an nfs group, or choose another ${STORAGE}.`,
        },
        {
          when: storesOn('cloudprovider'),
          rows: [
            {
              task: 'Validate Cloud Provider storage class',
              variable: 'openshift_cloudprovider_kind',
              shape: among(...clouds),
              remedy: `Choose another ${STORAGE}.`,
            },
            {
              task: "Validate 'cloudprovider' Storage Class has required parameters defined",
              variable: 'openshift_cloudprovider_kind',
              shape: required(`${clouds.slice(0, -1).join(', ')} or ${clouds.at(-1)}, or choose another ${STORAGE}`),
            },
          ],
        },
        {
          task: 'Validate all required database parameters were provided for ext-db template',
          when: allOf(({ does }) => does.managementChecksDatabase, hasExternalDatabase),
          variable: 'openshift_management_template_parameters',
          shape: required(DATABASE_PARAMETERS),
        },
        {
          file: 'tasks/main.yml',
          task: "Ensure the Management '{{ openshift_management_project }}' namespace exists",
          rows: [
            {
              when: ({ does }) => does.managementSelector === 'required',
              rows: [fallsBackOnInfra(SELECTOR, required('a selector such as node-role.kubernetes.io/infra=true'))],
            },
            { when: ({ does }) => does.managementSelector === 'pairs', rows: [fallsBackOnInfra(SELECTOR)] },
          ],
        },
        {
          file: 'roles/openshift_nfs/tasks/firewall.yml',
          task: 'Add iptables allow rules',
          when: storesOn('nfs'),
          variable: LOCAL_SERVER,
          shape: { ...NFS_SERVER, fits: (value, host) => typeof value === 'string' || !NFS_SERVER.fits(value, host) },
        },
        {
          file: 'tasks/main.yml',
          task: 'Wait for the app to come up. May take several minutes, 30s check intervals, {{ openshift_management_pod_rollout_retries }} retries',
          variable: 'openshift_management_pod_rollout_retries',
          shape: WAITING_NUMBER,
        },
      ],
    }),
    componentRole('openshift_manageiq', manages, { file: 'tasks/main.yaml' }),
  ];
}

export const MANAGEMENT_PARTS: readonly Step[] = managementParts(['aws', 'azure', 'gce']);
