/** How the builds name the images of their components, and which packages and images they look for. */
import type { NamedImage } from '../contract/artefacts.ts';
import { memo } from '../support/memo.ts';
import type { Build } from './build.ts';
import { isWithin } from './variables/spans.ts';

/** In a name, `<registry>` is the build's enterprise registry and `<tag>` the run's image tag. */
export type Recipe =
  | {
      readonly from: 'pattern';
      readonly puts: string;
      readonly replaces?: string;
      /** `<line>` is the run's tag without its third number. */
      readonly tag?: string;
      /** The default origin registry gives way to this one. */
      readonly registry?: string;
      /** Its own pattern, for as long as the inventory gives none. */
      readonly usual?: string;
    }
  | { readonly from: 'rehosted' | 'fixed'; readonly name: string }
  | {
      readonly from: 'prefix';
      readonly prefix: string;
      /** Empty where the prefix is the whole name but for its tag. */
      readonly base: string;
      readonly tag: string;
      /** The variable of the tag, if it is not named like that of the prefix with `version` for `prefix`. */
      readonly tagVariable?: string;
    };

export interface ImageRow extends Pick<NamedImage, 'variable' | 'since' | 'isRepository' | 'awaitedAt'> {
  /** The kind of the workload that runs it. */
  readonly owner: string;
  readonly builds: string;
  /** Without these, the image is known only where its variable is set. */
  readonly origin?: Recipe;
  readonly enterprise?: Recipe;
  /** Another variable that names it whole: the default of its own, or one that beats its prefix. */
  readonly inherits?: string;
  /** Its variable may hold the placeholders. */
  readonly isPattern?: boolean;
  /** `oreg_url_master` counts for it, on the builds that have that. */
  readonly followsMasters?: boolean;
}

export const OSE = 'ose-${component}';
export const ORIGIN = 'origin-${component}';
export const FIRST_LINE = '3.0';

const filled = (puts: string, replaces?: string, tag?: string): Recipe => ({ from: 'pattern', puts, replaces, tag });
const fixed = (name: string): Recipe => ({ from: 'fixed', name });
export const prefixRecipe = (prefix: string, base: string, tag: string): Recipe => ({
  from: 'prefix',
  prefix,
  base,
  tag,
});

/** An image that both products name after its component. */
function plain(owner: string, variable: string, component: string, builds: string, more?: Partial<ImageRow>): ImageRow {
  return {
    owner,
    variable,
    builds,
    origin: filled(component),
    enterprise: filled(component),
    since: FIRST_LINE,
    ...more,
  };
}

/** One whose enterprise name has no `ose-`. */
function bare(owner: string, variable: string, component: string, builds: string, more?: Partial<ImageRow>): ImageRow {
  return plain(owner, variable, component, builds, { enterprise: filled(component, OSE), ...more });
}

const GLUSTER = 'openshift_storage_glusterfs';

function gluster(owner: string, part: string, origin: string, enterprise: string): ImageRow[] {
  const row = {
    builds: '3.10.0-0.57.0..',
    origin: { from: 'rehosted', name: `docker.io/${origin}:latest` },
    enterprise: { from: 'rehosted', name: `<registry>/rhgs3/rhgs-${enterprise}-rhel7:latest` },
    awaitedAt: 'glusterfs',
  } as const;
  const variable = `${GLUSTER}_${part}`;
  return [
    { ...row, owner: `glusterfs ${owner}`, variable },
    { ...row, owner: `glusterfs_registry ${owner}`, variable: `${GLUSTER}_registry_${part}`, inherits: variable },
  ];
}

const CONSOLE = { owner: 'registry-console', variable: 'openshift_cockpit_deployer_image' } as const;
const COCKPIT = `openshift/${ORIGIN}`;

export const REGISTRY_CONSOLE: readonly ImageRow[] = [
  {
    ...CONSOLE,
    variable: 'openshift_cockpit_deployer_prefix',
    builds: '..3.10.35',
    origin: prefixRecipe('cockpit/', 'kubernetes', 'latest'),
    enterprise: prefixRecipe('<registry>/openshift3/', 'registry-console', '<line>'),
  },
  {
    ...CONSOLE,
    builds: '3.10.36..3.10.183 3.11.0-0.18.0..3.11.217',
    origin: filled('cockpit/kubernetes', COCKPIT, 'latest'),
    enterprise: filled('registry-console', OSE),
  },
  {
    ...CONSOLE,
    builds: '3.11.218..',
    origin: {
      from: 'pattern',
      puts: 'openshift3/registry-console',
      replaces: COCKPIT,
      tag: '<line>',
      registry: 'registry.access.redhat.com',
    },
    enterprise: filled('registry-console', OSE),
  },
];

const OPERATOR = 'openshift_cluster_monitoring_operator';

function operator(origin: string, builds: string): ImageRow {
  const more = { origin: fixed(`quay.io/${origin}`), since: '3.11', awaitedAt: 'monitoring' } as const;
  return plain('monitoring', `${OPERATOR}_image`, 'cluster-monitoring-operator', builds, more);
}

function operand(part: string, origin: string, enterprise: string, replaces?: string): ImageRow {
  const names = { origin: fixed(origin), enterprise: filled(enterprise, replaces) };
  return { owner: 'monitoring', variable: `${OPERATOR}_${part}`, builds: '3.11.1..', isRepository: true, ...names };
}

const MONITORING: readonly ImageRow[] = [
  { owner: 'monitoring', variable: `${OPERATOR}_image`, builds: '..3.11.0-0.14.0', awaitedAt: 'monitoring' },
  operator('coreos/cluster-monitoring-operator:v0.1.0', '3.11.0-0.15.0..3.11.15'),
  operator('coreos/cluster-monitoring-operator:v0.1.1', '3.11.16..3.11.141'),
  operator('openshift/origin-cluster-monitoring-operator:v3.11', '3.11.142..'),
  {
    ...operand('prometheus_operator_repo', 'quay.io/coreos/prometheus-operator', 'prometheus-operator'),
    awaitedAt: 'monitoring',
  },
  operand('prometheus_repo', 'openshift/prometheus', 'prometheus', OSE),
  operand('alertmanager_repo', 'openshift/prometheus-alertmanager', 'prometheus-alertmanager', OSE),
  operand('node_exporter_repo', 'openshift/prometheus-node-exporter', 'prometheus-node-exporter', OSE),
  operand('prometheus_reloader_repo', 'quay.io/coreos/prometheus-config-reloader', 'prometheus-config-reloader'),
  operand('configmap_reloader_repo', 'quay.io/coreos/configmap-reload', 'configmap-reloader'),
  operand('grafana_image', 'grafana/grafana', 'grafana', OSE),
  operand('kube_state_metrics_image', 'quay.io/coreos/kube-state-metrics', 'kube-state-metrics'),
  operand('kube_rbac_proxy_image', 'quay.io/coreos/kube-rbac-proxy', 'kube-rbac-proxy'),
  operand('proxy_image', 'openshift/oauth-proxy', 'oauth-proxy', OSE),
];

const METRICS = Object.entries({
  heapster: 'heapster',
  cassandra: 'cassandra',
  'hawkular-metrics': 'hawkular',
  'schema-installer': 'hawkular',
}).flatMap(([part, owner]) => {
  const variable = `openshift_metrics_${part.replace('-', '_')}_image`;
  return [
    bare(owner, variable, `metrics-${part}`, '3.10.0-0.53.0..3.11.939'),
    plain(owner, variable, `metrics-${part}`, '3.11.940..'),
  ];
});

export const loggingOwner = (part: string): string => (part === 'elasticsearch' ? 'es' : part);

function oauthProxy(part: string, tag: string, builds: string): ImageRow {
  const names = { origin: filled('oauth-proxy', ORIGIN, tag), enterprise: filled('oauth-proxy', OSE) };
  return { owner: loggingOwner(part), variable: `openshift_logging_${part}_proxy_image`, builds, ...names };
}

const LOGGING: readonly ImageRow[] = [
  ...['elasticsearch', 'kibana', 'curator', 'fluentd'].flatMap((part) => {
    const variable = `openshift_logging_${part}_image`;
    return [
      bare(loggingOwner(part), variable, `logging-${part}`, '3.10.0-0.53.0..3.10.183'),
      plain(loggingOwner(part), variable, `logging-${part}${part === 'fluentd' ? '' : '5'}`, '3.11.0-0.16.0..'),
    ];
  }),
  oauthProxy('elasticsearch', 'v1.0.0', '3.10.0-0.53.0..3.11.0-0.5.0'),
  oauthProxy('elasticsearch', 'v1.1.0', '3.11.0-0.6.0..'),
  bare('kibana', 'openshift_logging_kibana_proxy_image', 'logging-auth-proxy', '3.10.0-0.58.0..3.11.0-0.5.0'),
  oauthProxy('kibana', 'v1.1.0', '3.11.0-0.6.0..'),
];

const PROMETHEUS = ['', 'proxy_', 'alertmanager_', 'alertbuffer_'].map(
  (part): ImageRow => ({
    owner: 'prometheus',
    variable: `openshift_prometheus_${part}image`,
    builds: '3.10.0-0.53.0..3.11.23',
  }),
);

/** Its name was a prefix and a version of its own at first, and later came from `oreg_url`. */
function lateComer(owner: string, base: string, originTag: string, before: string, after: string): ImageRow[] {
  const variable = `openshift_${base.replaceAll('-', '_')}_image`;
  const [origin, enterprise] = [
    prefixRecipe('docker.io/openshift/', base, originTag),
    prefixRecipe('<registry>/openshift3/ose-', base, '<tag>'),
  ];
  return [
    {
      owner,
      variable: `${variable}_prefix`,
      inherits: owner === 'autoheal' ? variable : undefined,
      builds: before,
      origin,
      enterprise,
    },
    plain(owner, variable, base, after),
  ];
}

function ansibleBroker(tag: string, builds: string): ImageRow {
  const [puts, usual] = ['ansible-service-broker', `docker.io/ansibleplaybookbundle/${ORIGIN}:${tag}`];
  const more = { origin: { from: 'pattern', puts, usual }, since: undefined } as const;
  return plain('ansible-broker', 'ansible_service_broker_image', puts, builds, more);
}

export const HOSTED_RULES = { isPattern: true, followsMasters: true };
const UNIFIED = '3.10.0-0.51.0..';

/** In the order of an install. */
export const IMAGE_ROWS: readonly ImageRow[] = [
  ...gluster('server', 'image', 'gluster/gluster-centos', 'server'),
  ...gluster('heketi', 'heketi_image', 'heketi/heketi', 'volmanager'),
  ...gluster('block', 'block_image', 'gluster/glusterblock-provisioner', 'gluster-block-prov'),
  plain('router', 'openshift_hosted_router_registryurl', 'haproxy-router', '..', HOSTED_RULES),
  plain('registry', 'openshift_hosted_registry_registryurl', 'docker-registry', '..', HOSTED_RULES),
  ...REGISTRY_CONSOLE,
  ...MONITORING,
  plain('web-console', 'openshift_web_console_image', 'web-console', '3.10.0-0.56.0..', {
    followsMasters: true,
    awaitedAt: 'web-console',
  }),
  plain('console', 'openshift_console_image_name', 'console', '3.11.0-0.5.0..', {
    since: '3.11',
    awaitedAt: 'console',
  }),
  ...METRICS,
  plain('metrics-server', 'openshift_metrics_server_image', 'metrics-server', '3.11.0-0.5.0..', { since: '3.11' }),
  ...LOGGING,
  ...PROMETHEUS,
  plain('service-catalog', 'openshift_service_catalog_image', 'service-catalog', UNIFIED, {
    awaitedAt: 'service-catalog',
  }),
  ansibleBroker('latest', '3.10.0-0.51.0..3.10.135 3.11.0-0.0.0..3.11.103'),
  ansibleBroker('${version}', '3.10.136..3.10.183 3.11.104..'),
  plain('template-broker', 'template_service_broker_image', 'template-service-broker', UNIFIED, {
    awaitedAt: 'template-broker',
  }),
  ...lateComer(
    'problem-detector',
    'node-problem-detector',
    '<tag>',
    '..3.10.107 3.11.0-0.0.0..3.11.22',
    '3.10.108..3.10.183 3.11.23..',
  ),
  ...lateComer('autoheal', 'autoheal', 'v0.0.1', '3.10.0-0.32.0..3.11.22', '3.11.23..'),
];

/** The first line whose control plane has an image of its own. */
export const CONTROL_PLANE_SINCE = '3.10';

/** The health check takes its list from the roles' own variables. Before, it made up some names by itself. */
export const checksRolesImages = memo(({ tag }: Build) => isWithin('3.10.48..3.10.183 3.11.0-0.29.0..', tag));

/** It means to cut the tag off the monitoring repositories, but looks for its regular expression as plain text. */
export const keepsRepositoryTags = memo(({ tag }: Build) => isWithin('3.11.1..3.11.1', tag));

export const waitsForSyncPods = memo(({ tag }: Build) => isWithin('3.10.42..3.10.183 3.11.0-0.22.0..', tag));

export const fixesOriginRepository = memo(({ tag }: Build) =>
  isWithin('3.9.66..3.9.103 3.10.104..3.10.183 3.11.73..', tag),
);
