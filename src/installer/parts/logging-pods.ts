/** The roles that logging calls, but for Elasticsearch's: whether that one runs depends on what the cluster has. */
import { isDict } from '../../ansible/python/value.ts';
import { FILLED, filteredToInteger, GONE } from '../refusals/component-shapes.ts';
import { allOf, type Condition, equals, isSet, not, on, oneOf, truthy } from '../refusals/conditions.ts';
import { byEitherName, needOfEitherName } from '../refusals/old-names.ts';
import { findsNodesBy, HANDED_ON_LABELS, NODE_LABELS } from '../refusals/placement.ts';
import type { Row } from '../refusals/rows.ts';
import { among, filesOf, ITERABLE, PAIRS, type Shape } from '../refusals/shapes.ts';
import type { Step } from '../runtime/run.ts';
import { componentRole } from './component.ts';

export const logs = byEitherName(on, 'openshift_logging_install_logging');
export const hasOps = byEitherName(on, 'openshift_logging_use_ops');
const hasMux: Condition = ({ vars }) =>
  vars.flag(
    vars.has('openshift_logging_use_mux') ? 'openshift_logging_use_mux' : 'openshift_logging_mux_allow_external',
  );

const CPU: Shape = {
  wants: 'text such as 500m or "1.5" (a bare number will not do)',
  fault: 'is not an amount of CPU in text',
  fits: (value) => typeof value === 'string' && /^(?:\d+(?:\.\d*)?|\.\d+)m?$/i.test(value),
};

const NOT_NEGATIVE: Shape = {
  wants: 'zero or more',
  fault: 'is negative',
  fits: (value) => filteredToInteger(value) >= 0,
};

export const AT_MOST_ONE_LABEL: Shape = {
  wants: 'a dictionary of one label, such as {"logging-infra-fluentd": "true"}',
  fits: (value) => isDict(value) && Object.keys(value).length <= 1,
};

/** A request is compared with its limit only if there is one. */
function cpuOf(container: string): Row {
  const rows = ['request', 'limit'].map((part) => ({
    variable: `openshift_logging_${container}_cpu_${part}`,
    shape: CPU,
  }));
  return { when: truthy(`openshift_logging_${container}_cpu_limit`), rows };
}

/** What a template makes after the selector is certain only if the selector is. */
function pastSelectorOf(pod: string, ...rows: Row[]): Row {
  const isGiven = byEitherName(isSet, `openshift_logging_${pod}_nodeselector`);
  return { when: oneOf(({ does }) => !does.loggingKeepsDeployedSelectors, isGiven), rows };
}

function kibana(pod: string, labels: Shape, file: string): Row[] {
  const files = ['key', 'cert', 'ca'].map((part) => `openshift_logging_${pod}_${part}`);
  return [
    findsNodesBy(`openshift_logging_${pod}_nodeselector`, labels),
    {
      file,
      task: 'set_fact',
      rows: files.map((variable) => ({ variable, shape: filesOf(variable, (path) => (path === '' ? [] : [path])) })),
    },
    { task: 'Generate Kibana DC template', rows: [cpuOf(`${pod}_proxy`), pastSelectorOf(pod, cpuOf(pod))] },
  ];
}

function curator(pod: string, labels: Shape, task: string): Row[] {
  return [findsNodesBy(`openshift_logging_${pod}_nodeselector`, labels), { task, rows: [cpuOf(pod)] }];
}

export function loggingRole(suffix: string, when: Condition, rows: Row[]): Step {
  return componentRole(`openshift_logging${suffix}`, when, {
    file: 'tasks/main.yaml',
    task: 'fail',
    reason: 'logging',
    rows,
  });
}

/** `file` has the tasks that read Kibana's certificate. */
export function kibanaRole(file: string): Step {
  return loggingRole('_kibana', logs, [
    {
      task: 'Check that kibana session timeout is positive number',
      when: ({ does }) => does.kibanaHasSessionTimeout,
      variable: 'openshift_logging_kibana_session_timeout_seconds',
      shape: NOT_NEGATIVE,
    },
    ...kibana('kibana', NODE_LABELS, file),
    { when: hasOps, rows: kibana('kibana_ops', HANDED_ON_LABELS, file) },
  ]);
}

/** `task` is the one that describes Curator's pod. */
export function curatorRole(task: string): Step {
  return loggingRole('_curator', logs, [
    ...curator('curator', NODE_LABELS, task),
    { when: hasOps, rows: curator('curator_ops', HANDED_ON_LABELS, task) },
  ]);
}

export function muxRole(namespaces: Row): Step {
  return loggingRole('_mux', allOf(logs, hasMux), [
    { variable: 'openshift_logging_mux_app_host', shape: FILLED },
    namespaces,
    findsNodesBy('openshift_logging_mux_nodeselector'),
    {
      when: allOf(({ does }) => !does.loggingKeepsDeployedSelectors, not(isSet('openshift_logging_mux_nodeselector'))),
      rows: [findsNodesBy('openshift_hosted_logging_mux_nodeselector_label', PAIRS)],
    },
    { task: 'Generating mux deploymentconfig', rows: [pastSelectorOf('mux', cpuOf('mux'))] },
    {
      task: 'Create Mux PVC',
      when: equals('openshift_logging_mux_file_buffer_storage_type', 'pvc'),
      variable: 'openshift_logging_mux_file_buffer_pvc_access_modes',
      shape: ITERABLE,
    },
  ]);
}

export const fluentdRole = loggingRole('_fluentd', logs, [
  { variable: 'openshift_logging_fluentd_es_copy', shape: GONE, remedy: 'Remove it.' },
  { variable: 'openshift_logging_fluentd_app_host', shape: FILLED },
  {
    variable: 'openshift_logging_fluentd_deployment_type',
    shape: among('hosted', 'secure-aggregator', 'secure-host'),
  },
  { variable: 'openshift_logging_mux_client_mode', shape: among('minimal', 'maximal') },
  {
    task: 'Generate logging-fluentd daemonset definition',
    rows: [
      needOfEitherName('openshift_logging_fluentd_nodeselector', { ...FILLED, wants: AT_MOST_ONE_LABEL.wants }),
      pastSelectorOf('fluentd', cpuOf('fluentd')),
    ],
  },
  {
    task: 'Retrieve list of Fluentd hosts',
    variable: 'openshift_logging_fluentd_hosts',
    shape: { ...ITERABLE, wants: 'a list of nodes' },
  },
]);

export const eventRouterRole = loggingRole('_eventrouter', allOf(logs, on('openshift_logging_install_eventrouter')), [
  {
    file: 'tasks/install_eventrouter.yaml',
    task: 'assert',
    variable: 'openshift_logging_eventrouter_sink',
    shape: among('glog', 'stdout'),
  },
  findsNodesBy('openshift_logging_eventrouter_nodeselector'),
]);

export const LOGGING_POD_PARTS: readonly Step[] = [
  kibanaRole('tasks/generate_route.yaml'),
  curatorRole('Generate Curator cronjob'),
  muxRole({
    variable: 'openshift_logging_mux_default_namespaces',
    shape: GONE,
    remedy: 'Rename it to openshift_logging_mux_namespaces.',
  }),
  fluentdRole,
  eventRouterRole,
];
