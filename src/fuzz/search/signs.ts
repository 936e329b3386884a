/** What a case can show to be wrong. None of it knows of any particular bug. */
import type { Refusal } from '../../contract/refusal.ts';
import { listedClass } from '../../invariants/classes.ts';
import { FINDING_IDS, type Finding } from '../../invariants/findings.ts';
import { type Severity, UNEXPLAINED } from '../../invariants/invariant.ts';
import { withWaivers } from '../../invariants/waivers.ts';
import type { Simulation } from '../../simulation/simulation.ts';
import { InputError } from '../../support/errors.ts';
import { firstChange, type Moved, shownValue } from './states.ts';
import type { Rules, Trial } from './trial.ts';

/** The ids of what the search finds by comparing runs, and of its own troubles. */
export const RERUN_CHANGES = 'rerun-changes';
export const SPELLING_MATTERS = 'spelling-matters';
export const SETTING_LOST = 'setting-lost';
export const CHECK_MISSING = 'check-missing';
export const FAULT = 'factsim-fault';
export const PLUGIN_FAULT = 'plugin-fault';

export interface Sign {
  readonly kind: 'finding' | 'stop' | 'rerun' | 'spelling' | 'lost' | 'unchecked' | 'fault';
  /** An invariant's id, a refusal's reason, or one of those above. */
  readonly id: string;
  /** The same wherever the mechanism strikes. */
  readonly cause: string;
  readonly severity: Severity;
  readonly variable?: string | undefined;
  /** For a stop: upstream's file. */
  readonly at?: string | undefined;
  /** For a setting that is lost: the fact that it should reach. */
  readonly path?: string;
  /** For a check that is missing: the stop that later builds make. */
  readonly check?: Sign;
  /** Of several findings with one cause in one run, the messages of those that are meant. */
  readonly messages?: readonly string[];
}

/** A sign as one run shows it. */
export interface Sighting {
  readonly sign: Sign;
  readonly message: string;
  readonly why?: string | undefined;
  readonly remedy?: string | undefined;
  readonly at?: string | undefined;
  readonly task?: string | undefined;
  readonly moved?: Moved;
}

export function causeOf({ id, cause }: Pick<Sign, 'id' | 'cause'>): string {
  return `${id}/${cause}`;
}

/** Tasks are renamed and moved, so a stop goes by the variable at fault where there is one. */
export function stopSighting({ reason, variable, at, task, message, remedy }: Refusal): Sighting {
  const cause = variable ?? [at, task].filter(Boolean).join(': ');
  return { sign: { kind: 'stop', id: reason, cause, severity: 'error', variable, at }, message, remedy, at, task };
}

/** The reasons for which a task trips, where others may be a check's. */
const TRIPS = ['facts-module-crash', 'undefined-variable', 'template-error'];

export function isTrip({ id }: Pick<Sign, 'id'>): boolean {
  return TRIPS.includes(id);
}

export function findingSighting({ id, cause, severity, variable, message, why, remedy }: Finding<string>): Sighting {
  return { sign: { kind: 'finding', id, cause, severity, variable }, message, why, remedy };
}

export function isPlugins({ kind, id }: Sign): boolean {
  return kind === 'finding' && !(FINDING_IDS as readonly string[]).includes(id);
}

/** An exception goes by the function that threw it. */
export function faultSighting(error: unknown): Sighting {
  const isUsers = error instanceof InputError;
  const { name, message, stack = '' } = error instanceof Error ? error : new Error(String(error));
  const frames = [...stack.matchAll(/^ +at (?:async )?(.*)$/gm)].map(([, frame]) => frame as string);
  const thrower = frames[0]?.replace(/ \(.*/, '').replace(/^.*\//, '');
  const cause = isUsers ? `line ${error.location?.line ?? 'unknown'}` : `${name} in ${thrower}`;
  const sign: Sign = { kind: 'fault', id: isUsers ? PLUGIN_FAULT : FAULT, cause, severity: 'error' };
  return { sign, message, why: isUsers ? undefined : `Thrown at ${frames.slice(0, 4).join(', from ')}.` };
}

export function unwaived(run: Simulation, { waivers }: Rules, id?: string): readonly Finding<string>[] {
  const findings = id === undefined ? run.findings : run.findingsWith(id);
  return waivers?.length ? withWaivers(findings, waivers, run.result).findings : findings;
}

/** One change moves many facts, so just the earliest counts. */
export function rerunSighting(first: Simulation, second: Simulation): Sighting | undefined {
  const moved = firstChange(first, second);
  return (
    moved && {
      sign: { kind: 'rerun', id: RERUN_CHANGES, cause: moved.fact, severity: 'error' },
      message: `a second run changes ${moved.path} from ${shownValue(moved.before)} to ${shownValue(moved.after)}`,
      why: 'Nothing differs between the two runs but what the first has left on the hosts.',
      moved,
    }
  );
}

/** What one step shows. With `sought`, just the signs that are like it are worked out. */
export function sightingsAt(trial: Trial, step: number, rules: Rules, sought?: Sign): Sighting[] {
  const { runs, areReruns, error } = trial;
  const run = runs[step];
  if (!run)
    return error === undefined || error instanceof InputError || step > runs.length ? [] : [faultSighting(error)];
  if (run.failure) return run.refusals.map(stopSighting);
  const wants = (wanted: Sign['kind']): boolean => [undefined, 'fault', wanted].includes(sought?.kind);
  try {
    return [
      ...(wants('finding')
        ? unwaived(run, rules, sought?.kind === 'finding' ? sought.id : undefined).map(findingSighting)
        : []),
      ...(wants('rerun') && areReruns[step] ? [rerunSighting(runs[step - 1] as Simulation, run) ?? []].flat() : []),
    ];
  } catch (thrown) {
    return [faultSighting(thrown)];
  }
}

export function isSought(sign: Sign, { invariants }: Rules): boolean {
  const { kind, id, cause, severity } = sign;
  if (kind === 'fault') return true;
  if (invariants.length > 0) return invariants.includes(id);
  if (kind !== 'finding' || severity === 'error') return true;
  return isPlugins(sign) || cause === UNEXPLAINED.cause || listedClass(id, cause) === 'defect';
}
