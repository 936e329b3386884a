import { memo } from '../support/memo.ts';
import type { Build } from './build.ts';
import { componentRules } from './components.ts';
import {
  checksRolesImages,
  fixesOriginRepository,
  imageRowsOf,
  keepsRepositoryTags,
  waitsForSyncPods,
} from './image-table.ts';
import { approvalCallsKubelets } from './kubelet-probe.ts';
import { layoutOf } from './layout.ts';
import { placementRules } from './placement.ts';

const TABLES = [
  placementRules,
  layoutOf,
  imageRowsOf,
  checksRolesImages,
  fixesOriginRepository,
  keepsRepositoryTags,
  waitsForSyncPods,
];

/** The same for two builds that agree in what only the claims look up. No behaviour tells such builds apart. */
export const claimRules = memo((build: Build): string =>
  JSON.stringify([...TABLES.map((table) => table(build)), componentRules(build.tag), approvalCallsKubelets(build.tag)]),
);
