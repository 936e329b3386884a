/** When a task runs, as its `when` has it. */
import { isTruthy, type Value } from '../../ansible/python/value.ts';
import type { AnsibleVersion } from '../../ansible/versions.ts';
import type { Host } from '../runtime/host.ts';

export type Condition = (host: Host) => boolean;

/** Through Ansible's `bool` filter. */
export function on(variable: string, fallback = false): Condition {
  return (host) => host.vars.flag(variable, fallback);
}

/** Without that filter, so that even the text "false" counts. */
export function truthy(variable: string, fallback: Value = false): Condition {
  return (host) => isTruthy(host.vars.has(variable) ? host.vars.peek(variable) : fallback);
}

export function isSet(variable: string): Condition {
  return (host) => host.vars.has(variable);
}

export function equals(variable: string, value: Value, fallback?: Value): Condition {
  return (host) => (host.vars.has(variable) ? host.vars.peek(variable) : fallback) === value;
}

export function underAnsible(...versions: AnsibleVersion[]): Condition {
  return ({ run, does }) => versions.includes(run.setup.ansible ?? does.ansible);
}

export function not(condition: Condition): Condition {
  return (host) => !condition(host);
}

export function allOf(...conditions: Condition[]): Condition {
  return (host) => conditions.every((condition) => condition(host));
}

export function oneOf(...conditions: Condition[]): Condition {
  return (host) => conditions.some((condition) => condition(host));
}

/** Groups that a table leaves to factsim do not show that the cluster has no others. */
export function lacksGroup(group: string): Condition {
  return ({ run }) => !run.setup.hasDefaultGroups && !run.inventory.groups.get(group)?.length;
}
