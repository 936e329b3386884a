/** The pods of the components that an install adds once the router and the registry are up. */
import type { Halt, Labels, Selector } from '../../contract/placement.ts';
import { hasMember } from '../refusals/component-shapes.ts';
import { type Choices, INFRA_REGION, ofRole } from './choices.ts';
import type { Pods } from './hosted.ts';

/** `false` stands for pods that are not deployed. */
type Listed = (Pods | false)[];

const ON_MASTERS: Selector = { labels: ofRole('master'), form: 'dictionary' };
const ANYWHERE: Selector = { labels: new Map(), form: 'dictionary' };
const only = (key: string, value: string): Labels => new Map([[key, value]]);

/** Before it deploys them, the role asserts that the selector finds a schedulable node. */
function checked({ selectionAt: at }: Choices, service: string): Halt {
  return { stopsAt: 'node-selection', place: { at, task: `Ensure that ${service} has nodes to run on` } };
}

function monitoring(choices: Choices): Listed {
  const { does, rules } = choices;
  const toggle = 'openshift_cluster_monitoring_operator_install';
  const variable = 'openshift_cluster_monitoring_operator_node_selector';
  if (!choices.isOn(toggle, true) || !(does.monitorsByDefault || choices.isOn('openshift_monitoring_deploy')))
    return [];
  const selector = does.monitoringSelector === 'required' ? choices.dictionary(variable) : choices.infra(variable);
  return [
    {
      kind: 'monitoring',
      title: 'cluster monitoring',
      selector: rules.monitoringHasSelector ? selector : ANYWHERE,
      toggle,
      unplaced:
        does.monitoringSelector === 'unchecked'
          ? { stopsAt: 'monitoring' }
          : checked(choices, 'Cluster Monitoring Operator'),
    },
  ];
}

function consolePods(choices: Choices, kind: 'web-console' | 'console', title: string): Pods | false {
  const role = `openshift_${kind.replace('-', '_')}`;
  const place = { at: `roles/${role}/tasks/install.yml`, task: `Apply the ${kind.replace('-', ' ')} template file` };
  return (
    choices.isOn(`${role}_install`, true) && {
      kind,
      title,
      selector: choices.dictionary(`${role}_nodeselector`, ofRole('master')),
      toggle: `${role}_install`,
      unplaced: { stopsAt: kind },
      malformed: { stopsAt: kind, place },
    }
  );
}

function consoles(choices: Choices): Listed {
  const subtype = choices.value('openshift_deployment_subtype') ?? choices.value('deployment_subtype');
  const isDisabled = subtype === 'registry' || hasMember(choices.value('osm_disabled_features'), 'WebConsole');
  return [
    !isDisabled && consolePods(choices, 'web-console', 'the web console'),
    choices.does.hasAdminConsole && consolePods(choices, 'console', 'the cluster console'),
  ];
}

const METRICS = 'openshift_metrics_install_metrics';

function metrics(choices: Choices): Listed {
  if (!choices.isOn(METRICS)) return [];
  const project = choices.project(choices.value('openshift_metrics_project', 'openshift-infra'));
  const pods = (name: string, title: string, service = title): Pods => ({
    kind: name.replace('_', '-'),
    title,
    selector: choices.dictionary(`openshift_metrics_${name}_nodeselector`),
    project,
    toggle: METRICS,
    unplaced: checked(choices, service),
  });
  const hasHawkular = !choices.isOn('openshift_metrics_heapster_standalone');
  return [
    pods('heapster', 'Heapster'),
    hasHawkular &&
      choices.does.schemaJobHasSelector &&
      pods('schema_job', "Hawkular's schema job", 'Hawkular Metrics schema job'),
    hasHawkular && pods('hawkular', 'Hawkular'),
    hasHawkular && pods('cassandra', 'Cassandra'),
    choices.isOn('openshift_metrics_install_hawkular_agent') && {
      ...pods('hawkular_agent', "Hawkular's agent", 'Hawkular Agent (HOSA)'),
      project: undefined,
    },
  ];
}

function metricsServer(choices: Choices): Listed {
  const toggle = 'openshift_metrics_server_install';
  if (!choices.does.hasAdminConsole || !choices.isOn(toggle, choices.isOn(METRICS))) return [];
  const selector = choices.infra('openshift_metrics_server_node_selector');
  const title = 'the metrics server';
  return [
    { kind: 'metrics-server', title, selector: choices.rules.metricsServerHasSelector ? selector : ANYWHERE, toggle },
  ];
}

function logging(choices: Choices): Listed {
  const toggle = 'openshift_logging_install_logging';
  if (!choices.isOn(toggle)) return [];
  const project = choices.pairs(['openshift_logging_nodeselector'], new Map());
  const pods = (name: string, title: string, service = title): Pods => ({
    kind: name.replace('_', '-'),
    title,
    selector: choices.handedOn(`openshift_logging_${name}_nodeselector`),
    project,
    toggle,
    unplaced: checked(choices, service),
  });
  const hasOps = choices.isOn('openshift_logging_use_ops');
  const opsService = choices.does.elasticsearchNeedsSelector ? 'Elasticsearch Ops' : 'Elasticsearch';
  return [
    pods('es', 'Elasticsearch'),
    hasOps && pods('es_ops', 'the ops Elasticsearch', opsService),
    pods('kibana', 'Kibana'),
    hasOps && pods('kibana_ops', 'the ops Kibana', 'Kibana'),
    pods('curator', 'Curator', 'Logging Curator'),
    hasOps && pods('curator_ops', 'the ops Curator', 'Logging Curator'),
    choices.isOn('openshift_logging_use_mux', choices.isOn('openshift_logging_mux_allow_external')) &&
      pods('mux', "logging's mux", 'Logging Mux'),
    choices.isOn('openshift_logging_install_eventrouter') && {
      ...pods('eventrouter', 'the event router', 'Logging EventRouter'),
      project: undefined,
    },
  ];
}

function prometheus(choices: Choices): Listed {
  const { does } = choices;
  const [toggle, grafana] = ['openshift_hosted_prometheus_deploy', 'openshift_hosted_grafana_deploy'];
  if (does.refusesOldMonitoring || !choices.isOn(toggle)) return [];
  const isPresent = (name: string): boolean => choices.value(`openshift_${name}_state`, 'present') === 'present';
  const variable = 'openshift_prometheus_node_selector';
  return [
    isPresent('prometheus') && {
      kind: 'prometheus',
      title: 'Prometheus',
      selector: does.prometheusFollowsInfraSelector
        ? choices.infra(variable)
        : choices.dictionary(variable, choices.infraLabels),
      toggle,
      unplaced: checked(choices, 'Prometheus'),
    },
    does.hasAdminConsole &&
      choices.isOn(grafana) &&
      isPresent('grafana') && {
        kind: 'grafana',
        title: 'Grafana',
        selector: choices.handedOn('openshift_grafana_node_selector', ofRole('infra')),
        toggle: grafana,
        unplaced: checked(choices, 'Grafana'),
      },
  ];
}

function catalog(choices: Choices): Listed {
  const { rules } = choices;
  const toggle = 'openshift_enable_service_catalog';
  if (!choices.isOn(toggle, true)) return [];
  const onMasters = (kind: 'service-catalog' | 'template-broker', title: string, toggle: string): Pods => ({
    kind,
    title,
    selector: rules.labelsCatalogNode ? ANYWHERE : ON_MASTERS,
    isDaemonSet: true,
    toggle,
    unplaced: { stopsAt: kind },
  });
  const [ansible, template] = ['ansible_service_broker_install', 'template_service_broker_install'];
  const infra = rules.brokerSelectsRegion ? INFRA_REGION : undefined;
  const hasSelector = rules.hasNodeGroups || choices.does.brokerHasSelector;
  const title = 'the template service broker';
  // It is a daemon set, but the check asks for a schedulable node.
  const onInfra: Pods = {
    kind: 'template-broker',
    title,
    selector: choices.infra('template_service_broker_selector'),
    toggle: template,
    unplaced: checked(choices, 'Template Service Broker'),
  };
  return [
    !choices.isOn('openshift_service_catalog_remove') && onMasters('service-catalog', 'the service catalogue', toggle),
    choices.isOn(ansible, true) && {
      kind: 'ansible-broker',
      title: 'the Ansible service broker',
      selector: hasSelector ? choices.infra('ansible_service_broker_node_selector', infra) : ANYWHERE,
      project: rules.brokerInheritsSelector ? choices.clusterDefault() : undefined,
      toggle: ansible,
      malformed: {
        stopsAt: 'service-catalog',
        place: {
          at: 'roles/ansible_service_broker/tasks/install.yml',
          task: 'Set Ansible Service Broker deployment config',
        },
      },
    },
    choices.isOn(template, true) && (rules.labelsCatalogNode ? onInfra : onMasters('template-broker', title, template)),
  ];
}

function descheduler(choices: Choices): Listed {
  const toggle = 'openshift_descheduler_install';
  if (!choices.isOn(toggle)) return [];
  const labels = choices.rules.deschedulerSelectsType ? only('type', 'infra') : ofRole('infra');
  const selector = choices.dictionary('openshift_descheduler_cronjob_node_selector', labels);
  return [{ kind: 'descheduler', title: 'the descheduler', selector, toggle }];
}

function dockerGarbage(choices: Choices): Listed {
  const toggle = 'openshift_crio_enable_docker_gc';
  if (!choices.rules.collectsDockerGarbage || !choices.isOn('openshift_use_crio') || !choices.isOn(toggle, true))
    return [];
  const selector = choices.handedOn('openshift_crio_docker_gc_node_selector', only('runtime', 'cri-o'));
  const unplaced = checked(choices, 'docker-gc daemonset');
  return [{ kind: 'docker-gc', title: "Docker's garbage collector", selector, toggle, unplaced }];
}

const COMPONENTS = [
  dockerGarbage,
  monitoring,
  consoles,
  metrics,
  metricsServer,
  logging,
  prometheus,
  catalog,
  descheduler,
];

/** These came with the node groups, or after them. */
const LATER = [monitoring, descheduler];

export function componentPods(choices: Choices): Pods[] {
  const known = choices.rules.hasNodeGroups ? COMPONENTS : COMPONENTS.filter((one) => !LATER.includes(one));
  return known.flatMap((component) => component(choices)).filter((pods) => pods !== false);
}
