import isEmpty from 'lodash/isEmpty.js';
import type { Build } from '../builds/build.ts';
import type { Setup } from '../contract/setup.ts';
import { limitsOf } from '../invariants/unchecked.ts';
import { type Explanation, stepsTo, tracedRun } from './explanation.ts';
import { usesOf } from './variable-uses.ts';

/** By default it is the first master's, or if that has none the first host's that has. */
export function explainVariable(setup: Setup, build: Build, name: string, hostName: string | undefined): Explanation {
  const { groups } = setup.inventory;
  const hosts = ['new_masters', 'masters', 'new_nodes', 'nodes', 'etcd', 'lb', 'nfs'].flatMap(
    (group) => groups.get(group) ?? [],
  );
  const holder = hosts.find((one) => setup.inventory.definition(one, name));
  const { simulation, host, events } = tracedRun(setup, build, hostName ?? holder);
  const [subject, endsUpIn] = [`vars.${name}`, usesOf(name, simulation, host, events)];
  const steps = stepsTo(simulation, host, subject, events);
  const last = steps.findLast((step) => step.subject === subject && !step.isOverridden);
  const add = (why: string): number =>
    steps.push({ subject, host: host.name, value: last?.value ?? null, why, during: 'this run' });
  const isRead = simulation.result.given.review.reads(name) || name.startsWith('ansible_');
  if (!last) add(`nothing sets it for this host${isRead ? ', so any default of the installer holds' : ''}`);
  if (isEmpty(endsUpIn) && (last || !isRead))
    add(isRead ? 'it is read, but for no value that the model follows on this host' : 'this build does not read it');
  const { failure } = simulation;
  return {
    fact: name,
    host: host.name,
    build: build.tag,
    value: last?.value ?? null,
    steps,
    endsUpIn,
    failure,
    ...limitsOf(simulation),
  };
}
