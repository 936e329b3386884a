import { findBuild } from '../../builds/build.ts';
import { TAGS } from '../../builds/released.ts';
import { type Bisection, bisect } from '../../explore/bisect.ts';
import { compareRuns } from '../../explore/compare.ts';
import { normalisePath, requireKnownPath } from '../../paths.ts';
import { type Simulation, simulate } from '../../simulate.ts';
import { InputError } from '../../support/errors.ts';
import type { ExitCode } from '../commands.ts';
import { type GivenCase, givenCase, maskFor } from '../given-case.ts';
import type { Arguments } from '../options.ts';
import { addComparison, brief, briefCitation, maskComparison } from '../reports/changes.ts';
import { Page, plural, printJson } from '../terminal.ts';

function printTimeline(title: string, fact: string | undefined, { spans, changes }: Bisection): void {
  const page = new Page().text('', title, 'bold').line(`${fact ?? 'Findings'} by build`, 'dim');
  for (const [index, { line, first, last, value }] of spans.entries()) {
    if (line !== spans[index - 1]?.line) page.line().line(line, 'bold');
    const change = changes.find(({ build }) => build === first);
    for (const behaviour of change?.behaviours ?? [])
      page.text('    > ', briefCitation(behaviour), 'yellow').text('      ', behaviour.says, 'dim');
    if (change?.behaviours.length === 0)
      page.text('    > ', "The registry offers the build's own version, which passes one on the hosts.", 'dim');
    const shown = fact === undefined ? (value as string[]).join(', ') || 'none' : brief(value);
    page.text(`  ${first === last ? first : `${first} to ${last}`}`.padEnd(34), shown);
  }
  page
    .line()
    .line(`${plural(changes.length, 'change')}.`)
    .print();
}

function between(args: Arguments, { title, subject }: GivenCase): void {
  const builds = args.all('between').map((tag) => findBuild(tag));
  if (builds.length !== 2) throw new InputError('--between needs two builds.');
  const [before, after] = builds.map((build) => simulate(subject.setupFor(build), build)) as [Simulation, Simulation];
  const comparison = maskComparison(compareRuns(before, after), maskFor(args, after.run.setup));
  const [from, to] = builds.map(({ tag }) => tag);
  if (args.has('json')) printJson({ from, to, ...comparison });
  else
    addComparison(
      new Page().text('', title, 'bold').line().line(`Going from ${from} to ${to} changes`, 'bold'),
      comparison,
    ).print();
}

export async function run(args: Arguments): Promise<ExitCode> {
  const given = await givenCase(args);
  if (args.has('between')) {
    between(args, given);
    return 0;
  }
  const fact = args.has('fact') ? normalisePath(args.get('fact') as string) : undefined;
  if (fact !== undefined) requireKnownPath(fact);
  const { changes, spans } = bisect(given.subject, { fact, host: args.get('host') });
  const mask = maskFor(args, given.subject.setupFor(findBuild(TAGS.at(-1) as string)));
  const bisection = {
    changes: changes.map((change) => ({
      ...change,
      before: mask(change.before, fact),
      after: mask(change.after, fact),
    })),
    spans: spans.map((span) => ({ ...span, value: mask(span.value, fact) })),
  };
  if (args.has('json')) printJson(bisection);
  else printTimeline(given.title, fact, bisection);
  return 0;
}
