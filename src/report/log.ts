/** What a log shows, and what is left to do about it. */

import type { CheckResult } from '../queries/check.ts';
import type { FailureReport, LogReport } from '../queries/logs/check-log.ts';
import type { Taken } from '../queries/logs/reading.ts';
import { groupBy } from '../support/group-by.ts';
import { addProblems } from './problems.ts';
import { type Page, someOf } from './terminal.ts';

const KINDS = {
  failed: 'Failed',
  unreachable: 'Unreachable',
  error: 'Error',
  stuck: 'Cut short',
};

const MOST_SHOWN = 8;

/** The log's own message is left where it is, since it may hold any secret. */
function addFailure(page: Page, file: string, failure: FailureReport): void {
  const { kind = 'failed', task, role, at, reports, line, hosts, nodes, checks, explainedBy, ruledOut } = failure;
  const unnamed = kind === 'error' ? 'outside any task' : 'a task that the log does not name';
  const rows: [string, string | undefined][] = [
    [KINDS[kind], `${task ?? unnamed}${(at ?? role) ? `, in ${at ?? role}` : ''}`],
    ['Reports', reports],
    ['On', someOf(hosts)],
    ['Nodes', someOf(nodes)],
    ['Checks', checks.join(', ')],
    ['See', `${file}:${line}`],
    ['Explained by', explainedBy.join(', ') || 'nothing that was found'],
    ...ruledOut.map(({ id, because }): [string, string] => ['Not by', `${id}: ${because}`]),
  ];
  page.columns(rows.filter((row): row is [string, string] => Boolean(row[1])));
}

function toldOnce(alike: readonly Taken[]): string {
  const { from, isInferred } = alike[0] as Taken;
  return `${alike.map(({ what, value }) => `${what} ${value}`).join(', ')} (${isInferred ? 'assumed: ' : 'from '}${from})`;
}

export function addTaken(page: Page, taken: readonly Taken[]): void {
  const machines = [...groupBy(taken, ({ host }) => host)].filter(([host]) => host !== undefined);
  if (taken.length > 0) page.line().line('Taken from the log', 'bold');
  for (const one of taken) if (one.host === undefined) page.text('  - ', toldOnce([one]));
  for (const [host, own] of machines.slice(0, MOST_SHOWN))
    page.text('  - ', `${host}: ${[...groupBy(own, ({ from }) => from).values()].map(toldOnce).join(', ')}`);
  if (machines.length > MOST_SHOWN) page.line(`  - ${machines.length - MOST_SHOWN} more hosts, which --json lists`);
}

function addLog(page: Page, log: LogReport): void {
  const { file, runs, outcome, kind, laterFailures, strangers, taken, possible, collect } = log;
  page.line().line(runs > 1 ? `The last of the log's ${runs} runs` : 'The logged run', 'bold');
  if (kind) addFailure(page, file, log);
  else
    page.text(
      '  ',
      outcome === 'succeeded' ? 'It did not fail.' : 'The log ends before it does, and shows no failure.',
    );
  for (const { id, if: condition } of possible) page.text('  ', `It may be ${id}, if ${condition}.`);
  if (strangers.length > 0)
    page.text('  ', `The inventory does not have ${someOf(strangers)}. Is it the one that the run had?`, 'yellow');
  for (const failure of laterFailures.slice(0, MOST_SHOWN))
    addFailure(page.line().line('Later in that run', 'bold'), file, failure);
  addTaken(page, taken);
  if (collect.length > 0) page.line().line('Collect next', 'bold');
  for (const item of collect) page.text('  - ', item);
}

/** The log, and what explains it. Gives the rest, for which it has begun a section. */
export function addLogged<Result extends CheckResult>(page: Page, log: LogReport, result: Result): Result {
  const { refusals, findings, waived } = result;
  const explains = (item: object): boolean => 'explainsLog' in item;
  const causes = { refusals: refusals.filter(explains), findings: [...findings, ...waived].filter(explains) };
  const rest = {
    refusals: refusals.filter((one) => !explains(one)),
    findings: findings.filter((one) => !explains(one)),
  };
  addLog(page, log);
  if (causes.refusals.length + causes.findings.length > 0)
    addProblems(page.line().line('What explains it', 'bold'), causes);
  if (rest.refusals.length + rest.findings.length > 0)
    page.line().line('Found besides, and not what the log shows', 'bold');
  return { ...result, ...rest };
}
