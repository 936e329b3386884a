import { firstSet } from '../../contract/settings.ts';
import type { Invariant } from '../invariant.ts';

export const idleSetting = {
  id: 'idle-setting',
  severity: 'warning',
  yields: true,
  claim: 'A variable that works only together with another variable is not set without it.',
  symptom: 'The run goes on as if the line were not there.',
  check: ({ extent, given, groups: { firstMaster } }, _cluster, report) => {
    if (extent !== 'whole' || !firstMaster) return;
    for (const { variables, isIdle, because, remedy } of given.review.dependents()) {
      const variable = firstSet(firstMaster, ...variables.filter(given.review.reads));
      if (!variable || !isIdle(firstMaster)) continue;
      report(firstMaster, {
        cause: 'companion-missing',
        message: `${variable} has no effect: ${because}`,
        why: 'The installer does not check that the two agree.',
        remedy,
        variable,
      });
    }
  },
} as const satisfies Invariant;
