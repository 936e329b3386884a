/** The ways in which a case can be made simpler. They work on the value, whatever has drawn it. */

import mapValues from 'lodash/mapValues.js';
import omit from 'lodash/omit.js';
import pickBy from 'lodash/pickBy.js';
import { isTruthy } from '../ansible/python/value.ts';
import type { MachineSpec } from '../contract/machine.ts';
import type { Situation } from '../scenario/situation.ts';
import type { DrawnCase, DrawnStep } from './arbitraries/drawn.ts';
import { allLike, fewerEdits, fewerMachines, fewerRuns, hostsNeeded } from './history-cuts.ts';

/** Without these a machine would rest on assumptions. */
const IDENTITY = ['hostname', 'fqdn', 'ip'];

/** Variables of which the installer refuses one without the others. */
const GO_TOGETHER = [/cloudprovider|clusterid|gcp_/, /session_\w+_secrets/, /(api|console)_port/, /oreg_auth_/];

/** lodash would take the dots in a host's name for a path. */
function dropKey<T>(record: Record<string, T> | undefined, key: string): Record<string, T> {
  return pickBy(record, (_, name) => name !== key);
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
export type Cut<Part = DrawnCase> = (part: Part) => Part;

/** A cut of a case, or of one of its steps. */
type LayerCut = <Layer extends Situation>(layer: Layer) => Layer;

function* variableCuts({ vars = {}, extraVars, hostVars, files, registry }: Situation): Generator<LayerCut> {
  if (![undefined, 'origin'].includes(vars.openshift_deployment_type as string))
    yield (layer) => ({ ...layer, vars: { ...layer.vars, openshift_deployment_type: 'origin' } });
  for (const pattern of GO_TOGETHER) {
    const names = Object.keys(vars).filter((name) => pattern.test(name));
    if (names.length > 1) yield (layer) => ({ ...layer, vars: omit(layer.vars, names) });
  }
  for (const name in vars)
    if (name !== 'openshift_deployment_type') yield (layer) => ({ ...layer, vars: dropKey(layer.vars, name) });
  for (const name in extraVars) yield (layer) => ({ ...layer, extraVars: dropKey(layer.extraVars, name) });
  for (const name in files) yield (layer) => ({ ...layer, files: dropKey(layer.files, name) });
  for (const key in registry) yield (layer) => ({ ...layer, registry: omit(layer.registry, key) });
  for (const [host, own] of Object.entries(hostVars ?? {}))
    for (const name in own)
      yield (layer) => ({ ...layer, hostVars: { ...layer.hostVars, [host]: dropKey(layer.hostVars?.[host], name) } });
}

function* specCuts(machine: MachineSpec, name: string): Generator<Cut<MachineSpec>> {
  if (machine.hostname !== undefined && (machine.hostname !== name || machine.fqdn !== name))
    yield (spec) => ({ ...spec, hostname: name, fqdn: name });
  for (const key in machine) if (!IDENTITY.includes(key)) yield (spec) => omit(spec, key);
  for (const key of ['images', 'localFacts', 'dns', 'facts', 'masterConfig'] as const)
    for (const part in machine[key])
      yield (spec) => (spec[key] ? { ...spec, [key]: dropKey<unknown>(spec[key], part) } : spec);
  for (const [role, stored] of Object.entries(machine.localFacts ?? {}))
    for (const fact in stored)
      yield (spec) =>
        spec.localFacts?.[role]
          ? { ...spec, localFacts: { ...spec.localFacts, [role]: dropKey(spec.localFacts[role], fact) } }
          : spec;
}

function* machineCuts({ machine, machines = {} }: Situation): Generator<LayerCut> {
  for (const cut of machine ? specCuts(machine, 'master.example.com') : [])
    yield (layer) => ({ ...layer, machine: cut(layer.machine ?? {}) });
  for (const [host, own] of Object.entries(machines))
    for (const cut of specCuts(own, /^[\d.]+$/.test(host) ? (own.fqdn ?? 'master.example.com') : host))
      yield (layer) => ({ ...layer, machines: { ...layer.machines, [host]: cut(layer.machines?.[host] ?? {}) } });
}

const LEFT_BY_RUNS = ['installedVersion', 'bootstrapped', 'localFacts', 'masterConfig', 'nodeConfig', 'images'];

/** An upgrade needs an earlier version and an install refuses one, so neither can go alone. */
const freshInstall: Cut = ({ machine, machines, ...rest }) => ({
  ...rest,
  playbook: 'install',
  ...(machine && { machine: omit(machine, LEFT_BY_RUNS) }),
  ...(machines && { machines: mapValues(machines, (spec) => omit(spec, LEFT_BY_RUNS)) }),
});

export function cutsOf(drawn: DrawnCase): Cut[] {
  const within = (layer: Situation): LayerCut[] =>
    // What a user has given stays.
    drawn.inventory === undefined
      ? [...variableCuts(layer), ...machineCuts(layer)]
      : [...variableCuts({ registry: layer.registry })];
  const ofSteps = (drawn.steps ?? []).flatMap((step, at) =>
    within(step).map(
      (cut): Cut =>
        (history) => ({ ...history, steps: history.steps?.with(at, cut(history.steps[at] as DrawnStep)) }),
    ),
  );
  const isInstall = (drawn.playbook ?? 'install') === 'install' || drawn.steps !== undefined;
  const toInstall: Cut[] = isInstall ? [] : [freshInstall, (later) => ({ ...later, playbook: 'install' })];
  const toPinned: Cut[] = drawn.ansible && drawn.inventory === undefined ? [({ ansible: _, ...rest }) => rest] : [];
  return [...within(drawn), ...ofSteps, ...toInstall, ...toPinned];
}
