import { findBuild } from '../../builds/build.ts';
import { TAGS } from '../../builds/released.ts';
import { assumptionsOf } from '../../explore/assumptions.ts';
import { type Bisection, bisect } from '../../explore/bisect.ts';
import { compareRuns } from '../../explore/compare.ts';
import { normalisePath, requireKnownPath } from '../../paths.ts';
import { type Simulation, simulate } from '../../simulate.ts';
import { InputError } from '../../support/errors.ts';
import type { ExitCode } from '../commands.ts';
import { type GivenCase, givenCase, maskFor } from '../given-case.ts';
import type { Arguments } from '../options.ts';
import { addComparison, brief, briefCitation, maskComparison } from '../reports/changes.ts';
import { addAssumptions } from '../reports/findings.ts';
import { Page, plural, printJson } from '../terminal.ts';

function printTimeline(title: string, fact: string | undefined, { spans, changes, assumptions }: Bisection): void {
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
  addAssumptions(page, assumptions);
  page
    .line()
    .line(`${plural(changes.length, 'change')}.`)
    .print();
}

function between(args: Arguments, { title, subject }: GivenCase, fact: string | undefined): void {
  const builds = args.all('between').map((tag) => findBuild(tag));
  if (builds.length !== 2) throw new InputError('--between needs two builds.');
  if (/^(cluster|localFacts|openshift)\b/.test(fact ?? ''))
    throw new InputError(`--between does not compare ${fact}; leave it out.`);
  const [before, after] = builds.map((build) => simulate(subject.setupFor(build), build)) as [Simulation, Simulation];
  const all = maskComparison(compareRuns(before, after), maskFor(args, after.run.setup));
  const isWanted = (path: string): boolean =>
    fact === undefined || `${path}.`.startsWith(`${fact}.`) || fact.startsWith(`${path}.`);
  const comparison = { ...all, changes: all.changes.filter(({ path }) => isWanted(path)) };
  const assumptions = assumptionsOf(after.run);
  const [from, to] = builds.map(({ tag }) => tag);
  const page = new Page().text('', title, 'bold').line().line(`Going from ${from} to ${to} changes`, 'bold');
  addAssumptions(addComparison(page, comparison), assumptions);
  if (args.has('json')) printJson({ from, to, ...comparison, assumptions });
  else page.print();
}

export async function run(args: Arguments): Promise<ExitCode> {
  const given = await givenCase(args);
  const fact = args.has('fact') ? normalisePath(args.get('fact') as string) : undefined;
  if (fact !== undefined) requireKnownPath(fact);
  if (args.has('between')) {
    between(args, given, fact);
    return 0;
  }
  const { changes, spans, assumptions } = bisect(given.subject, { fact, host: args.get('host') });
  const mask = maskFor(args, given.subject.setupFor(findBuild(TAGS.at(-1) as string)));
  const bisection = {
    changes: changes.map((change) => ({
      ...change,
      before: mask(change.before, fact),
      after: mask(change.after, fact),
    })),
    spans: spans.map((span) => ({ ...span, value: mask(span.value, fact) })),
    assumptions,
  };
  if (args.has('json')) printJson(bisection);
  else printTimeline(given.title, fact, bisection);
  return 0;
}
