/** Cluster monitoring, the Prometheus and Grafana that it replaced, and metering. */
import { str } from '../../ansible/python/text.ts';
import { FILLED, WAITING_NUMBER } from '../refusals/component-shapes.ts';
import { allOf, type Condition, equals, isSet, not, on, oneOf, truthy } from '../refusals/conditions.ts';
import { findsInfraNodesWithout, findsNodesBy, HANDED_ON_LABELS, NODE_LABELS } from '../refusals/placement.ts';
import { ITERABLE, required, type Shape } from '../refusals/shapes.ts';
import type { Step } from '../runtime/run.ts';
import { componentPlaybook, componentRole } from './component.ts';

const OPERATOR_SELECTOR = 'openshift_cluster_monitoring_operator_node_selector';
const PROMETHEUS_SELECTOR = 'openshift_prometheus_node_selector';
const METASTORE = 'openshift_metering_hive_metastore_db';

const operatorIsOn = on('openshift_cluster_monitoring_operator_install', true);
const oldSwitchIsOn = on('openshift_monitoring_deploy');
const monitors: Condition = (host) => (host.does.monitorsByDefault ? operatorIsOn : oldSwitchIsOn)(host);
const hasPrometheus = on('openshift_hosted_prometheus_deploy');
const hasGrafana = allOf(hasPrometheus, on('openshift_hosted_grafana_deploy'));
const meters = on('openshift_metering_install');
const createsDatabase = oneOf(
  on(`${METASTORE}_rds_create`),
  allOf(not(isSet(`${METASTORE}_rds_create`)), on(`${METASTORE}_use_rds`)),
);

const DATABASE_ENGINE: Shape = {
  wants: 'MySQL or postgres',
  fits: (value) => ['mysql', 'postgres'].includes(str(value).toLowerCase()),
};

export const MONITORING_PARTS: readonly Step[] = [
  componentPlaybook('openshift-monitoring', monitors),
  componentRole('openshift_cluster_monitoring_operator', allOf(monitors, operatorIsOn), {
    file: 'tasks/main.yaml',
    reason: 'metrics',
    rows: [
      {
        when: ({ does }) => does.monitoringSelector === 'required',
        rows: [findsNodesBy(OPERATOR_SELECTOR, required(NODE_LABELS))],
      },
      {
        when: ({ does }) => does.monitoringSelector === 'infra',
        rows: [findsNodesBy(OPERATOR_SELECTOR), findsInfraNodesWithout(OPERATOR_SELECTOR)],
      },
      {
        file: 'tasks/install.yaml',
        task: 'Waiting for netnamespace openshift-monitoring to be ready',
        when: ({ does }) => does.monitoringNeedsPluginName,
        reason: 'undefined-variable',
        variable: 'os_sdn_network_plugin_name',
        shape: required("the plugin's name, by default redhat/openshift-ovs-subnet"),
      },
      {
        file: 'tasks/install.yaml',
        task: 'Wait for the ServiceMonitor CRD to be created',
        when: ({ does }) => does.monitoringWaitIsAdjustable,
        rows: ['delay', 'retries'].map((name) => ({
          variable: `openshift_cluster_monitoring_operator_crd_${name}`,
          shape: WAITING_NUMBER,
        })),
      },
    ],
  }),
];

export const PROMETHEUS_PARTS: readonly Step[] = [
  componentPlaybook('openshift-prometheus', hasPrometheus),
  componentRole(
    'openshift_prometheus',
    allOf(hasPrometheus, equals('openshift_prometheus_state', 'present', 'present')),
    {
      file: 'tasks/main.yaml',
      reason: 'metrics',
      rows: [
        findsNodesBy(PROMETHEUS_SELECTOR),
        {
          when: ({ does }) => does.prometheusFollowsInfraSelector,
          rows: [findsInfraNodesWithout(PROMETHEUS_SELECTOR)],
        },
      ],
    },
  ),
];

export const GRAFANA_PARTS: readonly Step[] = [
  componentPlaybook('openshift-grafana', hasGrafana),
  componentRole('openshift_grafana', hasGrafana, {
    file: 'tasks/facts.yaml',
    task: 'set_fact',
    reason: 'metrics',
    rows: [
      { variable: 'openshift_grafana_serviceaccount_annotations', shape: ITERABLE },
      { variable: 'openshift_grafana_dashboards', shape: ITERABLE },
      {
        when: equals('openshift_grafana_state', 'present', 'present'),
        rows: [findsNodesBy('openshift_grafana_node_selector', HANDED_ON_LABELS)],
      },
    ],
  }),
];

const ENGINE = { variable: `${METASTORE}_rds_instance_db_engine`, shape: DATABASE_ENGINE };

export const METERING_PARTS: readonly Step[] = [
  componentPlaybook('openshift-metering', meters),
  componentRole('openshift_metering', meters, {
    file: 'tasks/install.yml',
    reason: 'metrics',
    rows: [
      {
        when: ({ does }) => does.meteringKnowsRds,
        rows: [
          {
            file: 'tasks/rds-database-install.yml',
            task: 'Validate Metering Hive Metastore DB engine',
            when: createsDatabase,
            rows: [
              { variable: `${METASTORE}_driver`, shape: FILLED },
              { when: not(isSet(`${METASTORE}_driver`)), ...ENGINE },
              {
                when: not(oneOf(isSet(`${METASTORE}_driver`), truthy(`${METASTORE}_use_rds`))),
                variable: `${METASTORE}_rds_create`,
                shape: { wants: 'false', fault: `is on, but ${METASTORE}_use_rds is not`, fits: () => false },
                remedy: `Set ${METASTORE}_use_rds=true.`,
              },
            ],
          },
          {
            file: 'tasks/operator-install.yml',
            task: 'Update Metering config with custom database config for Hive metastore',
            when: not(isSet(`${METASTORE}_use_custom`)),
            ...ENGINE,
          },
        ],
      },
    ],
  }),
];
