/** A template that fails stops the run at the first task that is bound to evaluate it, whatever that task is for. */

import memoize from 'lodash/memoize.js';
import { templatedIn } from '../../builds/variables/differences.ts';
import { inRunOrder, isOnRoute, type Read, rankAt, readsOf } from '../../builds/variables/reads.ts';
import type { Place } from '../../contract/refusal.ts';
import { union } from '../runtime/groups.ts';
import type { FailedTemplate, Refused } from '../runtime/refusal.ts';
import type { Run } from '../runtime/run.ts';
import { rolesInPlay } from '../runtime/template-defaults.ts';
import { reaches } from './condition.ts';

const LAST = Number.MAX_SAFE_INTEGER;

interface Failure extends Refused {
  readonly read: Read;
}

function failuresAt(run: Run, name: string, read: Read, isLenient: boolean): Failure[] {
  run.step = { name: 'read variables', roles: rolesInPlay(run, read.stage), rank: read.stage.rank };
  const isReached = reaches(read);
  const isBefore = memoize(
    (place: Place) => read.stage.rank < (rankAt(place, run.route) ?? 0),
    ({ at }) => at,
  );
  const { all, gluster } = run.groups;
  return (read.hosts.includes('[glusterfs') ? union(all, gluster()) : all).flatMap((host) => {
    if (host.vars.definition(name)?.constant !== false || !isReached(host)) return [];
    const { error } = host.vars.attemptEarlier(name, isBefore);
    if (!error || (isLenient && error.missing !== undefined)) return [];
    return { read, ...host.vars.failure(name, error, read.place) };
  });
}

/** One for each host that fails at the first read that any does. */
function firstFailures(run: Run, name: string, lastRank: number): Failure[] {
  const strict = readsOf(name, run.build);
  const reads = [...strict, ...readsOf(name, run.build, '~')].filter(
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

/** These come upon a value of the live cluster first, after which nothing in them is sure to be evaluated. */
const TASKS_IN_DOUBT: readonly unknown[] = ['Update etcd static pod', 'Update master static pods'];

/** A step may come upon a template before or after the task that really does, or where none is bound to. */
function isOverruled(
  run: Run,
  { problem, location, isSure }: FailedTemplate,
  failing: ReadonlySet<string | undefined>,
): boolean {
  const { variable = '', reason } = problem;
  if (isApart(location) || (reason === 'template-error' && THROUGH_HOSTVARS.test(location.at))) return false;
  if (failing.has(variable)) return true;
  if (isSure && !TASKS_IN_DOUBT.includes(location.task)) return false;
  // Once a step has set the variable anew, its template is out of the table's sight.
  return readsOf(variable, run.build).length > 0 && !run.revisions.has(variable);
}

/** Follows a run's steps, and puts each failing read in its place among their refusals. */
export function refuseFailingReads(run: Run, isCutShort: boolean): void {
  const names = run.isWhole && run.does.playbooks !== 'narrow' ? [...templatedIn(run.inventory)] : [];
  if (names.length === 0) return;
  const lastRank = isCutShort ? (rankAt(run.place, run.route) ?? 0) : LAST;
  const failures = names.flatMap((name) => firstFailures(run, name, lastRank));
  if (failures.length === 0 && run.failedTemplates.length === 0) return;

  const rank = memoize(
    (place: Place) => rankAt(place, run.route) ?? LAST,
    ({ at }) => at,
  );
  const failing = new Set(failures.map(({ problem }) => problem.variable));
  const kept = run.failedTemplates.filter((refused) => !isOverruled(run, refused, failing));
  const overruled = new Set(run.failedTemplates.map(({ problem }) => problem));
  for (const { problem } of kept) overruled.delete(problem);
  const byTable = failures
    .sort((a, b) => inRunOrder(a.read, b.read))
    .map((refused) => ({ refused, rank: refused.read.stage.rank }));
  let reached = 0;
  const bySteps = run.refusals
    .takeAll()
    .filter(({ problem }) => !overruled.has(problem))
    .map((refused) => {
      reached = Math.max(reached, rank(refused.location));
      return { refused, rank: reached };
    });
  // A template that was overruled where it was first met may stand where it was met again.
  const again = kept.map((refused) => ({ refused, rank: rank(refused.location) }));
  for (const { refused } of [...byTable, ...bySteps, ...again].sort((a, b) => a.rank - b.rank))
    for (const host of refused.hosts) run.refusals.add(refused.problem, host, refused.location);
}
