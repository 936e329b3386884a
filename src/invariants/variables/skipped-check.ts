import { isTruthy } from '../../ansible/python/value.ts';
import type { Invariant } from '../invariant.ts';

const SKIP = 'skip_sanity_checks';

export const skippedCheck = {
  id: 'skipped-check',
  severity: 'warning',
  evenIfRefused: true,
  claim: 'The sanity checks would pass if `skip_sanity_checks` did not skip them.',
  symptom: 'The run goes on with a setting that the installer does not support.',
  check: ({ extent, given, groups, hosts, refusals }, _cluster, report) => {
    if (extent !== 'whole' || !given.variables.has(SKIP) || !isTruthy(groups.firstMaster?.setting(SKIP)?.value)) return;
    const byName = new Map(hosts.map((host) => [host.name, host]));
    const told = new Set(refusals.map(({ reason, variable }) => variable ?? reason));
    for (const { reason, variable, message, remedy, hosts: refused } of given.review.skippedRefusals()) {
      if (told.has(variable ?? reason)) continue;
      for (const host of refused.flatMap((name) => byName.get(name) ?? []))
        report(host, {
          cause: 'hidden-refusal',
          message: `${SKIP} hides a refusal (${reason}): ${message}`,
          why: 'Skipping the checks does not fix what they would find.',
          remedy,
          variable,
        });
    }
  },
} as const satisfies Invariant;
