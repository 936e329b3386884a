/** Tasks go to a thread in batches, and all that crosses is plain data. */
import type { BehaviourName } from '../../builds/behaviours.ts';
import { findBuild } from '../../builds/build.ts';
import type { DrawnCase } from '../arbitraries/drawn.ts';
import { isOfBuilds } from './blame.ts';
import { type Candidate, type Explored, explored } from './explore.ts';
import { unlessBack } from './fixes.ts';
import { Bench } from './probe.ts';
import { faultSighting } from './signs.ts';
import { type Example, type Lead, shrunkExample, traced, withoutInputs } from './tasks.ts';
import { triaged } from './triage.ts';
import { isNarrow, type Rules } from './trial.ts';

export type Task =
  | { readonly kind: 'explore'; readonly candidate: Candidate; readonly isOwed?: boolean }
  | { readonly kind: 'triage' | 'shrink'; readonly lead: Lead };

/** Nothing is set if the task came too late, or found nothing. */
export interface Outcome {
  readonly explored?: Omit<Explored, 'accepted' | 'reads'>;
  /** What a lead comes to once it has been held against other builds. */
  readonly triaged?: readonly Lead[];
  readonly example?: Example | undefined;
  /** What was thrown outside a run, as in reading what one has left. */
  readonly fault?: Example;
}

/** A place in the model that some cases reach. */
export interface Mark {
  /** With the value that it had, on which line. */
  readonly behaviour?: BehaviourName;
  /** It was looked for, and not set. */
  readonly variable?: string;
  /** How many of the batch's cases reached it, and the last of those. */
  count: number;
  drawn: DrawnCase;
}

export interface BatchResult {
  readonly outcomes: Outcome[];
  readonly marks: Map<string, Mark>;
  /** How many runs of the model it took. */
  readonly modelRuns: number;
}

export interface Clock {
  /** In milliseconds since the epoch: when no further case is tried, and when all work ends. */
  readonly searchEnd: number;
  readonly end: number;
  /** Shared between the threads. Anything but 0 ends all work at once. */
  readonly stop: Int32Array;
}

export function isPast(time: number, { stop }: Clock): boolean {
  return Date.now() >= time || Atomics.load(stop, 0) !== 0;
}

function explore(candidate: Candidate, bench: Bench, marks: Map<string, Mark>): Outcome['explored'] {
  const { accepted: drawn, reads, ...found } = explored(candidate, bench);
  if (!drawn || !reads) return found;
  const { line, does } = findBuild(drawn.build);
  const mark = (key: string, behaviour?: BehaviourName, variable?: string): void => {
    const known = marks.get(key);
    if (known) [known.count, known.drawn] = [known.count + 1, drawn];
    else marks.set(key, { behaviour, variable, count: 1, drawn });
  };
  for (const variable of reads.unset) mark(variable, undefined, variable);
  for (const [name, followers] of reads.behaviours) {
    const key = `${line} ${name}=${does[name]}`;
    mark(key, name);
    for (const variable of followers) mark(`${key} ${variable}`, name, variable);
  }
  return found;
}

async function perform(task: Task, bench: Bench, clock: Clock, marks: Map<string, Mark>): Promise<Outcome> {
  if (task.kind === 'explore')
    return isPast(task.isOwed ? Infinity : clock.searchEnd, clock)
      ? {}
      : { explored: explore(task.candidate, bench, marks) };
  if (bench.isOver()) return {};
  if (task.kind === 'triage') return { triaged: triaged(task.lead, bench) };
  const example = await shrunkExample(task.lead, bench);
  return {
    example: example && (isOfBuilds(example) || isNarrow(bench.rules)) ? unlessBack(traced(example, bench)) : example,
  };
}

function faultIn(task: Task, error: unknown): Example {
  const { drawn } = task.kind === 'explore' ? task.candidate : task.lead;
  const expected = { [drawn.build]: [{ findings: [] }] };
  return {
    ...faultSighting(error),
    drawn: withoutInputs(drawn),
    expected,
    isSound: false,
    isShrunk: false,
    isSecondRun: false,
  };
}

export async function runBatch(tasks: readonly Task[], rules: Rules, clock: Clock): Promise<BatchResult> {
  const [outcomes, marks] = [[] as Outcome[], new Map<string, Mark>()];
  const bench = new Bench(rules, () => isPast(clock.end, clock));
  for (const task of tasks)
    outcomes.push(await perform(task, bench, clock, marks).catch((error) => ({ fault: faultIn(task, error) })));
  return { outcomes, marks, modelRuns: bench.runs };
}
