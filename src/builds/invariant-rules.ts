/** Builds of one era run alike, but the invariants may still judge their clusters by other rules. */
import type { Inventory } from '../ansible/inventory/inventory.ts';
import { memo } from '../support/memo.ts';
import type { Build } from './build.ts';
import { componentRules } from './components.ts';
import { checksRolesImages, fixesOriginRepository, keepsRepositoryTags, waitsForSyncPods } from './image-table.ts';
import { imageRowsOf } from './image-table-with-services.ts';
import { approvalCallsKubelets } from './kubelet-probe.ts';
import { layoutOf } from './layout.ts';
import { placementRules } from './placement.ts';
import { variableTreatment } from './variables/treatment.ts';

const IMAGE_RULES = [checksRolesImages, fixesOriginRepository, keepsRepositoryTags, waitsForSyncPods];

const rulesOf = memo((build: Build): string =>
  [
    ...[placementRules(build), layoutOf(build), componentRules(build.tag)].map(Object.values),
    approvalCallsKubelets(build.tag),
    IMAGE_RULES.map((holds) => holds(build)),
    imageRowsOf(build).map(({ builds }) => builds),
  ].join(),
);

/** The same for two builds of an era whose whole runs of an inventory get the same findings. */
export function invariantTreatment(inventory: Inventory, build: Build): string {
  return rulesOf(build) + variableTreatment(inventory, build.tag);
}
