/** From a case that shows a sign to an example of it. Each piece of work depends on its input alone, so any thread may do it. */

import isEqual from 'lodash/isEqual.js';
import omit from 'lodash/omit.js';
import { type Build, findBuild } from '../../builds/build.ts';
import { selectBuilds } from '../../builds/range.ts';
import { positionOf } from '../../builds/released.ts';
import type { MachineSpec } from '../../contract/machine.ts';
import { hasPlaybook } from '../../installer/playbooks/registry.ts';
import type { ExpectData } from '../../scenario/schema.ts';
import { withLeastInputs } from '../arbitraries/around/saving.ts';
import type { DrawnCase } from '../arbitraries/drawn.ts';
import { cutsToInstall } from '../cuts.ts';
import { edited } from '../edits.ts';
import { briefest, shrink, shrinkInBigSteps } from '../shrink.ts';
import { blameFor } from './blame.ts';
import { fixOf, isCleanFix, landmarksAfter, troublesIn } from './fixes.ts';
import type { Answer, Bench } from './probe.ts';
import { canBeStated, expectedOf } from './rows.ts';
import type { Sighting, Sign } from './signs.ts';
import { type Stretch, stretchesOf } from './spans.ts';
import { isNarrow, kindOfRun, lastPlaybookOf, lastStepOf } from './trial.ts';

/** How many builds of each line a case is run on before halving. A search for few causes can afford them all. */
const SAMPLES = 7;

/** A case whose last step shows a sign. */
export interface Lead {
  readonly sign: Sign;
  readonly drawn: DrawnCase;
  /** Nothing in it was drawn to be wrong. */
  readonly isSound: boolean;
  /** The very same run has just been accepted. */
  readonly isSecondRun: boolean;
  /** A later build of its line on which the sign is gone. */
  readonly fix?: string | undefined;
}

/** The least case that shows it. */
export interface Example extends Lead, Omit<Sighting, 'moved'> {
  readonly isShrunk: boolean;
  /** Where it shows. Absent until it has been traced. */
  readonly stretches?: readonly Stretch[];
  /** By build: what a table is to expect on the one where it was found, and at the ends of its stretches. */
  readonly expected: Readonly<Record<string, readonly ExpectData[]>>;
}

export function laterFix({ drawn, sign }: Lead, bench: Bench): string | undefined {
  return fixOf(bench.probe(drawn, sign), findBuild(drawn.build))?.tag;
}

/** A user's extra vars and environment may hold secrets, and a case that throws cannot tell which it needs. */
export function withoutInputs(drawn: DrawnCase): DrawnCase {
  return drawn.inventory === undefined ? drawn : omit(drawn, 'extraVars', 'env');
}

/** A build that stops an install of the same inventory in the same way has fixed nothing. This playbook only passes that task by. */
function stopsInstall({ drawn, sign }: Lead, build: Build, bench: Bench): boolean {
  const [toInstall] = sign.kind === 'stop' ? cutsToInstall(drawn) : [];
  return toInstall !== undefined && bench.probe(edited(drawn, toInstall), sign)(build).sighting !== undefined;
}

/** The case as it stands. Undefined if its sign is hidden behind another refusal. */
export function exampleOf(lead: Lead, bench: Bench, isShrunk = false): Example | undefined {
  const { drawn, sign, fix, isSound } = lead;
  const probe = bench.probe(drawn, sign);
  const answer = probe(findBuild(drawn.build));
  const expected = expectedOf(answer, bench.rules);
  if (!answer.sighting || !expected) return undefined;
  const { moved: _, ...sighting } = answer.sighting;
  // A task that trips on a sound case is a defect anyway, and its end needs no clean run to prove it.
  const isTrip = sign.kind === 'stop' && blameFor({ ...lead, fix: undefined })?.grounds === 'sound-case';
  // The next bug may begin where this one ends.
  const witnesses = fix ? [findBuild(fix), ...landmarksAfter(findBuild(fix)).slice(-1)] : [];
  const isClean = (build: Build): boolean =>
    isCleanFix(answer, probe(build), isSound) && !stopsInstall(lead, build, bench);
  return {
    ...lead,
    ...sighting,
    drawn: sign.kind === 'fault' ? withoutInputs(drawn) : withLeastInputs(drawn, bench.rules.plugins),
    fix: isTrip || witnesses.some(isClean) ? fix : undefined,
    isSecondRun: answer.trial.areReruns[lastStepOf(drawn)] === true,
    isShrunk,
    expected: { [drawn.build]: expected },
  };
}

/** What an install leaves on a host. A later run that stops without it has been given hosts that were never installed. */
const INSTALLED = ['installedVersion', 'localFacts', 'masterConfig'] as const;

function staysInstalled(candidate: DrawnCase, { machines = {} }: DrawnCase): boolean {
  if (kindOfRun(lastPlaybookOf(candidate)) === 'install') return true;
  const keeps = (now: MachineSpec, before: MachineSpec | undefined): boolean =>
    INSTALLED.every((key) => isEqual(now[key], before?.[key]));
  const { machine } = candidate;
  if (machine) return Object.values(machines).some((before) => keeps(machine, before));
  return Object.entries(candidate.machines ?? {}).every(([host, now]) => !machines[host] || keeps(now, machines[host]));
}

/** How many refusals may keep a table from stating it. A cut that adds one may never be made good. */
function hindrancesTo(answer: Answer): number {
  return canBeStated(answer) ? 0 : (answer.run?.refusals.length ?? 0) + (answer.twin?.refusals.length ?? 0);
}

/** A case that is fixed stays so as it shrinks, lest it slip into a mistake with the same sign. */
export async function shrunkExample(lead: Lead, bench: Bench): Promise<Example | undefined> {
  const { sign, fix } = lead;
  const troublesAtFix = (drawn: DrawnCase): string[] =>
    fix && sign.kind === 'stop' ? troublesIn(bench.trial(drawn, findBuild(fix)).runs[lastStepOf(drawn)]) : [];
  let [fewest, troubles] = [Infinity, troublesAtFix(lead.drawn)];
  const stillShows = (candidate: DrawnCase): boolean => {
    if (bench.isOver() || (fix && candidate.build !== lead.drawn.build)) return false;
    if (sign.kind === 'stop' && !fix && lead.drawn.machines && !staysInstalled(candidate, lead.drawn)) return false;
    const probe = bench.probe(candidate, sign);
    const answer = probe(findBuild(candidate.build));
    const hindrances = hindrancesTo(answer);
    if (!answer.sighting || hindrances > fewest) return false;
    const later = fix && probe(findBuild(fix));
    if (later && (later.sighting || later.isHidden)) return false;
    // The stop would hide what such a cut has broken, and the fix would then count for nothing.
    const left = troublesAtFix(candidate);
    if (left.some((trouble) => !troubles.includes(trouble))) return false;
    [fewest, troubles] = [hindrances, left];
    return true;
  };
  const suspect = (sign.check ?? sign).variable;
  const small = await shrinkInBigSteps(lead.drawn, async (candidate) => stillShows(candidate), suspect);
  const drawn = (isNarrow(bench.rules) ? shrink : briefest)(small, stillShows);
  // What has been cut away may have hidden the end of a sound case's trouble.
  const isOpen = blameFor(lead)?.grounds === 'sound-case' && sign.kind === 'stop' && !bench.isOver();
  const end = isOpen ? laterFix({ ...lead, drawn }, bench) : fix;
  return exampleOf({ ...lead, drawn, fix: end }, bench, !bench.isOver());
}

/** A history stays on its line, and its last run comes no earlier than the others. */
function buildsOpenTo(drawn: DrawnCase, range: string): Build[] {
  const { line } = findBuild(drawn.build);
  const earlier = (drawn.steps ?? []).flatMap(({ build }) => (build ? positionOf(findBuild(build).tag) : []));
  const playbook = lastPlaybookOf(drawn);
  return selectBuilds(range).filter(
    (build) =>
      hasPlaybook(playbook, build) &&
      earlier.every((position) => build.line === line && positionOf(build.tag) >= position),
  );
}

/** The example with the builds on which it shows, unless time runs out. */
export function traced(example: Example, bench: Bench): Example {
  const { drawn, sign } = example;
  const probe = bench.probe(drawn, sign);
  const seen = new Map<string, Answer>();
  const stretches = stretchesOf(buildsOpenTo(drawn, bench.rules.builds), {
    found: findBuild(drawn.build),
    samples: isNarrow(bench.rules) ? Infinity : SAMPLES,
    showsOn: (build) => {
      if (build.tag === drawn.build || bench.isOver()) return build.tag === drawn.build;
      const answer = probe(build);
      if (canBeStated(answer)) return Boolean(seen.set(build.tag, answer));
      return answer.isHidden || answer.sighting ? undefined : false;
    },
  });
  if (bench.isOver() || stretches.length === 0) return example;
  const ends = stretches.flat().filter((tag) => seen.has(tag));
  const expected = {
    ...example.expected,
    ...Object.fromEntries(ends.map((tag) => [tag, expectedOf(seen.get(tag) as Answer, bench.rules) ?? []])),
  };
  return { ...example, stretches, expected };
}
