import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BEHAVIOUR_NAMES } from '../src/builds/behaviours.ts';
import { describeBehaviour } from '../src/builds/citation.ts';
import { CHECKPOINTS } from '../src/contract/checkpoints.ts';
import { REASONS } from '../src/contract/refusal.ts';
import { INVARIANTS } from '../src/invariants/findings.ts';
import { GAPS } from '../src/invariants/gaps.ts';
import { runCli } from './support/cli.ts';
import { HISTORY } from './support/history.ts';

function table(head, rows) {
  return [
    `| ${head.join(' | ')} |`,
    `|${'---|'.repeat(head.length)}`,
    ...rows.map((cells) => `| ${cells.join(' | ')} |`),
  ].join('\n');
}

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

const GENERATED = {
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
      ['Id', 'Severity', 'The claim'],
      INVARIANTS.map(({ id, severity, claim }) => [`\`${id}\``, severity, claim]),
    ),
  checkpoints: () =>
    table(
      ['Checkpoint', 'It is', 'What its user sees'],
      Object.entries(CHECKPOINTS).map(([id, { title, symptom }]) => [`\`${id}\``, title, symptom]),
    ),
  refusals: () =>
    table(
      ['Reason', 'The installer stops because'],
      Object.entries(REASONS).map(([reason, says]) => [`\`${reason}\``, says]),
    ),
  unchecked: () =>
    table(
      ['Id', 'Not checked', 'It needs'],
      GAPS.map(({ id, about, supply }) => [`\`${id}\``, about, supply]),
    ),
  behaviours: () => table(['Behaviour', 'Lines', 'Values', 'At first', 'Changes'], BEHAVIOUR_NAMES.map(behaviourRow)),
};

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
    .replace(/(```console\n\$ factsim (.*)\n)[\s\S]*?(?=^```)/gm, (_, head, line) => head + output(line))
    .replace(
      /(```\w+ file=(.*)\n)[\s\S]*?(?=^```)/gm,
      (_, head, file) => head + readFileSync(join('examples', file), 'utf8'),
    )
    .replace(
      /(<!-- generated: (\w+) -->\n)[\s\S]*?(?=<!-- end -->)/g,
      (_, head, name) => `${head}${GENERATED[name]()}\n`,
    );
}

const PAGES = readdirSync('docs', { recursive: true }).filter((name) => name.endsWith('.md'));

describe.each(['README.md', ...PAGES.map((name) => `docs/${name}`)])('%s', (page) => {
  if (/```console|file=|generated:/.test(readFileSync(page, 'utf8'))) {
    test('shows what the product gives', () => expect(refreshed(page)).toMatchFileSnapshot(resolve(page)));
  }

  test('links to files that exist', () => {
    const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, path]) =>
      join(dirname(page), path),
    );
    expect(links.filter((path) => !existsSync(path))).toEqual([]);
  });
});
