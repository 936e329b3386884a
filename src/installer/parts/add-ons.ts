/** The small components, each of one role. */
import { isDict, isTruthy } from '../../ansible/python/value.ts';
import { allOf, type Condition, equals, isSet, not, on } from '../refusals/conditions.ts';
import { NODE_LABELS } from '../refusals/placement.ts';
import type { Row } from '../refusals/rows.ts';
import { among, filesOf, LIST, listOf, required, type Shape, withKeys } from '../refusals/shapes.ts';
import type { Step } from '../runtime/run.ts';
import { componentPlaybook, componentRole } from './component.ts';

const watchesAvailability = on('openshift_monitor_availability_install');
const deschedules = on('openshift_descheduler_install');
const detectsProblems = on('openshift_node_problem_detector_install');
const heals = on('openshift_autoheal_deploy');
const scales = on('openshift_cluster_autoscaler_install');

export const AVAILABILITY_PARTS: readonly Step[] = [
  componentPlaybook('openshift-monitor-availability', watchesAvailability),
  componentRole('openshift_monitor_availability', watchesAvailability, { file: 'tasks/main.yaml' }),
];

/** The template passes over a value that has no items. */
const CRON_JOB_LABELS: Shape = {
  ...NODE_LABELS,
  fits: (value) => !isTruthy(value) || !(typeof value === 'string' || Array.isArray(value)),
};

export const deschedulerRole = componentRole('openshift_descheduler', deschedules, {
  file: 'tasks/install_descheduler.yaml',
  task: 'copy descheduler policy template to tmp dir',
  rows: [
    {
      variable: 'openshift_descheduler_strategies_dict',
      shape: withKeys('remove_duplicates', 'remove_pods_violating_inter_pod_anti_affinity', 'low_node_utilization'),
    },
    {
      variable: 'openshift_descheduler_strategy_low_node_utilization_dict',
      shape: withKeys(...['cpu', 'mem', 'pods'].flatMap((use) => [`${use}_threshold`, `${use}_target_threshold`])),
    },
    {
      task: 'copy the cronjob file for descheduler',
      variable: 'openshift_descheduler_cronjob_node_selector',
      shape: CRON_JOB_LABELS,
    },
  ],
});

export const DESCHEDULER_PARTS: readonly Step[] = [
  componentPlaybook('openshift-descheduler', deschedules),
  deschedulerRole,
];

function detectorFile(task: string, name: string): Row {
  const variable = `openshift_node_problem_detector_${name}`;
  return { task, variable, shape: filesOf(variable) };
}

export const PROBLEM_DETECTOR_PARTS: readonly Step[] = [
  componentPlaybook('openshift-node-problem-detector', detectsProblems),
  componentRole(
    'openshift_node_problem_detector',
    allOf(detectsProblems, equals('openshift_node_problem_detector_state', 'present', 'present')),
    {
      file: 'tasks/install.yaml',
      rows: [
        {
          task: 'validate openshift_node_problem_detector_image_pull_policy variable',
          variable: 'openshift_node_problem_detector_image_pull_policy',
          shape: among('Always', 'Never', 'IfNotPresent'),
        },
        detectorFile('read node problem detector configmap', 'configmap_filename'),
        detectorFile('create node problem detector', 'daemonset_template_file'),
      ],
    },
  ),
];

export const AUTOHEAL_PARTS: readonly Step[] = [
  componentPlaybook('openshift-autoheal', heals),
  componentRole('openshift_autoheal', heals),
];

const SCALER = 'openshift_cluster_autoscaler';
const scalesOnAws = equals(`${SCALER}_cloud_provider`, 'aws', 'aws');
const AWS_KEY: Shape = { wants: 'a key for AWS', fault: 'is blank', fits: (value) => value !== '' };
const SCALED_GROUPS = listOf(withKeys('min', 'max', 'name'));

function awsKey(own: string, providers: string): Row {
  const variable = `${SCALER}_aws_${own}`;
  const remedy = `Set it or ${variable} to ${AWS_KEY.wants}.`;
  return {
    task: `Check that ${variable} is set`,
    rows: [
      { variable, shape: AWS_KEY },
      {
        when: not(isSet(variable)),
        variable: `openshift_cloudprovider_aws_${providers}`,
        shape: required(AWS_KEY),
        remedy,
      },
    ],
  };
}

/** The masters' additional config runs it too, by a switch of its own. */
export function autoscalerRole(when: Condition): Step {
  return componentRole(SCALER, when, {
    rows: [
      {
        file: 'tasks/aws.yml',
        when: scalesOnAws,
        rows: [awsKey('key', 'access_key'), awsKey('secret_key', 'secret_key')],
      },
      {
        task: 'laydown the deployment file for cluster-autoscaler',
        when: equals(`${SCALER}_state`, 'present', 'present'),
        rows: [
          {
            variable: `${SCALER}_node_groups`,
            shape: {
              ...SCALED_GROUPS,
              fits: (value, host) =>
                value === '' || (isDict(value) ? !isTruthy(value) : SCALED_GROUPS.fits(value, host)),
            },
          },
          {
            when: not(isSet(`${SCALER}_node_groups`)),
            variable: 'openshift_clusterid',
            shape: required(`the cluster's name, or set ${SCALER}_node_groups`),
          },
          {
            when: scalesOnAws,
            rows: ['aws_env_vars', 'env_vars'].map((name) => ({ variable: `${SCALER}_${name}`, shape: LIST })),
          },
        ],
      },
    ],
  });
}

export const AUTOSCALER_PARTS: readonly Step[] = [
  componentPlaybook('openshift-cluster-autoscaler', scales),
  autoscalerRole(scales),
];
