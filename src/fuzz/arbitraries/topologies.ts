import type fc from 'fast-check';
import isEqual from 'lodash/isEqual.js';
import mapValues from 'lodash/mapValues.js';
import pickBy from 'lodash/pickBy.js';
import range from 'lodash/range.js';
import { type Dice, rolled } from './dice.ts';

/** Inventory groups, by the labels of their hosts. */
export type Topology = Readonly<Record<string, readonly string[]>>;

export const allInOne = (): Topology => ({ masters: ['master'], etcd: ['master'], nodes: ['master'] });

/** Now and then one name is the start or the end of another. */
function labels(dice: Dice, role: string, count: number): string[] {
  if (count === 1) return [role];
  const label = dice.weighted(
    [6, (at: number) => `${role}${at + 1}`],
    [1, (at: number) => `${role}${10 ** at}`],
    [1, (at: number) => `${'new'.repeat(at)}${role}`],
  );
  return range(count).map(label);
}

/** A cluster that the installer's documentation allows. */
function soundTopology(dice: Dice): Topology {
  if (dice.chance(0.5)) return allInOne();
  const masters = labels(dice, 'master', dice.weighted([6, 1], [2, 2], [2, 3]));
  const others = [
    ...labels(dice, 'infra', dice.weighted([5, 0], [1, 1])),
    ...labels(dice, 'node', dice.weighted([3, 0], [5, 1], [1, 2])),
  ];
  const etcd = dice.weighted(
    [10, masters],
    [1, masters.toReversed()],
    [1, masters.slice(0, 1)],
    [3, labels(dice, 'etcd', dice.weighted([4, 1], [1, 3]))],
    [others.length, others.slice(-1)],
  );
  return {
    masters,
    etcd: [...etcd],
    nodes: dice.chance(0.8) ? [...masters, ...others] : [...others, ...masters],
    ...(dice.chance(masters.length > 1 ? 0.6 : 0.05) && { lb: ['lb'] }),
    ...(dice.chance(0.08) && { nfs: dice.pick([['nfs'], masters.slice(0, 1)]) }),
  };
}

/** Groups that are missing, or that belong to another playbook or need settings. */
function oddTopology(dice: Dice): Topology {
  const sound = dice.chance(0.7) ? allInOne() : soundTopology(dice);
  const change = dice.pick<Topology>([
    { nodes: ['node'] },
    { nfs: ['nfs', 'nfs2'] },
    { glusterfs: ['gluster'] },
    { glusterfs_registry: ['gluster'] },
    { new_nodes: ['later'] },
    { new_masters: ['later'], new_nodes: ['later'] },
    { new_etcd: ['later'] },
    { etcd: [] },
    { masters: [] },
  ]);
  return pickBy({ ...sound, ...change }, ({ length }) => length > 0);
}

export function someTopology(dice: Dice, isOdd = dice.chance(0.05)): Topology {
  return isOdd ? oddTopology(dice) : soundTopology(dice);
}

function smallerTopologies(topology: Topology): Topology[] {
  if (isEqual(topology, allInOne())) return [];
  const without = (label: string): Topology =>
    pickBy(
      mapValues(topology, (members) => members.filter((member) => member !== label)),
      ({ length }) => length > 0,
    );
  const fewer = [...new Set(Object.values(topology).flat())].map(without);
  return [allInOne(), ...fewer.filter(({ masters, etcd, nodes }) => masters && etcd && nodes)];
}

export function topologies(): fc.Arbitrary<Topology> {
  return rolled(someTopology, smallerTopologies);
}
