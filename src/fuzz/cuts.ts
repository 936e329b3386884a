/** The ways in which a case can be made simpler. They work on the value, whatever has drawn it. */

import mapValues from 'lodash/mapValues.js';
import omit from 'lodash/omit.js';
import pickBy from 'lodash/pickBy.js';
import { isTruthy } from '../ansible/python/value.ts';
import type { MachineSpec } from '../contract/machine.ts';
import type { Situation } from '../scenario/situation.ts';
import type { Path } from '../support/validation.ts';
import type { DrawnCase } from './arbitraries/drawn.ts';
import type { Edit } from './edits.ts';
import { allLike, fewerEdits, fewerMachines, fewerRuns, hostsNeeded } from './history-cuts.ts';

/** Without these a machine would rest on assumptions. */
const IDENTITY = ['hostname', 'fqdn', 'ip'];

/** Variables of which the installer refuses one without the others. */
const GO_TOGETHER = [/cloudprovider|clusterid|gcp_/, /session_\w+_secrets/, /(api|console)_port/, /oreg_auth_/];

/** lodash would take the dots in a host's name for a path. */
function dropKey<T>(record: Record<string, T> | undefined, key: string): Record<string, T> {
  const { [key]: _, ...rest } = record ?? {};
  return rest;
}

function withoutHost<Layer extends Situation>(layer: Layer, host: string): Layer {
  const { groups, machines, hostVars } = layer;
  const left = mapValues(groups, (members) => members.filter((member) => member !== host));
  return {
    ...layer,
    ...(groups && { groups: pickBy(left, isTruthy) }),
    ...(machines && { machines: dropKey(machines, host) }),
    ...(hostVars && { hostVars: dropKey(hostVars, host) }),
  };
}

/** The case on one of its hosts alone, which takes every part. */
function alone(drawn: DrawnCase, host: string, hosts: readonly string[]): DrawnCase {
  const others = hosts.filter((other) => other !== host);
  const steps = drawn.steps?.map((step) => allLike(host, others.reduce(withoutHost, step)));
  return {
    ...others.reduce(withoutHost, drawn),
    ...(steps ? { steps } : drawn.playbook?.startsWith('scaleup') && { playbook: 'install' }),
    groups: { masters: [host], etcd: [host], nodes: [host] },
  };
}

/** The case with fewer runs, hosts or groups. */
export function* smallerShapes(drawn: DrawnCase): Generator<DrawnCase> {
  const { steps = [], ...plain } = drawn;
  yield* fewerRuns(drawn);
  yield* drawn.inventory === undefined ? fewerEdits(drawn) : fewerMachines(drawn);
  const { groups } = plain;
  if (!groups) return;
  const hosts = [...new Set([drawn, ...steps].flatMap((layer) => Object.values(layer.groups ?? {}).flat()))];
  const regroups = steps.some(({ groups: own, hostChanges = {} }) => own ?? hosts.some((host) => host in hostChanges));
  if (hosts.length > 1 && !regroups) for (const host of hosts) yield alone(drawn, host, hosts);
  const needed = hostsNeeded(drawn);
  for (const host of hosts.filter((one) => !needed.has(one))) {
    const less = withoutHost(drawn, host);
    if (less.groups?.masters && less.groups.nodes)
      yield steps.length > 0 ? { ...less, steps: steps.map((step) => withoutHost(step, host)) } : less;
  }
  for (const [group, members] of Object.entries(groups)) {
    const others = omit(groups, group);
    const isSpare = !['masters', 'etcd', 'nodes'].includes(group);
    if (isSpare && members.every((host) => Object.values(others).flat().includes(host)))
      yield { ...drawn, groups: others };
  }
}

/** Takes one part away. It fits any case of the same shape, so that many can be made at once. */
export type Cut = readonly Edit[];

const dropping = (at: Path, ...keys: string[]): Cut => keys.map((key) => ({ at, key }));

function* variableCuts({ vars = {}, extraVars, hostVars, files, registry }: Situation, at: Path): Generator<Cut> {
  const inVars = [...at, 'vars'];
  if (![undefined, 'origin'].includes(vars.openshift_deployment_type as string))
    yield [{ at: inVars, key: 'openshift_deployment_type', value: 'origin' }];
  for (const pattern of GO_TOGETHER) {
    const names = Object.keys(vars).filter((name) => pattern.test(name));
    if (names.length > 1) yield dropping(inVars, ...names);
  }
  for (const name in vars) if (name !== 'openshift_deployment_type') yield dropping(inVars, name);
  for (const [section, set] of Object.entries({ extraVars, files, registry }))
    for (const name in set) yield dropping([...at, section], name);
  for (const [host, own] of Object.entries(hostVars ?? {}))
    for (const name in own) yield dropping([...at, 'hostVars', host], name);
}

function* specCuts(machine: MachineSpec, name: string, at: Path): Generator<Cut> {
  if (machine.hostname !== undefined && (machine.hostname !== name || machine.fqdn !== name))
    yield ['hostname', 'fqdn'].map((key) => ({ at, key, value: name }));
  for (const key in machine) if (!IDENTITY.includes(key)) yield dropping(at, key);
  for (const key of ['images', 'localFacts', 'dns', 'facts', 'masterConfig'] as const)
    for (const part in machine[key]) yield dropping([...at, key], part);
  for (const [role, stored] of Object.entries(machine.localFacts ?? {}))
    for (const fact in stored) yield dropping([...at, 'localFacts', role], fact);
}

function* machineCuts({ machine, machines = {} }: Situation, at: Path): Generator<Cut> {
  if (machine) yield* specCuts(machine, 'master.example.com', [...at, 'machine']);
  for (const [host, own] of Object.entries(machines))
    yield* specCuts(own, /^[\d.]+$/.test(host) ? (own.fqdn ?? 'master.example.com') : host, [...at, 'machines', host]);
}

const LEFT_BY_RUNS = ['installedVersion', 'bootstrapped', 'localFacts', 'masterConfig', 'nodeConfig', 'images'];

/** An upgrade needs an earlier version and an install refuses one, so the first takes both away. */
export function cutsToInstall({ playbook = 'install', steps, machines = {} }: DrawnCase): Cut[] {
  if (playbook === 'install' || steps) return [];
  const install = { at: [], key: 'playbook', value: 'install' };
  const specs = [['machine'], ...Object.keys(machines).map((host) => ['machines', host])];
  return [[install, ...specs.flatMap((at) => dropping(at, ...LEFT_BY_RUNS))], [install]];
}

/** Those that leave its playbook as it is. */
export function cutsOfParts(drawn: DrawnCase): Cut[] {
  // What a user has given stays.
  const isDrawn = drawn.inventory === undefined;
  const within = (layer: Situation, at: Path): Cut[] =>
    isDrawn
      ? [...variableCuts(layer, at), ...machineCuts(layer, at)]
      : [...variableCuts({ registry: layer.registry }, at)];
  return [
    ...within(drawn, []),
    ...(drawn.steps ?? []).flatMap((step, at) => within(step, ['steps', at])),
    ...(drawn.ansible && isDrawn ? [dropping([], 'ansible')] : []),
  ];
}

export function cutsOf(drawn: DrawnCase): Cut[] {
  return [...cutsOfParts(drawn), ...cutsToInstall(drawn)];
}
