/** The pods of playbooks/openshift-hosted. */
import { asText } from '../../ansible/python/text.ts';
import { type Dict, isDict, type Value } from '../../ansible/python/value.ts';
import type { Halt, Selector, Workload } from '../../contract/placement.ts';
import { type Choices, hasTemplate, INFRA_SELECTOR, ofRole, selectorOf } from './choices.ts';

export type Pods = Omit<Workload, 'isDeployed'>;

const ROUTERS = 'openshift_hosted_routers';
const REPLICAS = 'openshift_hosted_router_replicas';
const MANAGE_ROUTER = 'openshift_hosted_manage_router';
const MANAGE_REGISTRY = 'openshift_hosted_manage_registry';
const MANAGE_CONSOLE = 'openshift_hosted_manage_registry_console';

const DEFAULT_ROUTER: Dict = { name: 'router', namespace: 'default', ports: ['80:80', '443:443'], stats_port: 1936 };

/** The task that counts the router's nodes reads any text as a selector, but not a dictionary or a list. */
const COUNTING: Halt = {
  stopsAt: 'hosted',
  place: {
    at: 'roles/openshift_hosted/tasks/router.yml',
    task: 'Retrieve list of openshift nodes matching router selector',
  },
};

function ownSelector(choices: Choices, kind: string): Selector {
  const variables = [`openshift_hosted_${kind}_selector`, `openshift_${kind}_selector`, INFRA_SELECTOR];
  return choices.pairs(variables, choices.infraLabels);
}

function halts(choices: Choices, kind: string): Pick<Workload, 'unplaced' | 'malformed'> {
  const place = { at: `roles/openshift_hosted/tasks/${kind}.yml`, task: `Create OpenShift ${kind}` };
  const isUsual = choices.rules.awaitsHosted && !choices.isOn('openshift_master_bootstrap_enabled');
  return {
    unplaced: choices.isOn(`openshift_hosted_${kind}_wait`, isUsual) ? { stopsAt: 'hosted' } : undefined,
    malformed: { stopsAt: 'hosted', place },
  };
}

/** Whether an edit of the deployment changes that field, or what holds it. */
function isEdited(edits: readonly (Value | undefined)[], ...fields: string[]): boolean {
  const touches = (edit: Value | undefined): boolean => {
    const key = isDict(edit) ? asText(edit.key) : '';
    return key !== '' && fields.some((field) => key.startsWith(field) || field.startsWith(key));
  };
  return edits.some((some) => (Array.isArray(some) ? some.some(touches) : touches(some)));
}

const POD = 'spec.template.spec';

function unlessEdited(selector: Selector, edits: readonly (Value | undefined)[]): Selector {
  return isEdited(edits, `${POD}.nodeSelector`) ? { ...selector, labels: undefined } : selector;
}

function wholeNumber(value: Value | undefined): number | undefined {
  return /^\d+$/.test(asText(value)) ? Number(asText(value)) : undefined;
}

/** A router is on its node's network. Each of `ports` is `host:container`, and a stats port of zero is none. */
function hostPortsOf({ ports, stats_port }: Dict): number[] {
  const listed = Array.isArray(ports) ? ports.map(asText) : asText(ports).split(',');
  return [...listed.map((port) => port.split(':')[0]?.trim()), stats_port].flatMap((port) => wholeNumber(port) || []);
}

function router(choices: Choices, entry: Dict, selector: Selector, replicas: Workload['replicas']): Pods {
  const edits = [choices.outline('openshift_hosted_router_edits'), entry.edits];
  const isOnHost = !isEdited(edits, `${POD}.hostNetwork`, `${POD}.containers[0].ports`);
  return {
    kind: 'router',
    title: entry.name === 'router' || hasTemplate(entry.name) ? 'the router' : `the router ${asText(entry.name)}`,
    selector: unlessEdited(selector, edits),
    project: choices.project(entry.namespace),
    hostPorts: isOnHost ? hostPortsOf(entry) : undefined,
    replicas: isOnHost && !isEdited(edits, 'spec.replicas') ? replicas : undefined,
    toggle: MANAGE_ROUTER,
    ...halts(choices, 'router'),
  };
}

function counted(value: Value | undefined, variable: string): Workload['replicas'] {
  const count = wholeNumber(value);
  return count === undefined ? undefined : { count, variable };
}

function routers(choices: Choices): Pods[] {
  const listed = choices.outline(ROUTERS);
  if (listed !== undefined)
    return [listed]
      .flat(2)
      .filter(isDict)
      .filter(({ replicas }) => wholeNumber(replicas) !== 0)
      .map((one) =>
        router(choices, one, selectorOf(one.selector ?? '', ROUTERS, 'pairs'), counted(one.replicas, ROUTERS)),
      );
  const given = choices.value(REPLICAS, null);
  const replicas = given === null ? ({ count: 'each-match', variable: REPLICAS } as const) : counted(given, REPLICAS);
  if (replicas?.count === 0) return [];
  const pods = router(choices, DEFAULT_ROUTER, ownSelector(choices, 'router'), replicas);
  const isCountedByData = given === null && typeof choices.value(pods.selector.variable as string, '') === 'object';
  return [isCountedByData ? { ...pods, malformed: COUNTING } : pods];
}

function registry(choices: Choices): Pods[] {
  if (wholeNumber(choices.value('openshift_hosted_registry_replicas')) === 0) return [];
  return [
    {
      kind: 'registry',
      title: 'the registry',
      selector: unlessEdited(ownSelector(choices, 'registry'), [choices.outline('openshift_hosted_registry_edits')]),
      project: choices.project(choices.value('openshift_hosted_registry_namespace', 'default')),
      toggle: MANAGE_REGISTRY,
      ...halts(choices, 'registry'),
    },
  ];
}

function registryConsole(choices: Choices): Pods[] {
  if (!choices.isOn(MANAGE_CONSOLE, true) || choices.isOn('openshift_docker_hosted_registry_insecure')) return [];
  return [
    {
      kind: 'registry-console',
      title: 'the registry console',
      selector: { labels: choices.rules.registryConsoleSelectsMasters ? ofRole('master') : new Map(), form: 'pairs' },
      project: choices.project('default'),
      toggle: MANAGE_CONSOLE,
    },
  ];
}

export function hostedPods(choices: Choices): Pods[] {
  return [
    ...(choices.isOn(MANAGE_ROUTER, true) ? routers(choices) : []),
    ...(choices.isOn(MANAGE_REGISTRY, true) ? [...registry(choices), ...registryConsole(choices)] : []),
  ];
}
