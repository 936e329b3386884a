import { deriveCommon } from '../facts/common.ts';
import { deriveMaster } from '../facts/master.ts';
import type { FactsModule } from '../facts/module.ts';
import { nodeNameKey, nodeNameReason } from '../facts/node.ts';
import { OBSOLETE_KEYS } from '../facts/store.ts';
import { callsOf } from '../tasks/bindings.ts';

export const FACTS_OF_STATIC_PODS: FactsModule = {
  calls: callsOf,
  obsoleteKeys: () => OBSOLETE_KEYS,
  common: deriveCommon,
  master: deriveMaster,
  nodeNameKey,
  nodeNameReason,
};
