import type { Invariant } from '../invariant.ts';
import { hitsOnlyApplications, PENDING, shortagesOf } from './unplaced.ts';

/** Only a warning, since a project can bring its own selector, and nodes can be added later. */
export const noNodeForApplications = {
  id: 'no-node-for-applications',
  severity: 'warning',
  claim: "The default selector of projects matches a schedulable node, so that users' pods can run.",
  symptom: PENDING,
  check: (result, _cluster, report) => {
    for (const { host, breach } of shortagesOf(result).filter(hitsOnlyApplications)) report(host, breach);
  },
} as const satisfies Invariant;
