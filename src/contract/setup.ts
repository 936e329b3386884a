import type { Inventory } from '../ansible/inventory/inventory.ts';
import type { AnsibleVersion } from '../ansible/versions.ts';
import type { Machine, MachineSpec } from './machine.ts';

export const PLAYBOOKS = [
  'prerequisites',
  'install',
  'scaleup-node',
  'scaleup-master',
  'scaleup-etcd',
  'upgrade',
  'upgrade-control-plane',
  'upgrade-nodes',
] as const;
export type Playbook = (typeof PLAYBOOKS)[number];

/** The newest versions on offer. */
export interface Registry {
  /** By default the build's own. */
  readonly openshift?: string;
  /** Unknown unless given. */
  readonly etcd?: string;
}

/** Everything about a case but its build, parsed once. */
export interface Setup {
  readonly inventory: Inventory;
  readonly machines: ReadonlyMap<string, MachineSpec>;
  readonly playbook: Playbook;
  /** Runs just the steps that resolve facts. */
  readonly only?: 'facts';
  /** Whose rules read the inventory. By default the version that the build pins. */
  readonly ansible?: AnsibleVersion;
  /** As Ansible's `--limit`: the only hosts to run on. */
  readonly limit?: ReadonlySet<string>;
  readonly registry: Registry;
  /** What `lookup('env')` sees. */
  readonly env: Readonly<Record<string, string | undefined>>;
}

/** Gathered facts seldom tell the version, and may miss a host. Whoever upgrades such a host has one of `line` on it. */
export function likelyVersion(machine: Machine, { playbook, machines }: Setup, line: string): string | undefined {
  const isUnknown = machine.facts !== undefined || (machine.assumed.whole && machines.size > 0);
  return machine.installedVersion ?? (isUnknown && playbook.startsWith('upgrade') ? line : undefined);
}
