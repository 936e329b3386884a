import { toInteger } from '../../ansible/python/numbers.ts';
import { str } from '../../ansible/python/text.ts';
import { filteredToInteger, OPTIONAL_PATH } from '../refusals/component-shapes.ts';
import { allOf, type Condition, isSet, not, on, oneOf } from '../refusals/conditions.ts';
import { byEitherName, needOfEitherName } from '../refusals/old-names.ts';
import { findsNodesBy } from '../refusals/placement.ts';
import type { Row } from '../refusals/rows.ts';
import { among, type Shape } from '../refusals/shapes.ts';
import type { Step } from '../runtime/run.ts';
import { componentPlaybook, componentRole } from './component.ts';

const STORAGE_TYPE = 'openshift_metrics_cassandra_storage_type';
const REPLICAS = 'openshift_metrics_cassandra_replicas';
const SERVER_SWITCH = 'openshift_metrics_server_install';

const measures = byEitherName(on, 'openshift_metrics_install_metrics');
const hasHawkular = not(on('openshift_metrics_heapster_standalone'));
const hasServer: Condition = oneOf(on(SERVER_SWITCH), allOf(not(isSet(SERVER_SWITCH)), measures));

const STORAGE = among('emptydir', 'pv', 'dynamic', 'nfs');
const COUNT: Shape = { wants: 'a whole number, zero or more', fits: (value) => (toInteger(str(value), 0) ?? -1) >= 0 };
const ONE_AT_MOST: Shape = {
  wants: '1',
  fault: 'is over 1, but openshift_metrics_cassandra_pvc_name names a single claim',
  fits: (value) => filteredToInteger(value) <= 1,
};

const HAWKULAR_AND_CASSANDRA: readonly Row[] = [
  { when: ({ does }) => does.schemaJobHasSelector, rows: [findsNodesBy('openshift_metrics_schema_job_nodeselector')] },
  findsNodesBy('openshift_metrics_hawkular_nodeselector'),
  {
    file: 'tasks/install_hawkular.yaml',
    task: 'set_fact',
    rows: ['key', 'cert', 'ca'].map((part) => ({
      variable: `openshift_metrics_hawkular_${part}`,
      shape: OPTIONAL_PATH,
    })),
  },
  findsNodesBy('openshift_metrics_cassandra_nodeselector'),
  { file: 'tasks/install_cassandra.yaml', task: 'shell', variable: REPLICAS, shape: COUNT },
  {
    file: 'tasks/generate_cassandra_pvcs.yaml',
    task: 'fail',
    when: allOf(({ does }) => does.cassandraTakesClaimName, isSet('openshift_metrics_cassandra_pvc_name')),
    variable: REPLICAS,
    shape: ONE_AT_MOST,
    remedy: 'Keep one replica, or name the claims by openshift_metrics_cassandra_pvc_prefix.',
  },
];

export const METRICS_PARTS: readonly Step[] = [
  componentPlaybook('openshift-metrics', measures),
  componentRole('openshift_metrics', measures, {
    file: 'tasks/main.yaml',
    reason: 'metrics',
    rows: [
      {
        file: 'tasks/pre_install.yaml',
        task: `Check the value of ${STORAGE_TYPE}`,
        when: hasHawkular,
        rows: [
          { variable: STORAGE_TYPE, shape: STORAGE },
          {
            when: not(isSet(STORAGE_TYPE)),
            rows: [
              needOfEitherName('openshift_metrics_storage_kind', {
                ...STORAGE,
                fault: `is no storage type of Cassandra's, and ${STORAGE_TYPE} is not set`,
                wants: `${STORAGE.wants}, or else set ${STORAGE_TYPE}=pv`,
              }),
            ],
          },
        ],
      },
      findsNodesBy('openshift_metrics_heapster_nodeselector'),
      { when: hasHawkular, rows: HAWKULAR_AND_CASSANDRA },
      {
        when: on('openshift_metrics_install_hawkular_agent'),
        rows: [findsNodesBy('openshift_metrics_hawkular_agent_nodeselector')],
      },
    ],
  }),
];

export const METRICS_SERVER_PARTS: readonly Step[] = [
  componentPlaybook('metrics-server', hasServer),
  componentRole('metrics_server', hasServer, { file: 'tasks/main.yaml' }),
];
