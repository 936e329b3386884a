/** What the search on a checkout prints. */
import truncate from 'lodash/truncate.js';
import uniq from 'lodash/uniq.js';
import { BREACH, type Deviation, FAILURE } from '../fuzz/differential/compare.ts';
import type { DifferResult } from '../fuzz/differential/differ.ts';
import { grouped, Page, plural, someOf } from './terminal.ts';

const INDENT = '        ';
const LONGEST_VALUE = 200;

function shown(value: unknown, { path }: Deviation): string {
  if (path === BREACH) return value === undefined ? 'keeps the invariant' : `breaks it: ${value}`;
  if (path === FAILURE) return value === undefined ? 'accepts' : `refuses: ${value}`;
  return truncate(JSON.stringify(value) ?? 'nothing', { length: LONGEST_VALUE });
}

export function printDifferences(result: DifferResult, folder: string | undefined): void {
  const { seed, build, tried, runs, seconds, agreed, differed, open, gaps, differences } = result;
  const breaches = differences.filter(({ deviations }) => deviations[0]?.path === BREACH).length;
  const page = new Page();
  for (const { subject, deviations, count, firstRun, shrunk } of differences) {
    const lead = deviations[0] as Deviation;
    const others = uniq(deviations.map((deviation) => deviation.subject)).slice(1);
    const { refusal } = lead;
    const [label, what] = lead.path === BREACH ? ['BREACH  ', subject] : ['DIFFERS ', lead.path];
    page.text(label, lead.host ? `${what} on ${lead.host}` : subject, 'bold', 'red');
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
  page.text(
    '',
    `${grouped(agreed)} agreed, ${grouped(differed)} differed${breaches > 0 ? ' or broke an invariant' : ''}, ${grouped(open)} left open by a gap.`,
  );
  const saved = folder && differences.length > 0 ? ` Their tables are in ${folder}` : '';
  const broken = breaches > 0 ? `, and ${plural(breaches, 'broken invariant')}` : '';
  page
    .text(
      '',
      `${plural(differences.length - breaches, 'difference')}${broken}.${saved}`,
      differences.length > 0 ? 'red' : 'green',
    )
    .print();
}
