/** What `check` adds for a log: where the real run has failed, and what explains that. */
import uniq from 'lodash/uniq.js';
import uniqBy from 'lodash/uniqBy.js';
import { LOCALHOST } from '../../ansible/inventory/inventory.ts';
import type { Finding } from '../../invariants/findings.ts';
import type { LoggedFailure } from '../../load/logs/failures.ts';
import type { LoggedRun } from '../../load/logs/run.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import type { CheckResult } from '../check.ts';
import { clause, type Verdict } from '../verdict.ts';
import { toCollect } from './collect.ts';
import { movedTo, unaccountedFor } from './finding-fit.ts';
import { finderFor } from './hosts.ts';
import type { Possibility, Reading, Taken } from './reading.ts';
import { type Fault, idOf, type Suspect, suspectsOf } from './suspects.ts';

export interface FailureReport {
  readonly kind?: LoggedFailure['kind'];
  /** Without its role. Null if nothing has failed, or the log does not show in which task. */
  readonly task: string | null;
  readonly role?: string | undefined;
  readonly at?: string | undefined;
  /** The earlier wait, whose failure that task only reports. */
  readonly reports?: string | undefined;
  readonly line?: number;
  readonly hosts: readonly string[];
  /** The nodes and the health checks that its message names. */
  readonly nodes: readonly string[];
  readonly checks: readonly string[];
  /** The ids of findings, or the reasons of refusals. */
  readonly explainedBy: readonly string[];
  /** What stops at the same task, and yet is not this failure. */
  readonly ruledOut: readonly { readonly id: string; readonly because: string }[];
}

/** The run's first failure, and what else the log shows. */
export interface LogReport extends FailureReport, Pick<LoggedRun, 'file' | 'runs' | 'outcome'> {
  readonly laterFailures: readonly FailureReport[];
  /** What else the first failure shows, which its explanation leaves open. */
  readonly unaccounted: readonly string[];
  /** The log's hosts that the inventory does not have. */
  readonly strangers: readonly string[];
  readonly taken: readonly Taken[];
  readonly possible: readonly Possibility[];
  readonly collect: readonly string[];
}

export interface LogCheck {
  readonly log: LogReport;
}

const NO_FAILURE: FailureReport = { task: null, hosts: [], nodes: [], checks: [], explainedBy: [], ruledOut: [] };

/** The same fault, as a run and as `check` list it. */
const keyOf = (fault: Fault): string =>
  JSON.stringify([
    idOf(fault),
    fault.variable,
    'cause' in fault ? [fault.cause, fault.stopsAt, fault.host] : fault.message,
  ]);

function reportOn(
  { kind, task, reports, line, hosts, symptoms }: LoggedFailure,
  suspects: readonly Suspect[],
): FailureReport {
  const explainedBy = uniq(suspects.filter(({ explains }) => explains).map(({ fault }) => idOf(fault)));
  const others = suspects.flatMap((suspect) =>
    suspect.explains ? [] : [{ id: idOf(suspect.fault), because: suspect.because }],
  );
  const ruledOut = uniqBy(others, 'id').filter(({ id }) => !explainedBy.includes(id));
  const { nodes, checks } = symptoms;
  return {
    kind,
    task: task.name ?? null,
    role: task.role,
    at: task.at,
    reports,
    line,
    hosts,
    nodes,
    checks,
    explainedBy,
    ruledOut,
  };
}

/** Completes "the run". */
export function whatHappened({ kind, task, reports, hosts, checks }: FailureReport): string {
  const [first, ...more] = hosts;
  const on = first === undefined ? '' : ` on ${first}${more.length > 0 ? ` and ${more.length} more` : ''}`;
  if (kind === 'error') return 'was ended by an error outside any task';
  if (kind === 'unreachable') return `could not reach${on.slice(3)}`;
  const place = task === null ? 'a task that the log does not name' : `"${reports ?? task}"`;
  return `${kind === 'stuck' ? 'was failing' : 'failed'} at ${place}${checks.length > 0 ? ` (${checks.join(', ')})` : ''}${on}`;
}

function verdictWith(log: LogReport, cause: Fault | undefined, isLate: boolean, usual: Verdict): Verdict {
  if (log.outcome === 'succeeded') return { ...usual, says: `The logged run did not fail. ${usual.says}` };
  if (cause) {
    const guesses = uniqBy(
      log.taken.filter(({ isInferred }) => isInferred),
      'what',
    );
    const assumed = guesses.map(({ what, value }) => `that the ${what} is ${value}`).join(', and ');
    const provisos = [
      assumed && ` This assumes ${assumed}.`,
      isLate && ' That is not where it usually shows, so rule out other causes if fixing it does not help.',
      log.unaccounted.length > 0 && ` It does not account for ${log.unaccounted.join(' or ')}.`,
    ];
    return {
      ...usual,
      outcome: 'will-stop',
      says: `${log.unaccounted.length > 0 ? 'Partly explained' : 'Explained'}: the run ${whatHappened(log)}, because ${clause(cause)}.${provisos.filter(Boolean).join('')}`,
    };
  }
  const what = log.kind
    ? `the run ${whatHappened(log)}, and nothing that was found accounts for that`
    : 'the log ends before its run does, and shows no failure';
  return {
    outcome: 'unexplained',
    says: `Not explained: ${what}.${usual.outcome === 'nothing-found' ? '' : ' The case has other faults, which need fixing too.'}`,
  };
}

/** `runs` are those that the result is of. Each refusal and finding that explains a failure is marked. */
export function withLog<Result extends CheckResult>(
  result: Result,
  runs: readonly Simulation[],
  logged: LoggedRun,
  { taken, possible }: Pick<Reading, 'taken' | 'possible'> = { taken: [], possible: [] },
): Result & LogCheck {
  const last = runs.at(-1) as Simulation;
  // A waiver does not stop a finding from stopping the run.
  const listed = [...result.findings, ...result.waived];
  const [shown, found] = [new Set(listed.map(({ id }) => id)), new Set(last.findings.map(keyOf))];
  const suspects = logged.failures.map((failure) =>
    suspectsOf(
      failure,
      runs,
      last.findings.filter(({ id }) => shown.has(id)),
    ),
  );
  const [first = NO_FAILURE, ...laterFailures] = logged.failures.map((failure, index) =>
    reportOn(failure, suspects[index] ?? []),
  );
  const causes = suspects.map((some) => some.filter(({ explains }) => explains).map(({ fault }) => fault));
  const [failure, cause] = [logged.failures[0], causes[0]?.[0]];
  const ifShort =
    failure && !cause
      ? suspectsOf(
          failure,
          [last],
          listed.filter((one) => !found.has(keyOf(one)) && one.severity === 'warning'),
        )
      : [];
  const hunches = ifShort
    .filter(({ explains }) => explains)
    .map(({ fault }) => ({ id: idOf(fault), if: '`hostname` prints the short name' }));
  const unaccounted = failure && cause ? unaccountedFor(failure, first.explainedBy) : [];
  const isSettled = (cause && unaccounted.length === 0) || logged.outcome === 'succeeded';
  const log: LogReport = {
    ...first,
    file: logged.file,
    runs: logged.runs,
    outcome: logged.outcome,
    laterFailures,
    unaccounted,
    strangers: logged.hosts.filter(
      (host) => !LOCALHOST.includes(host) && !last.setup.inventory.has(host) && !finderFor(last)(host),
    ),
    taken,
    possible: cause ? [] : uniqBy([...hunches, ...possible], 'id'),
    collect: isSettled ? [] : failure ? toCollect(failure) : ['The rest of the log, up to its recap.'],
  };
  const keys = new Set(causes.flat().map(keyOf));
  const marked = <Item extends Fault>(items: readonly Item[]): Item[] =>
    items.map((item) => (keys.has(keyOf(item)) ? { ...item, explainsLog: true } : item));
  const lists = {
    refusals: marked(result.refusals),
    findings: marked<Finding>(result.findings),
    waived: marked(result.waived),
  };
  const isLate = Boolean(failure && cause && 'id' in cause && movedTo(cause, failure));
  return { ...result, ...lists, verdict: verdictWith(log, cause, isLate, result.verdict), log };
}
