/** The runs that lead up to a case: an install, and then upgrades, each on the machines as the one before left them. */
import pickBy from 'lodash/pickBy.js';
import { extraVarsOf } from '../ansible/inventory/extra-vars.ts';
import type { Inventory } from '../ansible/inventory/inventory.ts';
import { compareVersions } from '../ansible/python/loose-version.ts';
import { allBuilds, type Build } from '../builds/build.ts';
import type { Problem } from '../contract/refusal.ts';
import type { Playbook, Setup } from '../contract/setup.ts';
import { hasPlaybook } from '../installer/playbooks/registry.ts';
import { ask, type Inquiry } from '../simulation/inquiry.ts';
import type { Simulation } from '../simulation/simulation.ts';

export interface Hop {
  readonly build: Build;
  readonly playbook: Playbook;
  /** Without one of its own it borrows the case's. */
  readonly inventory?: Inventory;
  /** The path of its inventory, or whatever else names the case. */
  readonly source: string;
}

export interface Journey {
  /** They end early at one that is refused, or before one that skips a line. */
  readonly runs: readonly Simulation[];
  /** The case, on the machines as those runs leave them. */
  readonly setup: Setup;
}

export function hopTitle({ playbook, build }: Hop, index: number): string {
  return `hop ${index + 1} (${playbook} with ${build.tag})`;
}

/** Negative if `to` is of an earlier line. */
export function linesBetween(from: Build, to: Build): number {
  const minor = ({ line }: Build): number => Number(line.split('.')[1]);
  return minor(to) - minor(from);
}

/** Why a cluster of one build cannot take the next hop. The upgrade of a line of services makes two rounds if it must. */
export function skippedLine(from: Build, { build, playbook }: Pick<Hop, 'build' | 'playbook'>): Problem | undefined {
  const reach = build.does.controlPlane === 'services' ? 2 : 1;
  if (!playbook.startsWith('upgrade') || linesBetween(from, build) <= reach) return undefined;
  const between = allBuilds().findLast(
    (other) => hasPlaybook('upgrade', other) && compareVersions(other.line, build.line) < 0,
  );
  return {
    reason: 'upgrade-version',
    message: `an upgrade cannot skip a release line, and this one goes from ${from.line} to ${build.line}`,
    remedy: between
      ? `Upgrade to ${between.line} first: add a hop such as --from ${between.tag}.`
      : `Upgrade through each line before ${build.line} first.`,
  };
}

function versionVariables(release: string, version: string, packages: string): Record<string, string> {
  return {
    openshift_release: release,
    openshift_version: version,
    openshift_image_tag: `v${version}`,
    openshift_pkg_version: `-${packages}`,
  };
}

export const VERSION_VARIABLES: readonly string[] = Object.keys(versionVariables('', '', ''));

/** The case's versions are meant for later, so the hop takes its build's. Only an install of static pods can let them float. */
function borrowed(inventory: Inventory, { build, playbook }: Hop): Inventory {
  const { line, version, does } = build;
  if (playbook === 'install' && !(does.controlPlane === 'services' && hasPlaybook('upgrade', build)))
    return inventory.withExtraVars(extraVarsOf(versionVariables(line, line, `${line}*`)));
  const named = pickBy(versionVariables(line, version, version), (_, name) => inventory.mentioned.has(name));
  return inventory.withExtraVars(extraVarsOf(named));
}

/** The hosts of the `new_*` groups came later, and only an upgrade expects to find them done. */
function oldHosts({ playbook, limit }: Setup, inventory: Inventory): Setup['limit'] {
  if (playbook.startsWith('upgrade')) return limit;
  const added = new Set(['new_masters', 'new_nodes'].flatMap((group) => inventory.groups.get(group) ?? []));
  return new Set([...(limit ?? inventory.hosts)].filter((host) => !added.has(host)));
}

export function* travel(hops: readonly Hop[], setup: Setup): Inquiry<Journey> {
  const runs: Simulation[] = [];
  const known = new Map(setup.machines);
  // Hosts come and go between the inventories.
  const machinesIn = (inventory: Inventory): Setup['machines'] =>
    new Map([...known].filter(([host]) => inventory.has(host) || setup.machines.has(host)));
  for (const hop of hops) {
    const last = runs.at(-1);
    if (last && (last.failure || skippedLine(last.build, hop))) break;
    const inventory = hop.inventory ?? borrowed(setup.inventory, hop);
    const [machines, limit] = [machinesIn(inventory), oldHosts(setup, inventory)];
    const { playbook, build } = hop;
    const run = yield* ask({ ...setup, inventory, machines, limit, playbook, registry: {}, trustsPins: true }, build);
    for (const [host, machine] of run.setupAfter.machines) known.set(host, machine);
    runs.push(run);
  }
  return { runs, setup: hops.length > 0 ? { ...setup, machines: machinesIn(setup.inventory) } : setup };
}

/** What keeps the cluster from arriving at the next hop after those runs, and which hop is at fault. */
export function obstacleOf(hops: readonly Hop[], runs: readonly Simulation[]) {
  const [last, next] = [runs.at(-1), hops[runs.length]];
  if (last?.failure) return { index: runs.length - 1, problem: last.failure };
  const problem = last && next && skippedLine(last.build, next);
  return problem && { index: runs.length, problem };
}
