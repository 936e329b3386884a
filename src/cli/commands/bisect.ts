import attempt from 'lodash/attempt.js';
import sortBy from 'lodash/sortBy.js';
import { type Build, findBuild, requireModel } from '../../builds/build.ts';
import { selectBuilds } from '../../builds/range.ts';
import { TAGS } from '../../builds/released.ts';
import { type Bisection, bisect, type Span } from '../../queries/bisect.ts';
import { onSameMachines } from '../../queries/compare.ts';
import { runsOf } from '../../queries/subject.ts';
import { brief, briefCitation } from '../../report/changes.ts';
import { addLimits } from '../../report/findings.ts';
import { Page, plural, printJson } from '../../report/terminal.ts';
import { InputError } from '../../support/errors.ts';
import type { ExitCode } from '../commands.ts';
import { type GivenCase, givenCase } from '../given-case.ts';
import { givenFact } from '../given-fact.ts';
import { maskFor, maskOfAll } from '../given-masks.ts';
import { givenWaivers } from '../given-waivers.ts';
import type { Arguments } from '../options.ts';
import { printDiff, type Side } from '../print-diff.ts';

const OWN_VERSION =
  "The registry is taken to offer the build's own version, which here overtakes a version on the hosts.";
const OTHER_VARIABLES =
  "The build changes which of the inventory's variables are read, or a component's defaults or tasks.";

/** `line` is the case's own, which is told first. */
type Timeline = Bisection & { readonly line: string | undefined };

function stretch({ first, last }: Omit<Span, 'value'>): string {
  return first === last ? first : `${first} to ${last}`;
}

function printTimeline(title: string, fact: string | undefined, timeline: Timeline): void {
  const { changes, clean, unchecked } = timeline;
  const ownFirst = <Some extends Pick<Span, 'line'>>(all: readonly Some[]): Some[] =>
    sortBy(all, ({ line }) => line !== timeline.line);
  const spans = ownFirst(timeline.spans);
  const page = new Page().text('', title, 'bold').line(`${fact ?? 'Findings'} by build`, 'dim');
  for (const [index, span] of spans.entries()) {
    const { line, first, value } = span;
    if (line !== spans[index - 1]?.line) page.line().line(line, 'bold');
    const change = changes.find(({ build }) => build === first);
    for (const behaviour of change?.behaviours ?? [])
      page.text('    > ', briefCitation(behaviour), 'yellow').text('      ', behaviour.says, 'dim');
    if (change?.behaviours.length === 0)
      page.text('    > ', change.treatsInventoryOtherwise ? OTHER_VARIABLES : OWN_VERSION, 'dim');
    page.text(
      `  ${stretch(span)}`.padEnd(34),
      fact === undefined ? (value as string[]).join(', ') || 'none' : brief(value),
    );
  }
  addLimits(page, unchecked);
  page.line(`${plural(changes.length, 'change')}.`);
  if (clean?.length)
    page.line(`Clean, with no refusal and no error, on ${ownFirst(clean).map(stretch).join(', ')}.`, 'green');
  else if (clean) page.line('Clean on none of these builds.', 'red');
  page.print();
}

function between(args: Arguments, { title, subject, mask }: GivenCase): void {
  const builds = args.all('between').map((tag) => requireModel(findBuild(tag), 'it cannot be compared'));
  if (builds.length !== 2) throw new InputError('--between needs two builds.');
  if (args.has('builds')) throw new InputError('--between names its own builds, so it does not go with --builds.');
  const stray = builds.find((build) => subject.admits?.(build) === false);
  if (stray)
    throw new InputError(`${stray.tag} cannot upgrade what --from leaves: an upgrade takes one line at a time.`);
  const placed = onSameMachines();
  const shared = { ...subject, setupFor: (build: Build) => placed(subject.setupFor(build)) };
  const sideOn = (build: Build): Side => ({ name: build.tag, runs: runsOf(shared, build), mask });
  printDiff(args, title, ...(builds.map(sideOn) as [Side, Side]));
}

/** An inventory whose versions cannot be worked out is bisected all the same. */
function lineOf({ build, likeliest }: GivenCase): string | undefined {
  const wanted = build ? { build } : attempt(likeliest);
  return wanted instanceof Error ? undefined : wanted.build.line;
}

export async function run(args: Arguments): Promise<ExitCode> {
  const given = await givenCase(args);
  if (given.build) requireModel(given.build, 'no bisection reaches it');
  if (args.has('between')) {
    between(args, given);
    return 0;
  }
  const [fact, host, waivers] = [givenFact(args), args.get('host'), await givenWaivers(args)];
  const named = args.all('builds').flatMap((range) => selectBuilds(range));
  const builds = args.has('builds') ? named.map((build) => requireModel(build, 'no bisection reaches it')) : undefined;
  const { changes, spans, clean, ...limits } = bisect(given.subject, { fact, host, builds, waivers });
  const mask = maskOfAll([given.mask, maskFor(args, given.subject.setupFor(findBuild(TAGS.at(-1) as string)))]);
  const timeline = {
    line: lineOf(given),
    changes: changes.map((change) => ({
      ...change,
      before: mask(change.before, fact),
      after: mask(change.after, fact),
    })),
    spans: spans.map((span) => ({ ...span, value: mask(span.value, fact) })),
    clean,
    ...mask(limits),
  };
  if (args.has('json')) printJson(timeline);
  else printTimeline(given.title, fact, timeline);
  return 0;
}
