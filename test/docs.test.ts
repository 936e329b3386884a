import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BEHAVIOUR_NAMES } from '../src/builds/behaviours.ts';
import { describeBehaviour } from '../src/builds/citation.ts';
import { CHECKPOINTS } from '../src/contract/checkpoints.ts';
import { REASONS } from '../src/contract/refusal.ts';
import { INVARIANTS } from '../src/invariants/findings.ts';
import { UNCHECKED_KINDS } from '../src/invariants/unchecked-kinds.ts';
import { symptomsIn } from '../src/load/logs/symptoms.ts';
import { runCli } from './support/cli.ts';
import { HISTORY } from './support/history.ts';
import { anchorsIn, linksIn, PAGES, table } from './support/markdown.ts';
import { RECORDING_FILES, readRecordings } from './support/recordings.ts';
import { SYMPTOM_TABLES, TELLING_WORDS } from './support/symptom-index.ts';

function behaviourRow(name) {
  const { lines, says, initially, changes, unrecorded } = describeBehaviour(name);
  const meanings = new Map([[initially, says], ...changes.map(({ value, says }) => [value, says])]);
  const starts = changes.map(({ build, value, commit }) => `${build}: ${value}${commit ? ` (${commit})` : ''}`);
  return [
    `\`${name}\`${unrecorded ? ' \\*' : ''}`,
    lines.join(', '),
    [...meanings].map(([value, says]) => `**${value}**: ${says}`).join('<br>'),
    initially,
    starts.join('<br>'),
  ];
}

function recordingCounts() {
  const recordings = RECORDING_FILES.flatMap(readRecordings);
  const count = (isWhole, isRefused) =>
    recordings
      .filter(({ only, expect }) => !only === isWhole && Boolean(expect.failure) === isRefused)
      .length.toLocaleString('en');
  return table(
    ['Recordings', 'Of', 'What is compared'],
    [
      [count(false, false), 'Fact steps that pass', 'Every fact of every host, with its type'],
      [count(false, true), 'Fact steps that are refused', 'Only the reason for the refusal'],
      [count(true, false), 'Whole runs that pass', 'The names, addresses and networks that are written to the hosts'],
      [count(true, true), 'Whole runs that are refused', 'Only the role or playbook folder in which the run stops'],
    ],
  );
}

const GENERATED = {
  ...SYMPTOM_TABLES,
  recordings: recordingCounts,
  history: () =>
    table(
      ['Table', 'The bug', 'First fixed in'],
      HISTORY.map(({ file, title, links, edges }) => [
        `[${basename(file, '.yaml')}](${links[0]})`,
        title.replaceAll('|', '\\|'),
        edges.map(([, after]) => after.tag).join(', '),
      ]),
    ),
  invariants: () =>
    table(
      ['Id', 'Severity', 'The rule'],
      INVARIANTS.map(({ id, severity, claim }) => [`\`${id}\``, severity, claim]),
    ),
  checkpoints: () =>
    table(
      ['Checkpoint', 'The run stops at', 'What you see'],
      Object.entries(CHECKPOINTS).map(([id, { title, symptom }]) => [`\`${id}\``, title, symptom]),
    ),
  refusals: () =>
    table(
      ['Reason', 'The installer refuses because'],
      Object.entries(REASONS).map(([reason, says]) => [`\`${reason}\``, says]),
    ),
  unchecked: () =>
    table(
      ['Id', 'Not checked', 'What to supply'],
      UNCHECKED_KINDS.map(({ id, about, supply }) => [`\`${id}\``, about, supply]),
    ),
  behaviours: () => table(['Behaviour', 'Lines', 'Values', 'At first', 'Changes'], BEHAVIOUR_NAMES.map(behaviourRow)),
};

/** What a report assumes and leaves unchecked. An example leaves that out by showing `...` in its place. */
const LIMITS = /^(Assumed\n( {2}.*\n)+\n)?Not checked:.*\n( +.*\n)*/m;

/** A page with its examples run, its files included and its tables generated anew. */
function refreshed(page) {
  const output = (line) => {
    const { stdout, stderr } = runCli(line.split(' '), {
      cwd: page === 'README.md' ? '.' : 'examples',
      env: { REGISTRY_PASSWORD: 'demo' },
    });
    return stdout + stderr;
  };
  return readFileSync(page, 'utf8')
    .replace(
      /(```console\n\$ factsim (.*)\n)([\s\S]*?)(?=^```)/gm,
      (_, head, line, shown) => head + (/^\.\.\.$/m.test(shown) ? output(line).replace(LIMITS, '...\n') : output(line)),
    )
    .replace(
      /(```\w+ file=(.*)\n)[\s\S]*?(?=^```)/gm,
      (_, head, file) => head + readFileSync(join('examples', file), 'utf8'),
    )
    .replace(
      /(<!-- generated: (\w+) -->\n)[\s\S]*?(?=<!-- end -->)/g,
      (_, head, name) => `${head}${GENERATED[name]()}\n`,
    );
}

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (anchor === undefined || anchorsIn(target).includes(anchor));
}

describe.each(['README.md', ...PAGES])('%s', (page) => {
  if (/```console|file=|generated:/.test(readFileSync(page, 'utf8'))) {
    test('shows what the product gives', () => expect(refreshed(page)).toMatchFileSnapshot(resolve(page)));
  }

  test('links to files and headings that exist', () => {
    expect(linksIn(page).filter((link) => !leadsSomewhere(page, link))).toEqual([]);
  });
});

test('the README lists every page', () => {
  const unlisted = PAGES.filter((page) => !linksIn('README.md').includes(page));
  // The page of findings lists those of the invariants.
  expect(unlisted.filter((page) => !linksIn('docs/findings.md').includes(relative('docs', page)))).toEqual([]);
});

test('the index of symptoms leads to every finding', () => {
  const index = readFileSync('docs/symptoms.md', 'utf8');
  expect(INVARIANTS.filter(({ id }) => !index.includes(`| \`${id}\` |`))).toEqual([]);
});

test.each(Object.entries(TELLING_WORDS))('a log shows %s by the words that the index gives', (symptom, words) => {
  const { checkpoints, reasons } = symptomsIn(words);
  expect([...checkpoints, ...reasons]).toEqual([symptom]);
});
