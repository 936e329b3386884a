/** How 3.9 names its images. Only the router, the registry and the pods follow `oreg_url`. */

import { memo } from '../support/memo.ts';
import type { Build } from './build.ts';
import {
  FIRST_LINE,
  HOSTED_RULES,
  IMAGE_ROWS,
  type ImageRow,
  loggingOwner,
  ORIGIN,
  OSE,
  prefixRecipe,
  REGISTRY_CONSOLE,
  type Recipe,
} from './image-table.ts';
import { isWithin, THREE_NINE } from './variables/spans.ts';

const ALL = { builds: THREE_NINE, since: FIRST_LINE };

/** The default pattern has no registry, so Docker searches for its images. */
function searched(owner: string, variable: string, puts: string): ImageRow {
  const named = (start: string): Recipe => ({ from: 'pattern', puts, usual: `${start}:\${version}` });
  return { ...ALL, owner, variable, origin: named(`openshift/${ORIGIN}`), enterprise: named(`openshift3/${OSE}`) };
}

function byPrefix(owner: string, variable: string, base: string, ose = ''): ImageRow {
  const origin = prefixRecipe('docker.io/openshift/origin-', base, '<tag>');
  return { ...ALL, owner, variable, origin, enterprise: prefixRecipe(`<registry>/openshift3/${ose}`, base, '<tag>') };
}

function awaited(
  owner: 'web-console' | 'service-catalog' | 'template-broker',
  variable: string,
  base: string,
): ImageRow {
  return { ...byPrefix(owner, variable, base, 'ose-'), awaitedAt: owner };
}

function broker(prefix: string, tag: string): Recipe {
  return {
    from: 'prefix',
    prefix,
    base: 'ansible-service-broker',
    tag,
    tagVariable: 'ansible_service_broker_image_tag',
  };
}

/** In the order of an install. */
const ROWS: readonly ImageRow[] = [
  { ...searched('router', 'openshift_hosted_router_registryurl', 'haproxy-router'), ...HOSTED_RULES },
  { ...searched('registry', 'openshift_hosted_registry_registryurl', 'docker-registry'), ...HOSTED_RULES },
  ...REGISTRY_CONSOLE,
  awaited('web-console', 'openshift_web_console_prefix', 'web-console'),
  ...Object.entries({ heapster: 'heapster', cassandra: 'cassandra', hawkular: 'hawkular-metrics' }).map(
    ([owner, part]) => byPrefix(owner, 'openshift_metrics_image_prefix', `metrics-${part}`),
  ),
  // Origin's have tags of their own.
  ...['elasticsearch', 'kibana', 'curator', 'fluentd'].map((part) => ({
    ...byPrefix(loggingOwner(part), 'openshift_logging_image_prefix', `logging-${part}`),
    since: undefined,
  })),
  awaited('service-catalog', 'openshift_service_catalog_image_prefix', 'service-catalog'),
  {
    owner: 'ansible-broker',
    variable: 'ansible_service_broker_image_prefix',
    builds: THREE_NINE,
    origin: broker('ansibleplaybookbundle/origin-', 'v3.9'),
    enterprise: broker('<registry>/openshift3/ose-', '<tag>'),
  },
  awaited('template-broker', 'template_service_broker_prefix', 'template-service-broker'),
];

/** Of any build. */
export const imageRowsOf = memo(({ tag }: Build): readonly ImageRow[] =>
  (isWithin(THREE_NINE, tag) ? ROWS : IMAGE_ROWS).filter(({ builds }) => isWithin(builds, tag)),
);

export const POD_IMAGE_ROW = searched('node', 'oreg_url', 'pod');

/** Its variable is the name without the tag. */
function service(owner: string, variable: string, origin: string, enterprise = origin): ImageRow {
  const named = (prefix: string): Recipe => ({ from: 'prefix', prefix, base: '', tag: '<tag>', tagVariable: '' });
  return {
    ...ALL,
    owner,
    variable,
    origin: named(`openshift/${origin}`),
    enterprise: named(`openshift3/${enterprise}`),
  };
}

/** Of the services that run in containers. The owner is what a finding calls it. */
export const SERVICE_IMAGE_ROWS: readonly ImageRow[] = [
  { ...service('the master', 'osm_image', 'origin', 'ose'), awaitedAt: 'master-service' },
  { ...service('the nodes', 'osn_image', 'node'), awaitedAt: 'node-service' },
  { ...service('Open vSwitch', 'osn_ovs_image', 'openvswitch'), awaitedAt: 'node-service' },
];
