import { own } from '../../ansible/python/value.ts';
import { BEHAVIOUR_NAMES } from '../../builds/behaviours.ts';
import { describeBehaviour } from '../../builds/citation.ts';
import { LINES, lineOf, TAGS } from '../../builds/released.ts';
import { knownPaths } from '../../contract/paths.ts';
import { REASONS } from '../../contract/refusal.ts';
import { INVARIANTS } from '../../invariants/findings.ts';
import { Page, plural, printJson } from '../../report/terminal.ts';
import { bundledTables, readTable } from '../../scenario/load.ts';
import { InputError } from '../../support/errors.ts';
import { didYouMean } from '../../support/suggest.ts';
import type { ExitCode } from '../commands.ts';
import type { Arguments } from '../options.ts';

interface Listing {
  readonly data: unknown;
  readonly addTo: (page: Page) => void;
}

function inColumns<Item>(data: readonly Item[], row: (item: Item) => [string, string]): Listing {
  return { data, addTo: (page) => page.columns(data.map(row)) };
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
  return { data, addTo };
}

function builds(): Listing {
  const summary = (line: string): [string, string] => {
    const tags = TAGS.filter((tag) => lineOf(tag) === line);
    return [line, `${plural(tags.length, 'build')}, ${tags[0]} to ${tags.at(-1)}`];
  };
  return { data: TAGS, addTo: (page) => page.columns(LINES.map(summary)) };
}

function facts(): Listing {
  const data = [...knownPaths().keys()].filter((path) => !path.startsWith('localFacts.')).sort();
  return { data, addTo: (page) => page.text('  ', data.join(' ')) };
}

const KINDS: Readonly<Record<string, () => Listing>> = {
  scenarios: () => {
    const tables = [...bundledTables()].map(([name, file]) => ({ name, ...readTable(file) }));
    return inColumns(
      tables.map(({ name, title, link, links, rows }) => ({
        name,
        title,
        link,
        links,
        rows: rows.map((row) => row.name),
      })),
      ({ name, title }) => [name, title],
    );
  },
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
  if (args.has('json')) printJson(Object.fromEntries(listings.map(([name, { data }]) => [name, data])));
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
