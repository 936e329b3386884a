import type { Dict } from '../../ansible/python/value.ts';
import type { Behaviours } from '../../builds/behaviours.ts';
import type { Stored } from '../../contract/machine.ts';
import type { Reason } from '../runtime/trace.ts';
import type { Calls } from '../tasks/bindings.ts';
import type { Common } from './common.ts';
import type { Context } from './context.ts';
import type { NameKey } from './node.ts';

/** What differs in the `openshift_facts` of release lines that differ in shape. */
export interface FactsModule {
  readonly calls: (does: Behaviours) => Calls;
  /** The keys that it drops from a fact file's `master` section. */
  readonly obsoleteKeys: (does: Behaviours) => readonly string[];
  /** Throws a `Crash` where it will not save a fact file. */
  readonly validate?: (stored: Stored) => void;
  readonly common: (context: Context) => Common;
  /** All of the section but its URLs. */
  readonly master: (stored: Dict, common: Common, context: Context) => Dict;
  /** Where `nodeNameKey` gives a key of `common`. */
  readonly nodeNameReason: (key: NameKey, does: Behaviours) => Reason;
  readonly nodeNameKey: (stored: Stored, does: Behaviours) => NameKey;
}
