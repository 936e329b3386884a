import groupBy from 'lodash/groupBy.js';
import type { Agreement, Disagreement } from '../queries/disagreements.ts';
import { grouped, type Page, plural, someOf } from './terminal.ts';

/** Of one kind. The JSON has them all. */
const MOST_SHOWN = 5;

function addAlike(page: Page, alike: readonly Disagreement[]): void {
  const { about, model, real, file, assuming } = alike[0] as Disagreement;
  page.text('  ', `${about} on ${someOf(alike.map(({ host }) => host))}`, 'yellow');
  page.columns(
    [
      ['model', assuming ? `${model}, if ${assuming}` : model],
      ['real', `${real}, in ${file}`],
    ],
    '    ',
  );
}

export function addAgreement(page: Page, { compared = 0, disagreements = [] }: Partial<Agreement>): void {
  if (compared === 0) return;
  const values = `${plural(compared, 'value')} of the real cluster`;
  if (disagreements.length === 0)
    page.line().line(`The model agrees with ${compared === 1 ? 'the' : 'all'} ${values}.`, 'dim');
  else page.line().line(`The model disagrees with ${grouped(disagreements.length)} of ${values}`, 'bold');
  for (const kind of Object.values(groupBy(disagreements, 'about'))) {
    const groups = Object.values(groupBy(kind, ({ model, real }) => JSON.stringify([model, real])));
    for (const alike of groups.slice(0, MOST_SHOWN)) addAlike(page, alike);
    const rest = groups.slice(MOST_SHOWN).flat();
    if (rest[0])
      page.text('  ', `${rest[0].about} on ${plural(rest.length, 'more host')}, which --json lists`, 'yellow');
  }
}
