import { extraVarsOf } from '../ansible/inventory/extra-vars.ts';
import type { Inventory } from '../ansible/inventory/inventory.ts';
import { lookUpFile } from '../ansible/inventory/lookups.ts';
import { PythonError, Unknowable } from '../ansible/python/errors.ts';
import type { Build } from '../builds/build.ts';
import { bareSwitchesAmong } from '../builds/variables/bare-switches.ts';
import { isClusterWide } from '../builds/variables/cluster-wide.ts';
import { dependentsAmong } from '../builds/variables/dependents.ts';
import { isReadBy } from '../builds/variables/readers.ts';
import { unreadIn } from '../builds/variables/unread.ts';
import type { Refusal } from '../contract/refusal.ts';
import type { Review, UnreadVariable } from '../contract/review.ts';
import type { Setup } from '../contract/setup.ts';
import { runPlaybook } from '../installer/playbooks/registry.ts';
import { SANITY_CHECKS_FILE } from '../installer/steps/sanity.ts';
import { InputError } from '../support/errors.ts';
import { memo } from '../support/memo.ts';

const ownersIn = memo((inventory: Inventory) => new Set(inventory.allDefinitions.map(({ owner }) => owner)));

function refusalsIfChecked(setup: Setup, build: Build): Refusal[] {
  const inventory = setup.inventory.withExtraVars(extraVarsOf({ skip_sanity_checks: false }));
  try {
    const { refusals } = runPlaybook({ ...setup, inventory }, build);
    return refusals.list().filter(({ at }) => at === SANITY_CHECKS_FILE);
  } catch (error) {
    // The checks need a value that cannot be known.
    if (error instanceof InputError) return [];
    throw error;
  }
}

export function reviewOf(setup: Setup, build: Build): Review {
  const { inventory } = setup;
  let unread: readonly UnreadVariable[] | undefined;
  return {
    unread: () => (unread ??= unreadIn(inventory, build.tag)),
    reads: (variable) => isReadBy(variable, build.tag),
    isClusterWide: (variable) => isClusterWide(variable) && isReadBy(variable, build.tag),
    dependents: () => dependentsAmong(inventory.mentioned, build.tag),
    bareSwitches: () => bareSwitchesAmong(inventory.mentioned, build.tag),
    setsVariables: (group) => ownersIn(inventory).has(`group ${group}`),
    slips: () => inventory.slips,
    firstHolders: (hosts) => inventory.firstHolders(hosts.map(({ name }) => name)),
    skippedRefusals: () => refusalsIfChecked(setup, build),
    fileText: (path) => {
      try {
        return lookUpFile(path, new Map(), inventory);
      } catch (error) {
        if (error instanceof Unknowable || error instanceof PythonError) return undefined;
        throw error;
      }
    },
  };
}
