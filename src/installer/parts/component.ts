import type { Condition } from '../refusals/conditions.ts';
import { firstMaster } from '../runtime/hosts.ts';
import type { Step } from '../runtime/run.ts';
import { type Part, part } from './part.ts';

/** Components are installed from the first master. */
export function componentRole(name: string, when: Condition, rest: Omit<Part, 'hosts' | 'when'> = {}): Step {
  return part(`roles/${name}`, {
    hosts: firstMaster,
    when,
    file: 'tasks/main.yml',
    reason: 'component-settings',
    ...rest,
  });
}

/** A component's switch is first read by the task that opens its playbook. */
export function componentPlaybook(name: string, when: Condition, rest: Omit<Part, 'hosts' | 'when'> = {}): Step {
  return part(`playbooks/${name}`, { hosts: firstMaster, when, file: 'private/config.yml', ...rest });
}
