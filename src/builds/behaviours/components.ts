import { choice, flag } from '../timeline.ts';

/** What a whole run does about the optional components. */
export const COMPONENTS = {
  hasAdminConsole: flag(
    {
      true: 'An install can add the admin console, metering and metrics-server, and Grafana beside Prometheus.',
      false: 'An install knows nothing of the admin console, metering, metrics-server or Grafana.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.0-0.5.0': [true, 'a4279261a'],
    },
  ),
  hasAutoscaler: flag(
    {
      true: 'An install can add the cluster autoscaler.',
      false: 'An install knows nothing of the cluster autoscaler.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.0-0.6.0': [true, '90ebb7eb4'],
    },
  ),
  monitorsByDefault: flag(
    {
      true: 'Cluster monitoring is installed unless it is switched off.',
      false: 'Cluster monitoring is installed only if `openshift_monitoring_deploy` is on.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.0-0.25.0': [true, '64f19cf21'],
    },
  ),
  monitoringSelector: choice(
    {
      unchecked: 'Cluster monitoring does not look for nodes that match its selector.',
      required: 'Cluster monitoring looks for nodes that match its selector, which has no default.',
      infra: "Cluster monitoring looks for nodes that match its selector, by default the infra nodes'.",
    },
    {
      '3.10.0-0.27.0': ['unchecked'],
      '3.10.28-1': ['required', '7ff10bcfe'],
      '3.10.35-1': ['infra', 'd2c96a931'],
      '3.11.0-0.12.0': ['infra', 'f53418504'],
    },
  ),
  monitoringNeedsPluginName: flag(
    {
      true: "Cluster monitoring reads the network plugin's name, which has no default there.",
      false: "Cluster monitoring can do without a setting for the network plugin's name.",
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.1-1': [true, 'e5b6f81ff'],
      '3.10.8-1': [false, '6f3d41097'],
      '3.11.0-0.0.0': [true, 'e5b6f81ff'],
      '3.11.0-0.5.0': [false, 'c314c65db'],
    },
  ),
  monitoringWaitIsAdjustable: flag(
    {
      true: 'Variables say how long to wait for cluster monitoring, and must be whole numbers.',
      false: 'The wait for cluster monitoring is fixed.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.102-1': [true, '2fd7840a3'],
    },
  ),
  prometheusFollowsInfraSelector: flag(
    {
      true: "Prometheus's selector is by default made from `openshift_hosted_infra_selector`.",
      false: "Prometheus's selector has a fixed default.",
    },
    {
      '3.9.14-1': [false],
      '3.9.31-1': [true, 'eb2717c50'],
      '3.10.0-0.27.0': [false],
      '3.10.0-0.56.0': [true, '84a160d0b'],
    },
  ),
  meteringKnowsRds: flag(
    {
      true: 'Metering can keep its data in Amazon RDS, and needs a database engine that it knows.',
      false: 'Metering ignores the settings for Amazon RDS.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.0-0.12.0': [true, '6ac198446'],
    },
  ),
  consoleHasPicker: flag(
    {
      true: "The admin console links to the web console, at the first master's URL.",
      false: 'The admin console has no link to the web console.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.0-0.12.0': [true, '1c87d63dd'],
    },
  ),
  consoleTakesCertificate: flag(
    {
      true: 'The admin console can be given a certificate.',
      false: 'The admin console cannot be given a certificate.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.0-0.12.0': [true, '5b41ac465'],
    },
  ),
  cassandraTakesClaimName: flag(
    {
      true: 'Cassandra can be given a claim by name, if it has one replica.',
      false: '`openshift_metrics_cassandra_pvc_name` is ignored.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.142-1': [true, '204f0bad3'],
    },
  ),
  schemaJobHasSelector: flag(
    {
      true: "Hawkular's schema job has a node selector.",
      false: "Hawkular's schema job has no node selector.",
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.218-1': [true, '3272f0a5f'],
    },
  ),
  elasticsearchNeedsSelector: flag(
    {
      true: 'Logging needs a node selector for each Elasticsearch cluster.',
      false: 'Logging can do without a node selector for Elasticsearch.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.0-0.6.0': [true, '64d7a1e73'],
    },
  ),
  loggingLacksFactsRole: flag(
    {
      true: 'The logging playbook reads a default of `openshift_facts` on the plain nodes, without that role.',
      false: 'The logging playbook has the defaults that it reads.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.110-1': [true, '9b2b62f11'],
      '3.11.111-1': [false, '22ecb6ec2'],
    },
  ),
  loggingKeepsDeployedSelectors: flag(
    {
      true: "A logging selector that the inventory leaves unset is taken from the cluster's own deployment.",
      false: "A logging selector that the inventory leaves unset has the role's default.",
    },
    {
      '3.9.14-1': [false],
      '3.10.0-0.27.0': [true],
      '3.11.382-1': [false, '1f71b7ec2'],
    },
  ),
  kibanaHasSessionTimeout: flag(
    {
      true: "Kibana's session timeout must not be negative.",
      false: 'Kibana has no setting for its session timeout.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.11.37-1': [true, '141fceeae'],
    },
  ),
  catalogTripsOnRetries: flag(
    {
      true: 'A number of retries for the service catalog that cannot be read stops the run.',
      false: "The service catalog's retries are fixed, or its rollout is looked at first.",
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.0-0.66.0': [true, '56c79c6aa'],
      '3.10.89-1': [false, '18eddd39e'],
      '3.11.45-1': [false, '58f391e0d'],
    },
  ),
  brokerListsAsYaml: choice(
    {
      'allow-lists': "The Ansible broker's two lists of allowed bundles must each make one line of YAML.",
      'with-namespaces':
        "The Ansible broker's lists of allowed bundles and of namespaces must each make one line of YAML.",
      all: "All four of the Ansible broker's lists must each make one line of YAML.",
      none: "The Ansible broker's lists are written as they are.",
    },
    {
      '3.10.0-0.27.0': ['allow-lists'],
      '3.10.159-1': ['none', '4840e97a3'],
      '3.11.0-0.14.0': ['with-namespaces', 'bf2c042dc'],
      '3.11.0-0.20.0': ['all', '52f4c6f97'],
      '3.11.117-1': ['none', '6529de058'],
    },
  ),
  managementSelector: choice(
    {
      free: 'The management project needs nothing of `openshift_hosted_infra_selector`.',
      required: "The management project's selector is by default `openshift_hosted_infra_selector`, which must be set.",
      pairs:
        "The management project's selector is by default made from the pairs of `openshift_hosted_infra_selector`.",
    },
    {
      '3.9.14-1': ['free'],
      '3.9.41-1': ['pairs', 'af59916eb'],
      '3.10.0-0.27.0': ['free'],
      '3.10.27-2': ['required', 'aa3768bcf'],
      '3.10.29-1': ['pairs', '17ae1b8f7'],
      '3.10.30-1': ['free', 'cadc552b4'],
      '3.11.0-0.10.0': ['required', '4725c3f24'],
      '3.11.0-0.16.0': ['pairs', '9d1c1caf9'],
      '3.11.0-0.17.0': ['free', '65f9b7946'],
    },
  ),
  managementChecksDatabase: flag(
    {
      true: 'A management template with an external database needs the parameters to reach it.',
      false: 'No management template is taken to have an external database.',
    },
    {
      '3.10.0-0.27.0': [true],
      '3.11.119-1': [false, 'c774408b4'],
    },
  ),
};
