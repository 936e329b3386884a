/** A template that fails stops the run at the first task that is bound to evaluate it, whatever that task is for. */

import { templatedIn } from '../../builds/variables/differences.ts';
import { isOnRoute, type Read, rankOf, readsOf } from '../../builds/variables/reads.ts';
import type { Place } from '../../contract/refusal.ts';
import { combined } from '../../support/combined.ts';
import { templateProblem } from '../runtime/host-variables.ts';
import type { Entry } from '../runtime/refusal.ts';
import type { Run } from '../runtime/run.ts';
import { reaches } from './condition.ts';

interface Failure extends Entry {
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
function firstFailures(run: Run, name: string): Failure[] {
  const lenient = readsOf(name, '~');
  const reads = [...readsOf(name), ...lenient].filter((read) => isOnRoute(read, run.route));
  for (const read of reads.sort((a, b) => a.order - b.order)) {
    const failures = failuresAt(run, name, read, lenient.includes(read) && !readsOf(name).includes(read));
    if (failures.length > 0) return failures;
  }
  return [];
}

/** Ansible and the sanity checks' plugins evaluate variables by themselves, which the table does not show. */
function isOutsideTable({ at }: Place): boolean {
  return /^playbooks\/init\/(?:main|sanity_checks)\.yml$/.test(at);
}

/** Follows a run's steps, and puts each failing read in its place among their refusals. */
export function refuseFailingReads(run: Run): void {
  if (!run.isWhole || run.does.playbooks === 'narrow') return;
  const failures = [...templatedIn(run.inventory)].flatMap((name) => firstFailures(run, name));
  if (failures.length === 0) return;
  const failing = new Set(failures.map(({ problem }) => problem.variable));
  // A step may have come upon the same template before or after the task that really does.
  const others = run.refusals
    .takeAll()
    .filter(({ problem, location }) => !failing.has(problem.variable) || isOutsideTable(location));
  let reached = 0;
  const ranked = others.map((entry) => {
    reached = Math.max(reached, rankOf(entry.location, run.route) ?? Number.MAX_SAFE_INTEGER);
    return { entry, rank: reached };
  });
  const reads = failures
    .sort((a, b) => a.read.order - b.read.order)
    .map((entry) => ({ entry, rank: entry.read.stage.rank }));
  for (const { entry } of [...reads, ...ranked].sort((a, b) => a.rank - b.rank))
    for (const host of entry.hosts) run.refusals.add(entry.problem, host, entry.location);
}
