import { type PlacedNode, placementOf } from '../../cluster/placement.ts';
import { NODE_GROUPS, type NodeGroup } from '../../contract/placement.ts';
import type { Result } from '../../contract/result.ts';
import { groupBy } from '../../support/group-by.ts';
import { memoLast } from '../../support/memo.ts';
import type { Breach } from '../invariant.ts';

/** The nodes that this run sets up or upgrades, by their group. */
export const configuredNodes = memoLast((result: Result): (readonly [NodeGroup, PlacedNode[]])[] => {
  const { nodes, groupConfigs } = placementOf(result);
  const touched = groupConfigs ? nodes.filter(({ host }) => host.effects.isNode) : [];
  return [...groupBy(touched, ({ group }) => group)].flatMap(([group, members]) => (group ? [[group, members]] : []));
});

export function assumingGroups(result: Result): string | false {
  const isOwn = result.groups.firstMaster?.setting(NODE_GROUPS) !== undefined;
  return isOwn && placementOf(result).groupConfigs === 'found' && `the cluster's groups are those of ${NODE_GROUPS}`;
}

/** With those nodes out of use, the run gives up on the first component that it waits for and that has no others. */
export function haltWithout(result: Result, lost: readonly PlacedNode[]): Pick<Breach, 'stopsAt' | 'place'> {
  const hosts = new Set(lost.map(({ host }) => host));
  const stranded = placementOf(result).workloads.find(
    ({ isDeployed, unplaced, nodes }) =>
      isDeployed &&
      unplaced &&
      unplaced.stopsAt !== 'node-selection' &&
      nodes.length > 0 &&
      nodes.every((host) => hosts.has(host)),
  );
  return stranded?.unplaced ?? { stopsAt: false };
}
