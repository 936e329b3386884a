/** Follows each host through a run, to tell the failures that ended it from those that it went on after. */
import { checkpointsOfTask, type TaskName } from '../../builds/logged-tasks.ts';
import type { Checkpoint } from '../../contract/checkpoints.ts';
import { groupBy } from '../../support/group-by.ts';
import { checkLimit } from '../../support/limits.ts';
import type { Mutable } from '../../support/mutable.ts';
import { detached } from '../machines/ansible-output.ts';
import { mergedSymptoms, type Symptoms } from './symptoms.ts';

/** One banner's worth of a run. An excerpt may lack the banner, and so the name. */
export interface LoggedTask extends Partial<TaskName> {
  /** Its file as -vv prints it, and from the checkout's root once the task has failed. */
  path?: string | undefined;
  at?: string | undefined;
  readonly play?: { readonly name: string } | undefined;
  isIgnored?: boolean;
}

export interface LoggedFailure {
  /** `error` is Ansible's own, outside any task. `stuck` is a wait that was failing when the log ended. */
  readonly kind: 'failed' | 'unreachable' | 'error' | 'stuck';
  readonly task: LoggedTask;
  /** The earlier task, whose ignored failure this one only reports or follows from. */
  readonly reports?: string | undefined;
  readonly hosts: readonly string[];
  readonly line: number;
  readonly checkpoints: readonly Checkpoint[];
  readonly symptoms: Symptoms;
}

export type Mishap = Pick<LoggedFailure, 'kind' | 'task' | 'line' | 'symptoms'>;

/** A host's line of the recap. Before Ansible 2.8, which counts them apart, a rescued task counts as failed. */
export interface Tally {
  readonly hasFailed: boolean;
  readonly isExact: boolean;
}

interface Course {
  /** In the present play. */
  mishaps: Mutable<Mishap>[];
  /** The further items of a loop that are yet to be added to the last mishap. */
  items: Symptoms[];
  /** It has taken part in a later play than that of a failure, which no host does that has failed for good. */
  wasRescued?: boolean;
  /** The last failure after which it has come through another task. */
  survived?: Mishap;
  tally?: Tally;
}

/** A wait is reported within a few tasks. */
const MOST_KEPT = 20;

/** A loop may have an item for each node, so they are added many at a time. */
const MOST_ITEMS = 2000;

const REPORTER = /^(?:fail$|Report |Abort )/;

function checkpointsOf({ task: { name, role }, symptoms }: Mishap): readonly Checkpoint[] {
  const named = name === undefined ? [] : checkpointsOfTask({ name, role });
  return named.length > 0 || (name !== undefined && !REPORTER.test(name)) ? named : symptoms.checkpoints;
}

/** The ignored failure in the same role, which this task reports or whose result it trips over. That one knows more. */
function waitBefore(last: Mishap, earlier: readonly Mishap[]): Mishap | undefined {
  const ignored = earlier.filter(({ task }) => task.isIgnored && task.role === last.task.role);
  if (REPORTER.test(last.task.name ?? '')) {
    const own = checkpointsOf(last);
    return ignored.find((wait) => checkpointsOf(wait).some((checkpoint) => own.includes(checkpoint)));
  }
  const lacks = ({ symptoms }: Mishap): boolean => symptoms.missing.length > 0;
  return lacks(last) ? (ignored.find((wait) => checkpointsOf(wait).length > 0) ?? ignored.find(lacks)) : undefined;
}

function failureOf(mishap: Mishap, hosts: readonly string[], earlier: readonly Mishap[] = []): LoggedFailure {
  const wait = waitBefore(mishap, earlier);
  return {
    ...mishap,
    hosts,
    reports: wait?.task.name,
    checkpoints: mishap.kind === 'unreachable' ? [] : checkpointsOf(wait ?? mishap),
    symptoms: wait ? mergedSymptoms([mishap.symptoms, wait.symptoms]) : mishap.symptoms,
  };
}

/** One for each task, in the order of the log. */
function byTask(failures: readonly LoggedFailure[]): LoggedFailure[] {
  const groups = groupBy(failures, ({ kind, task }) => [kind, task.role, task.name].join());
  const merged = [...groups.values()].map((alike) => {
    const sorted = alike.toSorted((a, b) => a.line - b.line);
    const symptoms = mergedSymptoms(sorted.map((failure) => failure.symptoms));
    return { ...(sorted[0] as LoggedFailure), hosts: [...new Set(sorted.flatMap(({ hosts }) => hosts))], symptoms };
  });
  return merged.sort((a, b) => a.line - b.line);
}

/** The summary has the name that an excerpt lacks, and the health checks of a result that is cut short. */
function withSummary(failure: LoggedFailure, entries: readonly LoggedFailure[]): LoggedFailure {
  const { task, hosts, symptoms } = failure;
  const isSame = (entry: LoggedFailure): boolean => (task.name ?? entry.task.name) === entry.task.name;
  const entry = failure.kind === 'failed' && entries.findLast(isSame);
  if (!entry) return failure;
  const known = task.name === undefined ? { ...entry, line: failure.line } : failure;
  return { ...known, hosts, symptoms: mergedSymptoms([symptoms, entry.symptoms]) };
}

const counts = ({ task, kind }: Mishap): boolean => kind === 'unreachable' || !task.isIgnored;

function addItems({ mishaps, items }: Course): void {
  const last = mishaps.at(-1);
  if (last && items.length > 0) last.symptoms = mergedSymptoms([last.symptoms, ...items.splice(0)]);
}

export class Courses {
  readonly #hosts = new Map<string, Course>();
  readonly #summary: LoggedFailure[] = [];
  #error: LoggedFailure | undefined;

  get hosts(): string[] {
    return [...this.#hosts.keys()];
  }

  /** Those that the recap counts as failed, whatever else the log shows of them. */
  get failedInRecap(): string[] {
    return [...this.#hosts]
      .filter(([, { tally, wasRescued }]) => tally?.hasFailed && (tally.isExact || !wasRescued))
      .map(([host]) => host);
  }

  #courseOf(host: string): Course {
    if (!this.#hosts.has(host)) {
      checkLimit('hosts', this.#hosts.size);
      this.#hosts.set(detached(host), { mishaps: [], items: [] });
    }
    return this.#hosts.get(host) as Course;
  }

  pass(host: string, task: LoggedTask): void {
    const course = this.#courseOf(host);
    const last = course.mishaps.findLast(counts);
    if (last && last.task !== task) course.survived = last;
    if (course.mishaps.length === 0 || course.mishaps.at(-1)?.task.play === task.play) return;
    course.wasRescued ||= last !== undefined;
    [course.mishaps, course.items] = [[], []];
  }

  fail(host: string, mishap: Mishap): void {
    const course = this.#courseOf(host);
    const last = course.mishaps.at(-1);
    const isRepeat = last?.task === mishap.task && last.kind === mishap.kind;
    if (isRepeat && course.items.push(mishap.symptoms) < MOST_ITEMS) return;
    addItems(course);
    if (!isRepeat) course.mishaps = [...course.mishaps.slice(-MOST_KEPT), mishap];
  }

  count(host: string, tally: Tally): void {
    this.#courseOf(host).tally = tally;
  }

  summarise(mishap: Mishap, hosts: readonly string[]): void {
    this.#summary.push(failureOf(mishap, hosts));
  }

  abort(mishap: Mishap): void {
    this.#error ??= failureOf(mishap, []);
  }

  /** The summary lists rescued tasks too, so it counts only for the hosts of which the log has nothing else. */
  failures(): LoggedFailure[] {
    this.#hosts.forEach(addItems);
    const [final, doubtful]: [LoggedFailure[], LoggedFailure[]] = [[], []];
    for (const [host, { mishaps, survived, tally }] of this.#hosts) {
      const last = mishaps.findLast(counts);
      const wentOn = last === survived;
      if (!last || tally?.hasFailed === false || (wentOn && !tally)) continue;
      // An `always` block runs after a failure, as a `rescue` does.
      (wentOn && !tally?.isExact ? doubtful : final).push(failureOf(last, [host], mishaps));
    }
    const shown = final.length > 0 ? final : doubtful;
    const told = new Set([...final, ...doubtful].flatMap(({ hosts }) => hosts));
    const listed = this.#summary.flatMap((entry) => entry.hosts.map((host) => ({ host, entry })));
    const summed = listed.map(({ host, entry }) => this.#completed(entry, host, told));
    const lastOfEach = new Map(summed.flatMap((entry) => (entry ? [[entry.hosts[0], entry] as const] : [])));
    const byHost = groupBy(listed, ({ host }) => host);
    const entriesOf = ({ hosts }: LoggedFailure): LoggedFailure[] =>
      byHost.get(hosts[0] as string)?.map(({ entry }) => entry) ?? [];
    const named = shown.map((failure) => withSummary(failure, entriesOf(failure)));
    return byTask([...named, ...lastOfEach.values(), ...(this.#error ? [this.#error] : [])]);
  }

  #completed(entry: LoggedFailure, host: string, told: ReadonlySet<string>): LoggedFailure | undefined {
    const { tally, wasRescued, mishaps = [] } = this.#hosts.get(host) ?? {};
    return told.has(host) || tally?.hasFailed === false || wasRescued ? undefined : failureOf(entry, [host], mishaps);
  }

  /** Where a log ends between a wait that has failed and the task that would report it. */
  lastWaits(play: LoggedTask['play']): LoggedFailure[] {
    this.#hosts.forEach(addItems);
    const waits = [...this.#hosts].flatMap(([host, { mishaps }]) => {
      const wait = mishaps.find((mishap) => mishap.task.play === play && checkpointsOf(mishap).length > 0);
      return wait ? [failureOf({ ...wait, kind: 'stuck' }, [host])] : [];
    });
    return byTask(waits);
  }
}

export function stuckAt(mishap: Omit<Mishap, 'kind'>): LoggedFailure {
  return failureOf({ ...mishap, kind: 'stuck' }, []);
}
