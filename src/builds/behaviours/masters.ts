import { choice, flag } from '../timeline.ts';

/** What a whole run does about the masters. */
export const MASTERS = {
  printsEtcdLogs: flag(
    {
      true: "A control plane that does not come up is reported with etcd's logs.",
      false: "A control plane that does not come up is reported without etcd's logs.",
    },
    { '3.10.0-0.27.0': [false], '3.11.154-1': [true, '5cc71f064'] },
  ),
  syncAsksFirstMaster: flag(
    {
      true: "After the sync daemon set starts, the API is asked at the first master's own URL.",
      false: 'The API is not asked after the sync daemon set starts.',
    },
    {
      '3.10.0-0.27.0': [false],
      '3.10.52-1': [true, '8b133ce9f'],
      '3.11.2-1': [true, '49c547e5d'],
    },
  ),
  storesEndpointsFirst: flag(
    {
      true: "The masters' URLs and ports are stored before their certificates are made.",
      false: "The masters' URLs and ports are stored after their certificates are made.",
    },
    { '3.10.0-0.27.0': [false], '3.11.0-0.22.0': [true, '41448d1a1'] },
  ),
  masterFactsCheckMetrics: choice(
    {
      'hosted-variables':
        "The masters' facts take the metrics' host name from the `openshift_hosted_metrics_*` variables.",
      'metrics-variables': "The masters' facts take the metrics' host name from the `openshift_metrics_*` variables.",
      never: "The masters' facts need no host name for metrics.",
    },
    {
      '3.10.0-0.27.0': ['hosted-variables'],
      '3.11.0-0.16.0': ['metrics-variables', '55cc740fe'],
      '3.11.154-1': ['never', '3232f34d1'],
    },
  ),
  takesRemoteCertificates: flag(
    {
      true: 'Named certificates may be on the masters already.',
      false: 'Named certificates always come from the control host.',
    },
    { '3.10.0-0.27.0': [false], '3.11.154-1': [true, '3289757db'] },
  ),
  providerCaPaths: choice(
    {
      given: "An identity provider's CA is where the inventory says.",
      named: "An identity provider's CA is in a file named after the provider.",
      broken: 'Naming the CA file of an LDAP, OpenID or request header provider raises an exception.',
    },
    {
      '3.10.0-0.27.0': ['given'],
      '3.10.42-1': ['named', '845e90a04'],
      '3.11.0-0.25.0': ['broken', '3c18a583f'],
      '3.11.0-0.26.0': ['named', '80664860c'],
    },
  ),
  searchesAuditPath: flag(
    {
      true: "The audit log's folder is made if its path is below /var/log/origin.",
      false: "The audit log's path is not looked at.",
    },
    { '3.10.0-0.27.0': [false], '3.10.88-1': [true, '4995672c4'], '3.11.55-1': [true, 'de349e4dc'] },
  ),
  extendsImagePolicy: flag(
    {
      true: "The internal registry's name is added to the image policy.",
      false: 'The image policy is written as it is given.',
    },
    { '3.10.0-0.27.0': [false], '3.10.0-0.52.0': [true, '51fbbe90a'] },
  ),
  mastersAwaitEtcdPull: flag(
    {
      true: 'Every master waits for its pull of the etcd image, even one that runs no etcd.',
      false: 'No master waits for a pull of the etcd image that it did not start.',
    },
    { '3.10.0-0.27.0': [false], '3.10.0-0.54.0': [true, 'cc5c6c351'], '3.10.0-0.56.0': [false, '34f686df0'] },
  ),
  requestTemplateSwitchIsBare: flag(
    {
      true: '`openshift_project_request_template_manage` is evaluated as a condition.',
      false: '`openshift_project_request_template_manage` goes through the `bool` filter.',
    },
    { '3.10.0-0.27.0': [true], '3.11.119-1': [false, '2c17d4c7b'] },
  ),
  joinsCockpitPlugins: flag(
    {
      true: "Cockpit's plugins are joined into one package name.",
      false: "Cockpit's plugins are passed on as they are given.",
    },
    { '3.10.0-0.27.0': [false], '3.11.0-0.29.0': [true, '6469c63a4'] },
  ),
};
