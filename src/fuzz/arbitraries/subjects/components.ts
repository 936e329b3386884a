import type { Dict, Value } from '../../../ansible/python/value.ts';
import { type Feature, fileBeside, hostIn, type Subject, variable, variables } from '../draft.ts';
import { orOnServices } from '../services.ts';

const INFRA = { 'node-role.kubernetes.io/infra': 'true' };
const MISSING = '{{ inventory_dir }}/missing';
const DATABASE = { DATABASE_USER: 'root', DATABASE_PASSWORD: 'example', DATABASE_IP: '10.0.9.9', DATABASE_PORT: 5432 };

const LOGGING = { openshift_logging_install_logging: true, openshift_logging_es_nodeselector: INFRA };
const OPS = { ...LOGGING, openshift_logging_use_ops: true, openshift_logging_es_ops_nodeselector: INFRA };
const MUX = { ...LOGGING, openshift_logging_use_mux: true };
const EVENTS = { ...LOGGING, openshift_logging_install_eventrouter: true };
const METRICS = { openshift_metrics_install_metrics: true };
const MONITORING = { openshift_monitoring_deploy: true, openshift_cluster_monitoring_operator_node_selector: INFRA };
const PROMETHEUS = { openshift_hosted_prometheus_deploy: true };
const GRAFANA = { ...PROMETHEUS, openshift_hosted_grafana_deploy: true };
const METERING = { openshift_metering_install: true };
const MANAGEMENT = {
  openshift_management_install_management: true,
  openshift_management_storage_class: 'preconfigured',
};
const DESCHEDULER = { openshift_descheduler_install: true };
const DETECTOR = { openshift_node_problem_detector_install: true };
const AUTOSCALER = {
  openshift_cluster_autoscaler_install: true,
  openshift_cluster_autoscaler_aws_key: 'example',
  openshift_cluster_autoscaler_aws_secret_key: 'example',
  openshift_clusterid: 'example',
};

const CRI_O = { openshift_use_crio: true };

const SELECTORS: Value[] = [
  'region=infra',
  ['region=infra'],
  '{"region": "infra"}',
  '',
  {},
  null,
  1,
  { a: '1', b: '2' },
];
const CPUS: Value[] = [1, 0.5, '1', '500m', '2 cores', '', 0];
const PATHS: Value[] = [MISSING, '', null, 1];
const LISTS: Value[] = ['.*-apb$', '[.*-apb$]', '', ['.*-apb$'], [...'abcdefgh'].map((name) => `${name}-example-apb`)];

/** With a component on, one of the variables has one of the values. */
function tried(component: Dict, prefix: string, names: string, ...values: Value[]): Feature[] {
  return variables(
    ...names.split(' ').flatMap((name) => values.map((value) => ({ ...component, [prefix + name]: value }))),
  );
}

function logging(component: Dict, names: string, ...values: Value[]): Feature[] {
  return tried(component, 'openshift_logging_', names, ...values);
}

function metrics(component: Dict, names: string, ...values: Value[]): Feature[] {
  return tried({ ...METRICS, ...component }, 'openshift_metrics_', names, ...values);
}

function management(component: Dict, names: string, ...values: Value[]): Feature[] {
  return tried({ ...MANAGEMENT, ...component }, 'openshift_management_', names, ...values);
}

const kibanaCertificate: Feature = (draft) => {
  for (const part of ['cert', 'key', 'ca'])
    draft.vars[`openshift_logging_kibana_${part}`] = fileBeside(draft, `kibana.${part}`);
  Object.assign(draft.vars, LOGGING);
};

const managementOnNfs: Feature = (draft) => {
  hostIn(draft, 'master', 'nfs');
  Object.assign(draft.vars, MANAGEMENT, { openshift_management_storage_class: 'nfs' });
};

/** The topics of 3.9 alone. */
const ON_SERVICES = {
  catalog: tried({}, 'openshift_service_catalog_', 'nodeselector', ...SELECTORS),
  templateBroker: tried({}, 'template_service_broker_', 'selector', ...SELECTORS),
  dockerCleaner: [
    ...tried(CRI_O, 'openshift_crio_', 'docker_gc_node_selector', ...SELECTORS),
    ...tried({ ...CRI_O, openshift_crio_enable_docker_gc: false }, 'openshift_crio_', 'docker_gc_node_selector', 'a=b'),
  ],
  muxNamespaces: [
    ...logging(MUX, 'mux_namespaces mux_default_namespaces', ['shop'], 'shop', null, { shop: 1 }),
    ...logging({ ...MUX, openshift_logging_mux_default_namespaces: 'mux' }, 'mux_namespaces', 'shop'),
  ],
  previews: [
    ...logging(LOGGING, 'es5_techpreview', true, 'yes', 'false'),
    ...management({}, 'install_beta', true, false),
  ],
};

const LOGGING_MISTAKES: Feature[][] = [
  variables(
    { openshift_logging_install_logging: true },
    { openshift_logging_install_logging: 'yes', openshift_logging_use_ops: 'true' },
    { ...LOGGING, openshift_logging_use_ops: true },
    { openshift_hosted_logging_deploy: true },
    { openshift_hosted_logging_deploy: true, openshift_hosted_logging_fluentd_nodeselector_label: 'logging=true' },
    { ...LOGGING, openshift_hosted_logging_kibana_nodeselector: 'region=infra' },
    { ...MUX, openshift_hosted_logging_mux_nodeselector_label: 'infra' },
  ),
  logging(LOGGING, 'es_nodeselector kibana_nodeselector curator_nodeselector', ...SELECTORS),
  logging(OPS, 'es_ops_nodeselector kibana_ops_nodeselector curator_ops_nodeselector', ...SELECTORS),
  logging({ ...MUX, ...EVENTS }, 'fluentd_nodeselector mux_nodeselector eventrouter_nodeselector', ...SELECTORS),
  logging(OPS, 'kibana_cert kibana_key kibana_ca kibana_ops_cert kibana_ops_key kibana_ops_ca', MISSING, ''),
  [
    ...logging({ ...OPS, ...MUX }, 'kibana_cpu_limit kibana_ops_proxy_cpu_limit curator_cpu_limit', ...CPUS),
    ...logging({ ...OPS, ...MUX }, 'curator_ops_cpu_limit mux_cpu_limit fluentd_cpu_limit es_cpu_limit', ...CPUS),
    ...logging({ ...LOGGING, openshift_logging_kibana_nodeselector: INFRA }, 'kibana_cpu_limit', ...CPUS),
    ...logging({ ...LOGGING, openshift_logging_curator_cpu_limit: '1' }, 'curator_cpu_request', ...CPUS),
  ],
  [
    ...logging(OPS, 'es_pvc_size es_ops_pvc_size', 10, '10Gi', null),
    ...logging({ ...LOGGING, openshift_logging_es_pvc_dynamic: true }, 'es_pvc_size', 10),
    ...logging({ ...LOGGING, openshift_logging_es_allow_external: true }, 'es_hostname', 'es.example.com', null),
    ...logging(
      { ...MUX, openshift_logging_mux_file_buffer_storage_type: 'pvc' },
      'mux_file_buffer_pvc_access_modes',
      'ReadWriteOnce',
      null,
    ),
    ...logging(LOGGING, 'labels', { team: 'ops' }, 'team=ops', {}),
    ...logging(LOGGING, 'kibana_session_timeout_seconds', -1, '-60', 0, 'week'),
    ...logging(LOGGING, 'elasticsearch_deployment_type elasticsearch_storage_type es_cluster_size', 'many'),
  ],
  [
    ...logging(LOGGING, 'mux_client_mode', 'all', 'minimal', ''),
    ...logging(LOGGING, 'fluentd_deployment_type', 'secure', 'secure-host'),
    ...logging(LOGGING, 'fluentd_es_copy', false),
    ...logging(LOGGING, 'fluentd_hosts', ['master.example.com'], 'master.example.com', true),
    ...logging(MUX, 'fluentd_app_host fluentd_ops_host mux_app_host mux_ops_host', ''),
    ...logging({ ...LOGGING, openshift_logging_mux_allow_external: true }, 'mux_default_namespaces', ['mux']),
    ...logging(EVENTS, 'eventrouter_sink', 'kafka', 'glog'),
  ],
];

const METRICS_MISTAKES: Feature[][] = [
  [
    ...metrics({}, 'cassandra_storage_type', 'pvc', 'emptyDir', 'pv', ''),
    ...metrics({}, 'storage_kind', 'hostpath', 'cinder'),
    ...metrics({ openshift_metrics_heapster_standalone: true }, 'cassandra_storage_type hawkular_nodeselector', 'pvc'),
    ...variables({ openshift_hosted_metrics_deploy: true, openshift_hosted_metrics_storage_kind: 'hostpath' }),
  ],
  metrics(
    { openshift_metrics_install_hawkular_agent: true },
    'heapster_nodeselector hawkular_nodeselector cassandra_nodeselector schema_job_nodeselector hawkular_agent_nodeselector',
    ...SELECTORS,
  ),
  [
    ...metrics({}, 'cassandra_replicas', 'two', '', 0, -1, '2', 1.5),
    ...metrics({ openshift_metrics_cassandra_pvc_name: 'cassandra' }, 'cassandra_replicas', 1, 2, '3'),
    ...metrics({}, 'hawkular_cert hawkular_key hawkular_ca', ...PATHS),
    ...metrics({}, 'server_node_selector', 'region=infra'),
  ],
  orOnServices(
    [
      ...tried(MONITORING, 'openshift_cluster_monitoring_operator_', 'node_selector', ...SELECTORS),
      ...variable('openshift_monitoring_deploy', true),
      ...variable('openshift_cluster_monitoring_operator_node_selector', 'region=infra'),
    ],
    ON_SERVICES.catalog,
  ),
  [{}, PROMETHEUS, MONITORING, { ...MANAGEMENT, openshift_enable_service_catalog: false }].flatMap((component) =>
    tried(component, 'openshift_hosted_', 'infra_selector', 'infra', 'region=infra,zone=a', 'region!=a=b', INFRA, ''),
  ),
  [
    ...tried(GRAFANA, 'openshift_', 'prometheus_node_selector grafana_node_selector', ...SELECTORS),
    ...tried(GRAFANA, 'openshift_grafana_', 'dashboards serviceaccount_annotations', null, 'extra'),
    ...tried(PROMETHEUS, 'openshift_prometheus_', 'additional_rules_file state', MISSING),
  ],
  orOnServices(
    [false, true].flatMap((rds) => [
      ...tried(
        { ...METERING, openshift_metering_hive_metastore_db_use_rds: rds },
        'openshift_metering_hive_metastore_db_',
        'rds_instance_db_engine',
        'oracle',
        'Postgres',
      ),
      ...tried(
        { ...METERING, openshift_metering_hive_metastore_db_use_rds: rds },
        'openshift_metering_hive_metastore_db_',
        'rds_create',
        true,
      ),
    ]),
    ON_SERVICES.previews,
  ),
];

const OTHER_MISTAKES: Feature[][] = [
  tried(
    MANAGEMENT,
    'openshift_',
    'cluster_monitoring_operator_crd_delay cluster_monitoring_operator_crd_retries service_catalog_retries management_pod_rollout_retries',
    '30s',
    '',
    '30',
    1.5,
    null,
  ),
  orOnServices(
    [
      ...tried({}, 'openshift_console_', 'cert key ca', ...PATHS),
      ...tried({}, '', 'openshift_web_console_nodeselector openshift_console_nodeselector', 'region=infra'),
    ],
    ON_SERVICES.templateBroker,
  ),
  ['dockerhub', 'rhcc', 'quay'].flatMap((type) => [
    ...variable('ansible_service_broker_registry_type', type),
    ...tried(
      { ansible_service_broker_registry_type: type },
      'ansible_service_broker_registry_',
      'organization url',
      '',
      'example',
    ),
  ]),
  [
    ...tried({}, 'ansible_service_broker_', 'registry_whitelist registry_blacklist', ...LISTS),
    ...tried({}, 'ansible_service_broker_', 'local_registry_whitelist local_registry_namespaces', ...LISTS),
    ...tried({}, '', 'ansible_service_broker_node_selector template_service_broker_selector', 'region=infra'),
    ...tried(
      { openshift_http_proxy: 'http://proxy.example.com:3128' },
      'openshift_',
      'no_proxy',
      '*.example.com',
      'a,*',
    ),
  ],
  [
    ...management({}, 'app_template', 'miq', 'cfme-template', 'miq-template-ext-db'),
    ...management({}, 'storage_class', 'nfs', 'nfs_external', 'cloudprovider', 'glusterfs'),
    ...management(
      { openshift_management_storage_class: 'nfs' },
      'storage_nfs_local_hostname',
      'master.example.com',
      false,
      null,
    ),
    ...management(
      { openshift_management_storage_class: 'nfs_external' },
      'storage_nfs_external_hostname',
      'nfs.example.com',
      '',
    ),
    ...management(
      { openshift_management_app_template: 'cfme-template-ext-db' },
      'template_parameters',
      DATABASE,
      { ...DATABASE, DATABASE_NAME: 'vmdb' },
      1,
    ),
  ],
  orOnServices(
    [
      ...tried(
        DESCHEDULER,
        'openshift_descheduler_',
        'strategies_dict strategy_low_node_utilization_dict',
        { remove_duplicates: true },
        '',
      ),
      ...tried(DESCHEDULER, 'openshift_descheduler_', 'cronjob_node_selector', ...SELECTORS),
    ],
    ON_SERVICES.dockerCleaner,
  ),
  [
    ...tried(DETECTOR, 'openshift_node_problem_detector_', 'image_pull_policy', 'Sometimes', 'always', 'Never'),
    ...tried(DETECTOR, 'openshift_node_problem_detector_', 'configmap_filename daemonset_template_file state', MISSING),
  ],
  orOnServices(
    [
      ...tried(AUTOSCALER, 'openshift_cluster_autoscaler_', 'aws_key aws_secret_key env_vars aws_env_vars', '', []),
      ...tried(
        AUTOSCALER,
        'openshift_cluster_autoscaler_',
        'node_groups',
        [{ name: 'a' }],
        [{ name: 'a', min: 1, max: 3 }],
        'a',
        '',
      ),
      ...tried(
        { openshift_cluster_autoscaler_install: true },
        'openshift_cluster_autoscaler_',
        'cloud_provider',
        'aws',
        'gce',
      ),
    ],
    ON_SERVICES.muxNamespaces,
  ),
];

export const COMPONENTS_DRAWS: Subject = {
  settings: [
    [...variables(LOGGING, OPS, MUX, EVENTS), kibanaCertificate],
    variables(
      METRICS,
      { ...METRICS, openshift_metrics_heapster_standalone: true },
      { openshift_metrics_server_install: true },
    ),
    orOnServices(
      variables(MONITORING, METERING, { openshift_cluster_monitoring_operator_install: false }),
      variables(PROMETHEUS),
    ),
    tried(
      {},
      '',
      'openshift_web_console_install openshift_console_install openshift_enable_service_catalog',
      false,
      'no',
    ),
    tried({}, '', 'ansible_service_broker_install template_service_broker_install', false),
    [...variables(DESCHEDULER, DETECTOR, AUTOSCALER, MANAGEMENT), managementOnNfs],
    orOnServices(
      tried({}, 'openshift_', 'enable_olm autoheal_deploy monitor_availability_install', true),
      variables(CRI_O, { openshift_hosted_logging_deploy: true }, { openshift_hosted_metrics_deploy: true }),
    ),
  ],
  mistakes: [...LOGGING_MISTAKES, ...METRICS_MISTAKES, ...OTHER_MISTAKES],
};
