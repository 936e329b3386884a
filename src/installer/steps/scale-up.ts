import { checkRows, type Row } from '../refusals/rows.ts';
import type { Hosts, Step } from '../runtime/run.ts';

/** The checks with which a scale-up begins. `kind` is as in the name of its folder. */
export function checkNewGroups(kind: string, select: Hosts, rows: readonly Row[]): Step {
  const place = { folder: `playbooks/openshift-${kind}`, file: 'scaleup.yml', task: 'fail' };
  return {
    name: 'check new groups',
    roles: [],
    isPastFacts: true,
    perform: (run) => checkRows(rows, select(run), place),
  };
}
