import { type Placed, placementOf } from '../../cluster/placement.ts';
import type { HostResult } from '../../contract/result.ts';
import { groupBy } from '../../support/group-by.ts';
import type { Breach, Invariant } from '../invariant.ts';
import { hitsOnlyApplications, PENDING, shortagesOf } from './unplaced.ts';

const FORMS = {
  pairs: ['key=value text', 'node-role.kubernetes.io/infra=true'],
  dictionary: ['a dictionary', "{'node-role.kubernetes.io/infra': 'true'}, with no quotes around it"],
};

function malformed({ selector: { variable, form }, title, malformed: halt }: Placed): Breach {
  const [wanted, example] = FORMS[form];
  return {
    cause: 'malformed',
    message: `${variable} does not give ${title} its selector as ${wanted}`,
    why: 'Some selectors are text and others are dictionaries, and the installer hands each on as it is.',
    remedy: `Write the selector as in ${example}.`,
    variable,
    ...halt,
    symptom: 'The task fails, since oc cannot read the selector.',
  };
}

export const selectorMatchesNoNode = {
  id: 'selector-matches-no-node',
  severity: 'error',
  claim: 'Each node selector that the inventory gives a component is well formed, and matches a schedulable node.',
  symptom: PENDING,
  check: (result, _cluster, report) => {
    const unreadable = placementOf(result).workloads.filter(
      ({ isDeployed, selector, malformed: halt }) =>
        isDeployed &&
        halt &&
        selector.isMalformed &&
        !result.refusals.some((one) => one.variable === selector.variable),
    );
    for (const [first] of groupBy(unreadable, ({ selector }) => selector.variable).values())
      report(result.groups.firstMaster as HostResult, malformed(first as Placed));
    for (const shortage of shortagesOf(result))
      if (shortage.isChosen && !hitsOnlyApplications(shortage)) report(shortage.host, shortage.breach);
  },
} as const satisfies Invariant;
