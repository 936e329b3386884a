/** Has a later build of the same line put it right? If so, it was the installer's fault, whatever it looks like. */
import memoize from 'lodash/memoize.js';
import once from 'lodash/once.js';
import { type Build, eras, findBuild } from '../../builds/build.ts';
import { positionOf, TAGS } from '../../builds/released.ts';
import type { Refusal } from '../../contract/refusal.ts';
import { listedClass } from '../../invariants/classes.ts';
import type { Finding } from '../../invariants/findings.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import { groupBy } from '../../support/group-by.ts';
import { erasIn } from '../arbitraries/drawn-builds.ts';
import type { Answer, Probe } from './probe.ts';
import { causeOf, isTrip, stopSighting } from './signs.ts';
import type { Example } from './tasks.ts';

/** By line, the first build of each set of behaviours, and the line's last. */
const landmarks = once(() => {
  const byLine = groupBy(eras(), ([first]) => first?.line);
  const of = (line: Build[][]): Build[] =>
    [...new Set([...line.map(([first]) => first), line.at(-1)?.at(-1)])] as Build[];
  return new Map([...byLine].map(([name, line]) => [name, of(line)]));
});

export function landmarksAfter({ tag, line }: Build): Build[] {
  return (landmarks().get(line) ?? []).filter((other) => positionOf(other.tag) > positionOf(tag));
}

const erasOf = memoize((range: string) => erasIn(range));

/** The last build of each earlier set of behaviours of its line, as far as the search has them. */
export function landmarksBefore({ tag, line }: Build, range: string): Build[] {
  return erasOf(range)
    .map((era) => era.at(-1) as Build)
    .filter((build) => build.line === line && positionOf(build.tag) < positionOf(tag));
}

/** A build from which on the case no longer shows the sign, found by halving. */
export function fixOf(probe: Probe, build: Build): Build | undefined {
  const later = landmarksAfter(build);
  let [low, high] = [-1, later.length];
  let clear: Build | undefined;
  for (let at = high - 1; high - low > 1; at = (low + high) >> 1) {
    const { sighting, isHidden } = probe(later[at] as Build);
    if (sighting) low = at;
    else high = at;
    if (!sighting && !isHidden) clear = later[at];
  }
  return clear;
}

/**
 * What is back by the end of its line was never fixed. Nor was a mistake that an invariant knows, if the newest build has it
 * too: its own line has then let it pass by chance.
 */
export function unlessBack(example: Example): Example {
  const { sign, drawn, stretches = [] } = example;
  const isNoDefect = sign.kind === 'finding' && ['design', 'mistake'].includes(listedClass(sign.id, sign.cause) ?? '');
  const ends = [landmarksAfter(findBuild(drawn.build)).at(-1)?.tag, isNoDefect && TAGS.at(-1)];
  return stretches.some(([, end]) => ends.includes(end)) ? { ...example, fix: undefined } : example;
}

/** These say that a variable does nothing, which is also a way for its trouble to end. */
const UNREAD = ['dead-variable', 'idle-setting'];

/** The task that tripped now does what it was meant to, and refuses the case. */
function checksWhereItTripped({ sighting }: Answer, refusal: Refusal): boolean {
  const { sign, at, task } = stopSighting(refusal);
  return !!sighting && isTrip(sighting.sign) && !isTrip(sign) && sighting.at === at && sighting.task === task;
}

/** A build that no longer reads the case, or only refuses it elsewhere or breaks it in another way, has fixed nothing. */
export function isCleanFix(before: Answer, { run, twin, sighting, isHidden }: Answer, isSound: boolean): boolean {
  const sign = before.sighting?.sign;
  if (!before.run || !run || sighting || isHidden) return false;
  if (sign?.check) return true;
  if (run.failure) return checksWhereItTripped(before, run.failure);
  if (twin?.failure) return false;
  const had = new Set(before.run.findings.map(causeOf));
  // What a stop has hidden is some other bug's, if the case is sound or an invariant says so.
  const isOthers = ({ id, cause }: Finding<string>): boolean =>
    sign?.kind === 'stop' && (isSound || (isTrip(sign) && listedClass(id, cause) === 'defect'));
  return run.findings.every((finding) => {
    if (UNREAD.includes(finding.id) || (sign?.kind === 'stop' && sign.variable && finding.variable === sign.variable))
      return false;
    return (
      had.has(causeOf(finding)) || (finding.id !== sign?.id && (isOthers(finding) || finding.severity === 'warning'))
    );
  });
}

/** The causes of a run's refusals and errors. */
export function troublesIn(run: Simulation | undefined): string[] {
  const { refusals = [], findings = [] } = run ?? {};
  const errors = findings.filter(({ severity }) => severity === 'error');
  return [...refusals.map((refusal) => stopSighting(refusal).sign), ...errors].map(causeOf);
}
