/** The variables that Ansible provides itself. */
import { dirname } from 'node:path';
import { memo } from '../../support/memo.ts';
import { Unknowable } from '../python/errors.ts';
import { Bytes, PyDict, type PyObject } from '../python/objects.ts';
import type { Inventory } from './inventory.ts';

/** Groups that a playbook has added to the inventory's. */
export type AddedGroups = () => readonly (readonly [string, readonly string[]])[];

/** Ansible's ends in a random digest. */
export const OMIT = '__omit_place_holder__';

/** Ansible names its own two groups with byte strings. */
const groupName = (name: string) => (name === 'all' || name === 'ungrouped' ? new Bytes(name) : name);

function sourceOf(inventory: Inventory, host: string): string | undefined {
  return inventory.has(host) ? inventory.files?.absolute(inventory.locationOf(host).file) : undefined;
}

function unknown(name: string): [string, () => never] {
  const refuse = () => {
    throw new Unknowable(`${name} depends on the control host`);
  };
  return [name, refuse];
}

const NO_GROUPS: ReturnType<AddedGroups> = [];

/** The lists are frozen, not copied: each of many hosts may read `groups`. */
const groupsOf = memo((inventory: Inventory) =>
  memo(
    (added: ReturnType<AddedGroups>) =>
      new PyDict(
        [...inventory.groups, ...added].map(([name, hosts]) => ({
          key: groupName(name),
          value: Object.freeze(hosts) as string[],
        })),
      ),
  ),
);

const groupNamesOf = memo((names: readonly string[]) => names.map(groupName));

/** Each gives the same object for hosts to which it is the same, so that they can share what is made of it. */
export const MAGIC = new Map<string, (inventory: Inventory, host: string, added?: AddedGroups) => PyObject | undefined>(
  [
    ['inventory_hostname', (_, host) => host],
    ['inventory_hostname_short', (_, host) => host.split('.')[0]],
    ['group_names', (inventory, host) => groupNamesOf(inventory.groupNames(host))],
    ['groups', (inventory, _, added) => groupsOf(inventory)(added?.() ?? NO_GROUPS)],
    ['omit', () => OMIT],
    ['inventory_file', sourceOf],
    [
      'inventory_dir',
      (inventory, host) => {
        const source = sourceOf(inventory, host);
        return source && dirname(source);
      },
    ],
    ...['playbook_dir', 'ansible_playbook_python', 'ansible_version'].map(unknown),
  ],
);

/** Ansible adds these while a play runs, so a template that reads one is not at fault. */
export const PLAY_VARIABLES = new Set([
  'vars',
  'ansible_facts',
  'play_hosts',
  'ansible_play_hosts',
  'ansible_play_batch',
  'role_path',
]);

export function isMagic(name: string): boolean {
  return MAGIC.has(name) || name === 'hostvars';
}
