/** The path that a case takes through the model, as a set of marks. Cases with the same marks would tell the same. */
import { isDict } from '../../ansible/python/value.ts';
import type { HostResult } from '../../contract/result.ts';
import type { Trace, TraceEvent } from '../../installer/runtime/trace.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import type { DrawnCase } from '../arbitraries/cases.ts';

/** A drawn value, less what only tells one host from the next. */
function choiceOf(value: unknown): string {
  return JSON.stringify(value).replace(/(?:new)?master\d?|node|etcd|lb|nfs|gluster|(?<=\d[.-])\d\b(?![./])/gi, '*');
}

/** A derived value's type, and for text its punctuation and scheme. */
function shapeOf(value: unknown): string {
  if (typeof value === 'string') return value.replace(/,.*/, ',').replace(/\b(?!https?:)[\w.-]+/g, 'a');
  if (Array.isArray(value)) return `list ${Math.min(value.length, 2)}`;
  return typeof value === 'boolean' || value === null ? String(value) : typeof value;
}

function leavesOf(value: unknown, path: string): string[] {
  if (!isDict(value)) return [`${path}=${choiceOf(value ?? null)}`];
  return Object.entries(value).flatMap(([key, item]) => leavesOf(item, `${path}.${choiceOf(key)}`));
}

/** A variable may be set in vain, so what reaches the facts module marks a case too. */
function eventMarks(event: TraceEvent): string[] {
  if (event.kind === 'deletion') return [`${event.step} deletes`];
  if (event.kind === 'decision')
    return [`${event.step} ${event.subject} ${shapeOf(event.why)} ${event.inputs} ${shapeOf(event.value)}`];
  return [
    ...Object.entries(event.values).map(
      ([key, value]) => `${event.role}.${key} given ${(isDict(value) ? shapeOf : choiceOf)(value)}`,
    ),
    // A rule takes one path from an input that is given, and another from one that is derived in turn.
    ...[...event.derivations].map(
      ([fact, { why, inputs = [] }]) => `${fact} ${why} ${inputs.map((input) => event.derivations.get(input)?.rule)}`,
    ),
  ];
}

const NAMES = ['hostname', 'raw_hostname', 'public_hostname', 'ip', 'public_ip'] as const;

function hostMarks({ openshift, isMaster }: HostResult, machine: object): string[] {
  const { common, provider, cloudprovider } = openshift;
  const { metadata, facts, dns, ...rest } = machine as Record<string, unknown>;
  const shapes = Object.entries(openshift).flatMap(([section, values]) =>
    Object.entries(values).map(([key, value]) => `${isMaster} ${section}.${key} is ${shapeOf(value)}`),
  );
  return [
    ...shapes,
    // Facts that are equal in every case could be mistaken for each other.
    ...NAMES.flatMap((a, at) =>
      NAMES.slice(0, at).map((b) => `${provider?.name} ${a} ${b} ${common[a] === common[b]}`),
    ),
    ...leavesOf(rest, 'machine'),
    ...leavesOf({ facts }, `${provider?.name}`),
    // Metadata counts only where it is read.
    ...(provider ? leavesOf({ metadata, dns, found: provider.network }, `${provider.name}`) : []),
    `${isMaster} on ${rest.platform} with ${cloudprovider?.kind} reads ${provider?.name}`,
  ];
}

function variableMarks({ vars = {}, extraVars = {}, hostVars = {} }: DrawnCase): string[] {
  const set = (scope: string, values: object): string[] =>
    Object.entries(values).flatMap(([name, value]) => [name, `${scope} ${name}=${choiceOf(value)}`]);
  const own = Object.values(hostVars).flatMap((values) => set('host', values));
  return [...set('all', vars), ...set('extra', extraVars), ...own];
}

/** Nothing but the reason of a refused run is compared, so nothing else marks it. */
export function marksOf(drawn: DrawnCase, simulation: Simulation, trace: Trace): Set<string> {
  const { failure, result, findings, setup } = simulation;
  if (failure) {
    const { reason, variable = '', host } = failure;
    const value =
      drawn.hostVars?.[host]?.[variable] ?? drawn.vars?.[variable] ?? drawn.machines?.[host]?.masterConfig ?? null;
    return new Set([reason, `${reason} ${setup.playbook}`, `${reason} ${variable}`, `${reason} ${choiceOf(value)}`]);
  }
  const { masters } = result.groups;
  const layout = JSON.stringify(drawn.groups);
  const variables = variableMarks(drawn);
  const size = masters.length > 1 ? 'masters' : result.hosts.length > 1 ? 'hosts' : 'host';
  const proxies = [
    'openshift_http_proxy',
    'openshift_https_proxy',
    'openshift_no_proxy',
    'openshift_generate_no_proxy_hosts',
  ];
  return new Set([
    ...trace.steps,
    ...trace.events.flatMap(eventMarks),
    ...variables,
    ...result.hosts.flatMap((host) => hostMarks(host, drawn.machines?.[host.name] ?? {})),
    ...findings.map(({ id, cause }) => `${id} ${cause}`),
    // What hosts take from each other shows only where there are several.
    ...variables.filter((mark) => mark.startsWith('host ')).map((mark) => `${size} ${mark}`),
    `${size} ${proxies.map((name) => result.given.variables.has(name))}`,
    `${layout} ${setup.playbook}`,
    `${layout} ${masters[0]?.facts?.common.no_proxy_internal_hostnames !== undefined}`,
  ]);
}
