import { Unknowable } from '../../ansible/python/errors.ts';
import { fromValue } from '../../ansible/python/objects.ts';
import { isDict, type Value } from '../../ansible/python/value.ts';
import { dumpYaml } from '../../ansible/python/yaml/dump.ts';
import { FILLED, WAITING_NUMBER } from '../refusals/component-shapes.ts';
import { allOf, type Condition, isSet, not, on, truthy, underAnsible } from '../refusals/conditions.ts';
import { fallsBackOnInfra } from '../refusals/placement.ts';
import type { Row } from '../refusals/rows.ts';
import { required, type Shape } from '../refusals/shapes.ts';
import type { Validator } from '../refusals/validator.ts';
import { problem } from '../runtime/refusal.ts';
import type { Step } from '../runtime/run.ts';
import { isEnterprise } from '../tasks/images.ts';
import { componentPlaybook, componentRole } from './component.ts';
import type { Part } from './part.ts';

const BROKER = 'ansible_service_broker';
const YAML_WIDTH = 80;

export const hasCatalog = on('openshift_enable_service_catalog', true);
export const installsCatalog = allOf(hasCatalog, not(on('openshift_service_catalog_remove')));
export const wantsBroker = on(`${BROKER}_install`, true);
export const hasTemplateBroker = allOf(hasCatalog, on('template_service_broker_install', true));

/** Each type of registry needs one setting, which has a default only where that type is the default. */
function registryNeeds(type: string, isDefault: Condition, setting: string): Row {
  const [typeName, variable] = [`${BROKER}_registry_type`, `${BROKER}_registry_${setting}`];
  const shape = { ...FILLED, wants: `the ${setting} of the broker's ${type} registry` };
  return {
    when: (host) => (host.vars.has(typeName) ? host.vars.peek(typeName) === type : isDefault(host)),
    rows: [
      { when: isDefault, variable, shape },
      { when: not(isDefault), variable, shape: required(shape) },
    ],
  };
}

/** Empty for a value whose YAML is not modelled, which therefore passes. */
function yamlLines(value: Value): string[] {
  try {
    return dumpYaml(fromValue(value), 2, true).trimEnd().split('\n');
  } catch (error) {
    if (error instanceof Unknowable) return [];
    throw error;
  }
}

/** PyYAML ends a bare word with a line of dots, and breaks a list after the first comma past its width. */
function makesOneLine(value: Value): boolean {
  if (!Array.isArray(value)) return isDict(value) || yamlLines(value).length <= 1;
  const items = value.slice(0, -1).map((item) => yamlLines(item)[0] ?? '');
  return (
    `[${items.map((item) => (/^[^'].*[,?:[\]{}]/.test(item) ? `'${item}'` : item)).join(', ')},`.length <= YAML_WIDTH
  );
}

const ONE_LINE_LIST: Shape = {
  wants: `a list such as ['.*-apb$'], of at most ${YAML_WIDTH} characters`,
  fault: "does not make one line of the broker's config",
  fits: makesOneLine,
};

function listInConfig(name: string, ...builds: string[]): Row {
  return {
    when: ({ does }) => builds.includes(does.brokerListsAsYaml),
    variable: `${BROKER}_${name}`,
    shape: ONE_LINE_LIST,
  };
}

/** The list is written without quotes, and sorting puts a wildcard first, where YAML takes it for an alias. */
const noProxyIsPlainYaml: Validator = ({ facts }) =>
  facts?.noProxy?.trimStart().startsWith('*') === true &&
  problem(
    'component-settings',
    'openshift_no_proxy',
    "openshift_no_proxy has an entry that starts with *, which breaks the Ansible broker's deployment",
    'Write .example.com for *.example.com.',
  );

const serviceCatalogRole = componentRole('openshift_service_catalog', installsCatalog, {
  file: 'tasks/start.yml',
  // The wait's own failure is ignored, and the next task then finds no answer to read.
  task: 'debug',
  rows: [
    {
      when: ({ does }) => does.catalogTripsOnRetries,
      variable: 'openshift_service_catalog_retries',
      shape: WAITING_NUMBER,
    },
  ],
});

export const BROKER_REGISTRY: Row = {
  file: 'tasks/validate_facts.yml',
  rows: [
    {
      task: 'validate Dockerhub registry settings',
      rows: [registryNeeds('dockerhub', not(isEnterprise), 'organization')],
    },
    { task: 'validate RHCC registry settings', rows: [registryNeeds('rhcc', isEnterprise, 'url')] },
  ],
};

const REDIRECTOR_URL: Row = {
  reason: 'undefined-variable',
  when: allOf(({ does }) => does.redirectorLacksDefault, truthy(`${BROKER}_enable_dashboard_redirector`)),
  variable: `${BROKER}_dashboard_redirector`,
  shape: required("the host of the redirector's route, for which this build has no default"),
};

const BROKER_INSTALL: Omit<Part, 'hosts'> = {
  file: 'tasks/install.yml',
  rows: [
    BROKER_REGISTRY,
    {
      task: 'Set Ansible Service Broker deployment config',
      rows: [fallsBackOnInfra(`${BROKER}_node_selector`), { check: noProxyIsPlainYaml }],
    },
    {
      task: 'Create config map for ansible-service-broker',
      rows: [
        listInConfig('registry_whitelist', 'allow-lists', 'with-namespaces', 'all'),
        listInConfig('registry_blacklist', 'all'),
        listInConfig('local_registry_whitelist', 'allow-lists', 'with-namespaces', 'all'),
        listInConfig('local_registry_namespaces', 'with-namespaces', 'all'),
        REDIRECTOR_URL,
      ],
    },
  ],
};

const ansibleBrokerRole = componentRole(BROKER, allOf(hasCatalog, wantsBroker), BROKER_INSTALL);

const templateBrokerRole = componentRole('template_service_broker', hasTemplateBroker);

export const SERVICE_CATALOG_PARTS: readonly Step[] = [
  componentPlaybook('openshift-service-catalog', hasCatalog),
  serviceCatalogRole,
  ansibleBrokerRole,
  templateBrokerRole,
];

const SUBDOMAIN: Row = {
  task: 'Create config map for ansible-service-broker',
  reason: 'undefined-variable',
  when: allOf(
    ({ does }) => does.brokerUpgradeNeedsSubdomain,
    underAnsible('2.6'),
    not(isSet(`${BROKER}_dashboard_redirector_route`)),
  ),
  variable: 'openshift_master_default_subdomain',
  shape: required("the domain of the cluster's routes"),
};

export const SERVICE_CATALOG_UPGRADE_PARTS: readonly Step[] = [
  serviceCatalogRole,
  componentRole(
    BROKER,
    allOf(hasCatalog, (host) => !host.does.upgradeHonoursBrokerSwitch || wantsBroker(host)),
    { ...BROKER_INSTALL, rows: [...(BROKER_INSTALL.rows ?? []), SUBDOMAIN] },
  ),
  templateBrokerRole,
];
