/** Checks that came late. A case that is refused to the end of its line is taken back to the build before its check. */
import { type Build, findBuild, newestOfLine } from '../../builds/build.ts';
import { isReadBy } from '../../builds/variables/readers.ts';
import { hasPlaybook } from '../../installer/playbooks/registry.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import type { DrawnCase } from '../arbitraries/drawn.ts';
import { landmarksAfter, landmarksBefore } from './fixes.ts';
import type { Bench } from './probe.ts';
import { CHECK_MISSING, causeOf, isTrip, type Sighting, type Sign, stopSighting } from './signs.ts';
import type { Lead } from './tasks.ts';
import { lastPlaybookOf, lastStepOf } from './trial.ts';
import { withoutBlamed } from './variables.ts';

export function lastOfLine({ line }: Build): Build {
  return findBuild(newestOfLine(line) as string);
}

export function stopAmong(run: Simulation | undefined, stop: Sign): Sighting | undefined {
  return run?.refusals.map(stopSighting).find(({ sign }) => causeOf(sign) === causeOf(stop));
}

/** A build needs no check of a variable that it never reads, and none against one that it still does. */
function isCalledFor({ id, variable }: Sign, { tag }: Build): boolean {
  return variable === undefined || isReadBy(variable, tag) !== (id === 'removed-variable');
}

/** A task that merely trips over a value may have the same reason, so this goes by upstream's names for the file and the task. */
export function isCheck({ sign, at = '', task = '' }: Sighting): boolean {
  const isNamedSo = /sanit|valid|check/.test(at) || /^(assert|fail|ensure|check|verify|validate)\b/i.test(task);
  return sign.kind === 'stop' && !isTrip(sign) && isNamedSo;
}

/** That an earlier build may lack the check behind a stop. */
export function uncheckedSign({ sign, at, task }: Sighting): Sign {
  const cause = `${sign.id} in ${[at, task].filter(Boolean).join(': ')}`;
  return { kind: 'unchecked', id: CHECK_MISSING, cause, severity: 'warning', check: sign };
}

/** `last` is the same case on the last build of the line. */
export function uncheckedSighting(sign: Sign, run: Simulation, last: Simulation | undefined): Sighting | undefined {
  const check = sign.check as Sign;
  const stop = isCalledFor(check, run.build) && !stopAmong(run, check) && stopAmong(last, check);
  if (!stop) return undefined;
  return {
    sign,
    message: `the run goes on where later builds stop: ${stop.message}`,
    why: 'This build lacks a check that its line has gained since.',
    remedy: stop.remedy,
  };
}

/** What a refused case shows just before the build that brought its check: no stop, or a task that trips. */
export function leadsBeforeCheck(lead: Lead, bench: Bench): Lead[] {
  const [own, check, step] = [findBuild(lead.drawn.build), lead.sign.check as Sign, lastStepOf(lead.drawn)];
  const earlier = landmarksBefore(own, bench.rules.builds).filter((one) =>
    hasPlaybook(lastPlaybookOf(lead.drawn), one),
  );
  if (earlier.length === 0 || stopAmong(bench.trial(lead.drawn, earlier[0] as Build).runs[step], check)) return [];
  const last = bench.trial(lead.drawn, lastOfLine(own)).runs[step];
  if (!last || !stopAmong(last, check)) return [];
  // Another mistake could hide this one.
  const drawn = withoutBlamed(lead.drawn, last, check.variable) ?? lead.drawn;
  let before: Simulation | undefined;
  for (let [low, high] = [-1, earlier.length]; high - low > 1; ) {
    const at = (low + high) >> 1;
    const run = bench.trial(drawn, earlier[at] as Build).runs[step];
    if (stopAmong(run, check)) high = at;
    else [low, before] = [at, run];
  }
  if (!before) return [];
  const { build } = before;
  const leadOf = (sign: Sign, shown: DrawnCase): Lead[] => [
    { ...lead, sign, drawn: { ...shown, build: build.tag }, isSound: false, fix: landmarksAfter(build)[0]?.tag },
  ];
  const { at, task } = stopAmong(last, check) as Sighting;
  const trip = before.refusals.find(
    (refusal) => refusal.at === at && refusal.task === task && isTrip({ id: refusal.reason }),
  );
  if (trip) return leadOf(stopSighting(trip).sign, drawn);
  const less = withoutBlamed(drawn, before, check.variable);
  const run = less ? bench.trial(less, build).runs[step] : before;
  return run && !run.failure && isCalledFor(check, build) ? leadOf(lead.sign, less ?? drawn) : [];
}
