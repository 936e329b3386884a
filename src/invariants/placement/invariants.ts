import { invalidNodeGroup } from './invalid-node-group.ts';
import { masterNodeMismatch } from './master-node-mismatch.ts';
import { missingNodeRole } from './missing-node-role.ts';
import { noNodeForApplications } from './no-node-for-applications.ts';
import { runtimeMismatch } from './runtime-mismatch.ts';
import { selectorMatchesNoNode } from './selector-matches-no-node.ts';
import { tooFewNodes } from './too-few-nodes.ts';

export const PLACEMENT_INVARIANTS = [
  masterNodeMismatch,
  invalidNodeGroup,
  runtimeMismatch,
  missingNodeRole,
  selectorMatchesNoNode,
  tooFewNodes,
  noNodeForApplications,
];
