import { allOf, equals, isSet, not, on, oneOf, truthy } from '../refusals/conditions.ts';
import { needOfEitherName } from '../refusals/old-names.ts';
import { findsNodesBy, NODE_LABELS } from '../refusals/placement.ts';
import type { Row } from '../refusals/rows.ts';
import { entriesOf, ITERABLE, required, type Shape, TEXT } from '../refusals/shapes.ts';
import { problem } from '../runtime/refusal.ts';
import type { Step } from '../runtime/run.ts';
import { componentPlaybook } from './component.ts';
import { AT_MOST_ONE_LABEL, hasOps, LOGGING_POD_PARTS, loggingRole, logs } from './logging-pods.ts';

/** The task that applies them uses a test which Jinja lacks. */
const NO_LABELS: Shape = {
  wants: 'an empty dictionary',
  fault: 'cannot be applied by the installer',
  fits: (value) => entriesOf(value)?.length === 0,
};

function elasticsearchNodes(variable: string): Row[] {
  return [{ task: 'assert', rows: [needOfEitherName(variable, required(NODE_LABELS.wants))] }, findsNodesBy(variable)];
}

function externalName(cluster: string, task: string): Row {
  const when = truthy(`openshift_logging_${cluster}_allow_external`);
  return {
    file: 'tasks/generate_jks.yaml',
    task,
    when,
    variable: `openshift_logging_${cluster}_hostname`,
    shape: TEXT,
  };
}

/** The size is looked at only where nothing else calls for a volume claim. */
function claimSize(cluster: string, kind: string): Row {
  const dynamic = `openshift_logging_${cluster}_pvc_dynamic`;
  const isDynamic = oneOf(on(dynamic), allOf(not(isSet(dynamic)), equals(kind, 'dynamic')));
  return {
    when: not(oneOf(isDynamic, equals('openshift_logging_storage_kind', 'nfs'))),
    variable: `openshift_logging_${cluster}_pvc_size`,
    shape: { ...ITERABLE, wants: 'a size with a unit, such as 10Gi' },
  };
}

export const FLUENTD_SELECTOR = needOfEitherName('openshift_logging_fluentd_nodeselector', AT_MOST_ONE_LABEL);

export const LOGGING_PROJECT: Row = {
  file: 'tasks/install_logging.yaml',
  task: 'Labeling logging project',
  variable: 'openshift_logging_labels',
  shape: NO_LABELS,
  remedy: 'Remove it, and set openshift_logging_label_key and openshift_logging_label_value.',
};

export const EXTERNAL_NAMES: Row = {
  rows: [
    externalName('es', 'Report invalid external Elasticsearch hostnames for conclusion'),
    externalName('es_ops', 'Report invalid external Elasticsearch ops hostnames for conclusion'),
  ],
};

export const CLAIM_SIZES: Row = {
  file: 'tasks/install_logging.yaml',
  task: 'set_fact',
  rows: [
    claimSize('es', 'openshift_logging_storage_kind'),
    { when: hasOps, rows: [claimSize('es_ops', 'openshift_loggingops_storage_kind')] },
  ],
};

const FACTS_OF_NODES: Row = {
  task: 'Gather Cluster facts',
  when: ({ does, run: { groups } }) => does.loggingLacksFactsRole && !groups.nodes.every(groups.isMaster),
  check: () =>
    problem(
      'undefined-variable',
      'openshift_logging_install_logging',
      'this build cannot install logging on a cluster with nodes that are no masters',
      'Use a later build.',
    ),
};

export const LOGGING_PARTS: readonly Step[] = [
  componentPlaybook('openshift-logging', logs, {
    reason: 'logging',
    rows: [
      FACTS_OF_NODES,
      {
        when: ({ does }) => does.elasticsearchNeedsSelector,
        rows: [
          ...elasticsearchNodes('openshift_logging_es_nodeselector'),
          { when: hasOps, rows: elasticsearchNodes('openshift_logging_es_ops_nodeselector') },
        ],
      },
    ],
  }),
  loggingRole('', logs, [FLUENTD_SELECTOR, LOGGING_PROJECT, EXTERNAL_NAMES, CLAIM_SIZES]),
  ...LOGGING_POD_PARTS,
];
