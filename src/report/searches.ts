/** What the two searches print. */
import { basename } from 'node:path';
import truncate from 'lodash/truncate.js';
import uniq from 'lodash/uniq.js';
import { type Deviation, FAILURE } from '../fuzz/differential/compare.ts';
import type { DifferResult } from '../fuzz/differential/differ.ts';
import type { FuzzResult } from '../fuzz/fuzz.ts';
import { grouped, Page, plural, someOf } from './terminal.ts';

const INDENT = '        ';
const LONGEST_VALUE = 200;

export function printCauses({ seed, runs, seconds, coverage, findings }: FuzzResult, folder: string | undefined): void {
  const page = new Page();
  for (const { id, cause, message, knownFrom, count, firstRun, table } of findings) {
    page.text(knownFrom ? 'known ' : 'NEW   ', `${id}: ${cause}`, 'bold', knownFrom ? 'dim' : 'red');
    if (!knownFrom) page.text('      ', `On ${table.rows[0]?.builds}, ${message}.`);
    page.text(
      '      ',
      `${plural(count, 'case')}, first no. ${grouped(firstRun)}${knownFrom ? `; see ${basename(knownFrom)}` : ''}`,
      'dim',
    );
  }
  const fresh = findings.filter(({ knownFrom }) => !knownFrom).length;
  const [eras, refusals, invariants] = [coverage.eras, coverage.refusals, coverage.invariants].map((pair) =>
    pair.join(' of '),
  );
  if (findings.length > 0) page.line();
  page.line(
    `Seed ${seed}: ${plural(runs, 'case')} in ${seconds.toFixed(1)} s, ${grouped(runs / Math.max(seconds, 0.001))} a second.`,
  );
  page.text('', `Coverage: ${eras} sets of behaviours, ${refusals} refusals, ${invariants} invariants.`);
  page
    .text(
      '',
      `${plural(findings.length, 'cause')}, ${fresh} new.${folder ? ` Their tables are in ${folder}` : ''}`,
      fresh > 0 ? 'red' : 'green',
    )
    .print();
}

function shown(value: unknown, { path }: Deviation): string {
  if (path === FAILURE) return value === undefined ? 'accepts' : `refuses: ${value}`;
  return truncate(JSON.stringify(value) ?? 'nothing', { length: LONGEST_VALUE });
}

export function printDifferences(result: DifferResult, folder: string | undefined): void {
  const { seed, build, tried, runs, seconds, agreed, differed, open, gaps, differences } = result;
  const page = new Page();
  for (const { subject, deviations, count, firstRun, shrunk } of differences) {
    const lead = deviations[0] as Deviation;
    const others = uniq(deviations.map((deviation) => deviation.subject)).slice(1);
    const { refusal } = lead;
    page.text('DIFFERS ', lead.host ? `${lead.path} on ${lead.host}` : subject, 'bold', 'red');
    page.columns(
      [
        ['upstream', shown(lead.upstream, lead)],
        ['checkout', shown(lead.checkout, lead)],
      ],
      INDENT,
    );
    if (refusal) page.text(INDENT, refusal.message).text(INDENT, refusal.remedy);
    if (others.length > 0) page.text(INDENT, `Also differs there: ${someOf(others)}.`);
    page.text(
      INDENT,
      `${plural(count, 'case')}, first no. ${grouped(firstRun)}${shrunk ? '' : '; not fully shrunk'}`,
      'dim',
    );
  }
  for (const { message, count } of gaps) page.text('gap     ', `${message} (${plural(count, 'case')})`, 'yellow');
  if (differences.length + gaps.length > 0) page.line();
  page.text(
    '',
    `Seed ${seed}: the model of ${build} tried ${plural(tried, 'case')}, and the checkout ran ${grouped(runs)} of them in ${seconds.toFixed(1)} s.`,
  );
  page.text('', `${grouped(agreed)} agreed, ${grouped(differed)} differed, ${grouped(open)} left open by a gap.`);
  const saved = folder && differences.length > 0 ? ` Their tables are in ${folder}` : '';
  page
    .text('', `${plural(differences.length, 'difference')}.${saved}`, differences.length > 0 ? 'red' : 'green')
    .print();
}
