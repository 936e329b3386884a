import { isDict } from '../../../ansible/python/value.ts';
import { componentPlaybook, componentRole } from '../../parts/component.ts';
import {
  BROKER_REGISTRY,
  hasCatalog,
  hasTemplateBroker,
  installsCatalog,
  wantsBroker,
} from '../../parts/service-catalog.ts';
import { allOf } from '../../refusals/conditions.ts';
import { fallsBackOnInfra, findsInfraNodesWithout, findsNodesBy, NODE_LABELS } from '../../refusals/placement.ts';
import type { Step } from '../../runtime/run.ts';

const TEMPLATE_BROKER_SELECTOR = 'template_service_broker_selector';

export const serviceCatalogRole = componentRole('openshift_service_catalog', installsCatalog, {
  file: 'tasks/start_api_server.yml',
  task: 'Label {{ openshift.node.nodename }} for APIServer and controller deployment',
  rows: [{ variable: 'openshift_service_catalog_nodeselector', shape: { ...NODE_LABELS, fits: isDict } }],
});

export const ansibleBrokerRole = componentRole('ansible_service_broker', allOf(hasCatalog, wantsBroker), {
  file: 'tasks/install.yml',
  rows: [
    BROKER_REGISTRY,
    {
      task: 'Set Ansible Service Broker deployment config',
      when: ({ does }) => does.brokerHasSelector,
      rows: [fallsBackOnInfra('ansible_service_broker_node_selector')],
    },
  ],
});

export const templateBrokerRole = componentRole('template_service_broker', hasTemplateBroker, {
  rows: [findsNodesBy(TEMPLATE_BROKER_SELECTOR), findsInfraNodesWithout(TEMPLATE_BROKER_SELECTOR)],
});

export const SERVICE_CATALOG_PARTS: readonly Step[] = [
  componentPlaybook('openshift-service-catalog', hasCatalog),
  serviceCatalogRole,
  ansibleBrokerRole,
  templateBrokerRole,
];
