/** What the search on the model prints: in full what needs a look, and the rest a line each or less. */
import { basename } from 'node:path';
import groupBy from 'lodash/groupBy.js';
import partition from 'lodash/partition.js';
import type { FuzzResult } from '../fuzz/fuzz.ts';
import { GROUNDS } from '../fuzz/search/blame.ts';
import type { DiscoveredCase, Discovery } from '../fuzz/search/discoveries.ts';
import { grouped, Page, plural, someOf } from './terminal.ts';

const INDENT = '      ';
/** Of a cause's cases, and of the causes under one heading that need no look. */
const MOST_CASES = 2;
const MOST_LINES = 12;

const BLAME: Readonly<Record<Discovery['class'], string>> = {
  fault: 'an exception',
  defect: "the installer's defect",
  design: 'by design',
  mistake: "the user's mistake",
};

/** Whether a site's own rule is the installer's to keep, only its author can say. */
function verdictOf(found: Discovery): string {
  const { grounds, anyway } = found;
  if (found.ownInvariant) return 'a breach of your own invariant.';
  const blame = `${grounds === 'doubtful-case' ? 'perhaps ' : ''}${BLAME[found.class]}.`;
  return grounds === 'listed' || anyway !== undefined ? blame : `${blame} ${GROUNDS[grounds]}`;
}

const titleOf = ({ id, cause }: Discovery): string => `${id}: ${cause}`;

function lifeOf({ alive, fixedIn, traced }: DiscoveredCase, lastBuild: string): string {
  if (alive) return `alive in ${lastBuild}`;
  return fixedIn ? `fixed in ${fixedIn}` : traced ? `not in ${lastBuild}` : 'not traced';
}

function addCase(page: Page, told: DiscoveredCase, lastBuild: string): void {
  const { message, builds, newOn, circumstances, shrunk } = told;
  page.text(INDENT, `${message.replace(/\.$/, '')}.`);
  if (circumstances)
    for (const [at, text] of circumstances.entries()) page.text(`${INDENT}${at ? ' and ' : 'When '}`, text);
  else page.text(`${INDENT}On `, `${builds}; ${lifeOf(told, lastBuild)}.`);
  if (newOn && newOn !== builds) page.text(INDENT, `No table has it on ${newOn}.`);
  if (!shrunk) page.text(INDENT, 'There was no time to shrink this case.', 'dim');
}

function addInFull(page: Page, found: Discovery, lastBuild: string): void {
  const { known, fails, severity, task, why, remedy, cases, count, firstRun, anyway } = found;
  const label = known ? 'known ' : anyway === undefined ? 'NEW   ' : severity === 'error' ? 'error ' : 'warn  ';
  page.text(label, titleOf(found), 'bold', fails ? 'red' : 'yellow');
  const telling = cases.filter(({ newOn, circumstances }) => (anyway ? circumstances?.length === 0 : known || newOn));
  for (const told of telling.slice(0, anyway ? 1 : MOST_CASES)) addCase(page, told, lastBuild);
  if (task) page.text(`${INDENT}Task: `, task);
  if (why) page.text(INDENT, why);
  if (remedy && anyway !== undefined) page.text(`${INDENT}Remedy: `, remedy);
  page.text(INDENT, `${plural(count, 'case')}, first no. ${grouped(firstRun)}; ${verdictOf(found)}`, 'dim');
}

function addBriefly(page: Page, findings: readonly Discovery[], lastBuild: string): void {
  for (const found of findings.slice(0, MOST_LINES)) {
    const { knownFrom, cases, alive } = found;
    const life = alive ? 'alive' : lifeOf(cases[0] as DiscoveredCase, lastBuild);
    page.text(
      knownFrom ? 'known ' : 'new   ',
      `${titleOf(found)} (${life}${knownFrom ? `; see ${basename(knownFrom)}` : ''})`,
      undefined,
      'dim',
    );
  }
  if (findings.length > MOST_LINES)
    page.text(INDENT, `and ${findings.length - MOST_LINES} more, which --json lists`, 'dim');
}

function addIds(page: Page, findings: readonly Discovery[]): void {
  const ids = Object.entries(groupBy(findings, 'id')).map(([id, { length }]) =>
    length > 1 ? `${id} (${length})` : id,
  );
  page.text(INDENT, someOf(ids, MOST_LINES), 'dim');
}

type Section = readonly [heading: string, findings: readonly Discovery[], detail: 'full' | 'lines' | 'ids'];

function sectionsOf({ findings, lastBuild }: FuzzResult): Section[] {
  const [faults, others] = partition(findings, (found) => found.class === 'fault');
  if (others.some(({ anyway }) => anyway !== undefined)) {
    const [anyway, circumstantial] = partition(others, 'anyway');
    return [
      ['Exceptions', faults, 'full'],
      ['What breaks this cluster in some circumstances', circumstantial, 'full'],
      ['What is wrong with it anyway', anyway, 'full'],
    ];
  }
  const [failing, rest] = partition(others, 'fails');
  const { defect = [], design = [], mistake = [] } = groupBy(rest, 'class');
  const [alive, gone] = partition(defect, 'alive');
  return [
    ['Exceptions', faults, 'full'],
    ['What no table has', failing, 'full'],
    [`The installer's defects that are alive in ${lastBuild}`, alive, 'lines'],
    ["The installer's defects in earlier builds", gone, 'lines'],
    ['By design', design, 'ids'],
    ["The user's mistakes", mistake, 'ids'],
  ];
}

export function printDiscoveries(result: FuzzResult, folder: string | undefined): void {
  const { seed, runs, unusable, modelRuns, seconds, coverage, findings, lastBuild } = result;
  const page = new Page();
  for (const [heading, some, detail] of sectionsOf(result).filter(([, { length }]) => length > 0)) {
    page.line(`${heading}: ${some.length}`, 'bold');
    if (detail === 'full') for (const found of some) addInFull(page, found, lastBuild);
    else if (detail === 'lines') addBriefly(page, some, lastBuild);
    else addIds(page, some);
    page.line();
  }
  const [eras, refusals, invariants] = [coverage.eras, coverage.refusals, coverage.invariants].map((pair) =>
    pair.join(' of '),
  );
  const untold = unusable > 0 ? ` For ${grouped(unusable)} of the cases the model could not tell.` : '';
  page.text(
    '',
    `Seed ${seed}: ${plural(runs, 'case')} in ${seconds.toFixed(1)} s, with ${plural(modelRuns, 'run')} of the model.${untold}`,
  );
  page.text('', `Coverage: ${eras} sets of behaviours, ${refusals} refusals, ${invariants} invariants.`);
  const [defects, failing] = [
    findings.filter((found) => found.class === 'defect'),
    findings.filter(({ fails }) => fails),
  ];
  const saved = folder && findings.length > 0 ? ` Their tables are in ${folder}` : '';
  const verdict = failing.length > 0 ? `${grouped(failing.length)} to look at` : 'none to look at';
  page
    .text(
      '',
      `${plural(findings.length, 'cause')}, with ${plural(defects.length, 'defect')}; ${verdict}.${saved}`,
      failing.length > 0 ? 'red' : 'green',
    )
    .print();
}
