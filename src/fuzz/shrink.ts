/** Shrinks a case as a value, so that what is saved stays small whatever becomes of the generators. */

import chunk from 'lodash/chunk.js';
import isEqual from 'lodash/isEqual.js';
import mapValues from 'lodash/mapValues.js';
import omit from 'lodash/omit.js';
import pickBy from 'lodash/pickBy.js';
import { isTruthy, type Value } from '../ansible/python/value.ts';
import type { MachineSpec } from '../contract/machine.ts';
import type { DrawnCase } from './arbitraries/cases.ts';

/** Without these a machine would rest on assumptions. */
const IDENTITY = ['hostname', 'fqdn', 'ip'];

/** Variables of which the installer refuses one without the others. */
const GO_TOGETHER = [/cloudprovider|clusterid/, /session_\w+_secrets/, /(api|console)_port/];

/** lodash would take the dots in a host's name for a path. */
function dropKey<T>(record: Record<string, T> | undefined, key: string): Record<string, T> {
  return pickBy(record, (_, name) => name !== key);
}

function* fewerHosts(drawn: DrawnCase): Generator<DrawnCase> {
  const { groups, machines = {}, hostVars, ...rest } = drawn;
  if (!groups) return;
  for (const [host, machine] of Object.entries(machines))
    yield { ...rest, vars: { ...rest.vars, ...hostVars?.[host] }, machine };
  for (const host of Object.keys(machines)) {
    const left = pickBy(
      mapValues(groups, (members) => members.filter((member) => member !== host)),
      isTruthy,
    );
    if (left.masters && left.nodes)
      yield { ...rest, groups: left, machines: dropKey(machines, host), hostVars: dropKey(hostVars, host) };
  }
}

/** Takes one part away. It fits any case with the same hosts, so that many can be made at once. */
type Cut = (drawn: DrawnCase) => DrawnCase;

function* variableCuts({ vars = {}, extraVars, hostVars, files, registry }: DrawnCase): Generator<Cut> {
  if (vars.openshift_deployment_type !== 'origin')
    yield (drawn) => ({ ...drawn, vars: { ...drawn.vars, openshift_deployment_type: 'origin' } });
  for (const pattern of GO_TOGETHER) {
    const names = Object.keys(vars).filter((name) => pattern.test(name));
    if (names.length > 1) yield (drawn) => ({ ...drawn, vars: omit(drawn.vars, names) });
  }
  for (const name in vars)
    if (name !== 'openshift_deployment_type') yield (drawn) => ({ ...drawn, vars: dropKey(drawn.vars, name) });
  for (const name in extraVars) yield (drawn) => ({ ...drawn, extraVars: dropKey(drawn.extraVars, name) });
  for (const name in files) yield (drawn) => ({ ...drawn, files: dropKey(drawn.files, name) });
  for (const key in registry) yield (drawn) => ({ ...drawn, registry: omit(drawn.registry, key) });
  for (const [host, own] of Object.entries(hostVars ?? {}))
    for (const name in own)
      yield (drawn) => ({ ...drawn, hostVars: { ...drawn.hostVars, [host]: dropKey(drawn.hostVars?.[host], name) } });
}

function* machineCuts({ machine: only, machines = {} }: DrawnCase): Generator<Cut> {
  for (const [host, machine] of only ? [['', only] as const] : Object.entries(machines)) {
    const changing =
      (change: (spec: MachineSpec) => MachineSpec): Cut =>
      (drawn) =>
        host
          ? { ...drawn, machines: { ...drawn.machines, [host]: change(drawn.machines?.[host] ?? {}) } }
          : { ...drawn, machine: change(drawn.machine ?? {}) };
    const name = host || 'master.example.com';
    if (machine.hostname !== name || machine.fqdn !== name)
      yield changing((spec) => ({ ...spec, hostname: name, fqdn: name }));
    for (const key in machine) if (!IDENTITY.includes(key)) yield changing((spec) => omit(spec, key));
    for (const key of ['images', 'localFacts'] as const)
      for (const part in machine[key])
        yield changing((spec) => (spec[key] ? { ...spec, [key]: dropKey<unknown>(spec[key], part) } : spec));
  }
}

function cutsOf(drawn: DrawnCase): Cut[] {
  const toInstall: Cut[] = drawn.playbook?.startsWith('upgrade')
    ? [(upgrade) => ({ ...upgrade, playbook: 'install' })]
    : [];
  return [...variableCuts(drawn), ...machineCuts(drawn), ...toInstall];
}

function tidied(drawn: DrawnCase): DrawnCase {
  const tidy = {
    ...drawn,
    hostVars: pickBy(drawn.hostVars, isTruthy),
    playbook: drawn.playbook === 'install' ? undefined : drawn.playbook,
  };
  return { ...pickBy(tidy, (value) => isTruthy(value as Value)), build: drawn.build };
}

/** The case with all taken away that `stillHolds` can do without. */
export function shrink(drawn: DrawnCase, stillHolds: (candidate: DrawnCase) => boolean): DrawnCase {
  for (const candidate of fewerHosts(drawn)) if (stillHolds(candidate)) return shrink(candidate, stillHolds);
  let least = drawn;
  for (const cut of cutsOf(drawn)) {
    const candidate = cut(least);
    if (!isEqual(candidate, least) && stillHolds(candidate)) least = candidate;
  }
  return least === drawn ? tidied(drawn) : shrink(least, stillHolds);
}

/** As `shrink`, where each trial is dear: it takes away all parts at once, then halves, and so on. */
export async function shrinkInBigSteps(
  drawn: DrawnCase,
  stillHolds: (candidate: DrawnCase) => Promise<boolean>,
): Promise<DrawnCase> {
  for (const candidate of fewerHosts(drawn))
    if (await stillHolds(candidate)) return shrinkInBigSteps(candidate, stillHolds);
  let least = drawn;
  const attempt = async (cuts: readonly Cut[]): Promise<void> => {
    const candidate = cuts.reduce((smaller, cut) => cut(smaller), least);
    if (isEqual(candidate, least)) return;
    if (await stillHolds(candidate)) least = candidate;
    else if (cuts.length > 1) for (const half of chunk(cuts, Math.ceil(cuts.length / 2))) await attempt(half);
  };
  await attempt(cutsOf(drawn));
  return least === drawn ? tidied(drawn) : shrinkInBigSteps(least, stillHolds);
}
