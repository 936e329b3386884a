import { type Row, rowsCheck, type Scope } from '../refusals/rows.ts';
import type { Hosts, Step } from '../runtime/run.ts';

export interface Part extends Scope {
  readonly hosts: Hosts;
  /** In the order of upstream's tasks. */
  readonly rows?: readonly Row[];
}

/** One role, or the tasks of one playbook's folder, as a whole run applies it to some hosts. `folder` is upstream's. */
export function part(folder: string, { hosts, rows = [], ...scope }: Part): Step & { readonly rows: readonly Row[] } {
  const role = /^roles\/(.+)/.exec(folder)?.[1];
  const all = [{ ...scope, rows }];
  const check = rowsCheck(all, { folder });
  return {
    name: folder,
    roles: role ? ['openshift_facts', role] : undefined,
    isPastFacts: true,
    rows: all,
    perform: (run) => check(hosts(run)),
  };
}
