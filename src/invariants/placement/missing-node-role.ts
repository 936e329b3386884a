import type { Placed } from '../../cluster/placement.ts';
import type { Invariant } from '../invariant.ts';
import { hitsOnlyApplications, PENDING, shortagesOf } from './unplaced.ts';

/** A cluster is of use without an extra that nobody asked for, and that the run does not wait for. */
function isNeeded({ kind, selector, unplaced }: Placed): boolean {
  return kind !== 'applications' && Boolean(unplaced ?? selector.isSet ?? (kind === 'router' || kind === 'registry'));
}

export const missingNodeRole = {
  id: 'missing-node-role',
  severity: 'error',
  claim: 'Each component that is switched on finds a schedulable node by its default selector.',
  symptom: PENDING,
  check: (result, _cluster, report) => {
    for (const shortage of shortagesOf(result)) {
      const { isChosen, workloads, host, breach } = shortage;
      if (isChosen || hitsOnlyApplications(shortage)) continue;
      report(host, workloads.some(isNeeded) ? breach : { ...breach, severity: 'warning' });
    }
  },
} as const satisfies Invariant;
