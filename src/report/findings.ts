import groupBy from 'lodash/groupBy.js';
import uniqBy from 'lodash/uniqBy.js';
import type { Refusal } from '../contract/refusal.ts';
import type { Finding } from '../invariants/findings.ts';
import type { Unchecked } from '../invariants/unchecked.ts';
import type { Waiving } from '../invariants/waivers.ts';
import { formatLocation, type Location } from '../support/errors.ts';
import { type Page, plural, type Style, someOf } from './terminal.ts';

const NOT_CHECKED = 'Not checked: ';

export function sentence(text: string): string {
  // A variable's or command's name keeps its case.
  return `${/^[a-z]+[ ,]/.test(text) && !text.startsWith('etcd') ? text.charAt(0).toUpperCase() + text.slice(1) : text}.`;
}

function heading(page: Page, label: string, style: Style, hosts: readonly string[], location: Location): void {
  page.line().text(`${label}  `, formatLocation(location), 'dim', style);
  page.text('  on ', hosts.length > 4 ? `${plural(hosts.length, 'host')}: ${someOf(hosts)}` : hosts.join(', '), 'dim');
}

export function addRefusal(page: Page, refusal: Refusal, isFirst: boolean): void {
  heading(page, `${isFirst ? 'refused' : 'then refused'} ${refusal.reason}`, 'red', refusal.hosts, refusal);
  const { message, at, task, remedy } = refusal;
  // The installer's own messages end as they please.
  page.text('  ', sentence(message.replace(/[.;]$/, '')));
  if (at !== undefined) page.text('  Task:   ', task ? `${task}, in ${at}` : at);
  page.text('  Remedy: ', remedy);
}

/** An old inventory has dozens of dead variables, which would bury the other findings if each stood alone. */
function kindOf({ severity, id, cause, variable, remedy }: Finding): string {
  return [severity, id, cause, id === 'dead-variable' ? remedy : variable].join();
}

function addLikeOnes(page: Page, [first, ...others]: readonly Finding[]): void {
  for (const [index, other] of others.entries()) {
    const place = other.file === first?.file && other.line ? `line ${other.line}` : formatLocation(other);
    page.text(index === 0 ? '  Also:   ' : ' '.repeat(10), `${other.variable}${place && `, ${place}`}`);
  }
}

/** One for each cause: the first host's account stands for the others'. */
export function addFindings(page: Page, findings: readonly Finding[]): void {
  for (const group of Object.values(groupBy(findings, kindOf))) {
    const first = group[0] as Finding;
    const hosts = [...new Set(group.flatMap((finding) => finding.hosts))];
    heading(page, `${first.severity} ${first.id}`, first.severity === 'error' ? 'red' : 'yellow', hosts, first);
    page.text(
      '  ',
      sentence(first.message) +
        (group.length > 1 ? ` There ${group.length === 2 ? 'is 1' : `are ${group.length - 1}`} more like it.` : ''),
    );
    if (first.evidence) page.line().columns(Object.entries(first.evidence), '    ').line();
    addLikeOnes(page, uniqBy(group, 'variable'));
    if (first.task) page.text('  Task:   ', `${first.task}, in ${first.at}`);
    page.text('  Shows:  ', first.stopsAt || first.mayStop ? first.symptom : `No task fails. ${first.symptom}`);
    if (first.why) page.text('  Cause:  ', first.why);
    page.text('  Remedy: ', first.remedy);
  }
}

export function addWaivers(page: Page, { waived, unusedWaivers }: Omit<Waiving, 'findings'>): void {
  if (waived.length + unusedWaivers.length > 0) page.line().line('Waived', 'bold');
  for (const alike of Object.values(groupBy(waived, ({ severity, id, reason }) => [severity, id, reason].join()))) {
    const { severity, id, reason } = alike[0] as (typeof waived)[number];
    const hosts = [...new Set(alike.flatMap((finding) => finding.hosts))];
    page.text('  ', `${severity} ${id} on ${someOf(hosts)}: ${reason}`);
  }
  for (const { file = '', line } of unusedWaivers)
    page.text('  ', `The waiver at ${formatLocation({ file, line })} matches no finding.`, 'yellow');
}

export function addLimits(page: Page, unchecked: readonly Unchecked[]): void {
  if (unchecked.some(({ assumed }) => assumed)) page.line().line('Assumed', 'bold');
  for (const { assumed, names } of unchecked) if (assumed) page.text('  ', `${assumed}: ${someOf(names, 20)}.`);
  addUnchecked(page, unchecked);
}

/** The names of what is also assumed are left to that section. */
export function addUnchecked(page: Page, unchecked: readonly Unchecked[]): void {
  page.line();
  for (const [index, { about, names, assumed, supply }] of unchecked.entries()) {
    const label = index === 0 ? NOT_CHECKED : ' '.repeat(NOT_CHECKED.length);
    page.text(
      `${label}- `,
      `${about}${assumed || names.length === 0 ? '' : `: ${someOf(names)}`} (needs ${supply})`,
      'dim',
      'bold',
    );
  }
}
