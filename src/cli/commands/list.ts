import { own } from '../../ansible/python/value.ts';
import { YamlDocument } from '../../ansible/python/yaml/document.ts';
import { BEHAVIOUR_NAMES } from '../../builds/behaviours.ts';
import { describeBehaviour } from '../../builds/citation.ts';
import { LINES, lineOf, TAGS } from '../../builds/released.ts';
import { knownPaths } from '../../contract/paths.ts';
import { REASONS } from '../../contract/refusal.ts';
import { INVARIANTS } from '../../invariants/findings.ts';
import { readText } from '../../load/disk.ts';
import { Page, plural, printJson } from '../../report/terminal.ts';
import { readTable, scenarioFiles } from '../../scenario/load.ts';
import type { Table } from '../../scenario/table.ts';
import { InputError } from '../../support/errors.ts';
import { didYouMean } from '../../support/suggest.ts';
import type { ExitCode } from '../commands.ts';
import type { Arguments } from '../options.ts';

interface Listing {
  readonly data: () => unknown;
  readonly addTo: (page: Page) => void;
}

function inColumns<Item>(data: readonly Item[], row: (item: Item) => [string, string]): Listing {
  return { data: () => data, addTo: (page) => page.columns(data.map(row)) };
}

/** Parsing every table whole would take several times as long as the rest of the command. */
function titleOf(file: string): string {
  const [entry = ''] = /^title:.*(\n .*)*/m.exec(readText(file)) ?? [];
  return (new YamlDocument(entry, file).strictValue(file) as Pick<Table, 'title'>).title;
}

function scenarios(): Listing {
  const tables = [...scenarioFiles()];
  return {
    data: () =>
      tables.map(([name, file]) => {
        const { title, link, links, rows } = readTable(file);
        return { name, title, link, links, rows: rows.map((row) => row.name) };
      }),
    addTo: (page) => page.columns(tables.map(([name, file]) => [name, titleOf(file)])),
  };
}

function behaviours(): Listing {
  const data = BEHAVIOUR_NAMES.map(describeBehaviour);
  const addTo = (page: Page): void => {
    for (const { name, lines, says, initially, changes } of data) {
      page.line(`  ${name} (${lines.join(', ')})`, 'bold');
      page.text('    ', `${initially} at first`).text('      ', says, 'dim');
      for (const { build, value, commit, says } of changes)
        page.text('    ', `${value} from ${build}${commit ? ` (${commit})` : ''}`).text('      ', says, 'dim');
    }
  };
  return { data: () => data, addTo };
}

function builds(): Listing {
  const summary = (line: string): [string, string] => {
    const tags = TAGS.filter((tag) => lineOf(tag) === line);
    return [line, `${plural(tags.length, 'build')}, ${tags[0]} to ${tags.at(-1)}`];
  };
  return { data: () => TAGS, addTo: (page) => page.columns(LINES.map(summary)) };
}

function facts(): Listing {
  const data = [...knownPaths().keys()].filter((path) => !path.startsWith('localFacts.')).sort();
  return { data: () => data, addTo: (page) => page.text('  ', data.join(' ')) };
}

const KINDS: Readonly<Record<string, () => Listing>> = {
  scenarios,
  invariants: () =>
    inColumns(
      INVARIANTS.map(({ id, severity, claim }) => ({ id, severity, claim })),
      ({ id, severity, claim }) => [id, `${claim} (${severity})`],
    ),
  refusals: () =>
    inColumns(
      Object.entries(REASONS).map(([reason, says]) => ({ reason, says })),
      ({ reason, says }) => [reason, says],
    ),
  behaviours,
  builds,
  facts,
};

export function run(args: Arguments): ExitCode {
  args.expectAtMost(1);
  const [kind] = args.positionals;
  if (kind !== undefined && !own(KINDS, kind))
    throw new InputError(`there is no list of ${kind}.${didYouMean(kind, Object.keys(KINDS)) || ' See --help.'}`);
  const listings = Object.entries(KINDS)
    .filter(([name]) => (kind ?? name) === name)
    .map(([name, list]) => [name, list()] as const);
  if (args.has('json')) printJson(Object.fromEntries(listings.map(([name, { data }]) => [name, data()])));
  else {
    const page = new Page();
    for (const [name, { addTo }] of listings) {
      page.line(name, 'bold');
      if (kind === undefined && ['behaviours', 'facts'].includes(name)) page.line(`  See: factsim list ${name}`);
      else addTo(page);
      page.line();
    }
    page.print();
  }
  return 0;
}
