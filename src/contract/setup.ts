import type { Inventory } from '../ansible/inventory/inventory.ts';
import type { AnsibleVersion } from '../ansible/versions.ts';
import { memo } from '../support/memo.ts';
import type { Machine, MachineSpec } from './machine.ts';
import type { Plugin } from './plugin.ts';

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

/** What a host's repository answers, whatever it is asked for. */
export function repositoryVersion({ openshift }: Registry, release: { readonly version: string }): string {
  return openshift ?? release.version;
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
  /** A table has left the groups to factsim, so no refusal may rest on what they lack. */
  readonly hasDefaultGroups?: boolean;
  /** Unless `registry` names a version, the repository is taken to have whichever of the build's line is asked for. */
  readonly trustsPins?: boolean;
  /** The hosts whose node group a table has left to factsim, so that their labels are not known. */
  readonly defaultNodeGroups?: ReadonlySet<string>;
  /** As Ansible's `--limit`: the only hosts to run on. */
  readonly limit?: ReadonlySet<string>;
  /** Numbers the hosts, for their made-up addresses. By default a run counts them as it meets them. */
  readonly positionOf?: (host: string) => number;
  readonly registry: Registry;
  /** What `lookup('env')` sees. */
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The user's own invariants, to which every run is held as well. */
  readonly plugins?: readonly Plugin[];
}

/** The setup as it is read on a build that pins this Ansible. Throws an `InputError` if it cannot be read there. */
export function readOn(setup: Setup, pinned: AnsibleVersion): Setup {
  const inventory = setup.inventory.under(setup.ansible ?? pinned);
  return inventory === setup.inventory ? setup : { ...setup, inventory };
}

/** Whether the playbook is meant to find the host installed: any host in an upgrade, and an old node in a scale-up. */
export function isMeantToBeInstalled({ playbook, inventory }: Setup, host: string): boolean {
  if (!playbook.startsWith('scaleup')) return playbook.startsWith('upgrade');
  return oldNodesOf(inventory).has(host);
}

const oldNodesOf = memo(({ groups }: Inventory): ReadonlySet<string> => {
  const members = (...names: string[]): string[] => names.flatMap((name) => groups.get(name) ?? []);
  const added = new Set(members('new_masters', 'new_nodes'));
  return new Set(members('masters', 'nodes').filter((host) => !added.has(host)));
});

/**
 * Gathered facts seldom tell the version, and may miss a host. Whoever upgrades such a host has one of `line`, or of its node's, on it,
 * and whoever adds hosts, or upgrades just the nodes, has the version that the inventory names.
 */
export function likelyVersion(host: string, machine: Machine, setup: Setup, line: string): string | undefined {
  const isUpgrade = setup.playbook.startsWith('upgrade');
  const isUnknown = machine.facts !== undefined || (machine.assumed.whole && (setup.machines.size > 0 || !isUpgrade));
  if (machine.installedVersion !== undefined || !isUnknown || !isMeantToBeInstalled(setup, host))
    return machine.installedVersion;
  const named = isUpgrade ? setup.playbook === 'upgrade-nodes' && 'openshift_version' : 'openshift_release';
  const release = named && setup.inventory.definition(host, named)?.value;
  return (
    (typeof release === 'string' && /^v?(\d+(?:\.\d+)+)$/.exec(release)?.[1]) ||
    (machine.observed?.node?.shows?.line ?? line)
  );
}
