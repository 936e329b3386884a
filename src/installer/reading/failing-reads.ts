/** A template that fails stops the run at the first task that is bound to evaluate it, whatever that task is for. */

import { templatedIn } from '../../builds/variables/differences.ts';
import { inRunOrder, isOnRoute, type Read, rankAt, readsOf } from '../../builds/variables/reads.ts';
import type { Place } from '../../contract/refusal.ts';
import { combined } from '../../support/combined.ts';
import { templateProblem } from '../runtime/host-variables.ts';
import type { Refused } from '../runtime/refusal.ts';
import type { Run } from '../runtime/run.ts';
import { reaches } from './condition.ts';

const LAST = Number.MAX_SAFE_INTEGER;

interface Failure extends Refused {
  readonly read: Read;
}

function failuresAt(run: Run, name: string, read: Read, isLenient: boolean): Failure[] {
  const { roles, imported, rank } = read.stage;
  const sharesImports = (run.setup.ansible ?? run.does.ansible) !== '2.6';
  run.step = { name: 'read variables', roles: sharesImports ? [...roles, ...imported] : roles, rank };
  const isReached = reaches(read);
  return run.groups.all.flatMap((host) => {
    if (host.vars.definition(name)?.constant !== false || !isReached(host)) return [];
    const { error } = host.vars.attempt(name);
    if (!error || (isLenient && error.missing !== undefined)) return [];
    const location = combined(host.vars.locate(name), read.place);
    return { read, problem: templateProblem(name, error), location, hosts: [host.name] };
  });
}

/** One for each host that fails at the first read that any does. */
function firstFailures(run: Run, name: string, lastRank: number): Failure[] {
  const strict = readsOf(name);
  const reads = [...strict, ...readsOf(name, '~')].filter(
    (read) => isOnRoute(read, run.route) && read.stage.rank <= lastRank,
  );
  for (const read of reads.sort(inRunOrder)) {
    const failures = failuresAt(run, name, read, !strict.includes(read));
    if (failures.length > 0) return failures;
  }
  return [];
}

/** These evaluate variables in a plugin, or judge an unevaluated template as the text that it is. */
const TASKS_APART: readonly unknown[] = ['create standard pv and pvc lists', 'At least one master is schedulable'];

/** The table does not show what these tasks, the sanity checks' plugins and Ansible's connection make of a template. */
function isApart({ at, task }: Place): boolean {
  return /^playbooks\/init\/(?:main|sanity_checks)\.yml$/.test(at) || TASKS_APART.includes(task);
}

/** Where variables are read through `hostvars`, which the table does not show either. That overlooks what is undefined. */
const THROUGH_HOSTVARS = /^playbooks\/init\/|^roles\/openshift_sanitize_inventory\//;

/** A step may come upon a template before or after the task that really does, or where none is bound to. */
function isOverruled(run: Run, { problem, location }: Refused, failing: ReadonlySet<string | undefined>): boolean {
  const { variable = '', reason } = problem;
  if (isApart(location) || (reason === 'template-error' && THROUGH_HOSTVARS.test(location.at))) return false;
  if (failing.has(variable)) return true;
  // Once a step has set the variable anew, its template is out of the table's sight.
  return run.failedTemplates.has(problem) && readsOf(variable).length > 0 && !run.revisions.has(variable);
}

/** Follows a run's steps, and puts each failing read in its place among their refusals. */
export function refuseFailingReads(run: Run, isCutShort: boolean): void {
  const names = [...templatedIn(run.inventory)];
  if (names.length === 0 || !run.isWhole || run.does.playbooks === 'narrow') return;
  const lastRank = isCutShort ? (rankAt(run.place, run.route) ?? 0) : LAST;
  const failures = names.flatMap((name) => firstFailures(run, name, lastRank));
  if (failures.length === 0 && run.failedTemplates.size === 0) return;
  const failing = new Set(failures.map(({ problem }) => problem.variable));
  let reached = 0;
  const others = run.refusals
    .takeAll()
    .filter((refused) => !isOverruled(run, refused, failing))
    .map((refused) => {
      reached = Math.max(reached, rankAt(refused.location, run.route) ?? LAST);
      return { refused, rank: reached };
    });
  const reads = failures
    .sort((a, b) => inRunOrder(a.read, b.read))
    .map((refused) => ({ refused, rank: refused.read.stage.rank }));
  for (const { refused } of [...reads, ...others].sort((a, b) => a.rank - b.rank))
    for (const host of refused.hosts) run.refusals.add(refused.problem, host, refused.location);
}
