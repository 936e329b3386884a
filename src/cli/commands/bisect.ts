import { findBuild } from '../../builds/build.ts';
import { TAGS } from '../../builds/released.ts';
import { normalisePath } from '../../contract/paths.ts';
import { limitsOf } from '../../invariants/unchecked.ts';
import { type Bisection, bisect } from '../../queries/bisect.ts';
import { compareRuns } from '../../queries/compare.ts';
import { addComparison, brief, briefCitation, maskComparison } from '../../report/changes.ts';
import { addLimits } from '../../report/findings.ts';
import { Page, plural, printJson } from '../../report/terminal.ts';
import { hostOf, requireKnownPath } from '../../simulation/look-up.ts';
import { type Simulation, simulate } from '../../simulation/simulation.ts';
import { InputError } from '../../support/errors.ts';
import type { ExitCode } from '../commands.ts';
import { type GivenCase, givenCase, maskFor } from '../given-case.ts';
import type { Arguments } from '../options.ts';

const OWN_VERSION = "The registry offers the build's own version, which passes one on the hosts.";
const OTHER_VARIABLES = "The build changes which of the inventory's variables are read, or the defaults that they use.";
const OTHER_DEPLOYMENT = 'The build changes what it deploys, or a task that only a live cluster reaches.';

/** For a change that no behaviour accounts for. */
function reasonFor({ treatsTemplatesOtherwise, deploysOtherwise }: Bisection['changes'][number]): string {
  if (treatsTemplatesOtherwise) return OTHER_VARIABLES;
  return deploysOtherwise ? OTHER_DEPLOYMENT : OWN_VERSION;
}

function printTimeline(title: string, fact: string | undefined, { spans, changes, unchecked }: Bisection): void {
  const page = new Page().text('', title, 'bold').line(`${fact ?? 'Findings'} by build`, 'dim');
  for (const [index, { line, first, last, value }] of spans.entries()) {
    if (line !== spans[index - 1]?.line) page.line().line(line, 'bold');
    const change = changes.find(({ build }) => build === first);
    for (const behaviour of change?.behaviours ?? [])
      page.text('    > ', briefCitation(behaviour), 'yellow').text('      ', behaviour.says, 'dim');
    if (change?.behaviours.length === 0) page.text('    > ', reasonFor(change), 'dim');
    const shown = fact === undefined ? (value as string[]).join(', ') || 'none' : brief(value);
    page.text(`  ${first === last ? first : `${first} to ${last}`}`.padEnd(34), shown);
  }
  addLimits(page, unchecked);
  page.line(`${plural(changes.length, 'change')}.`).print();
}

function between(args: Arguments, { title, subject }: GivenCase, fact: string | undefined): void {
  const builds = args.all('between').map((tag) => findBuild(tag));
  if (builds.length !== 2) throw new InputError('--between needs two builds.');
  if (/^(cluster(?!\.name$)|localFacts|openshift)\b/.test(fact ?? ''))
    throw new InputError(`--between does not compare ${fact}; leave it out.`);
  const [before, after] = builds.map((build) => simulate(subject.setupFor(build), build)) as [Simulation, Simulation];
  const host = args.has('host') ? hostOf(after, args.get('host')).name : undefined;
  const mask = maskFor(args, after.setup);
  const all = maskComparison(compareRuns(before, after, host), mask);
  const isWanted = (path: string): boolean =>
    fact === undefined || `${path}.`.startsWith(`${fact}.`) || fact.startsWith(`${path}.`);
  const comparison = { ...all, changes: all.changes.filter(({ path }) => isWanted(path)) };
  const limits = mask(limitsOf(after));
  const [from = '', to = ''] = builds.map(({ tag }) => tag);
  const page = new Page().text('', title, 'bold').line().line(`Going from ${from} to ${to} changes`, 'bold');
  addLimits(addComparison(page, comparison, [from, to]), limits.unchecked);
  if (args.has('json')) printJson({ from, to, ...comparison, ...limits });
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
  const { changes, spans, ...limits } = bisect(given.subject, { fact, host: args.get('host') });
  const mask = maskFor(args, given.subject.setupFor(findBuild(TAGS.at(-1) as string)));
  const bisection = {
    changes: changes.map((change) => ({
      ...change,
      before: mask(change.before, fact),
      after: mask(change.after, fact),
    })),
    spans: spans.map((span) => ({ ...span, value: mask(span.value, fact) })),
    ...mask(limits),
  };
  if (args.has('json')) printJson(bisection);
  else printTimeline(given.title, fact, bisection);
  return 0;
}
