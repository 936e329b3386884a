/** The loop of a search. Batches are planned a fixed number ahead and taken in in order, so threads change nothing but the speed. */
import type { Clock, Task } from './batch.ts';
import { isPast } from './batch.ts';
import type { Ledger } from './ledger.ts';
import type { Sources } from './sources.ts';
import type { Runner } from './threads.ts';

const AHEAD = 12;
/** So many cases are tried even if starting up has taken all the time. */
const OWED = 4;
/** In runs of the model, roughly: what a batch should take, and what each kind of task does. */
const BATCH_COST = 40;
const COSTS: Readonly<Record<Task['kind'], number>> = { explore: 2, triage: 4, shrink: 50 };
/** A user's cluster has few causes, and one that is not shrunk tells little. So few cases at a time wait ahead of the closer looks. */
const CASES_AROUND = 2;

export interface Progress {
  /** How many cases were tried, and for how many of them the model could not tell. */
  runs: number;
  unusable: number;
  modelRuns: number;
  firstObstacle?: string | undefined;
  readonly builds: Set<string>;
  /** Of the findings and refusals that were met. */
  readonly ids: Set<string>;
}

export interface Search {
  readonly runs: number;
  readonly isAround: boolean;
  readonly clock: Clock;
  readonly sources: Sources;
  readonly ledger: Ledger;
  readonly runner: Runner;
  readonly elapsed: () => number;
  readonly report: (progress: Progress) => unknown;
}

function costOf(tasks: readonly Task[]): number {
  return tasks.reduce((sum, { kind }) => sum + COSTS[kind], 0);
}

function taken(queue: Task[]): Task[] {
  const tasks: Task[] = [];
  while (queue.length > 0 && costOf(tasks) < BATCH_COST) tasks.push(queue.shift() as Task);
  return tasks;
}

export async function searched(search: Search): Promise<Progress> {
  const { runs, isAround, clock, sources, ledger, runner, elapsed, report } = search;
  const batchSize = isAround ? CASES_AROUND : BATCH_COST / COSTS.explore;
  const progress: Progress = { runs: 0, unusable: 0, modelRuns: 0, builds: new Set(), ids: new Set() };
  let planned = 0;
  const fresh = (count: number, isOwed = false): Task[] => {
    planned += count;
    return sources.next(count).map((candidate) => ({ kind: 'explore', candidate, isOwed }));
  };
  /** Once the opening is over, closer looks come before new cases, so that little is left unshrunk when time runs out. */
  const plan = (): Task[] => {
    if (planned === 0) return fresh(Math.min(OWED, runs), true);
    if (isPast(clock.end, clock)) return [];
    const count = isPast(clock.searchEnd, clock) ? 0 : Math.min(batchSize, runs - planned);
    if (count > 0 && planned < sources.opening) return fresh(count);
    const [toTriage, ...toShrink] = ledger.queues;
    const isDue = isAround || count === 0 || toTriage.length * COSTS.triage >= BATCH_COST;
    const queue = [...(isDue ? [toTriage] : []), ...toShrink].find(({ length }) => length > 0);
    return queue ? taken(queue) : count > 0 ? fresh(count) : [];
  };

  const started: [Task[], ReturnType<Runner['start']>][] = [];
  for (;;) {
    while (started.length < AHEAD) {
      const tasks = plan();
      if (tasks.length === 0) break;
      started.push([tasks, runner.start(tasks)]);
    }
    const [tasks, finished] = started.shift() ?? [];
    if (!tasks || !finished) return progress;
    const { outcomes, marks, modelRuns } = await finished();
    progress.modelRuns += modelRuns;
    sources.corpus.keep(marks);
    for (const [at, outcome] of outcomes.entries()) {
      const task = tasks[at] as Task;
      const { explored, fault } = outcome;
      if (task.kind === 'explore' && (explored || fault)) {
        progress.runs++;
        progress.unusable += Number(explored?.obstacle !== undefined);
        progress.firstObstacle ??= explored?.obstacle;
        progress.builds.add(task.candidate.drawn.build);
        for (const id of explored?.ids ?? []) progress.ids.add(id);
        for (const lead of explored?.leads ?? []) ledger.add(lead, progress.runs, elapsed());
      }
      ledger.settle(task, outcome, progress.runs, elapsed());
    }
    report(progress);
  }
}
