import type { Inventory } from '../../ansible/inventory/inventory.ts';
import { memoLast } from '../../support/memo.ts';
import { CONNECTION_SETTINGS } from '../runtime/connection.ts';
import type { Hosts, Step } from '../runtime/run.ts';

const settingsIn = memoLast(({ mentioned }: Inventory) =>
  CONNECTION_SETTINGS.filter((names) => names.some((name) => mentioned.has(name))),
);

/** Ansible evaluates the connection's settings before a host's first task. */
export function connect(select: Hosts): Step {
  return {
    name: 'connect',
    // Some plays have no role, and they connect too.
    roles: [],
    perform: (run) => {
      run.place = { at: 'playbooks/init/main.yml', task: "Set install initialization 'In Progress'" };
      for (const names of settingsIn(run.inventory)) {
        for (const host of select(run)) {
          const name = names.find((candidate) => host.vars.definition(candidate));
          if (name) host.vars.peek(name);
        }
      }
    },
  };
}
