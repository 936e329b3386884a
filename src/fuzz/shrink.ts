/** Shrinks a case as a value, so that what is saved stays small whatever becomes of the generators. */

import mapValues from 'lodash/mapValues.js';
import omit from 'lodash/omit.js';
import pickBy from 'lodash/pickBy.js';
import { isTruthy, type Value } from '../ansible/python/value.ts';
import type { DrawnCase } from './arbitraries/cases.ts';

/** Without these a machine would rest on assumptions. */
const IDENTITY = ['hostname', 'fqdn', 'ip'];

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

function* fewerVariables(drawn: DrawnCase): Generator<DrawnCase> {
  const { vars = {}, extraVars, hostVars, registry } = drawn;
  if (vars.openshift_deployment_type !== 'origin')
    yield { ...drawn, vars: { ...vars, openshift_deployment_type: 'origin' } };
  // A provider's variables can go only with it.
  const general = pickBy(vars, (_, name) => !/cloudprovider|clusterid/.test(name));
  if (Object.keys(general).length < Object.keys(vars).length) yield { ...drawn, vars: general };
  for (const name in vars) if (name !== 'openshift_deployment_type') yield { ...drawn, vars: dropKey(vars, name) };
  for (const name in extraVars) yield { ...drawn, extraVars: dropKey(extraVars, name) };
  for (const key in registry) yield { ...drawn, registry: omit(registry, key) };
  for (const [host, own] of Object.entries(hostVars ?? {}))
    for (const name in own) yield { ...drawn, hostVars: { ...hostVars, [host]: dropKey(own, name) } };
}

function* plainerMachines(drawn: DrawnCase): Generator<DrawnCase> {
  for (const [host, machine] of drawn.machine ? [['', drawn.machine] as const] : Object.entries(drawn.machines ?? {})) {
    const replaced = (next: typeof machine): DrawnCase =>
      host ? { ...drawn, machines: { ...drawn.machines, [host]: next } } : { ...drawn, machine: next };
    const name = host || 'master.example.com';
    if (machine.hostname !== name || machine.fqdn !== name) yield replaced({ ...machine, hostname: name, fqdn: name });
    for (const key in machine) if (!IDENTITY.includes(key)) yield replaced(omit(machine, key));
    for (const image in machine.images) yield replaced({ ...machine, images: dropKey(machine.images, image) });
    for (const role in machine.localFacts)
      yield replaced({ ...machine, localFacts: dropKey(machine.localFacts, role) });
  }
}

function* simpler(drawn: DrawnCase): Generator<DrawnCase> {
  yield* fewerHosts(drawn);
  yield* fewerVariables(drawn);
  yield* plainerMachines(drawn);
}

/** The case with all taken away that `stillHolds` can do without. */
export function shrink(drawn: DrawnCase, stillHolds: (candidate: DrawnCase) => boolean): DrawnCase {
  for (const candidate of simpler(drawn)) if (stillHolds(candidate)) return shrink(candidate, stillHolds);
  const tidy = {
    ...drawn,
    hostVars: pickBy(drawn.hostVars, isTruthy),
    playbook: drawn.playbook === 'install' ? undefined : drawn.playbook,
  };
  return { ...pickBy(tidy, (value) => isTruthy(value as Value)), build: drawn.build };
}
